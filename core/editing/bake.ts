import { bindMix, type BoundMix } from '../animation/binding';
import type { LibraryOptions } from '../animation/library';
import type { Mix } from '../animation/mix';
import { Pose } from '../animation/pose';
import type { XDocument } from '../format/document';
import type { TextEdit } from '../format/span';
import { t } from '../l10n';
import { MATRIX_SIZE } from '../math/matrix';
import { decompose } from '../math/transform';
import type { Scene } from '../scene/scene';
import { addSet, freeName } from './add-set';
import { Schedule } from './bake-schedule';
import { PARTS } from './keys';
import { blockOf } from './motion';
import { requireEditable } from './parts';
import { rateAtEnd } from './rates';
import { Refusal } from './refusal';
import { essentialKeys } from './simplify';
import { knowsFrame, requireNameable } from './targets';

/** A hundredth of a degree, or a tenth of a millimetre in a metre. */
const TOLERANCE = 1e-4;
/** Frames times moments. More would keep the editor waiting, and make a set of over a hundred megabytes. */
const MOST_SAMPLES = 1_000_000;
/** With fewer ticks than this in a second, a blend cannot be followed. */
const SLOWEST_RATE = 24;
const DEFAULT_RATE = 30;

/**
 * Writes what a mix plays as a new set, which needs no weights, masks, links or splines.
 * @param scene The document's, with any attachments.
 */
export function bakeMix(document: XDocument, scene: Scene, mix: Mix, options?: LibraryOptions): TextEdit[] {
  requireEditable(document);
  const whole = bindMix(scene, mix, options);
  if (whole.problems.length > 0) throw new Refusal(whole.problems[0]);
  const bound = { ...whole, states: whole.states.filter(({ state }) => state.enabled && state.weight > 0) };
  const frames = movedFrames(bound).filter(
    (frame) => mix.attachments.length === 0 || knowsFrame(document.tree, scene.frames[frame].name),
  );
  if (frames.length === 0) throw new Refusal(t('The mix moves no frame of this model, so there is nothing to bake.'));
  const targets = frames.map((frame) => requireNameable(scene.frames, frame));

  const { rate, isImplied } = rateFor(document, bound);
  const schedule = new Schedule(bound, rate);
  const ticks = schedule.ticks(MOST_SAMPLES / frames.length);
  const pose = new Pose(scene);
  const transforms = frames.map((): Float64Array[] => []);
  for (const tick of ticks) {
    const { local } = pose.update(schedule.mixAt(tick));
    frames.forEach((frame, i) => transforms[i].push(decompose(local.subarray(frame * MATRIX_SIZE))));
  }
  const tracks = targets.map((target, i) => ({
    target,
    blocks: PARTS.map((kind) => ({ kind, keys: essentialKeys(blockOf(kind, ticks, transforms[i]), TOLERANCE) })),
  }));
  return addSet(document, { name: freeName(document, 'Baked'), ticksPerSecond: isImplied ? undefined : rate, tracks });
}

function movedFrames({ states, manual }: BoundMix): number[] {
  const moving = [...states.flatMap(({ tracks }) => tracks.filter(({ mask }) => mask > 0)), ...manual];
  return [...new Set(moving.map(({ frame }) => frame))].sort((a, b) => a - b);
}

/** The rate at which the new set will play beside the others. It is implied if it is a guess, or the mix's override. */
function rateFor({ tree }: XDocument, { mix, library, states }: BoundMix): { rate: number; isImplied: boolean } {
  const written = rateAtEnd(tree);
  const sibling = library.entries.findLast(({ link, set }) => !link && !set.hasRate);
  const implied = mix.ticksPerSecond ?? (written === undefined ? sibling?.ticksPerSecond : undefined);
  if (implied !== undefined) return { rate: implied, isImplied: true };
  const rate = written ?? Math.ceil(Math.max(0, ...states.map(({ entry }) => entry.ticksPerSecond)) || DEFAULT_RATE);
  return { rate: rate * Math.ceil(SLOWEST_RATE / rate), isImplied: false };
}
