import { html, nothing, type TemplateResult } from 'lit';
import type { Entry } from '../../../core/animation/library';
import { byFrame, createState, type MixState } from '../../../core/animation/mix';
import { t } from '../../../core/l10n';
import type { Scene } from '../../../core/scene/scene';
import { type Clip, nameOf } from '../../player/clip';
import type { Session } from '../../session';
import { button, checkbox, field, numberField, select } from '../fields';
import { MaskEditor } from './mask-editor';

/** What unfolds from a row of the mixer. */
export class StateDetails {
  private readonly maskEditor: MaskEditor;
  private fadeSeconds = 0.5;

  constructor(private readonly session: Session) {
    this.maskEditor = new MaskEditor(session.choices);
  }

  render(scene: Scene, clip: Clip): TemplateResult {
    const { player } = this.session;
    const { mask, priority } = clip.state;
    const isDirect3d = player.mix.blend === 'normalized';
    const change = (controls: Partial<MixState>): void => {
      player.change(clip, controls);
    };
    const levels = [
      ['low', t('Low')],
      ['high', t('High')],
    ] as const;
    const priorities = select(t('Priority'), levels, priority, (chosen) => {
      change({ priority: chosen });
    });
    const masked = checkbox(t('Only some frames'), mask !== undefined, (isOn) => {
      change({ mask: isOn ? { default: 1, frames: byFrame() } : undefined });
    });
    const masks =
      mask &&
      this.maskEditor.render(scene, mask, (edited) => {
        change({ mask: edited });
      });
    return html`
      <div class="details" role="group" aria-label=${t('Details of {0}', clip.name)}>
        <div class="form">
          ${this.fade(clip)}
          ${field(t('Base'), this.base(clip), isDirect3d && clip.state.base ? unused(t('Not used by the normalized blend')) : nothing)}
          ${field(t('Priority'), priorities, !isDirect3d && priority === 'high' ? unused(t('Only used by the normalized blend')) : nothing)}
          ${field(t('State'), this.copies(clip))} ${field(t('Mask'), masked)}
        </div>
        ${masks}
      </div>
    `;
  }

  private fade(clip: Clip): TemplateResult {
    const seconds = numberField({
      label: t('Seconds of the cross-fade'),
      value: this.fadeSeconds,
      step: 0.1,
      isValid: (value) => value >= 0,
      onChange: (value) => (this.fadeSeconds = value),
    });
    const start = button(t('Fade to this set'), () => {
      this.session.player.fadeTo(clip, this.fadeSeconds);
    });
    return field(t('Cross-fade'), start, seconds, t('seconds'));
  }

  /** With a base, a state adds its difference from that key, instead of that from the rest pose. */
  private base(clip: Clip): TemplateResult {
    const { player } = this.session;
    const { library } = player.bound;
    const { base } = clip.state;
    const entry = base && (base.set === undefined ? clip.entry : library.find({ set: base.set, link: base.link }));
    const choices = library.entries.map((each, i): [Entry | undefined, string] => [each, nameOf(library, i)]);
    const sets = select(t('Base set'), [[undefined, t('Rest pose')], ...choices], entry, (chosen) => {
      player.change(clip, { base: chosen && { ...library.referenceTo(chosen), time: 0 } });
    });
    if (!entry) return sets;
    const tick = numberField({
      label: t('Tick of the base key'),
      value: base.time * entry.ticksPerSecond,
      step: 1,
      onChange: (value) => {
        player.change(clip, { base: { ...base, time: value / entry.ticksPerSecond } });
      },
    });
    return html`${sets} ${t('at tick')} ${tick}`;
  }

  private copies({ state, entry }: Clip): TemplateResult {
    const { player } = this.session;
    const add = button(t('Use the set again'), () => {
      player.edit(({ states }) =>
        states.splice(states.indexOf(state) + 1, 0, createState({ set: state.set, link: state.link })),
      );
    });
    const remove = button(t('Remove'), () => {
      player.remove(state);
    });
    return html`${add} ${player.clips.filter((clip) => clip.entry === entry).length > 1 ? remove : nothing}`;
  }
}

function unused(remark: string): TemplateResult {
  return html`<span class="dim">${remark}</span>`;
}
