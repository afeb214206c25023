// An exporter makes the same slip in every object. That is one finding for the file, not one for each object.
import type { TextEdit } from '../format/span';
import { t } from '../l10n';
import type { Code } from './codes';
import { type Diagnostic, type Fix, isError, MOST_REPEATS } from './diagnostic';
import { LOADERS } from './effects';

/** Up to this many of a kind are marked one by one. */
const MOST_APART = 3;

/** Other errors each need a look of their own. */
const HABITUAL_ERRORS: readonly Code[] = ['key-time-negative', 'key-time-fractional', 'number-malformed'];

interface Kind {
  readonly first: Diagnostic[];
  findings: number;
  places: number;
}

/**
 * Keeps at most `mostOfKind` of each kind that is not folded, so memory does not grow with the findings.
 * @param find Gives the same findings each time. It is called again when the edits of a folded fix are wanted.
 */
export function foldAcrossFile(find: () => Iterable<Diagnostic>, mostOfKind = Infinity): Diagnostic[] {
  const kinds = new Map<string, Kind>();
  for (const finding of find()) {
    const key = kindOf(finding);
    let kind = kinds.get(key);
    if (!kind) kinds.set(key, (kind = { first: [], findings: 0, places: 0 }));
    if (kind.first.length < (isFoldable(finding) ? 1 + MOST_REPEATS : mostOfKind)) kind.first.push(finding);
    kind.findings++;
    kind.places += 1 + (finding.more ?? 0);
  }
  return [...kinds].flatMap(([key, { first, findings, places }]) => {
    if (findings <= MOST_APART || !isFoldable(first[0])) return first;
    const [leader, ...others] = first.toSorted((a, b) => a.start - b.start);
    const repeats = others.map(({ start, end }) => ({ start, end }));
    const fix = leader.fixes?.at(0);
    return { ...leader, more: places - 1, repeats, fixes: fix && [forAll(fix, () => editsOfKind(find(), key))] };
  });
}

function isFoldable(finding: Diagnostic): boolean {
  return isError(finding) ? HABITUAL_ERRORS.includes(finding.code) : finding.code !== 'texture-missing';
}

/** Findings are alike if loaders fare alike, and they can be repaired alike. */
function kindOf({ code, effects, fixes }: Diagnostic): string {
  return `${code} ${LOADERS.map((loader) => effects?.[loader]?.outcome).join()} ${String(fixes?.at(0)?.isSafe)}`;
}

function forAll({ title, titleForAll, isSafe }: Fix, edits: Fix['edits']): Fix {
  return { title: titleForAll ?? t('{0}, and fix the others like it', title), isSafe, edits };
}

function editsOfKind(findings: Iterable<Diagnostic>, key: string): TextEdit[] {
  const edits: TextEdit[][] = [];
  for (const finding of findings) if (kindOf(finding) === key) edits.push(finding.fixes?.at(0)?.edits() ?? []);
  return edits.flat();
}
