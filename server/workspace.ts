import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import {
  type ClientCapabilities,
  type Connection,
  DidChangeConfigurationNotification,
  type InitializeParams,
} from 'vscode-languageserver';
import { cached } from '../core/memo';
import { contains } from '../core/textures/paths';
import { type Files, localFiles } from './files';
import { ModelChecker } from './model-checker';
import { parseSettings, type Settings, SETTINGS_SECTION } from './settings';
import { TextureWatcher } from './texture-watcher';
import { searchPath } from './textures/disk';
import { TextureChecker } from './textures/missing';

const SETTINGS_PATIENCE_MS = 2000;

/** All that the checks depend on besides a document: the folders, the settings and the files on disk. */
export class Workspace {
  readonly files: Files = localFiles;
  folderUris: readonly string[] = [];
  private abilities: ClientCapabilities['workspace'];
  /** What a client that cannot be asked has sent. */
  private pushedSettings: unknown;
  private readonly settingsByUri = new Map<string, Promise<Settings>>();
  /** By their configured folders, so that models with the same settings share what is known of the disk. */
  private readonly checkers = new Map<string, TextureChecker>();
  private watcher: TextureWatcher | undefined;

  private readonly listeners: (() => void)[] = [];

  constructor(private readonly connection: Connection) {}

  /** Calls back when the settings, the folders or the images on disk have changed. */
  onDidChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  initialize({ capabilities, workspaceFolders }: InitializeParams): void {
    this.abilities = capabilities.workspace;
    this.folderUris = workspaceFolders?.map(({ uri }) => uri) ?? [];
  }

  watch(): void {
    const { connection, abilities } = this;
    connection.onDidChangeConfiguration((params) => {
      this.pushedSettings = (params.settings as Partial<Record<string, unknown>> | null)?.[SETTINGS_SECTION];
      this.reset();
    });
    this.watcher = new TextureWatcher(connection, abilities?.didChangeWatchedFiles, () => {
      this.forgetDisk();
      this.onChange();
    });
    if (abilities?.workspaceFolders) {
      connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
        const kept = this.folderUris.filter((uri) => !removed.some((folder) => folder.uri === uri));
        this.folderUris = [...kept, ...added.map(({ uri }) => uri)];
        this.reset();
      });
    }
    if (abilities?.didChangeConfiguration?.dynamicRegistration) {
      connection.client
        .register(DidChangeConfigurationNotification.type, { section: SETTINGS_SECTION })
        .catch((error: unknown) => {
          connection.console.warn(`Changes of the settings will not be noticed: ${String(error)}`);
        });
    }
  }

  /** The textures of a model may lie outside the workspace, where nothing is watched unless it is asked for. */
  noteOpened(uri: string): void {
    const { watcher } = this;
    const file = pathOf(uri);
    if (file === undefined || !watcher) return;
    const folder = path.dirname(file);
    if (!this.isInWorkspace(folder) || !watcher.watchesWorkspace) this.forgetDisk();
    // Not with its subfolders: it may be the home folder, or a whole drive.
    if (!this.isInWorkspace(folder)) watcher.watchFolder(folder, '*');
  }

  settingsFor(uri: string): Promise<Settings> {
    if (!this.abilities?.configuration) return Promise.resolve(parseSettings(this.pushedSettings));
    return cached(this.settingsByUri, uri, () => this.askForSettings(uri));
  }

  /** It finds no textures for a document that is not on disk. */
  async checkerFor(uri: string): Promise<ModelChecker> {
    const { options, textureFolders } = await this.settingsFor(uri);
    const file = pathOf(uri);
    const textures = this.texturesIn(textureFolders);
    return new ModelChecker(options, async (document) => (file === undefined ? [] : textures.check(document, file)));
  }

  /** The URI of the image that a model means by `name`, if there is one. */
  async findTexture(modelUri: string, name: string): Promise<string | undefined> {
    const { textureFolders } = await this.settingsFor(modelUri);
    const found = await this.texturesIn(textureFolders).finderFor(pathOf(modelUri)).find(name);
    return 'path' in found ? pathToFileURL(found.path).href : undefined;
  }

  private onChange(): void {
    for (const listener of this.listeners) listener();
  }

  private texturesIn(textureFolders: readonly string[]): TextureChecker {
    return cached(this.checkers, JSON.stringify(textureFolders), () => {
      const workspace = this.folders;
      for (const folder of textureFolders.flatMap((entry) => this.placesOf(entry))) {
        if (!this.isInWorkspace(folder)) this.watcher?.watchFolder(folder, '**/*');
      }
      return new TextureChecker({ workspace, configured: [...textureFolders] });
    });
  }

  /** Nothing can be reported without them, so the defaults stand in while a slow client makes up its mind. */
  private askForSettings(uri: string): Promise<Settings> {
    const answer = this.connection.workspace
      .getConfiguration({ scopeUri: uri, section: SETTINGS_SECTION })
      .then(parseSettings, () => parseSettings(undefined));
    const settings = Promise.race([answer, setTimeout(SETTINGS_PATIENCE_MS, parseSettings(undefined), { ref: false })]);
    void Promise.all([answer, settings]).then(([answered, used]) => {
      if (answered === used || this.settingsByUri.get(uri) !== settings) return;
      this.settingsByUri.set(uri, answer);
      this.onChange();
    });
    return settings;
  }

  private get folders(): string[] {
    return this.folderUris.flatMap((folder) => pathOf(folder) ?? []);
  }

  /** Where an entry of the texture folders may lead. A relative one counts from a workspace folder. */
  private placesOf(entry: string): string[] {
    const folder = entry.trim().replaceAll('\\', '/');
    return path.isAbsolute(folder) ? [folder] : this.folders.map((base) => path.resolve(base, folder));
  }

  private isInWorkspace(folder: string): boolean {
    return this.folders.some((base) => contains(searchPath(base), searchPath(folder)));
  }

  private forgetDisk(): void {
    for (const checker of this.checkers.values()) checker.forget();
  }

  private reset(): void {
    this.settingsByUri.clear();
    this.checkers.clear();
    this.onChange();
  }
}

/** None unless it is a `file:` URI that this platform can open. */
export function pathOf(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}
