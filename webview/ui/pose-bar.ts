import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../core/l10n';
import { printable } from '../../core/wording';
import { heldParts, release } from '../player/holding';
import type { Gizmo, GizmoMode } from '../render/gizmo';
import type { Session } from '../session';
import { iconButton, toggleButton } from './controls';
import { button } from './fields';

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
export function setKeyButton({ scene, choices, player, writer }: Session): TemplateResult {
  const obstacle = writer.keyObstacle;
  const bone = printable(scene?.frames[choices.selected]?.name ?? '');
  const help = t('Write the pose of this bone into the text, at the playhead');
  return html`<span class="purpose">${obstacle ?? t('{0} in {1}', bone, player.lead?.name ?? '')}</span>
    ${button(t('Set Key'), writer.setKey.bind(writer), obstacle ?? help, obstacle === undefined)}`;
}

export function bakeButton({ writer }: Session): TemplateResult {
  const obstacle = writer.bakeObstacle;
  const help = t('Write the blend into the text as a new AnimationSet');
  return html`${button(t('Bake Mix'), writer.bake.bind(writer), obstacle ?? help, obstacle === undefined)}
    <span class="purpose">${obstacle ?? t('as a new set in this file')}</span>`;
}
