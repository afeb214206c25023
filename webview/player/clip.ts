import type { BoundState, BoundTrack } from '../../core/animation/binding';
import type { Entry, Library } from '../../core/animation/library';
import type { MixState } from '../../core/animation/mix';
import { endOf, lengthOf, Playhead, startOf, tickOf, wrapped } from '../../core/animation/time';
import { t } from '../../core/l10n';
import type { Cell } from '../../core/math/cell';
import { printable } from '../../core/wording';

/** The end of a loop is its start, so scrubbing to the last key stops this many ticks short of it. */
const HAIR = 1e-7;

const playhead = new Playhead();

/** A state of the mix, as the player moves it. */
export class Clip implements BoundState {
  readonly state: MixState;
  readonly entry: Entry;
  readonly tracks: readonly BoundTrack[];

  constructor(
    { state, entry, tracks }: BoundState,
    readonly name: string,
  ) {
    this.state = state;
    this.entry = entry;
    this.tracks = tracks;
  }

  /** Of the whole set. */
  get seconds(): number {
    return lengthOf(this.entry);
  }

  get tick(): number {
    return tickOf(this);
  }

  get isMoving(): boolean {
    const { loop, speed, time } = this.state;
    const { start, end } = playhead.measure(this);
    return start < end && speed !== 0 && (loop || (speed > 0 ? time < end : time > start));
  }

  advance(seconds: Cell): void {
    playhead.time = this.state.time + seconds[0] * this.state.speed;
    this.state.time = playhead.wrap(this).time;
  }

  moveTo(time: number): void {
    this.state.time = wrapped(this, time);
  }

  /** Stops at the ends of the part that plays, and does not wrap. */
  scrubTo(tick: number): void {
    const { ticksPerSecond } = this.entry;
    const end = endOf(this) - (this.state.loop ? HAIR / ticksPerSecond : 0);
    this.state.time = Math.max(startOf(this), Math.min(tick / ticksPerSecond, end));
  }

  rewind(): void {
    this.moveTo(this.state.speed < 0 ? endOf(this) : startOf(this));
  }
}

/** A name for people, also for a set that has none, or the same as those of other files. */
export function nameOf(library: Library, index: number): string {
  const entry = library.entries[index];
  const { set, link } = entry;
  const file = link?.file.split('/').at(-1);
  if (!set.name) return printable(file ?? t('Set {0}', index + 1));
  return printable(
    file !== undefined && library.referenceTo(entry).link !== undefined ? `${file}: ${set.name}` : set.name,
  );
}
