import { html, nothing, type TemplateResult } from 'lit';
import { unmatchedFrames } from '../../../core/animation/binding';
import type { Link, Mix } from '../../../core/animation/mix';
import { t, tn } from '../../../core/l10n';
import type { CompanionRole } from '../../../core/preview-messages';
import type { Scene } from '../../../core/scene/scene';
import { printable } from '../../../core/wording';
import type { Session } from '../../session';
import { button, checkbox, field, numberField, rowButton } from '../fields';

const NAMES_LISTED = 200;

/** Lines of a form for the other files of a mix. */
export function companionFields(session: Session, scene: Scene): TemplateResult {
  const { files, player, post } = session;
  const { links, attachments } = player.mix;
  const pick = (label: string, role: CompanionRole): TemplateResult =>
    button(label, () => {
      post({ type: 'pickCompanion', role });
    });
  const own = files.own.model?.scene;
  const forget = rowButton('trash', t('Play without the model'), () => (files.modelFile = undefined));
  const model =
    files.modelFile === undefined ? nothing : [fileName(files.modelFile), forget, own && unmatched(scene, own)];
  return html`
    ${files.isAnimationOnly ? field(t('Model'), pick(t('Choose…'), 'model'), model) : nothing}
    ${field(
      t('Links'),
      links.map((link) => linkLine(session, scene, link)),
      pick(t('Link a file…'), 'link'),
    )}
    ${
      attachments.length > 0
        ? field(
            t('Attached'),
            attachments.map((each) => attachmentLine(player.mix, each)),
          )
        : nothing
    }
  `;
}

function linkLine({ player, files }: Session, scene: Scene, link: Link): TemplateResult {
  const name = printable(link.file);
  const linked = files.companion(link.file)?.model?.scene;
  const scale = numberField({
    label: t('Scale of {0}', name),
    value: link.scale,
    step: 0.1,
    onChange: (value) => {
      player.edit(() => (link.scale = value));
    },
  });
  const retarget = checkbox(t('Retarget'), link.retarget, (isOn) => {
    player.edit(() => (link.retarget = isOn));
  });
  const remove = (): void => {
    player.unlink(link);
  };
  return html`<span class="line">
    ${fileName(link.file)} ${rowButton('trash', t('Unlink {0}', name), remove)}
    <span class="line">${t('Scale')} ${scale} ${retarget}</span>
    ${linked && unmatched(scene, linked)}
  </span>`;
}

function attachmentLine(mix: Mix, attachment: Mix['attachments'][number]): TemplateResult {
  const remove = (): void => {
    mix.attachments = mix.attachments.filter((other) => other !== attachment);
  };
  return html`<span class="line">
    ${fileName(attachment.file)} <span class="name dim">${t('on {0}', printable(attachment.frame))}</span>
    ${rowButton('trash', t('Detach {0}', printable(attachment.file)), remove)}
  </span>`;
}

function fileName(file: string): TemplateResult {
  return html`<span class="name" title=${printable(file)}>${printable(file)}</span>`;
}

function unmatched(model: Scene, animations: Scene): TemplateResult | typeof nothing {
  const names = unmatchedFrames(model, animations);
  if (names.length === 0) return nothing;
  return html`<details class="line unmatched">
    <summary class="failed">${tn(names.length, '{0} frame not in the model', '{0} frames not in the model')}</summary>
    ${printable(names.slice(0, NAMES_LISTED).join(', '))}${names.length > NAMES_LISTED ? '…' : ''}
  </details>`;
}
