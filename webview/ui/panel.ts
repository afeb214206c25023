import '@vscode-elements/elements/dist/vscode-progress-ring/index.js';
import { html, nothing, render, type TemplateResult } from 'lit';
import { t } from '../../core/l10n';
import { emptinessOf, noticesOf } from '../notices';
import type { Viewport } from '../render/viewport';
import type { Session } from '../session';
import { button } from './fields';
import { NoticeList } from './notice-list';
import { poseBar } from './pose-bar';
import { Tabs } from './tabs/tabs';
import { viewTools } from './view-tab';

/** The layout of the page. */
export class Panel {
  readonly canvas = Object.assign(document.createElement('canvas'), {
    tabIndex: 0,
    role: 'application',
    ariaLabel: t(
      'Model. Drag or use the arrow keys to turn, with Shift to pan. Scroll or press + and - to zoom. F fits, Space plays.',
    ),
  });
  private readonly noticeList: NoticeList;
  private readonly tabs: Tabs;

  constructor(
    private readonly session: Session,
    private readonly timeline: HTMLElement,
  ) {
    this.noticeList = new NoticeList(session);
    this.tabs = new Tabs(session);
  }

  /** @param obstacle Why the model cannot be shown. */
  render(viewport: Viewport | undefined, obstacle: string | undefined): void {
    const { scene } = this.session;
    this.noticeList.show(noticesOf(this.session, viewport));
    const page = html`
      <main>
        ${this.canvas} ${viewport?.overlay} ${obstacle === undefined ? this.cover() : message(obstacle)}
        ${this.noticeList.element} ${scene && viewport && viewTools(viewport, this.session)}
      </main>
      <footer ?hidden=${this.session.files.own.problem !== undefined}>
        ${this.binaryBar()} ${scene && viewport?.options.showsGizmo ? poseBar(this.session, viewport.gizmo) : nothing}
        ${this.timeline} ${scene && this.tabs.render(scene, viewport)}
      </footer>
    `;
    render(page, document.body);
  }

  renderFailure(reason: string): void {
    render(html`<main>${message(reason)}</main>`, document.body);
  }

  private binaryBar(): TemplateResult | typeof nothing {
    const { files, post } = this.session;
    if (!files.own.model?.document.isBinary) return nothing;
    const edit = button(t('Edit as Text'), () => {
      post({ type: 'editAsText' });
    });
    return html`<div class="pose-bar"><span class="purpose">${t('This file is binary.')}</span>${edit}</div>`;
  }

  /** What stands in for the picture while there is none. */
  private cover(): TemplateResult | typeof nothing {
    const { scene, files, post } = this.session;
    if (!scene || !files.own.model)
      return html`<div class="cover">
        <vscode-progress-ring></vscode-progress-ring>
        <p>${t('Loading…')}</p>
      </div>`;
    const emptiness = emptinessOf(scene);
    const pick = button(t('Choose the model…'), () => {
      post({ type: 'pickCompanion', role: 'model' });
    });
    return emptiness === undefined ? nothing : message(emptiness, files.isAnimationOnly ? pick : nothing);
  }
}

function message(text: string, action: unknown = nothing): TemplateResult {
  return html`<div class="cover">
    <p role="alert">${text}</p>
    ${action}
  </div>`;
}
