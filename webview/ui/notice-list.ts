import { html, nothing, render, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { t } from '../../core/l10n';
import type { Notice } from '../notices';
import type { Session } from '../session';
import { iconButton } from './controls';

/** Small notes over the picture. One that is closed stays away for as long as its cause lasts. */
export class NoticeList {
  readonly element = Object.assign(document.createElement('div'), { className: 'notices', role: 'status' });
  private readonly closed = new Set<string>();
  private shown: readonly Notice[] = [];

  constructor(private readonly session: Session) {}

  show(notices: readonly Notice[]): void {
    for (const closed of this.closed) if (!notices.some(({ text }) => text === closed)) this.closed.delete(closed);
    this.draw(notices.filter(({ text }) => !this.closed.has(text)));
  }

  private draw(notices: readonly Notice[]): void {
    this.shown = notices;
    // A new remark needs a new element, for its time to start again.
    const rows = this.shown.map((notice) => keyed(this.isPassing(notice) && notice, this.notice(notice)));
    render(rows, this.element);
  }

  /** News of what went well goes by itself, at the end of its animation in the style sheet. */
  private isPassing(notice: Notice): boolean {
    return notice === this.session.remark && notice.severity === 'info';
  }

  private expire(notice: Notice): void {
    if (this.session.remark === notice) this.session.remark = undefined;
    this.draw(this.shown.filter((other) => other !== notice));
  }

  /** A remark is the answer to one click, and the next click may need the same. */
  private close(text: string): void {
    if (this.session.remark?.text === text) this.session.remark = undefined;
    else this.closed.add(text);
  }

  private notice(notice: Notice): TemplateResult {
    const { severity, text, link } = notice;
    const follow = (): void => {
      if (link && 'action' in link) link.action();
      else if (link) this.session.post(link.message);
    };
    return html`
      <div
        class="notice ${severity} ${this.isPassing(notice) ? 'passing' : ''}"
        @animationend=${this.expire.bind(this, notice)}
      >
        <span
          class="codicon codicon-${severity}"
          role="img"
          aria-label=${{ error: t('Error'), warning: t('Warning'), info: t('Information') }[severity]}
        ></span>
        <p>
          <span title=${text}>${text}</span>
          ${link ? html`<button class="link" @click=${follow}>${link.label}</button>` : nothing}
        </p>
        ${iconButton('close', t('Close'), this.close.bind(this, text))}
      </div>
    `;
  }
}
