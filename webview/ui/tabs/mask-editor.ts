import { html, type TemplateResult } from 'lit';
import { byFrame, type MixState } from '../../../core/animation/mix';
import { t } from '../../../core/l10n';
import type { Scene } from '../../../core/scene/scene';
import type { FrameChoices } from '../../frame-choices';
import { slider } from '../controls';
import { checkbox } from '../fields';
import { branchOf, FrameTree } from '../frame-tree';

type Mask = NonNullable<MixState['mask']>;

/** How much of a state each frame takes, on the tree of frames. */
export class MaskEditor {
  private readonly tree: FrameTree;
  private setsBranches = true;

  constructor(choices: FrameChoices) {
    this.tree = new FrameTree(choices);
  }

  render(scene: Scene, mask: Mask, onChange: (mask: Mask) => void): TemplateResult {
    const weights = new Map(Object.entries(mask.frames));
    const setFrom = (root: number, weight: number): void => {
      for (const { frame } of this.setsBranches ? branchOf(scene, root) : [{ frame: root }]) {
        const { name } = scene.frames[frame];
        if (name && weight !== mask.default) weights.set(name, weight);
        else weights.delete(name);
      }
      onChange({ ...mask, frames: byFrame(weights) });
    };
    const setAll = (weight: number): void => {
      onChange({ default: weight, frames: byFrame() });
    };
    const controlOf = (frame: number, label: string): TemplateResult =>
      weightControl(label, weights.get(scene.frames[frame].name) ?? mask.default, setFrom.bind(undefined, frame));
    return html`
      <div class="mask">
        <div class="branch">
          <span></span
          ><span class="name">${t('All frames')}</span>${weightControl(t('all frames'), mask.default, setAll)}
        </div>
        ${checkbox(t('A slider sets its whole branch'), this.setsBranches, (isOn) => (this.setsBranches = isOn))}
        ${this.tree.render(scene, controlOf)}
      </div>
    `;
  }
}

function weightControl(name: string, value: number, onInput: (weight: number) => void): TemplateResult {
  return html`<span class="mask-weight">
    ${slider({ label: t('Mask of {0}', name), value, max: 1, step: 0.05, onInput })}
    <span class="weight">${value.toFixed(2)}</span>
  </span>`;
}
