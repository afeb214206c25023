import { html, nothing, type TemplateResult } from 'lit';
import type { MixState } from '../../../core/animation/mix';
import { effectiveWeight } from '../../../core/animation/pose';
import { t, tn } from '../../../core/l10n';
import type { Scene } from '../../../core/scene/scene';
import { printable, rounded } from '../../../core/wording';
import type { Clip } from '../../player/clip';
import type { Session } from '../../session';
import { slider } from '../controls';
import { checkbox, filterField, matches, numberField, rowButton, twistie } from '../fields';
import { StateDetails } from './state-details';

const FEW_SETS = 8;
const MOST_ROWS = 300;
const TAIL_LENGTH = 7;

/** The mixer: a row for each state. */
export class SetsTab {
  private readonly details: StateDetails;
  private filter = '';
  private unfolded: MixState | undefined;

  constructor(private readonly session: Session) {
    this.details = new StateDetails(session);
  }

  render(scene: Scene): TemplateResult {
    const { player, post } = this.session;
    if (player.mix.states.length === 0) {
      const link = (): void => {
        post({ type: 'pickCompanion', role: 'link' });
      };
      return html`<p class="remark">
        ${t('No animation sets.')} <button class="link" @click=${link}>${t('Play those of another file…')}</button>
      </p>`;
    }
    // What plays is never filtered away, or there would be no telling why the model moves.
    const shown = player.clips.filter(({ name, state }) => state.enabled || matches(name, this.filter));
    const hasFilter = player.clips.length > FEW_SETS || this.filter;
    const left = shown.length - MOST_ROWS;
    return html`
      ${hasFilter ? filterField(t('Filter sets'), this.filter, (text) => (this.filter = text)) : nothing}
      <div class="sets" role="group" aria-label=${t('Animation sets')}>
        <div class="row heading" aria-hidden="true">
          <span class="title">${t('Set')}</span><span class="wide">${t('Weight')}</span><span>${t('Speed')}</span>
        </div>
        ${shown.slice(0, MOST_ROWS).map((clip) => this.row(scene, clip))} ${this.missingRows()}
      </div>
      ${left > 0 ? html`<p class="remark">${tn(left, '{0} more set. Filter to see it.', '{0} more sets. Filter to see them.')}</p>` : nothing}
    `;
  }

  private row(scene: Scene, clip: Clip): TemplateResult {
    const { player } = this.session;
    const { name, state } = clip;
    const isAudible = player.audible.includes(clip);
    const isUnfolded = this.unfolded === state;
    const change = (controls: Partial<MixState>): void => {
      player.change(clip, controls);
    };
    const unfold = (): void => {
      this.unfolded = isUnfolded ? undefined : state;
      player.choose(clip);
    };
    const enable = (enabled: boolean): void => {
      change({ enabled });
    };
    const weigh = (weight: number): void => {
      change({ weight, enabled: true });
    };
    const pace = (speed: number): void => {
      change({ speed });
    };
    const loop = (): void => {
      change({ loop: !state.loop });
    };
    return html`
      <div class="row set ${isAudible ? '' : 'off'}" role="group" aria-label=${name}>
        ${twistie(t('More of {0}', name), isUnfolded, unfold)}
        ${checkbox(html`<span class="unseen">${t('Enable {0}', name)}</span>`, state.enabled, enable)}
        <span class="caption">
          <button
            class="name"
            aria-label=${name}
            title=${tooltipOf(clip)}
            @click=${player.playAlone.bind(player, clip)}
          >
            ${shortenable(name)}
          </button>
          ${marksOf(clip)}
        </span>
        ${slider({ label: t('Weight of {0}', name), value: state.weight, max: Math.max(1, state.weight), step: 0.01, onInput: weigh })}
        ${weightReading(state.weight, isAudible ? effectiveWeight(player.blend, clip) : undefined)}
        ${numberField({ label: t('Speed of {0}', name), value: state.speed, step: 0.1, onChange: pace })}
        <span class="switches">
          ${rowButton('sync', t('Loop {0}', name), loop, state.loop)}
          ${rowButton('target', t('Solo {0}', name), player.toggleSolo.bind(player, clip), player.soloed.has(state))}
        </span>
      </div>
      ${isUnfolded ? this.details.render(scene, clip) : nothing}
    `;
  }

  /** States whose set is gone are kept, since it may come back. */
  private missingRows(): TemplateResult[] {
    const { player } = this.session;
    const bound = new Set(player.clips.map(({ state }) => state));
    const missing = player.mix.states.filter((state) => !bound.has(state));
    return missing.map((state) => {
      const name = printable(typeof state.set === 'string' ? state.set : (state.link ?? '')) || t('Unnamed');
      const remove = (): void => {
        player.remove(state);
      };
      return html`<div class="row missing">
        <span class="codicon codicon-warning failed"></span><span class="name">${t('{0}: no such set', name)}</span>
        ${rowButton('trash', t('Remove {0}', name), remove)}
      </div>`;
    });
  }
}

function shortenable(name: string): TemplateResult {
  const tail = name.length > 2 * TAIL_LENGTH ? Array.from(name).slice(-TAIL_LENGTH).join('') : '';
  return html`<span class="head">${name.slice(0, name.length - tail.length)}</span
    >${tail && html`<span>${tail}</span>`}`;
}

function tooltipOf({ name, entry, seconds }: Clip): string {
  const fillings = [name, rounded(entry.set.ticks), rounded(seconds, 2)];
  return entry.link
    ? t('Play only {0} ({1} ticks, {2} s, from {3})', ...fillings, printable(entry.link.file))
    : t('Play only {0} ({1} ticks, {2} s)', ...fillings);
}

/** Signs of what is folded away. */
function marksOf({ state, entry }: Clip): TemplateResult[] {
  const marks = [
    [entry.link, 'link', t('From a linked file')],
    [state.mask, 'filter', t('Masked')],
    [state.base, 'diff-added', t('Added to a base key')],
    [state.priority === 'high', 'arrow-up', t('High priority')],
  ] as const;
  return marks
    .filter(([applies]) => applies)
    .map(([, icon, title]) => html`<span class="mark codicon codicon-${icon}" role="img" title=${title}></span>`);
}

function weightReading(weight: number, effective: number | undefined): TemplateResult {
  return html`<span class="weight">
    ${weight.toFixed(2)}
    <span class="effective" title=${t('Its share of the blend')}
      >${effective === undefined ? '' : `${Math.round(effective * 100)}%`}</span
    >
  </span>`;
}
