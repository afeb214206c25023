import { html, nothing, type TemplateResult } from 'lit';
import { createRef, ref } from 'lit/directives/ref.js';
import { t } from '../../core/l10n';
import { rounded } from '../../core/wording';
import type { Clip } from '../player/clip';
import type { Player } from '../player/player';
import { iconButton, slider, toggleButton } from '../ui/controls';
import { rangeOf } from './loop-range';
import { type Direction, sliderStep, tickDecimals } from './stepping';

export interface TransportActions {
  readonly toggleOpen: () => void;
  readonly stepByKey: (direction: Direction) => void;
}

/** Play, pause and scrub, over the whole of the lead's set. */
export class Transport {
  private readonly sliderBox = createRef();
  private readonly ticks = new Text();
  private readonly seconds = new Text();

  constructor(
    private readonly player: Player,
    private readonly actions: TransportActions,
  ) {}

  /** `showTime` completes it. */
  template(isOpen: boolean): TemplateResult {
    const { player, actions } = this;
    const { lead, isMoving } = player;
    const max = lead?.entry.set.ticks ?? 0;
    const rate = lead
      ? t('{0}, at {1} ticks a second', lead.name, rounded(lead.entry.ticksPerSecond))
      : t('No set is on');
    const hasRange = lead?.state.range && max > 0;
    return html`<div class="transport-bar" role="group" aria-label=${t('Transport')}>
      ${iconButton(isMoving ? 'debug-pause' : 'play', isMoving ? t('Pause') : t('Play'), player.togglePlaying.bind(player))}
      ${isOpen ? this.keyButtons() : nothing}
      <div class="time-slider" title=${hasRange ? rangeText(lead) : nothing} ${ref(this.sliderBox)}>
        ${hasRange ? rangeBand(lead) : nothing}
        ${slider({ label: t('Time'), value: lead?.tick ?? 0, max, step: sliderStep(max), onInput: player.seek.bind(player) })}
      </div>
      <span class="clock" title=${rate}
        ><span>${this.ticks} ${t('ticks')}</span><span>${this.seconds} ${t('s')}</span></span
      >
      ${toggleButton({ icon: 'graph-line' }, t('Timeline'), isOpen, actions.toggleOpen)}
    </div>`;
  }

  showTime(tick: number): void {
    const { lead } = this.player;
    const length = lead?.entry.set.ticks ?? 0;
    const rate = lead?.entry.ticksPerSecond ?? 1;
    this.ticks.data = reading(tick, length, tickDecimals(length));
    this.seconds.data = reading(tick / rate, length / rate, 2);
    const input = this.sliderBox.value?.querySelector('input');
    if (!input) return;
    input.valueAsNumber = tick;
    input.style.setProperty('--filled', String(length > 0 ? tick / length : 0));
  }

  private keyButtons(): TemplateResult[] {
    const { stepByKey } = this.actions;
    return [
      iconButton('debug-reverse-continue', t('Previous Key (,)'), stepByKey.bind(undefined, -1)),
      iconButton('debug-continue', t('Next Key (.)'), stepByKey.bind(undefined, 1)),
    ];
  }
}

function rangeBand(lead: Clip): TemplateResult {
  const { from, to } = rangeOf(lead);
  const { ticks } = lead.entry.set;
  const place = `--from: ${from / ticks}; --to: ${to / ticks}`;
  return html`<div class="range-band" role="img" aria-label=${rangeText(lead)} .style=${place}></div>`;
}

function rangeText(lead: Clip): string {
  const { from, to } = rangeOf(lead);
  return t('Plays ticks {0} to {1}', rounded(from), rounded(to));
}

/** Padded with figure spaces, so that the slider beside it keeps its width. */
function reading(now: number, end: number, decimals: number): string {
  const last = end.toFixed(decimals);
  return `${now.toFixed(decimals).padStart(last.length, '\u2007')} / ${last}`;
}
