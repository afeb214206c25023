import { html, nothing, type TemplateResult } from 'lit';
import { ENGINES, type Modes } from '../../../core/animation/mix';
import { t } from '../../../core/l10n';
import type { Scene } from '../../../core/scene/scene';
import { rounded } from '../../../core/wording';
import { mixText } from '../../player/mix-text';
import type { Player } from '../../player/player';
import type { Session } from '../../session';
import { slider } from '../controls';
import { button, field, numberField, select } from '../fields';
import { bakeButton } from '../pose-bar';
import { companionFields } from './companions';

const SLOWEST_RATE = 0.001;

const modeChoices = (): { [Mode in keyof Modes]: [Modes[Mode], string][] } => ({
  blend: [
    ['average', t('Average')],
    ['cumulative', t('Cumulative')],
    ['normalized', t('Normalized')],
  ],
  interpolation: [
    ['linear', t('Linear')],
    ['spline', t('Spline')],
  ],
  rotation: [
    ['spherical', t('Spherical')],
    ['linear', t('Linear')],
    ['direct3d', t('Linear, signs as written')],
  ],
});

/** What applies to the mix as a whole. */
export function mixTab(session: Session, scene: Scene): TemplateResult {
  const { player, post } = session;
  const save = button(t('Save…'), () => {
    post({ type: 'saveMix', text: mixText(player) });
  });
  const load = button(t('Load…'), () => {
    post({ type: 'loadMix' });
  });
  return html`
    <div class="form">
      ${field(t('Mix'), save, load, button(t('Reset'), session.resetMix.bind(session)), session.beforeReset && button(t('Undo Reset'), session.undoReset.bind(session)))}
      ${field('', bakeButton(session))} ${rateField(player)} ${engineField(player)}
      ${modeField(player, 'blend', t('Blend'))} ${player.mix.blend === 'normalized' ? priorityField(player) : nothing}
      ${modeField(player, 'interpolation', t('Interpolation'))} ${modeField(player, 'rotation', t('Rotation'))}
      ${companionFields(session, scene)}
    </div>
  `;
}

function rateField(player: Player): TemplateResult {
  const rate = numberField({
    label: t('Ticks a second'),
    value: player.mix.ticksPerSecond,
    placeholder: rounded((player.lead ?? player.clips.at(0))?.entry.ticksPerSecond ?? 0),
    step: 1,
    isValid: (value) => value >= SLOWEST_RATE,
    onChange: player.overrideRate.bind(player),
    onClear: player.overrideRate.bind(player, undefined),
  });
  return field(t('Rate'), rate, html`<span class="dim">${t('ticks a second')}</span>`);
}

function engineField(player: Player): TemplateResult {
  const { blend, interpolation, rotation } = player.mix;
  const engines = Object.entries<Modes>(ENGINES).map(([name, modes]): [Modes | undefined, string] => [modes, name]);
  const current = engines.find(
    ([modes]) => modes?.blend === blend && modes.interpolation === interpolation && modes.rotation === rotation,
  );
  const choices = current ? engines : [...engines, [undefined, t('As set below')] as const];
  const playAs = (modes: Modes | undefined): void => {
    player.edit((mix) => Object.assign(mix, modes));
  };
  return field(t('Play as'), select(t('Play as'), choices, current?.[0], playAs));
}

function modeField(player: Player, mode: keyof Modes, label: string): TemplateResult {
  const choose = (value: string): void => {
    player.edit((mix) => Object.assign(mix, { [mode]: value }));
  };
  return field(label, select<string>(label, modeChoices()[mode], player.mix[mode], choose));
}

function priorityField(player: Player): TemplateResult {
  const onInput = (value: number): void => {
    player.edit((mix) => (mix.priorityBlend = value));
  };
  const value = player.mix.priorityBlend;
  return field(
    t('Priority'),
    t('Low'),
    slider({ label: t('Priority blend'), value, max: 1, step: 0.01, onInput }),
    t('High'),
  );
}
