import { t } from '../../core/l10n';
import { clamp } from '../../core/math/clamp';
import { html, nothing, render, type TemplateResult } from 'lit';
import { keyTypeLabel } from '../../core/scene/key-type-label';
import { rounded } from '../../core/wording';
import type { Player } from '../player/player';
import { type CurveSource, livelyPart } from './curves';
import { curves, lane, ruler } from './drawing';
import { Gestures, type RevealKey } from './gestures';
import { type Part, PARTS } from './keys';
import { Legend } from './legend';
import { type End, endName, ENDS, rangeOf } from './loop-range';
import { rulerMarks, type Unit } from './ruler';
import { type Direction, stepped, stepSize } from './stepping';
import type { Subject } from './subject';
import type { Zoom } from './zoom';

const HANDLE_KEYS: Partial<Record<string, Direction>> = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

/** The ruler, the lanes and the curves, with their names at the left. */
export class Graph {
  readonly plot = Object.assign(document.createElement('div'), {
    className: 'plot',
    tabIndex: 0,
    role: 'application',
    ariaLabel: t(
      'Keys and curves. Drag or use the arrow keys to move in time, with Shift by key. Scroll or press + and - to zoom. Page Up and Page Down pan. I and O set the loop range.',
    ),
  });
  /** Goes up when the unit or the part is chosen. */
  version = 0;
  private readonly playhead = Object.assign(document.createElement('div'), { className: 'playhead' });
  private readonly legend = new Legend();
  private readonly gestures: Gestures;
  private unit: Unit = 'ticks';
  /** It holds for every bone that has such keys. */
  private chosenPart: Part | undefined;

  constructor(
    private readonly player: Player,
    private readonly zoom: Zoom,
    subject: () => Subject | undefined,
    revealKey: RevealKey,
    private readonly onChange: () => void,
  ) {
    this.gestures = new Gestures(this.plot, player, zoom, subject, revealKey, onChange);
    new ResizeObserver(([{ contentRect }]) => {
      // Folded away, it has no width.
      if (contentRect.width === 0) return;
      zoom.setWidth(contentRect.width);
      onChange();
    }).observe(this.plot);
  }

  /** `showTime` completes it. */
  template(subject: Subject): TemplateResult {
    const source = this.sourceOf(subject);
    render([this.drawing(subject, source), this.playhead], this.plot);
    return html`<div class="graph">
      <div class="gutter">${this.names(subject, source)} ${this.legend.template(source)}</div>
      ${this.plot}
    </div>`;
  }

  showTime(tick: number): void {
    this.playhead.style.translate = `${this.placeOf(tick)}px`;
    this.legend.showTime(tick);
  }

  private choose(unit: Unit, part: Part | undefined): void {
    this.unit = unit;
    this.chosenPart = part;
    this.version++;
  }

  private sourceOf({ channels }: Subject): CurveSource | undefined {
    if (!channels) return undefined;
    const part = this.chosenPart && channels[this.chosenPart] ? this.chosenPart : livelyPart(channels);
    return part && { part, channels: { [part]: channels[part] }, modes: this.player.mix };
  }

  private names({ channels }: Subject, source: CurveSource | undefined): TemplateResult {
    const other = this.unit === 'ticks' ? 'seconds' : 'ticks';
    const partButton = (part: Part): TemplateResult =>
      html`<button
        class="part"
        title=${channels?.[part] ? t('Show the {0} curves', keyTypeLabel(part)) : nothing}
        aria-pressed=${part === source?.part}
        ?disabled=${!channels?.[part]}
        @click=${this.choose.bind(this, this.unit, part)}
      >
        ${{ rotation: t('Rotation'), scale: t('Scale'), translation: t('Translation') }[part]}
      </button>`;
    return html`
      <button
        class="unit"
        aria-label=${this.unit === 'ticks' ? t('Ruler in ticks') : t('Ruler in seconds')}
        title=${other === 'ticks' ? t('Show the ruler in ticks') : t('Show the ruler in seconds')}
        @click=${this.choose.bind(this, other, this.chosenPart)}
      >
        ${this.unit === 'ticks' ? t('Ticks') : t('Seconds')}<span class="codicon codicon-arrow-swap"></span>
      </button>
      ${PARTS.map(partButton)}
    `;
  }

  private drawing(subject: Subject, source: CurveSource | undefined): TemplateResult {
    const { scale } = this.zoom;
    const { clip, keys, channels } = subject;
    const hint = channels ? t('{0} does not move this bone.', clip.name) : t('Choose a bone to see its curves.');
    return html`
      ${ruler(rulerMarks(scale, this.unit, clip.entry.ticksPerSecond))}
      ${PARTS.map((part) => lane(keys[part], scale, part === source?.part))}
      ${source ? curves(source, scale) : html`<p class="hint">${hint}</p>`}
      ${subject.length > 0 ? ENDS.map((end) => this.handle(subject, end)) : nothing}
    `;
  }

  private handle({ clip, length }: Subject, end: End): TemplateResult {
    const tick = rangeOf(clip)[end];
    const place = `--x: ${this.placeOf(tick)}px`;
    const onKey = (event: KeyboardEvent): void => {
      const direction = HANDLE_KEYS[event.key];
      const step = stepSize(clip.entry.ticksPerSecond, this.zoom.scale.size);
      if (direction) this.gestures.moveHandle(end, stepped(rangeOf(clip)[end], direction, step));
      else if (event.key === 'Home') this.gestures.moveHandle(end, 0);
      else if (event.key === 'End') this.gestures.moveHandle(end, length);
      else return;
      event.preventDefault();
      event.stopPropagation();
      this.onChange();
    };
    return html`
      ${clip.state.range ? html`<div class="outside ${end}" .style=${place}></div>` : nothing}
      <div
        class="handle ${end} ${clip.state.range ? '' : 'unset'}"
        role="slider"
        tabindex="0"
        title=${t('{0}: tick {1}', endName(end), rounded(tick))}
        aria-label=${endName(end)}
        aria-valuemin="0"
        aria-valuemax=${length}
        aria-valuenow=${tick}
        .style=${place}
        @keydown=${onKey}
      ></div>
    `;
  }

  /** What is out of view stays near, since CSS cannot place things millions of pixels away. */
  private placeOf(tick: number): number {
    const { scale } = this.zoom;
    return Math.round(clamp(scale.xOf(tick), -scale.width, 2 * scale.width));
  }
}
