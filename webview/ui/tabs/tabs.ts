import '@vscode-elements/elements/dist/vscode-tab-header/index.js';
import '@vscode-elements/elements/dist/vscode-tab-panel/index.js';
import '@vscode-elements/elements/dist/vscode-tabs/index.js';
import type { VscTabsSelectEvent } from '@vscode-elements/elements/dist/vscode-tabs/vscode-tabs.js';
import { html, nothing, type TemplateResult } from 'lit';
import type { RateSource } from '../../../core/animation/library';
import { t } from '../../../core/l10n';
import type { Scene } from '../../../core/scene/scene';
import { rounded } from '../../../core/wording';
import type { Viewport } from '../../render/viewport';
import type { Session } from '../../session';
import { rowButton } from '../fields';
import { viewTab } from '../view-tab';
import { FramesTab } from './frames';
import { materialsTab } from './materials';
import { mixTab } from './mix';
import { SetsTab } from './sets';

const TABS = ['sets', 'frames', 'mix', 'view'] as const;

type Tab = (typeof TABS)[number];

function titleOf(tab: Tab): string {
  return { sets: t('Sets'), frames: t('Frames'), mix: t('Mix'), view: t('View') }[tab];
}

function rateText(rate: string, source: RateSource): string {
  return {
    file: t('{0} ticks/s, from file', rate),
    default: t('{0} ticks/s, D3D default', rate),
    guess: t('{0} ticks/s, guessed', rate),
    override: t('{0} ticks/s, your own', rate),
  }[source];
}

/** The lower part of the panel. It opens on the list of sets, and only the tab on show is rendered. */
export class Tabs {
  private readonly sets: SetsTab;
  private readonly frames: FramesTab;
  private isFolded = false;
  private selected: Tab = 'sets';

  constructor(private readonly session: Session) {
    this.sets = new SetsTab(session);
    this.frames = new FramesTab(session);
  }

  render(scene: Scene, viewport: Viewport | undefined): TemplateResult {
    const select = ({ detail }: VscTabsSelectEvent): void => {
      this.show(TABS[detail.selectedIndex]);
    };
    const [icon, label] = this.isFolded
      ? ['chevron-up', t('Show the Controls')]
      : ['chevron-down', t('Hide the Controls')];
    const fold = rowButton(icon, label, () => (this.isFolded = !this.isFolded));
    const tabs = TABS.map(
      (tab) => html`
        <vscode-tab-header slot="header">${titleOf(tab)}</vscode-tab-header>
        <vscode-tab-panel>${tab === this.selected ? this.content(scene, viewport) : nothing}</vscode-tab-panel>
      `,
    );
    return html`<vscode-tabs
      class=${this.isFolded ? 'folded' : ''}
      panel
      .selectedIndex=${TABS.indexOf(this.selected)}
      @vsc-tabs-select=${select}
    >
      ${tabs} <span slot="addons" class="switches">${this.rate()} ${fold}</span>
    </vscode-tabs>`;
  }

  private show(tab: Tab): void {
    this.selected = tab;
    this.isFolded = false;
  }

  private content(scene: Scene, viewport: Viewport | undefined): TemplateResult {
    const { session } = this;
    switch (this.selected) {
      case 'sets':
        return this.sets.render(scene);
      case 'frames':
        return this.frames.render(scene);
      case 'mix':
        return mixTab(session, scene);
      case 'view':
        return html`${viewport && viewTab(viewport, session.post)} ${materialsTab(session, scene)}`;
    }
  }

  private rate(): TemplateResult | typeof nothing {
    const { lead, clips } = this.session.player;
    const entry = (lead ?? clips.at(0))?.entry;
    if (!entry) return nothing;
    return html`<button class="rate" title=${t('Override the rate')} @click=${this.show.bind(this, 'mix')}>
      ${rateText(rounded(entry.ticksPerSecond), entry.rateSource)}
    </button>`;
  }
}
