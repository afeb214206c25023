// Direct3D applies an AnimTicksPerSecond at the top level to the sets after it, and 4800 to all others.
import { indexesOf, objectsOf } from '../../format/catalog';
import type { XDocument } from '../../format/document';
import type { ValueChange } from '../../format/keeper';
import { numberOf } from '../../format/members';
import type { Piece } from '../../format/piece';
import { tally } from '../../format/sieve';
import type { ObjectNode } from '../../format/tree';
import { t } from '../../l10n';
import { memo } from '../../memo';
import { type KeyList, keysOf } from '../../scene/keys';
import { FRAME_NUMBER_RATE, SHORTEST_CLIP_IN_TICKS, WIDEST_FRAME_GAP } from '../../scene/likely-rate';
import { DEFAULT_TICKS_PER_SECOND } from '../../scene/sets';
import { type Diagnostic, diagnostic, type Fix } from '../diagnostic';
import { headingOf, insertionBefore, moveBefore, rootOf } from '../objects';
import { isNestingSure } from '../syntax/structure';
import { animationsOf, blocksOf, changesKeyType } from './playable';

const VIDEO_RATE = 30;

export function checkTickRates(document: XDocument): Diagnostic[] {
  if (!isNestingSure(document)) return [];
  const { tree } = document;
  // A pose plays the same at any rate.
  const takesTime = memo((animation: ObjectNode) =>
    blocksOf(animation, tree).some(({ node }) => keysOf(node.piece).length > 1),
  );
  const first = objectsOf(tree, 'AnimationSet').find((set) => animationsOf(set, tree).some(takesTime));
  if (!first) return [];
  const rates = objectsOf(tree, 'AnimTicksPerSecond');
  if (rates.length === 0) return [reportAbsent(document, first)];
  const isRated = rates.some(({ parent, start }) => !parent && start < first.start);
  return isRated ? checkAlike(rates) : [reportLate(document, first, rates)];
}

/** Whether a change can alter what `checkTickRates` finds. */
export function bearsOnTickRates(change: ValueChange): boolean {
  if (change.after.standard !== 'AnimationKey') return change.after.standard === 'AnimTicksPerSecond';
  const [old, now] = [keysOf(change.before), keysOf(change.after)];
  return (
    changesKeyType(change) ||
    old.length !== now.length ||
    old.firstTime !== now.firstTime ||
    old.lastTime !== now.lastTime
  );
}

/** From the first and last key of each block, as building the sets would take longer than all the checks. */
function countsInFrames(document: XDocument): boolean {
  const isLong = (piece: Piece): boolean => (movingKeysOf(piece)?.lastTime ?? 0) >= SHORTEST_CLIP_IN_TICKS;
  const { pieces, tree } = document;
  return narrowMinusWideGapsIn(document) > 0 || !indexesOf(tree, 'AnimationKey').some((at) => isLong(pieces[at]));
}

const narrowMinusWideGapsIn = tally((piece) => {
  const keys = movingKeysOf(piece);
  if (!keys) return 0;
  const gaps = keys.length - 1;
  return keys.lastTime - keys.firstTime <= WIDEST_FRAME_GAP * gaps ? gaps : -gaps;
});

function movingKeysOf(piece: Piece): KeyList | undefined {
  const keys = piece.kind === 'object' && piece.standard === 'AnimationKey' ? keysOf(piece) : undefined;
  return keys && keys.length > 1 ? keys : undefined;
}

function reportAbsent(document: XDocument, set: ObjectNode): Diagnostic {
  const add = (rate: number): Fix => ({
    title: t('Add {0}', `AnimTicksPerSecond { ${rate}; }`),
    isSafe: false,
    edits: () => [insertionBefore(document, rootOf(set), `AnimTicksPerSecond { ${rate}; }`)],
  });
  if (countsInFrames(document)) {
    const message = t(
      'The key times look like frame numbers, but no AnimTicksPerSecond gives their rate. Add one before this set.',
    );
    return diagnostic('tick-rate-missing', headingOf(set), message, [FRAME_NUMBER_RATE, VIDEO_RATE].map(add));
  }
  const message = t('There is no AnimTicksPerSecond, so each loader chooses its own speed.');
  return diagnostic('tick-rate-default', headingOf(set), message, [add(DEFAULT_TICKS_PER_SECOND)]);
}

function reportLate(document: XDocument, set: ObjectNode, rates: readonly ObjectNode[]): Diagnostic {
  const [rate] = rates;
  const message = rate.parent
    ? t('AnimTicksPerSecond only counts at the top level, so the first set has no rate. Move it before that set.')
    : t('AnimTicksPerSecond only counts for the sets after it, so the first set has no rate. Move it before that set.');
  // Among several sets, it may be meant for one alone.
  const isSafe = rates.length === 1 && objectsOf(document.tree, 'AnimationSet').length === 1;
  const edits: Fix['edits'] = () => moveBefore(document, rate, rootOf(set));
  return diagnostic('tick-rate-late', headingOf(rate), message, [
    { title: t('Move it before the first set'), isSafe, edits },
  ]);
}

function checkAlike(rates: readonly ObjectNode[]): Diagnostic[] {
  const valueOf = ({ piece }: ObjectNode): number | undefined => numberOf(piece, 'AnimTicksPerSecond');
  const other = rates.find((rate) => valueOf(rate) !== valueOf(rates[0]));
  const message = t('This rate differs from the first in the file. Use one rate, and scale the key times instead.');
  return other ? [diagnostic('tick-rate-varies', headingOf(other), message)] : [];
}
