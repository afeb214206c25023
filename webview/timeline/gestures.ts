import type { Player } from '../player/player';
import { type Part, PARTS } from './keys';
import { type End, rangeOf, setRange, withEndMoved } from './loop-range';
import { snapped, tickDecimals } from './stepping';
import type { Subject } from './subject';
import type { Zoom } from './zoom';

const SNAP_PIXELS = 4;
const WHEEL_PIXELS_TO_DOUBLE = 240;
const PIXELS_PER_WHEEL_LINE = 33;
const MAIN_BUTTON = 0;
const MIDDLE_BUTTON = 1;

export type RevealKey = (tick: number, parts: readonly Part[]) => void;

/** What the pointer and the wheel do on the plot. */
export class Gestures {
  private drag: ((x: number) => void) | undefined;
  /** A press on a key mark, until it turns into a drag. */
  private pressed: { readonly part: Part; readonly tick: number; readonly x: number } | undefined;

  constructor(
    private readonly plot: HTMLElement,
    private readonly player: Player,
    private readonly zoom: Zoom,
    private readonly subject: () => Subject | undefined,
    revealKey: RevealKey,
    private readonly onChange: () => void,
  ) {
    plot.addEventListener('pointerdown', this.onPress);
    plot.addEventListener('pointermove', this.onMove);
    plot.addEventListener('pointerup', () => {
      if (this.pressed) revealKey(this.pressed.tick, [this.pressed.part]);
    });
    plot.addEventListener('lostpointercapture', () => (this.drag = this.pressed = undefined));
    plot.addEventListener('wheel', this.onWheel, { passive: false });
  }

  /** While paused, the model shows the pose at the handle. */
  moveHandle(end: End, tick: number): void {
    const { player } = this;
    const { lead } = player;
    if (!lead) return;
    const range = withEndMoved(rangeOf(lead), end, tick, lead.entry.set.ticks);
    setRange(player, range);
    if (!player.isPlaying) player.seek(range[end]);
    this.zoom.reveal(range[end]);
  }

  private readonly onPress = (event: PointerEvent): void => {
    const { button, shiftKey, target } = event;
    if (button !== MAIN_BUTTON && button !== MIDDLE_BUTTON) return;
    const x = this.xOf(event);
    this.plot.setPointerCapture(event.pointerId);
    if (button === MIDDLE_BUTTON || shiftKey) {
      // Windows would start scrolling by itself.
      event.preventDefault();
      this.drag = this.panning(x);
    } else if (target instanceof HTMLElement && target.matches('.handle')) {
      this.drag = this.trimming(target.matches('.from') ? 'from' : 'to', x);
    } else {
      this.drag = this.scrub;
      this.pressed = this.markAt(target, x);
      this.onMove(event);
    }
  };

  private readonly onMove = (event: PointerEvent): void => {
    if (!this.drag) return;
    const x = this.xOf(event);
    if (this.pressed && Math.abs(x - this.pressed.x) > SNAP_PIXELS) this.pressed = undefined;
    this.drag(x);
    this.onChange();
  };

  private readonly onWheel = (event: WheelEvent): void => {
    const { deltaX, deltaY, deltaMode, shiftKey } = event;
    const { scale } = this.zoom;
    const isSideways = Math.abs(deltaX) > Math.abs(deltaY);
    const pixels = (isSideways ? deltaX : deltaY) * (deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
    if (isSideways || shiftKey) this.zoom.show(scale.panned(pixels * scale.ticksPerPixel));
    else this.zoom.show(scale.zoomed(2 ** (-pixels / WHEEL_PIXELS_TO_DOUBLE), scale.tickAt(this.xOf(event))));
    event.preventDefault();
    this.onChange();
  };

  private readonly scrub = (x: number): void => {
    this.player.seek(this.pressed?.tick ?? this.tickAt(x));
  };

  private markAt(target: EventTarget | null, x: number): Gestures['pressed'] {
    const lane = target instanceof Element ? target.closest('.lane') : null;
    const part = PARTS.find((_, i) => this.plot.querySelectorAll('.lane')[i] === lane);
    const subject = this.subject();
    if (!part || !subject) return undefined;
    const { scale } = this.zoom;
    const tick = snapped(scale.tickAt(x), subject.keys[part], Infinity, 0);
    const isOnMark = subject.keys[part].length > 0 && Math.abs(scale.xOf(tick) - x) <= SNAP_PIXELS + 1;
    return isOnMark ? { part, tick, x } : undefined;
  }

  private panning(start: number): (x: number) => void {
    const { scale } = this.zoom;
    return (x) => {
      this.zoom.show(scale.panned((start - x) * scale.ticksPerPixel));
    };
  }

  /** The handle keeps its distance from the pointer, so that it does not jump when it is picked up. */
  private trimming(end: End, start: number): (x: number) => void {
    const { lead } = this.player;
    const offset = lead ? this.zoom.scale.xOf(rangeOf(lead)[end]) - start : 0;
    return (x) => {
      this.moveHandle(end, this.tickAt(x + offset));
    };
  }

  private tickAt(x: number): number {
    const { scale } = this.zoom;
    const subject = this.subject();
    if (!subject) return 0;
    return snapped(scale.tickAt(x), subject.keys.any, SNAP_PIXELS * scale.ticksPerPixel, tickDecimals(subject.length));
  }

  private xOf({ clientX }: MouseEvent): number {
    return clientX - this.plot.getBoundingClientRect().left;
  }
}
