import { placeOf } from '../../../core/answers/problems';
import type { Diagnostic } from '../../../core/checks/check';
import type { Severity } from '../../../core/checks/codes';
import { type Loader, LOADER_LABELS, LOADERS } from '../../../core/checks/loaders';
import { safeFixOf } from '../../../core/fixes/bulk';
import { counted, printable } from '../../../core/wording';
import type { Style, Terminal } from '../terminal';
import { excerptOf } from './excerpt';
import type { Checked, Report } from './report';

const STYLES: Record<Severity, Style> = { error: 'red', warning: 'yellow', info: 'cyan', hint: 'dim' };
const NUMBER_COLUMNS = 6;

/** For people: each problem with its line, then who refuses the file, and at the end a summary. */
export class TextReport implements Report {
  private readonly totals = { files: 0, failures: 0, fixed: 0, fixable: 0, error: 0, warning: 0, info: 0, hint: 0 };
  private hasFixableRepeats = false;
  private readonly refusals = new Map<Loader, number>();

  constructor(private readonly terminal: Terminal) {}

  add(checked: Checked): void {
    const { diagnostics, refusedBy, fixed = 0 } = checked;
    const heading = this.terminal.styled('bold', `${printable(checked.file)}:`);
    const lines = diagnostics.flatMap((each) => this.describe(each, checked));
    if (refusedBy.length > 0) {
      const labels = refusedBy.map((loader) => LOADER_LABELS[loader]).join(', ');
      lines.push(`${heading} ${this.terminal.styled('red', `refused by ${labels}`)}`);
    }
    if (fixed > 0) lines.push(`${heading} ${this.terminal.styled('green', `fixed ${counted(fixed, 'problem')}`)}`);
    if (lines.length > 0) this.terminal.print(`${lines.join('\n')}\n`);
    this.count(checked);
  }

  addFailure(): void {
    this.totals.failures++;
  }

  end(): void {
    const { files, failures } = this.totals;
    if (files > 0) this.terminal.print(this.summary().join('\n'));
    else if (failures === 0) this.terminal.print('Found no DirectX .x files.');
  }

  /** The first line is in the form of a compiler's, which terminals and editors turn into links. */
  private describe(diagnostic: Diagnostic, { file, document }: Checked): string[] {
    const { terminal } = this;
    const { code, severity, message } = diagnostic;
    const { line, column, path } = placeOf(diagnostic, document);
    const place = path === undefined ? `${file}:${line}:${column}` : [file, path].filter(Boolean).join(': ');
    const heading = [
      terminal.styled('bold', `${printable(place)}:`),
      terminal.styled(STYLES[severity], `${severity}:`),
      printable(message),
      terminal.styled('dim', `[${code}]`),
    ].join(' ');
    if (document.isBinary) return [heading];
    const excerpt = excerptOf(document, diagnostic);
    const number = String(line).padStart(NUMBER_COLUMNS);
    return [
      heading,
      `${terminal.styled('dim', `${number} |`)} ${excerpt.line}`.trimEnd(),
      `${terminal.styled('dim', `${' '.repeat(number.length)} |`)} ${terminal.styled(STYLES[severity], excerpt.marks)}`,
    ];
  }

  private count({ document, diagnostics, refusedBy, fixed }: Checked): void {
    const { totals, refusals } = this;
    totals.files++;
    totals.fixed += fixed ?? 0;
    const fixable = fixed === undefined && !document.isBinary ? diagnostics.filter(safeFixOf) : [];
    totals.fixable += fixable.length;
    this.hasFixableRepeats ||= fixable.some(({ more }) => more);
    for (const { severity } of diagnostics) totals[severity]++;
    for (const loader of refusedBy) refusals.set(loader, (refusals.get(loader) ?? 0) + 1);
  }

  private summary(): string[] {
    const { files, failures, fixed, fixable, error, warning } = this.totals;
    const checked = `Checked ${counted(files, 'file')}`;
    const lines = [
      error + warning === 0
        ? this.terminal.styled('green', `${checked}: no errors or warnings.`)
        : this.terminal.styled('bold', `${checked}: ${counted(error, 'error')}, ${counted(warning, 'warning')}.`),
    ];
    const refusals = LOADERS.flatMap((loader) => {
      const count = this.refusals.get(loader);
      return count ? `${LOADER_LABELS[loader]} refuses ${counted(count, 'file')}` : [];
    });
    if (refusals.length > 0 && files > 1) lines.push(`${refusals.join('; ')}.`);
    if (fixed > 0) lines.push(`Fixed ${counted(fixed, 'problem')}.`);
    const repeats = this.hasFixableRepeats ? `, and the others like ${fixable === 1 ? 'it' : 'them'}` : '';
    if (fixable > 0) lines.push(`--fix would fix ${counted(fixable, 'problem')}${repeats}.`);
    if (failures > 0) lines.push(`Could not read ${counted(failures, 'file')}.`);
    return lines;
  }
}
