import { html, nothing, type TemplateResult } from 'lit';
import { t, tn } from '../../core/l10n';
import { printable } from '../../core/wording';
import { heldParts, release } from '../player/holding';
import type { Gizmo, GizmoMode } from '../render/gizmo';
import type { Session } from '../session';
import { iconButton, toggleButton } from './controls';
import { button, numberField } from './fields';

/** Under the picture while bones are posed. */
export function poseBar(session: Session, gizmo: Gizmo): TemplateResult {
  const { scene, choices, player } = session;
  const mode = (value: GizmoMode, icon: string, label: string): TemplateResult =>
    toggleButton({ icon }, label, gizmo.mode === value, gizmo.setMode.bind(gizmo, value));
  const name = scene?.frames[choices.selected]?.name;
  const isPosed = name !== undefined && Object.keys(heldParts(player, name)).length > 0;
  return html`<div class="pose-bar" role="group" aria-label=${t('Pose')}>
    ${mode('rotate', 'sync', t('Rotate'))} ${mode('translate', 'move', t('Move'))}
    ${mode('scale', 'arrow-both', t('Scale'))}
    ${isPosed ? iconButton('discard', t('Discard the Pose of This Bone'), release.bind(undefined, player, name)) : nothing}
    ${setKeyButton(session)}
  </div>`;
}

/** With what it would key, or why it cannot. */
export function setKeyButton(session: Session): TemplateResult {
  const { scene, player, writer } = session;
  const obstacle = writer.keyObstacle;
  const bones = writer.framesToKey.map((frame) => printable(scene?.frames[frame].name ?? ''));
  const set = player.lead?.name ?? '';
  const purpose = obstacle ?? tn(bones.length, '{2} in {1}', '{0} bones in {1}', set, bones.at(0) ?? '');
  const help = t('Write the posed bones into the text, at this tick');
  return html`<span class="purpose" title=${bones.join(', ')}>${purpose}</span>
    ${obstacle === undefined ? tickField(session) : nothing}
    ${button(t('Set Key'), writer.setKey.bind(writer), obstacle ?? help, obstacle === undefined)}`;
}

/** It is blank while the playhead runs, as the controls are not drawn for every frame. */
function tickField({ player, writer: { tick } }: Session): TemplateResult {
  return numberField({
    label: t('Tick of the key, which may be past the end of the set'),
    value: player.isMoving ? undefined : tick.value,
    placeholder: t('Tick'),
    step: 1,
    isValid: (value) => Number.isInteger(value) && value >= 0,
    onChange: tick.moveTo.bind(tick),
  });
}

export function bakeButton({ writer }: Session): TemplateResult {
  const obstacle = writer.bakeObstacle;
  const help = t('Write the blend into the text as a new AnimationSet');
  return html`${button(t('Bake Mix'), writer.bake.bind(writer), obstacle ?? help, obstacle === undefined)}
    <span class="purpose">${obstacle ?? t('as a new set in this file')}</span>`;
}
