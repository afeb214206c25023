import { objectsOf } from '../../format/catalog';
import type { Span } from '../../format/span';
import type { Tree } from '../../format/tree';
import { t, tn } from '../../l10n';
import { printable, quoted, sentences } from '../../wording';
import { type Diagnostic, diagnostic, type Fix, folded } from '../diagnostic';
import { type Effects, isRefusal } from '../effects';
import { groupBy } from '../objects';
import { nearestName } from '../spelling';
import { nearMissOf } from '../syntax/templates';

/** One use of a name that leads nowhere. */
export interface UnknownName extends Span {
  readonly code: 'target-unknown' | 'bone-unknown' | 'reference-unknown';
  /** What it has to name; none if any object will do. */
  readonly type: 'Frame' | 'Material' | undefined;
  readonly name: string;
  /** False for a GUID, which nobody misspells. */
  readonly isRetypable: boolean;
  readonly effects?: Effects;
}

/** Each suggestion looks at every name. This bounds the sum of that, however many names are unknown. */
const MOST_COMPARISONS = 200_000;

/** One diagnostic for each name, however often it is used: renaming a Frame is one slip. */
export function* reportUnknownNames(uses: readonly UnknownName[], tree: Tree): Generator<Diagnostic> {
  const byName = groupBy(uses, ({ type, name }) => `${type} ${name}`);
  let comparisons = 0;
  for (const namesakes of byName.values()) {
    const { advice, fixes } = comparisons < MOST_COMPARISONS ? suggest(namesakes, tree) : noSuggestion();
    comparisons += objectsOf(tree, 'named').length;
    yield* folded(
      namesakes,
      ({ start, end }) => ({ start, end }),
      (first, span) => {
        const { code, effects } = first;
        const message = sentences(explain(first), advice);
        const worst = namesakes.find((use) => isRefusal(use.effects, 'd3dx'))?.effects ?? effects;
        return { ...diagnostic(code, span, message, fixes), effects: worst };
      },
    );
  }
}

function explain({ code, type, name }: UnknownName): string {
  if (code === 'target-unknown') return t('No Frame is called {0}, so this Animation moves nothing.', quoted(name));
  if (code === 'bone-unknown') return t('No Frame is called {0}, so this bone moves nothing.', quoted(name));
  if (!type) return t('No object is called {0}, so this reference leads nowhere.', quoted(name));
  return t('No {0} is called {1}, so this reference leads nowhere.', type, quoted(name));
}

interface Suggestion {
  readonly advice: string;
  readonly fixes?: Fix[];
}

function noSuggestion(): Suggestion {
  return { advice: t('Correct the name, or add what it stands for.') };
}

function suggest(uses: readonly UnknownName[], tree: Tree): Suggestion {
  const [{ type, name, isRetypable }] = uses;
  if (!isRetypable || name === '') return noSuggestion();
  const named = objectsOf(tree, 'named').filter(({ piece }) => piece.name !== '');
  const candidates = named.filter(({ piece }) => type === undefined || piece.standard === type);
  const namesake = named.find(({ piece }) => piece.name === name);
  const otherType = namesake && t('That is the name of an object of type {0}.', printable(namesake.piece.type));
  if (otherType && nearMissOf(namesake.piece) !== undefined) return { advice: otherType };
  // Whoever animates a Mesh means the Frame that holds it.
  const holder = candidates.find((candidate) => candidate === namesake?.parent);
  const names = candidates.map(({ piece }) => piece.name);
  const meant = holder?.piece.name ?? nearestName(name, names, Math.ceil(name.length / 2));
  if (meant === undefined) return otherType ? { advice: otherType } : noSuggestion();
  const title = tn(uses.length, 'Change to {1}', 'Change to {1} in all {0} places', quoted(meant));
  const fixes = [{ title, isSafe: false, edits: () => uses.map(({ start, end }) => ({ start, end, text: meant })) }];
  return { advice: sentences(otherType, t('Did you mean {0}?', quoted(meant))), fixes };
}
