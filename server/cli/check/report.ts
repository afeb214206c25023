// What `check` has found in a file, for each format to write in its own way.
import { problemOf } from '../../../core/answers/problems';
import type { Diagnostic } from '../../../core/checks/check';
import type { Loader } from '../../../core/checks/loaders';
import type { XDocument } from '../../../core/format/document';
import { jsonOf, jsonParts } from '../json';
import type { Terminal } from '../terminal';

export interface Checked {
  readonly file: string;
  readonly document: XDocument;
  readonly diagnostics: readonly Diagnostic[];
  /** Of the targets. */
  readonly refusedBy: readonly Loader[];
  /** Only with `--fix`: the number of problems that it has fixed. */
  readonly fixed?: number;
}

export interface Report {
  add(checked: Checked): void | Promise<void>;
  /** The user has been told already, on standard error. */
  addFailure(file: string, reason: string): void;
  end(): void | Promise<void>;
}

export function jsonReport(terminal: Terminal): Report {
  return {
    add({ file, document, diagnostics, refusedBy, fixed }) {
      const problems = diagnostics.map((each) => problemOf(each, document));
      return terminal.printParts(jsonParts({ file, diagnostics: problems, refusedBy, fixed }));
    },
    addFailure(file, error) {
      terminal.print(jsonOf({ file, error }));
    },
    end: () => undefined,
  };
}
