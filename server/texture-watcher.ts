import {
  type ClientCapabilities,
  type Connection,
  DidChangeWatchedFilesNotification,
  type GlobPattern,
  WatchKind,
} from 'vscode-languageserver';
import { isSkippedFolder } from '../core/textures/folder-cache';

/** A build or a checkout brings files by the thousand. */
const GATHERING_MS = 200;

/** Has the client say when files come or go where textures are looked for. What is in them does not matter here. */
export class TextureWatcher {
  private readonly watched = new Set<string>();
  private isGathering = false;

  constructor(
    private readonly connection: Connection,
    private readonly abilities: NonNullable<ClientCapabilities['workspace']>['didChangeWatchedFiles'],
    onChange: () => void,
  ) {
    connection.onDidChangeWatchedFiles(({ changes }) => {
      if (this.isGathering || changes.every(({ uri }) => uri.split('/').some(isSkippedFolder))) return;
      this.isGathering = true;
      setTimeout(() => {
        this.isGathering = false;
        onChange();
      }, GATHERING_MS);
    });
    // A texture can have any extension, and comes and goes with its folder.
    this.watch('**/*');
  }

  get watchesWorkspace(): boolean {
    return this.abilities?.dynamicRegistration === true;
  }

  /** For a folder outside the workspace. */
  watchFolder(baseUri: string, pattern: '*' | '**/*'): void {
    if (this.abilities?.relativePatternSupport) this.watch({ baseUri, pattern });
  }

  private watch(globPattern: GlobPattern): void {
    const key = JSON.stringify(globPattern);
    if (!this.watchesWorkspace || this.watched.has(key)) return;
    this.watched.add(key);
    const watchers = [{ globPattern, kind: WatchKind.Create | WatchKind.Delete }];
    this.connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch((error: unknown) => {
      this.connection.console.warn(`Textures that come or go will not be noticed: ${String(error)}`);
    });
  }
}
