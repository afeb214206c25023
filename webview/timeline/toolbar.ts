import { t } from '../../core/l10n';
import { clamp } from '../../core/math/clamp';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { NO_FRAME } from '../../core/scene/scene';
import { printable, rounded } from '../../core/wording';
import type { FrameChoices } from '../frame-choices';
import type { Clip } from '../player/clip';
import type { Player } from '../player/player';
import { iconButton } from '../ui/controls';
import { numberField } from '../ui/fields';
import { type End, endName, placeEnd, rangeOf, setRange } from './loop-range';
import type { Subject } from './subject';
import type { Zoom } from './zoom';

export function bonePicker({ bones, frame: selected }: Subject, choices: FrameChoices): TemplateResult {
  const option = (frame: number, name: string): TemplateResult =>
    html`<option value=${frame} .selected=${live(frame === selected)}>${name}</option>`;
  const choose = ({ target }: Event): void => {
    if (target instanceof HTMLSelectElement) choices.select(Number(target.value));
  };
  const unmoved = t('{0} (no keys)', printable(choices.selectedName) || t('Unnamed'));
  return html`<select aria-label=${t('Bone')} title=${t('The bone whose keys and curves are shown')} @change=${choose}>
    ${option(NO_FRAME, t('All bones'))} ${Array.from(bones, ([frame, name]) => option(frame, name))}
    ${selected === NO_FRAME || bones.has(selected) ? nothing : option(selected, unmoved)}
  </select>`;
}

export function rangeFields(player: Player, clip: Clip): TemplateResult {
  return html`<div
    class="range-fields ${clip.state.range ? '' : 'unset'}"
    role="group"
    aria-label=${t('Loop range')}
    .style=${`--digits: ${rounded(clip.entry.set.ticks).length}`}
    @focusin=${selectAll}
  >
    <span aria-hidden="true" title=${t('The ticks that play. I and O set them at the playhead.')}>${t('Loop')}</span>
    ${rangeField(player, clip, 'from')}<span aria-hidden="true">–</span>${rangeField(player, clip, 'to')}
    ${iconButton('close', t('Clear Loop Range'), () => {
      setRange(player, undefined);
    })}
  </div>`;
}

/** What would change nothing is refused, so that the field shows the true tick again. */
function rangeField(player: Player, clip: Clip, end: End): TemplateResult {
  const { ticks } = clip.entry.set;
  const value = rangeOf(clip)[end];
  const outermost = end === 'from' ? 0 : ticks;
  const place = placeEnd.bind(undefined, player, end);
  return numberField({
    label: t('{0} in ticks', endName(end)),
    value,
    step: 1,
    isValid: (tick) => clamp(tick, 0, ticks) !== value,
    onChange: place,
    onClear: value === outermost ? undefined : place.bind(undefined, outermost),
  });
}

function selectAll({ target }: Event): void {
  if (target instanceof HTMLInputElement) target.select();
}

export function zoomButtons(zoom: Zoom, clip: Clip): TemplateResult {
  const { isWhole } = zoom.scale;
  const fitLabel = isWhole && clip.state.range ? t('Zoom to Loop Range (0)') : t('Show Whole Set (0)');
  return html`<div class="zoom-buttons ${isWhole ? 'whole' : ''}" role="group" aria-label=${t('Zoom')}>
    ${iconButton('chevron-left', t('Pan Left (Page Up)'), zoom.page.bind(zoom, -1))}
    ${iconButton('chevron-right', t('Pan Right (Page Down)'), zoom.page.bind(zoom, 1))}
    ${iconButton('zoom-out', t('Zoom Out (-)'), () => {
      zoom.step(-1, clip.tick);
    })}
    ${iconButton('zoom-in', t('Zoom In (+)'), () => {
      zoom.step(1, clip.tick);
    })}
    ${iconButton('arrow-both', fitLabel, () => {
      zoom.fit(rangeOf(clip));
    })}
  </div>`;
}
