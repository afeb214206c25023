import type { Code } from '../checks/codes';
import { type Diagnostic, type Fix, isError } from '../checks/diagnostic';
import { liesIn, type Span } from '../format/span';
import { t } from '../l10n';
import { safeFixOf } from './bulk';

interface Titled {
  readonly diagnostic: Diagnostic;
  readonly title: string;
  /** Whether it is the only fix of its diagnostic, so that an editor may apply it without asking which. */
  readonly isPreferred: boolean;
}

/** One fix, or the safe fixes of every diagnostic with a code. */
export type Offer = Titled & ({ readonly fix: Fix } | { readonly allOf: Code });

/**
 * The fixes for those of a file's diagnostics that `span` touches, and then those for all of their kind.
 * @param around The errors in there count as touched too.
 */
export function offersAt(all: readonly Diagnostic[], span: Span, around?: Span): Offer[] {
  const here = all.filter((each) => [each, ...(each.repeats ?? [])].some((place) => meet(place, span)));
  const near = around ? all.filter((each) => isError(each) && liesIn(each, around)) : [];
  const touched = [...new Set([...here, ...near])];
  const single = touched.flatMap((diagnostic) =>
    (diagnostic.fixes ?? []).map((fix, _, { length }) => ({
      diagnostic,
      title: fix.title,
      isPreferred: length === 1,
      fix,
    })),
  );
  const forAll = new Map<Code, Offer>();
  for (const diagnostic of touched) {
    const { code } = diagnostic;
    const fix = safeFixOf(diagnostic);
    if (!fix || forAll.has(code)) continue;
    if (!all.some((other) => other !== diagnostic && other.code === code && safeFixOf(other))) continue;
    const title = fix.titleForAll ?? t('Fix all {0} problems in the file', code);
    forAll.set(code, { diagnostic, title, isPreferred: false, allOf: code });
  }
  return [...single, ...forAll.values()];
}

function meet(a: Span, b: Span): boolean {
  return a.start <= b.end && b.start <= a.end;
}
