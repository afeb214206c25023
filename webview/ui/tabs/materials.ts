import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../core/l10n';
import type { Material, Scene } from '../../../core/scene/scene';
import { printable } from '../../../core/wording';
import { materialsOf } from '../../scene-content';
import type { Session } from '../../session';
import { rowButton } from '../fields';

const MOST_ROWS = 500;

/** A row for each material, from which to choose its image. */
export function materialsTab(session: Session, scene: Scene): TemplateResult | typeof nothing {
  const materials = materialsOf(scene).slice(0, MOST_ROWS);
  if (materials.length === 0) return nothing;
  return html`
    <div class="materials" role="group" aria-label=${t('Materials')}>
      <div class="row heading" aria-hidden="true">
        <span class="title">${t('Material')}</span><span class="wide">${t('Texture')}</span>
      </div>
      ${materials.map((material) => row(session, material))}
    </div>
  `;
}

function row({ textures, post }: Session, material: Material): TemplateResult {
  const label = printable(material.name) || t('Unnamed');
  const name = textures.nameOf(material);
  const { image, problem } = textures.get(name) ?? {};
  const texture = printable(material.texture ?? (image ? t('Chosen image') : t('None')));
  const pick = rowButton('folder-opened', t('Choose an image for {0}', label), () => {
    post({ type: 'pickTexture', name });
  });
  const unpick = rowButton('close', t('Take the image off {0}', label), () => {
    textures.clear(name);
    post({ type: 'unpickTexture', name });
  });
  const isPicked = material.texture === undefined && (image ?? problem) !== undefined;
  return html`
    <div class="row">
      <span class="swatch" .style=${`background: color(srgb ${material.diffuse.join(' ')})`}></span>
      <span class="name" title=${label}>${label}</span>
      <span class="name ${problem === undefined ? '' : 'failed'}" title=${problem ?? texture}>${texture}</span>
      <span class="switches">${pick} ${isPicked ? unpick : nothing}</span>
    </div>
  `;
}
