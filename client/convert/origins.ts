// Which version of a stored file each text view was made from. VS Code's own check for a file that has changed on disk
// overlooks one that keeps its size, as binary data does when a number changes.
import * as vscode from 'vscode';
import type { Storage } from '../../core/format/write/editing';

export interface Origin {
  /** Of the stored bytes. */
  readonly fingerprint: string;
  readonly storage: Storage;
  /** See `FromTextParams`. It lasts until the text is read from the file, with those escapes. */
  readonly escapesSecondBytes?: boolean;
}

export async function fingerprintOf(bytes: Uint8Array): Promise<string> {
  const digest = await crypto.subtle.digest('SHA-256', Uint8Array.from(bytes));
  return new Uint32Array(digest).join('-');
}

/** They are kept over a reload of the window, after which VS Code restores unsaved text without reading the file. */
export class Origins {
  private readonly changes = new vscode.EventEmitter<void>();
  readonly onDidChange = this.changes.event;
  /** By URI, what was read last, with the fingerprint of its text. */
  private readonly offered = new Map<string, { readonly origin: Origin; readonly text: string }>();

  constructor(private readonly memory: vscode.Memento) {}

  of(view: vscode.Uri): Origin | undefined {
    return this.memory.get<Origin>(keyOf(view));
  }

  async set(view: vscode.Uri, origin: Origin | undefined): Promise<void> {
    this.offered.delete(keyOf(view));
    await this.memory.update(keyOf(view), origin);
    this.changes.fire();
  }

  /** A file is also read to compare or to preview it. So a read only counts once the editor shows its text. */
  async offer(view: vscode.Uri, origin: Origin, text: string): Promise<void> {
    this.offered.set(keyOf(view), { origin, text: await fingerprintOfText(text) });
  }

  /** To be called when a document may have taken the text of a read. */
  async notice(document: vscode.TextDocument): Promise<void> {
    const offer = this.offered.get(keyOf(document.uri));
    if (!offer || document.isDirty) return;
    if ((await fingerprintOfText(document.getText())) === offer.text) await this.set(document.uri, offer.origin);
  }
}

function keyOf(view: vscode.Uri): string {
  return `textOrigin ${view.toString()}`;
}

/** The editor makes all line ends alike. */
function fingerprintOfText(text: string): Promise<string> {
  return fingerprintOf(new TextEncoder().encode(text.replace(/\r\n?/g, '\n')));
}
