import * as vscode from 'vscode';
import type { FromPreview, ToPreview } from '../../core/preview-messages';
import { storedUriOf } from '../documents';
import type { FileProblems } from '../file-problems';
import { TextureProvider } from '../textures/provider';
import { Companions } from './companions';
import { loadMix, saveMix, savePicture } from './dialogs';
import { EditorLink, toggleFollowCursor } from './editor-link';
import { recallMix, rememberMix } from './memory';
import { loadPage } from './page';
import { afterMoves, type Move } from './paths';
import { ModelSource } from './source';

/** The extension's side of one preview. It lives as long as its panel. */
export class Preview {
  private source: ModelSource | undefined;
  private textures: TextureProvider | undefined;
  private companions: Companions | undefined;
  private link: EditorLink | undefined;
  /** What to do once the page has started. */
  private onConnect: ((link: EditorLink) => void) | undefined;

  constructor(
    readonly panel: vscode.WebviewPanel,
    public uri: vscode.Uri,
    private readonly context: vscode.ExtensionContext,
    private readonly problems: FileProblems,
  ) {
    panel.webview.onDidReceiveMessage(this.receive.bind(this));
    panel.onDidChangeViewState(this.sendVisibility.bind(this));
    panel.onDidDispose(this.disconnect.bind(this));
    loadPage(panel.webview, context.extensionUri, uri);
  }

  /** Follows a file or folder that has moved. For the model, the page starts again from its saved state. */
  follow(moves: readonly Move[]): void {
    const uri = afterMoves(this.uri, moves);
    if (uri === this.uri) {
      if (this.companions) this.sendRenames();
      return;
    }
    this.disconnect();
    this.uri = uri;
    loadPage(this.panel.webview, this.context.extensionUri, uri);
  }

  /** The file on disk, which is another than `uri` for a binary model that is edited as text. */
  private get stored(): vscode.Uri {
    return storedUriOf(this.uri);
  }

  showCursor(): void {
    this.whenConnected((link) => {
      link.sendCursor();
    });
  }

  playSet(index: number, name: string): void {
    this.whenConnected(() => {
      this.send({ type: 'playSet', index, name });
    });
  }

  private whenConnected(action: (link: EditorLink) => void): void {
    if (this.link) action(this.link);
    else this.onConnect = action;
  }

  private sendRenames(): void {
    const renames = recallMix(this.context.workspaceState, this.stored).paths.filter(
      ([written, now]) => written !== now,
    );
    if (renames.length > 0) this.send({ type: 'companionsMoved', renames });
  }

  private readonly send = (message: ToPreview): void => {
    void this.panel.webview.postMessage(message);
  };

  private receive(message: FromPreview): void {
    switch (message.type) {
      case 'ready':
        this.connect();
        break;
      case 'textures':
        this.textures?.want(message.names);
        break;
      case 'pickTexture':
        void this.textures?.pick(message.name);
        break;
      case 'unpickTexture':
        void this.textures?.unpick(message.name);
        break;
      case 'companions':
        this.companions?.want(message.files);
        if (this.link) this.link.companions = message.files;
        break;
      case 'pickCompanion':
        void this.companions?.pick(message.role);
        break;
      case 'remember':
        rememberMix(this.context.workspaceState, this.stored, message.state, message.files);
        break;
      case 'saveMix':
        void saveMix(this.stored, message.text);
        break;
      case 'loadMix':
        void loadMix(this.stored, this.send);
        break;
      case 'savePicture':
        void savePicture(this.stored, message.png);
        break;
      case 'reveal':
        void this.link?.reveal(message.start, message.end);
        break;
      case 'point':
        void this.link?.point(message.file, message.start, message.end);
        break;
      case 'write':
        void this.link?.write(message.version, message.edits);
        break;
      case 'undoWrite':
        void this.link?.undo();
        break;
      case 'editAsText':
        void vscode.commands.executeCommand('xfile.editAsText', this.uri);
        break;
      case 'toggleFollowing':
        void toggleFollowCursor();
        break;
    }
  }

  /** A page may start more than once, as when its tab is dragged to another window. It then knows nothing. */
  private connect(): void {
    this.disconnect();
    this.sendVisibility();
    this.send({ type: 'remembered', state: recallMix(this.context.workspaceState, this.stored).state });
    this.sendRenames();
    this.source = new ModelSource(this.uri, this.send, this.problems);
    this.companions = new Companions(this.stored, this.send);
    this.textures = new TextureProvider(this.stored, this.context.workspaceState, (name, file) => {
      this.send({ type: 'texture', name, file });
    });
    this.link = new EditorLink(this.uri, this.panel, this.send);
    this.onConnect?.(this.link);
    this.onConnect = undefined;
  }

  private disconnect(): void {
    this.source?.dispose();
    this.textures?.dispose();
    this.companions?.dispose();
    this.link?.dispose();
    this.source = this.textures = this.companions = this.link = undefined;
  }

  private sendVisibility(): void {
    this.send({ type: 'visibility', isVisible: this.panel.visible });
  }
}
