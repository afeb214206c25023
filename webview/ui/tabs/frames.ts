import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../../core/l10n';
import { NO_FRAME, type Scene } from '../../../core/scene/scene';
import { canBeHeld } from '../../player/holding';
import type { Session } from '../../session';
import { rowButton } from '../fields';
import { frameLabel, FrameTree } from '../frame-tree';
import { setKeyButton } from '../pose-bar';
import { manualBone } from './manual-bone';

/** The tree of frames, and what can be done with the selected one. */
export class FramesTab {
  private readonly tree: FrameTree;

  constructor(private readonly session: Session) {
    this.tree = new FrameTree(session.choices);
  }

  render(scene: Scene): TemplateResult {
    if (scene.frames.length === 0) return html`<p class="remark">${t('This file has no frames.')}</p>`;
    const tree = this.tree.render(scene, (frame, name) => this.controls(scene, frame, name));
    return html`<div class="columns">
      <div>${tree}</div>
      <div>${this.selection(scene)}</div>
    </div>`;
  }

  private controls(scene: Scene, frame: number, label: string): TemplateResult {
    const { choices, player } = this.session;
    const isHidden = choices.isHidden(frame);
    const isHeld = Object.hasOwn(player.mix.manual, scene.frames[frame].name);
    return html`<span class="switches">
      ${isHeld ? html`<span class="mark codicon codicon-pinned" role="img" title=${t('Set by hand')}></span>` : nothing}
      ${rowButton(isHidden ? 'eye-closed' : 'eye', isHidden ? t('Show {0}', label) : t('Hide {0}', label), choices.toggleHidden.bind(choices, frame))}
    </span>`;
  }

  private selection(scene: Scene): TemplateResult {
    const { choices, player, post } = this.session;
    const frame = choices.selected;
    if (frame === NO_FRAME)
      return html`<p class="remark">${t('Select a frame to pose it by hand, or to attach a file to it.')}</p>`;
    if (!canBeHeld(scene, frame)) {
      return html`<p class="remark">${t('A mix refers to frames by name, and this one has no name of its own.')}</p>`;
    }
    const attach = (): void => {
      post({ type: 'pickCompanion', role: 'attachment' });
    };
    return html`
      <p class="remark switches">
        <span class="name">${t('Set {0} by hand: X, Y, Z', frameLabel(scene, frame))}</span>
        <button class="link" @click=${attach}>${t('Attach a file…')}</button>
      </p>
      <div class="form manual">${manualBone(player, scene, frame)}</div>
      <div class="pose-bar">${setKeyButton(this.session)}</div>
    `;
  }
}
