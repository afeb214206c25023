import '@vscode-elements/elements/dist/vscode-checkbox/index.js';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { t } from '../../core/l10n';
import type { FromPreview } from '../../core/preview-messages';
import { NO_FRAME } from '../../core/scene/scene';
import { printable } from '../../core/wording';
import { countsOf } from '../render/counts';
import type { ViewOptions } from '../render/saved-view';
import type { Viewport } from '../render/viewport';
import type { Session } from '../session';
import { iconButton, toggleButton } from './controls';
import { button } from './fields';

interface Switch {
  readonly label: string;
  readonly help: string;
  readonly isOn: boolean;
  readonly isFixed?: boolean;
  readonly toggle: () => void;
}

/** The few controls that float over the picture. */
export function viewTools(viewport: Viewport, { follower, post }: Session): TemplateResult {
  const { showsGrid, showsSkeleton, showsGizmo } = viewport.options;
  const follow = toggleButton({ icon: 'inspect' }, t('Follow the Cursor'), follower.isOn, () => {
    follower.setOn(!follower.isOn);
    post({ type: 'toggleFollowing' });
  });
  const pose = toggleButton({ icon: 'edit' }, t('Pose Bones'), showsGizmo, () => {
    viewport.change(showsGizmo ? { showsGizmo: false } : { showsGizmo: true, showsRestPose: false });
  });
  const skeleton = toggleButton({ icon: 'person' }, t('Skeleton'), showsSkeleton, () => {
    viewport.toggle('showsSkeleton');
  });
  return html`<div class="tools" role="group" aria-label=${t('View')}>
    ${follow} ${viewport.scene?.frames.length ? pose : nothing}
    ${iconButton('screen-full', t('Fit to View (F)'), viewport.fit.bind(viewport))}
    ${toggleButton({ icon: 'table' }, t('Grid and Axes'), showsGrid, viewport.toggle.bind(viewport, 'showsGrid'))}
    ${viewport.hasOnlySkeleton || showsGizmo ? nothing : skeleton}
    ${toggleButton({ text: t('Z up') }, t('Z Axis Up'), viewport.isZUp, viewport.toggleZUp.bind(viewport))}
  </div>`;
}

export function viewTab(viewport: Viewport, post: (message: FromPreview) => void): TemplateResult {
  const { options, isZUp } = viewport;
  const needsSkeleton = viewport.hasOnlySkeleton || options.showsGizmo;
  const option = (name: keyof ViewOptions, label: string, help: string, more?: Partial<Switch>): TemplateResult =>
    checkbox({ label, help, isOn: options[name], toggle: viewport.toggle.bind(viewport, name), ...more });
  const showsSkeleton = options.showsSkeleton || needsSkeleton;
  const showsNames = showsSkeleton && options.showsNames;
  const toggleNames = (): void => {
    viewport.change(showsSkeleton ? { showsNames: !showsNames } : { showsNames: true, showsSkeleton: true });
  };
  const savePicture = (): void => {
    void viewport.picture().then((png) => {
      post({ type: 'savePicture', png });
    });
  };
  const bone = boneOf(viewport);

  return html`<div class="view-tab">
    <div class="view-options">
      ${option('showsSkeleton', t('Skeleton'), t('Click a joint to select it'), { isOn: showsSkeleton, isFixed: needsSkeleton })}
      ${option('showsNames', t('Names'), t('Zoom in to see more of them'), { isOn: showsNames, toggle: toggleNames })}
      ${option('showsGrid', t('Grid and axes'), t('Show the floor and the compass'))}
      ${option('showsWireframe', t('Wireframe'), t('Draw the edges of the triangles'))}
      ${option('showsNormals', t('Normals'), t('Draw the normal of each vertex'))}
      ${option('showsBackFaces', t('Back faces'), t('Also draw the faces that Direct3D culls'))}
      ${option('showsGhost', t('Rest pose ghost'), t('Show the rest pose faintly beside the animated pose'))}
      ${option('showsRestPose', t('Rest pose only'), t('Show the frames as the file places them, without animation'))}
      ${option('skinsOnCpu', t('CPU skinning'), t('Skin in software instead of on the GPU. The picture should not change'))}
    </div>
    <div class="view-bone" role="group" aria-label=${t('Selected bone')}>
      ${option('showsWeights', t('Weights'), t('Colour the mesh by the weights of the selected bone'))}
      ${option('showsPath', t('Path'), t('Draw the way that the selected bone goes through the clip'))}
      <span title=${bone}>${bone}</span>
    </div>
    <div class="view-actions">
      ${button(t('Front'), viewport.lookFrom.bind(viewport, 'front'), t('Look from the front, without perspective'))}
      ${button(t('Side'), viewport.lookFrom.bind(viewport, 'side'), t('Look from the side, without perspective'))}
      ${button(t('Top'), viewport.lookFrom.bind(viewport, 'top'), t('Look from above, without perspective'))}
      ${checkbox({ label: t('Z up'), help: t('For models that lie on their back'), isOn: isZUp, toggle: viewport.toggleZUp.bind(viewport) })}
      ${option('showsSharpPixels', t('Pixel art'), t('Show the pixels of textures as sharp squares'))}
      ${button(t('Save PNG…'), savePicture, t('Save the picture as it is now'))}
    </div>
    <p class="view-counts">${viewport.scene && countsOf(viewport.scene)}</p>
  </div>`;
}

function boneOf({ scene, choices: { selected } }: Viewport): string {
  if (!scene || selected === NO_FRAME) return t('Select a bone first');
  const name = printable(scene.frames[selected].name);
  return name ? t('of {0}', name) : t('of the selected frame');
}

function checkbox({ label, help, isOn, isFixed = false, toggle }: Switch): TemplateResult {
  return html`<vscode-checkbox
    label=${label}
    title=${help}
    .checked=${live(isOn)}
    ?disabled=${isFixed}
    @change=${toggle}
  ></vscode-checkbox>`;
}
