import { t } from '../../core/l10n';
import { type Channel, type Channels, NO_FRAME } from '../../core/scene/scene';
import { printable } from '../../core/wording';
import type { Clip } from '../player/clip';
import { type KeyTimes, keyTimesOfBone, keyTimesOfSet, type Part } from './keys';

const UNMOVED: Channels = {};

/** What the timeline is about: a clip, and one of its bones or all of them. */
export class Subject {
  /** None if no bone is selected, and empty if the clip does not move it. */
  readonly channels: Channels | undefined;

  constructor(
    readonly clip: Clip,
    readonly frame: number,
  ) {
    if (frame === NO_FRAME) return;
    this.channels = clip.tracks.findLast((track) => track.frame === frame)?.channels ?? UNMOVED;
  }

  get length(): number {
    return this.clip.entry.set.ticks;
  }

  get keys(): KeyTimes {
    return this.channels ? keyTimesOfBone(this.channels) : keyTimesOfSet(this.clip.entry.set);
  }

  /** Of all bones, that of the first which has such a key. */
  channelWithKey(tick: number, parts: readonly Part[]): Channel | undefined {
    const bones = this.channels ? [this.channels] : this.clip.entry.set.tracks.map(({ channels }) => channels);
    return bones.flatMap((bone) => parts.map((part) => bone[part])).find((channel) => channel?.times.includes(tick));
  }

  /** The name of each frame that the clip moves, in the order of the model. */
  get bones(): Map<number, string> {
    const { entry, tracks } = this.clip;
    const targets = new Map(entry.set.tracks.map(({ channels, target }) => [channels, target]));
    const names = tracks.map(({ frame, channels }): [number, string] => {
      const name = entry.link ? targets.get(channels) : entry.scene.frames[frame].name;
      return [frame, name ? printable(name) : t('Frame {0}', frame + 1)];
    });
    return new Map(names.sort(([a], [b]) => a - b));
  }
}
