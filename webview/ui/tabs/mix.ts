import { html, nothing, type TemplateResult } from 'lit';
import { ENGINES, type Modes } from '../../../core/animation/mix';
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

const CHOICES: { readonly [Mode in keyof Modes]: readonly (readonly [Modes[Mode], string])[] } = {
  blend: [
    ['average', 'Average'],
    ['cumulative', 'Cumulative'],
    ['normalized', 'Normalized'],
  ],
  interpolation: [
    ['linear', 'Linear'],
    ['spline', 'Spline'],
  ],
  rotation: [
    ['spherical', 'Spherical'],
    ['linear', 'Linear'],
    ['direct3d', 'Linear, signs as written'],
  ],
};

/** What applies to the mix as a whole. */
export function mixTab(session: Session, scene: Scene): TemplateResult {
  const { player, post } = session;
  const save = button('Save…', () => {
    post({ type: 'saveMix', text: mixText(player) });
  });
  const load = button('Load…', () => {
    post({ type: 'loadMix' });
  });
  return html`
    <div class="form">
      ${field('Mix', save, load, button('Reset', session.resetMix.bind(session)), session.beforeReset && button('Undo Reset', session.undoReset.bind(session)))}
      ${field('', bakeButton(session))} ${rateField(player)} ${engineField(player)}
      ${modeField(player, 'blend', 'Blend')} ${player.mix.blend === 'normalized' ? priorityField(player) : nothing}
      ${modeField(player, 'interpolation', 'Interpolation')} ${modeField(player, 'rotation', 'Rotation')}
      ${companionFields(session, scene)}
    </div>
  `;
}

function rateField(player: Player): TemplateResult {
  const rate = numberField({
    label: 'Ticks a second',
    value: player.mix.ticksPerSecond,
    placeholder: rounded((player.lead ?? player.clips.at(0))?.entry.ticksPerSecond ?? 0),
    step: 1,
    isValid: (value) => value >= SLOWEST_RATE,
    onChange: player.overrideRate.bind(player),
    onClear: player.overrideRate.bind(player, undefined),
  });
  return field('Rate', rate, html`<span class="dim">ticks a second</span>`);
}

function engineField(player: Player): TemplateResult {
  const { blend, interpolation, rotation } = player.mix;
  const engines = Object.entries<Modes>(ENGINES).map(([name, modes]): [Modes | undefined, string] => [modes, name]);
  const current = engines.find(
    ([modes]) => modes?.blend === blend && modes.interpolation === interpolation && modes.rotation === rotation,
  );
  const choices = current ? engines : [...engines, [undefined, 'As set below'] as const];
  const playAs = (modes: Modes | undefined): void => {
    player.edit((mix) => Object.assign(mix, modes));
  };
  return field('Play as', select('Play as', choices, current?.[0], playAs));
}

function modeField(player: Player, mode: keyof Modes, label: string): TemplateResult {
  const choose = (value: string): void => {
    player.edit((mix) => Object.assign(mix, { [mode]: value }));
  };
  return field(label, select<string>(label, CHOICES[mode], player.mix[mode], choose));
}

function priorityField(player: Player): TemplateResult {
  const onInput = (value: number): void => {
    player.edit((mix) => (mix.priorityBlend = value));
  };
  const value = player.mix.priorityBlend;
  return field('Priority', 'Low', slider({ label: 'Priority blend', value, max: 1, step: 0.01, onInput }), 'High');
}
