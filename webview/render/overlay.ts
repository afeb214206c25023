import { html, nothing, render, type TemplateResult } from 'lit';
import { Matrix4, Vector3 } from 'three';
import { t } from '../../core/l10n';
import { memo } from '../../core/memo';
import type { PlacedMesh, Scene } from '../../core/scene/scene';
import { printable } from '../../core/wording';
import { compass } from '../ui/compass';
import { HEAT_GRADIENT } from './heat';
import type { Screen } from './joints';
import { type Label, labelsOf } from './labels';
import type { Sight } from './sight';
import { marksSelection } from './skeleton';
import { Watch } from './watch';

/** The text over the picture: names, the legend of the heat map, and the compass. */
export class Overlay {
  readonly element = Object.assign(document.createElement('div'), { className: 'overlay' });
  private readonly watch = new Watch();

  /** `viewVersion` tells when the screen has changed. */
  update(sight: Sight, screen: Screen, viewVersion: number): void {
    const { pose, poseVersion, toStage, choices, options } = sight;
    const followsPose = options.showsNames || marksSelection(sight);
    const { width, height } = screen;
    if (
      !this.watch.seesChange(
        pose,
        followsPose && poseVersion,
        toStage,
        choices.version,
        options,
        viewVersion,
        width,
        height,
      )
    )
      return;
    const content = html`
      <div aria-hidden="true">${labelsOf(sight, screen).map(label)}</div>
      <div class="compass">${options.showsGrid ? compass(axesOf(sight, screen)) : nothing}</div>
      ${options.showsWeights ? legend(pose.scene, sight.selected) : nothing}
    `;
    render(content, this.element);
  }
}

// Styles are set through the CSS object model, since the content security policy forbids style attributes.
function label({ text, left, top, isSelected }: Label): TemplateResult {
  return html`<span class="joint-name ${isSelected ? 'selected' : ''}" .style=${`left: ${left}px; top: ${top}px`}
    >${text}</span
  >`;
}

function legend(scene: Scene, frame: number): TemplateResult {
  const name = printable(scene.frames[frame].name) || t('Unnamed frame');
  const scale = html`0 <span class="ramp" .style=${`background: ${HEAT_GRADIENT}`}></span> 1`;
  return html`<figure class="legend" aria-label=${t('Weights')}>
    <figcaption>${name}</figcaption>
    <div>${carriersOf(scene).has(frame) ? scale : t('has no weights')}</div>
  </figure>`;
}

/** The frames that some vertex follows directly. */
const carriersOf = memo(({ meshes }: Scene): ReadonlySet<number> => new Set(meshes.flatMap(carriersOfMesh)));

function carriersOfMesh({ mesh: { skin, geometry }, boneFrames, holders }: PlacedMesh): readonly number[] {
  if (!skin) return holders;
  const hasLooseVertices = geometry.sourceVertices.some((source) => skin.starts[source] === skin.starts[source + 1]);
  return Array.from(new Set(skin.influenceBones), (bone) => boneFrames[bone]).concat(hasLooseVertices ? holders : []);
}

/** Where the model's X, Y and Z point, as seen from the camera. */
function axesOf({ toStage }: Sight, { camera }: Screen): Vector3[] {
  const toView = new Matrix4().fromArray(toStage).premultiply(camera.matrixWorldInverse);
  return [0, 1, 2].map((axis) => new Vector3().setFromMatrixColumn(toView, axis).normalize());
}
