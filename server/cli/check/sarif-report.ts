import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as Sarif from 'sarif';
import { placeOf } from '../../../core/answers/problems';
import { CODES, RULES, type Severity } from '../../../core/checks/codes';
import type { Span } from '../../../core/format/span';
import { version } from '../../../package.json';
import { readManual } from '../../manual-sections';
import { jsonParts } from '../json';
import type { Terminal } from '../terminal';
import type { Checked, Report } from './report';

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';
const LEVELS: Record<Severity, Sarif.Result.level> = { error: 'error', warning: 'warning', info: 'note', hint: 'note' };
const WORKING_FOLDER = '%SRCROOT%';
/** The log, its runs, the run, and its results. */
const DEPTH_OF_RESULTS = 4;

/** One SARIF 2.1.0 log for the whole call, as code scanning services take it. */
export class SarifReport implements Report {
  private readonly artifacts: Sarif.Artifact[] = [];
  private readonly results: Sarif.Result[] = [];
  private readonly failures: Sarif.Notification[] = [];

  constructor(private readonly terminal: Terminal) {}

  add(checked: Checked): void {
    const { file, diagnostics, refusedBy, fixed } = checked;
    this.artifacts.push({ location: artifactAt(file), properties: { refusedBy, fixed } });
    for (const diagnostic of diagnostics) {
      const { code, severity, message, repeats = [] } = diagnostic;
      const related = repeats.map((span, id) => ({ id, ...locationOf(span, checked) }));
      this.results.push({
        ruleId: code,
        ruleIndex: CODES.indexOf(code),
        level: LEVELS[severity],
        message: plain(message),
        locations: [locationOf(diagnostic, checked)],
        relatedLocations: related.length > 0 ? related : undefined,
      });
    }
  }

  addFailure(file: string, reason: string): void {
    const locations = [{ physicalLocation: { artifactLocation: artifactAt(file) } }];
    this.failures.push({ level: 'error', message: plain(reason), locations });
  }

  async end(): Promise<void> {
    const manual = await readManual();
    const { results, failures } = this;
    const rules = CODES.map((id) => ({
      id,
      shortDescription: { text: RULES[id].summary },
      help: helpOf(manual.get(id) ?? RULES[id].summary),
      defaultConfiguration: { level: LEVELS[RULES[id].severity] },
    }));
    const run: Sarif.Run = {
      tool: { driver: { name: 'xfile', version, rules } },
      invocations: [{ executionSuccessful: failures.length === 0, toolExecutionNotifications: failures }],
      originalUriBaseIds: { [WORKING_FOLDER]: { uri: pathToFileURL(path.join(process.cwd(), path.sep)).href } },
      columnKind: 'utf16CodeUnits',
      // A file may have been named twice, but may only be listed once.
      artifacts: [...new Map(this.artifacts.map((each) => [each.location?.uri, each])).values()],
      results,
    };
    const log: Sarif.Log = { $schema: SCHEMA, version: '2.1.0', runs: [run] };
    return this.terminal.printParts(jsonParts(log, DEPTH_OF_RESULTS));
  }
}

/** In the log itself, as a link to the installed manual would lead nowhere on another computer. */
function helpOf(markdown: string): Sarif.MultiformatMessageString {
  return { text: markdown.replace(/\*\*|^```\n/gm, ''), markdown };
}

/** SARIF takes "[text](target)" in a message for a link and "{0}" for a placeholder, but here they are text. */
function plain(text: string): Sarif.Message {
  return { text: text.replace(/\[([^[\]]*)\]\(/g, '\\[$1\\](').replace(/[{}]/g, '$&$&') };
}

function locationOf(span: Span, { file, document }: Checked): Sarif.Location {
  const { line, column, endLine, endColumn, path: object } = placeOf(span, document);
  const region = { startLine: line, startColumn: column, endLine, endColumn };
  return {
    physicalLocation: { artifactLocation: artifactAt(file), region },
    logicalLocations: object ? [{ fullyQualifiedName: object }] : undefined,
  };
}

/** Relative where it can be, so that a service finds the file in its own copy of the repository. */
function artifactAt(file: string): Sarif.ArtifactLocation {
  const relative = path.relative(process.cwd(), file);
  const parts = relative.split(path.sep);
  if (parts[0] === '..' || path.isAbsolute(relative)) return { uri: pathToFileURL(file).href };
  return { uri: parts.map(encodeURIComponent).join('/'), uriBaseId: WORKING_FOLDER };
}
