import type { Accessor, Animation, Node } from '@gltf-transform/core';
import { cached } from '../memo';
import type { Channel, Channels } from '../scene/scene';
import { channelList } from '../scene/sets';
import { type Clip, IDENTITY_CHANNELS } from './clips';
import { type Component, COMPONENTS } from './handedness';
import { gltfKeysOf } from './keys';
import type { Nodes } from './nodes';
import type { Output } from './output';

export function addAnimations(output: Output, clips: Iterable<Clip>, nodes: Nodes): void {
  for (const clip of clips) {
    const writer = new AnimationWriter(output, clip);
    for (const { frame, channels } of clip.tracks) {
      const { node, shear, mirrors } = nodes.frames[frame];
      writer.move(node, channels);
      // Keys replace the whole rest matrix.
      if (shear) writer.move(shear, IDENTITY_CHANNELS);
      if (nodes.carriers.has(frame) && hasKeyWithOtherMirroring(channels.scale, mirrors)) {
        output.notes.add('changingMirror', node.getName());
      }
    }
  }
}

class AnimationWriter {
  private readonly animation: Animation;
  /** Most channels of a set have their keys at the same times. */
  private readonly inputs = new Map<string, Accessor>();
  /** An animation ends with its last key, but that of a set may belong to a frame that the model lacks. */
  private tickToReach: number;

  constructor(
    private readonly output: Output,
    private readonly clip: Clip,
  ) {
    this.animation = output.document.createAnimation(clip.name);
    const channels = clip.tracks.flatMap((track) => channelList(track.channels));
    this.tickToReach = channels.some(({ times }) => times.at(-1) === clip.ticks) ? 0 : clip.ticks;
  }

  move(node: Node, channels: Required<Channels>): void {
    for (const component of Object.keys(COMPONENTS) as Component[])
      this.addChannel(node, component, channels[component]);
  }

  private addChannel(node: Node, component: Component, channel: Channel): void {
    const { output } = this;
    const { document } = output;
    output.reserveParts(1);
    const { seconds, values } = gltfKeysOf(channel, component, this.clip.ticksPerSecond, this.tickToReach);
    this.tickToReach = 0;
    const sampler = document
      .createAnimationSampler()
      .setInput(cached(this.inputs, new Int32Array(seconds.buffer).join(), () => output.accessor('SCALAR', seconds)))
      .setOutput(output.accessor(component === 'rotation' ? 'VEC4' : 'VEC3', values));
    const target = document.createAnimationChannel().setTargetNode(node).setTargetPath(component);
    this.animation.addSampler(sampler).addChannel(target.setSampler(sampler));
  }
}

function hasKeyWithOtherMirroring({ values }: Channel, mirrors: boolean): boolean {
  for (let at = 0; at < values.length; at += 3) {
    if (Math.sign(values[at] * values[at + 1] * values[at + 2]) === (mirrors ? 1 : -1)) return true;
  }
  return false;
}
