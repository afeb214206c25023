import { html, nothing, type TemplateResult } from 'lit';
import { t } from '../../core/l10n';
import type { Notice } from '../notices';
import type { Session } from '../session';
import { iconButton } from './controls';

/** Small notes over the picture. One that is closed stays away for as long as its cause lasts. */
export class NoticeList {
  private readonly closed = new Set<string>();

  constructor(private readonly session: Session) {}

  render(notices: readonly Notice[]): TemplateResult[] {
    for (const closed of this.closed) if (!notices.some(({ text }) => text === closed)) this.closed.delete(closed);
    return notices.filter(({ text }) => !this.closed.has(text)).map((notice) => this.notice(notice));
  }

  /** A remark is the answer to one click, and the next click may need the same. */
  private close(text: string): void {
    if (this.session.remark?.text === text) this.session.remark = undefined;
    else this.closed.add(text);
  }

  private notice({ severity, text, link }: Notice): TemplateResult {
    const follow = (): void => {
      if (link && 'action' in link) link.action();
      else if (link) this.session.post(link.message);
    };
    return html`
      <div class="notice ${severity}">
        <span
          class="codicon codicon-${severity}"
          role="img"
          aria-label=${{ error: t('Error'), warning: t('Warning'), info: t('Information') }[severity]}
        ></span>
        <p>${text} ${link ? html`<button class="link" @click=${follow}>${link.label}</button>` : nothing}</p>
        ${iconButton('close', t('Close'), this.close.bind(this, text))}
      </div>
    `;
  }
}
