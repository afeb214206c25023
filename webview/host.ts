import type { Translations } from '../core/l10n';
import type { FromPreview, ToPreview } from '../core/preview-messages';
import { parseSavedState, type SavedState, STATE_VERSION } from './saved-state';

/** They come with the page, so that they are there before anything is worded. */
export function pageTranslations(): Translations {
  return JSON.parse(decodeURIComponent(document.body.dataset.translations ?? '{}')) as Translations;
}

/** The preview's end of the line to VS Code. */
export class Host {
  private readonly api = acquireVsCodeApi();
  readonly restored = parseSavedState(this.api.getState());

  post(message: FromPreview): void {
    this.api.postMessage(message);
  }

  listen(receive: (message: ToPreview) => void): void {
    addEventListener('message', ({ data }: MessageEvent<ToPreview>) => {
      receive(data);
    });
    document.addEventListener('keydown', keepSelectAll);
    document.addEventListener('keydown', this.undo);
    this.save(this.restored);
    this.post({ type: 'ready' });
  }

  /** The state is all that VS Code hands back after a reload, so it also has to say which file this is. */
  save(state: SavedState): void {
    this.api.setState({ version: STATE_VERSION, uri: document.body.dataset.uri, ...state });
  }

  /** VS Code's own Undo does nothing in a panel, but could reach the text once the editor has the keyboard. */
  private readonly undo = (event: KeyboardEvent): void => {
    const { target, ctrlKey, metaKey, shiftKey, key } = event;
    const isTyping = target instanceof HTMLInputElement && target.type === 'text';
    if (isTyping || !(ctrlKey || metaKey) || shiftKey || key !== 'z') return;
    event.preventDefault();
    event.stopPropagation();
    this.post({ type: 'undoWrite' });
  };
}

/** VS Code runs its own Select All for the keys that reach it, which just after a click is still in the model's text. */
function keepSelectAll(event: KeyboardEvent): void {
  if (!(event.target instanceof HTMLInputElement) || !(event.ctrlKey || event.metaKey) || event.key !== 'a') return;
  event.target.select();
  event.stopPropagation();
}
