import { createCell } from '../math/cell';
import { copy, MATRIX_SIZE, multiply, multiplyAffine, saturate } from '../math/matrix';
import { compose, copyTransform, TRANSFORM_SIZE } from '../math/transform';
import { NO_FRAME, type Scene } from '../scene/scene';
import { type BoundMix, type BoundState, type BoundTrack, type ManualPart, restTransformOf } from './binding';
import { addDifferenceBy, addToMean, finishMean, moveTowards } from './blend';
import { addLinearTrack, lanesFor, Stroke } from './linear-track';
import type { Mix } from './mix';
import { sampleAt } from './sample';
import { Playhead } from './time';

const sampled = new Float64Array(TRANSFORM_SIZE);
const ZEROS = new Float64Array(TRANSFORM_SIZE);
const playhead = new Playhead();
const stroke = new Stroke();
const tick = createCell();
const size = createCell();
const share = createCell();
const weight = createCell();

/** The matrices of a scene's frames at one moment. Moving on to another moment makes no array or object. */
export class Pose {
  /** A matrix for each frame. */
  readonly local: Float64Array;
  readonly world: Float64Array;
  /** A transform for each frame, and then another for Direct3D's high priority. */
  private readonly blended: Float64Array;
  /** What has gone into each transform. At 0, it means nothing. */
  private readonly weights: Float64Array;

  constructor(readonly scene: Scene) {
    const { length } = scene.frames;
    this.local = new Float64Array(length * MATRIX_SIZE);
    this.world = new Float64Array(length * MATRIX_SIZE);
    this.blended = new Float64Array(length * 2 * TRANSFORM_SIZE);
    this.weights = new Float64Array(length * 2);
  }

  /** Without a mix, it is the rest pose. */
  update(bound?: BoundMix): this {
    this.weights.fill(0);
    if (bound) this.blend(bound);
    this.updateMatrices();
    return this;
  }

  private blend(bound: BoundMix): void {
    const { mix, states, manual } = bound;
    share[0] = mix.blend === 'average' ? 1 / Math.max(1, totalWeight(bound)) : 1;
    for (let index = 0, { length } = states; index < length; index++) {
      const each = states[index];
      if (!each.state.enabled || !(each.state.weight > 0)) continue;
      tick[0] = playhead.follow(each).tick;
      this.addState(each, mix);
    }
    if (mix.blend === 'normalized') this.joinPriorities(mix);
    for (const part of manual) this.override(part);
  }

  /** At `tick`, and with `share` of its weight. */
  private addState(bound: BoundState, mix: Mix): void {
    const { blended, weights } = this;
    const isMean = (stroke.isMean = mix.blend === 'normalized');
    stroke.weight = bound.state.weight * share[0];
    stroke.size = bound.entry.link?.scale ?? 1;
    stroke.takesShortArc = mix.rotation !== 'direct3d';
    stroke.isSpherical = mix.rotation === 'spherical';
    const isLinear = mix.interpolation === 'linear';
    const firstSlot = isMean && bound.state.priority === 'high' ? this.scene.frames.length : 0;
    // By index, as an iterator would be made on the heap whenever the engine has given up its optimised code.
    for (let index = 0, { length } = bound.tracks; index < length; index++) {
      const track = bound.tracks[index];
      if (track.mask === 0) continue;
      const slot = firstSlot + track.frame;
      const at = slot * TRANSFORM_SIZE;
      if (weights[slot] === 0) copyTransform(blended, at, isMean ? ZEROS : track.rest, 0);
      const lanes = isLinear && lanesFor(track, stroke);
      if (lanes) addLinearTrack(blended, at, track, lanes, tick, stroke);
      else this.addTrack(at, track, mix);
      weights[slot] += stroke.weight * track.mask;
    }
  }

  private addTrack(at: number, { channels, mask, reference }: BoundTrack, mix: Mix): void {
    weight[0] = stroke.weight * mask;
    size[0] = stroke.size;
    sampleAt(sampled, channels, tick, mix);
    if (stroke.isMean) addToMean(this.blended, at, sampled, weight);
    else addDifferenceBy(this.blended, at, sampled, reference, weight, size, mix.rotation);
  }

  private joinPriorities({ priorityBlend }: Mix): void {
    share[0] = priorityBlend;
    const { blended, weights } = this;
    const { length } = this.scene.frames;
    for (let low = 0, high = length; low < length; low++, high++) {
      if (weights[low] > 0) this.finishMean(low);
      if (weights[high] === 0) continue;
      this.finishMean(high);
      if (weights[low] > 0) moveTowards(blended, low * TRANSFORM_SIZE, high * TRANSFORM_SIZE, share);
      else copyTransform(blended, low * TRANSFORM_SIZE, blended, high * TRANSFORM_SIZE);
      weights[low] += weights[high];
    }
  }

  private finishMean(slot: number): void {
    weight[0] = this.weights[slot];
    finishMean(this.blended, slot * TRANSFORM_SIZE, weight);
  }

  private override({ frame, offset, values }: ManualPart): void {
    const at = frame * TRANSFORM_SIZE;
    if (this.weights[frame] === 0) copyTransform(this.blended, at, restTransformOf(this.scene.frames[frame].rest), 0);
    this.blended.set(values, at + offset);
    this.weights[frame] = 1;
  }

  private updateMatrices(): void {
    const { local, world, blended, weights } = this;
    const { frames } = this.scene;
    for (let frame = 0; frame < frames.length; frame++) {
      const { rest, parent } = frames[frame];
      const at = frame * MATRIX_SIZE;
      if (weights[frame] === 0) local.set(rest, at);
      else {
        compose(local, at, blended, frame * TRANSFORM_SIZE);
        if (parent !== NO_FRAME && multiplyAffine(world, at, parent * MATRIX_SIZE, local)) continue;
        saturate(local, at);
      }
      if (parent === NO_FRAME) copy(world, at, local, at, MATRIX_SIZE);
      else multiply(world, at, world, parent * MATRIX_SIZE, local, at);
      saturate(world, at);
    }
  }
}

/** The share that a state has in a frame that all the enabled states move, before masks. */
export function effectiveWeight(bound: BoundMix, { state }: BoundState): number {
  const { blend, priorityBlend } = bound.mix;
  if (!state.enabled || state.weight === 0) return 0;
  if (blend === 'cumulative') return state.weight;
  if (blend === 'average') return state.weight / Math.max(1, totalWeight(bound));
  const peers = totalWeight(bound, state.priority);
  const priorityShare = state.priority === 'high' ? priorityBlend : 1 - priorityBlend;
  return (state.weight / peers) * (peers < totalWeight(bound) ? priorityShare : 1);
}

function totalWeight({ states }: BoundMix, priority?: 'low' | 'high'): number {
  let total = 0;
  for (const { state } of states)
    if (state.enabled && (priority ?? state.priority) === state.priority) total += state.weight;
  return total;
}
