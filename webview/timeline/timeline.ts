import { html, nothing, render, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { t } from '../../core/l10n';
import type { FrameChoices } from '../frame-choices';
import type { Revealer } from '../link/revealer';
import type { Player } from '../player/player';
import { Graph } from './graph';
import { type Part, PARTS } from './keys';
import { placeEnd, rangeOf } from './loop-range';
import { type Direction, keyBeside, stepped, stepSize, tickDecimals } from './stepping';
import { Subject } from './subject';
import { bonePicker, rangeFields, zoomButtons } from './toolbar';
import { Transport } from './transport';
import { Zoom } from './zoom';

type Actions = Partial<Record<string, () => void>>;

/** The transport bar, and the ruler, keys and curves that unfold from it. */
export class Timeline {
  readonly element: HTMLElement = Object.assign(document.createElement('div'), { className: 'timeline' });
  isOpen = false;
  private readonly zoom = new Zoom();
  private readonly transport: Transport;
  private readonly graph: Graph;
  private latest: { mixVersion: number; choicesVersion: number; subject: Subject | undefined } | undefined;
  /** What the templates were last built from. */
  private shownInputs: readonly unknown[] = [];
  private shownTick = 0;

  constructor(
    private readonly player: Player,
    private readonly choices: FrameChoices,
    private readonly revealer: Revealer,
    private readonly onChange: () => void,
  ) {
    this.transport = new Transport(player, {
      toggleOpen: () => (this.isOpen = !this.isOpen),
      stepByKey: this.stepByKey,
    });
    this.graph = new Graph(player, this.zoom, () => this.subject(), this.revealKey, onChange);
    this.element.addEventListener('keydown', this.takeKey);
  }

  /** While only time passes, it writes the numbers and moves the playhead, and builds no template. */
  render(): void {
    const { player, zoom, graph, isOpen } = this;
    const subject = this.subject();
    const tick = subject?.clip.tick ?? 0;
    // The view follows steps and seeks. It stays put during play, so that one can study a place.
    if (tick !== this.shownTick && !player.isPlaying) zoom.reveal(tick);

    const inputs = [this.latest, isOpen, player.isMoving, zoom.scale, graph.version];
    if (inputs.some((input, i) => input !== this.shownInputs[i])) render(this.template(subject), this.element);
    else if (tick === this.shownTick) return;
    this.shownInputs = inputs;
    this.shownTick = tick;
    this.transport.showTime(tick);
    if (isOpen && subject) graph.showTime(tick);
  }

  /** Returns whether it had a use for the key. */
  onKey(event: KeyboardEvent): boolean {
    if (this.player.clips.length === 0 || isForOthers(event)) return false;
    const subject = this.subject();
    const actions: Actions = {
      ' ': () => {
        if (!event.repeat) this.player.togglePlaying();
      },
      ...(subject && this.moves(subject, event.shiftKey)),
      ...(subject && this.isOpen && this.graphActions(subject)),
    };
    const action = actions[event.key.toLowerCase()];
    if (!action) return false;
    action();
    this.onChange();
    return true;
  }

  /** The keys go on working when one of the timeline's own controls has the focus. */
  private readonly takeKey = (event: KeyboardEvent): void => {
    if (!this.onKey(event)) return;
    event.preventDefault();
    event.stopPropagation();
  };

  /** The same object for as long as only time passes. */
  private subject(): Subject | undefined {
    const { lead, mixVersion } = this.player;
    const { selected, version: choicesVersion } = this.choices;
    if (this.latest?.mixVersion !== mixVersion || this.latest.choicesVersion !== choicesVersion) {
      this.zoom.setLength(lead?.entry.set.ticks ?? 0);
      if (lead?.state !== this.latest?.subject?.clip.state) this.zoom.show();
      this.latest = { mixVersion, choicesVersion, subject: lead && new Subject(lead, selected) };
    }
    return this.latest.subject;
  }

  private template(subject: Subject | undefined): TemplateResult | typeof nothing {
    if (this.player.clips.length === 0) return nothing;
    return html`${this.transport.template(this.isOpen)} ${this.isOpen ? this.details(subject) : nothing}`;
  }

  private details(subject: Subject | undefined): TemplateResult {
    if (!subject) return html`<p class="hint">${t('Turn a set on to see its keys.')}</p>`;
    const { player, choices, zoom } = this;
    const { clip } = subject;
    const tools = (): TemplateResult => html`
      ${bonePicker(subject, choices)} ${rangeFields(player, clip)}
      <span class="lead-name" title=${clip.name}>${clip.name}</span>
      ${zoomButtons(zoom, clip)}
    `;
    return html`
      <div class="timeline-tools">${guard([subject, zoom.scale.isWhole], tools)}</div>
      ${this.graph.template(subject)}
    `;
  }

  private moves({ clip }: Subject, isByKey: boolean): Actions {
    const { player } = this;
    const { from, to } = rangeOf(clip);
    const step = isByKey ? this.stepByKey : this.stepByTick;
    return {
      arrowleft: step.bind(this, -1),
      arrowright: step.bind(this, 1),
      ',': this.stepByKey.bind(this, -1),
      '.': this.stepByKey.bind(this, 1),
      home: player.seek.bind(player, from),
      end: player.seek.bind(player, to),
    };
  }

  private graphActions({ clip, length }: Subject): Actions {
    const { player, zoom } = this;
    const tick = Number(clip.tick.toFixed(tickDecimals(length)));
    return {
      '+': zoom.step.bind(zoom, 1, tick),
      '=': zoom.step.bind(zoom, 1, tick),
      '-': zoom.step.bind(zoom, -1, tick),
      '0': zoom.fit.bind(zoom, rangeOf(clip)),
      pageup: zoom.page.bind(zoom, -1),
      pagedown: zoom.page.bind(zoom, 1),
      enter: this.revealKey.bind(this, Math.round(clip.tick), PARTS),
      i: placeEnd.bind(undefined, player, 'from', tick),
      o: placeEnd.bind(undefined, player, 'to', tick),
    };
  }

  private readonly revealKey = (tick: number, parts: readonly Part[]): void => {
    const subject = this.subject();
    const channel = subject?.channelWithKey(tick, parts);
    if (subject && channel) this.revealer.key(subject.clip.entry, channel, tick);
  };

  private readonly stepByTick = (direction: Direction): void => {
    const subject = this.subject();
    if (!subject) return;
    const { clip, length } = subject;
    const step = stepSize(clip.entry.ticksPerSecond, this.isOpen ? this.zoom.scale.size : length);
    this.player.seek(stepped(clip.tick, direction, step));
  };

  /** After the outermost key, it stays where it is. */
  private readonly stepByKey = (direction: Direction): void => {
    const subject = this.subject();
    if (!subject) return;
    const { tick } = subject.clip;
    this.player.seek(keyBeside(subject.keys.any, tick, direction) ?? tick);
  };
}

/** Shortcuts belong to VS Code, typing to a field, and Space and Enter to a button. */
function isForOthers({ key, ctrlKey, metaKey, altKey, target }: KeyboardEvent): boolean {
  const isField = target instanceof HTMLSelectElement || (target instanceof HTMLInputElement && target.type === 'text');
  const isButton = target instanceof Element && target.matches('button, vscode-toolbar-button');
  return ctrlKey || metaKey || altKey || isField || (isButton && (key === ' ' || key === 'Enter'));
}
