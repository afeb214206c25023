import { guessedRate } from '../../../core/editing/rates';
import type { ObjectNode, Tree } from '../../../core/format/tree';
import { t, tn } from '../../../core/l10n';
import { FRAME_NUMBER_RATE } from '../../../core/scene/likely-rate';
import { type AnimationSet, NO_FRAME, type Track } from '../../../core/scene/scene';
import { playedAs } from '../../../core/scene/sets';
import { approximate, exact, lines, listed, paragraphs, plain } from './markdown';
import { introduce } from './template';

export interface ShownSet extends AnimationSet {
  /** It has no rate, and the preview takes its ticks for the numbers of frames. */
  readonly isSlowedInPreview: boolean;
}

export function setOf(tree: Tree, node: ObjectNode): ShownSet {
  const set = playedAs(node, tree);
  return { ...set, isSlowedInPreview: !set.hasRate && guessedRate(tree) === FRAME_NUMBER_RATE };
}

export function describeSet(set: ShownSet): string {
  const moved = set.tracks.filter(({ frame }) => frame !== NO_FRAME);
  const missing = set.tracks.filter(({ frame, target }) => frame === NO_FRAME && target !== '');
  return paragraphs(
    introduce(set.piece),
    lines(
      tn(Number(exact(set.ticks)), 'Length: {0} tick = {1}', 'Length: {0} ticks = {1}', inSeconds(set.ticks, set)),
      t('Rate: {0}', describeRate(set)),
      moved.length === 0
        ? t('Moves no frames.')
        : tn(moved.length, 'Moves {0} frame: {1}', 'Moves {0} frames: {1}', listed(moved, targetOf)),
      missing.length > 0 &&
        tn(
          missing.length,
          'Names {0} frame not in this file: {1}',
          'Names {0} frames not in this file: {1}',
          listed(missing, targetOf),
        ),
    ),
    !set.hasRate && t('An `AnimTicksPerSecond` object before the set changes the rate.'),
  );
}

export function describeRate(set: ShownSet): string {
  const rate = Number(exact(set.ticksPerSecond));
  if (set.hasRate) return tn(rate, '{0} tick per second', '{0} ticks per second');
  return set.isSlowedInPreview
    ? t("{0} ticks per second (Direct3D's default; the preview plays {1})", rate, FRAME_NUMBER_RATE)
    : t("{0} ticks per second (Direct3D's default)", rate);
}

export function inSeconds(ticks: number, { ticksPerSecond, isSlowedInPreview }: ShownSet): string {
  const seconds = approximate(ticks / ticksPerSecond);
  if (!isSlowedInPreview || ticks === 0) return t('{0} s', seconds);
  return t('{0} s ({1} s in the preview)', seconds, approximate(ticks / FRAME_NUMBER_RATE));
}

function targetOf({ target }: Track): string {
  return plain(target || t('(no name)'));
}
