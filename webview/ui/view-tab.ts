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
  const skeleton = toggleButton({ icon: 'person' }, 'Skeleton', showsSkeleton, () => {
    viewport.toggle('showsSkeleton');
  });
  return html`<div class="tools" role="group" aria-label="View">
    ${follow} ${viewport.scene?.frames.length ? pose : nothing}
    ${iconButton('screen-full', 'Fit to View (F)', viewport.fit.bind(viewport))}
    ${toggleButton({ icon: 'table' }, 'Grid and Axes', showsGrid, viewport.toggle.bind(viewport, 'showsGrid'))}
    ${viewport.hasOnlySkeleton || showsGizmo ? nothing : skeleton}
    ${toggleButton({ text: 'Z up' }, 'Z Axis Up', viewport.isZUp, viewport.toggleZUp.bind(viewport))}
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
      ${option('showsSkeleton', 'Skeleton', 'Click a joint to select it', { isOn: showsSkeleton, isFixed: needsSkeleton })}
      ${option('showsNames', 'Names', 'Zoom in to see more of them', { isOn: showsNames, toggle: toggleNames })}
      ${option('showsGrid', 'Grid and axes', 'Show the floor and the compass')}
      ${option('showsWireframe', 'Wireframe', 'Draw the edges of the triangles')}
      ${option('showsNormals', 'Normals', 'Draw the normal of each vertex')}
      ${option('showsBackFaces', 'Back faces', 'Also draw the faces that Direct3D culls')}
      ${option('showsGhost', 'Rest pose ghost', 'Show the rest pose faintly beside the animated pose')}
      ${option('showsRestPose', 'Rest pose only', 'Show the frames as the file places them, without animation')}
      ${option('skinsOnCpu', 'CPU skinning', 'Skin in software instead of on the GPU. The picture should not change')}
    </div>
    <div class="view-bone" role="group" aria-label="Selected bone">
      ${option('showsWeights', 'Weights', 'Colour the mesh by the weights of the selected bone')}
      ${option('showsPath', 'Path', 'Draw the way that the selected bone goes through the clip')}
      <span title=${bone}>${bone}</span>
    </div>
    <div class="view-actions">
      ${button('Front', viewport.lookFrom.bind(viewport, 'front'), 'Look from the front, without perspective')}
      ${button('Side', viewport.lookFrom.bind(viewport, 'side'), 'Look from the side, without perspective')}
      ${button('Top', viewport.lookFrom.bind(viewport, 'top'), 'Look from above, without perspective')}
      ${checkbox({ label: 'Z up', help: 'For models that lie on their back', isOn: isZUp, toggle: viewport.toggleZUp.bind(viewport) })}
      ${button('Save PNG…', savePicture, 'Save the picture as it is now')}
    </div>
    <p class="view-counts">${viewport.scene && countsOf(viewport.scene)}</p>
  </div>`;
}

function boneOf({ scene, choices: { selected } }: Viewport): string {
  if (!scene || selected === NO_FRAME) return 'Select a bone first';
  return `of ${printable(scene.frames[selected].name) || 'the selected frame'}`;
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
