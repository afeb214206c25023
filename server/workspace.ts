import {
  type ClientCapabilities,
  type Connection,
  DidChangeConfigurationNotification,
  type InitializeParams,
} from 'vscode-languageserver';
import { URI } from 'vscode-uri';
import { cached } from '../core/memo';
import type { InitializationOptions } from '../core/server-requests';
import { storedMount } from '../core/text-view';
import { configuredFolders } from '../core/textures/folders';
import { Volume } from '../core/textures/volume';
import { WorkspaceFiles } from './files';
import { ModelChecker } from './model-checker';
import { parseSettings, type Settings, SETTINGS_SECTION } from './settings';
import { TextureWatcher } from './texture-watcher';
import { TextureSearch } from './textures/search';

const SETTINGS_PATIENCE_MS = 2000;

/** All that the checks depend on besides a document: the folders, the settings and the files on disk. */
export class Workspace {
  readonly files: WorkspaceFiles;
  folderUris: readonly string[] = [];
  private abilities: ClientCapabilities['workspace'];
  /** What a client that cannot be asked has sent. */
  private pushedSettings: unknown;
  private readonly settingsByUri = new Map<string, Promise<Settings>>();
  /** By file system and configured folders, so that models with the same settings share what is known of the disk. */
  private readonly searches = new Map<string, TextureSearch>();
  private watcher: TextureWatcher | undefined;

  private readonly listeners: (() => void)[] = [];

  constructor(private readonly connection: Connection) {
    this.files = new WorkspaceFiles(connection);
  }

  /** Calls back when the settings, the folders or the images on disk have changed. */
  onDidChange(listener: () => void): void {
    this.listeners.push(listener);
  }

  initialize({ capabilities, workspaceFolders }: InitializeParams, { servesFiles }: InitializationOptions): void {
    this.files.asksEditor = servesFiles === true;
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
    const volume = this.volumeOf(uri);
    if (volume.model === undefined || !watcher) return;
    const isOutside = !volume.isInWorkspace(volume.model);
    if (isOutside || !watcher.watchesWorkspace) this.forgetDisk();
    // Not with its subfolders: it may be the home folder, or a whole drive.
    if (isOutside) watcher.watchFolder(volume.uriOf(volume.model).toString(), '*');
  }

  settingsFor(uri: string): Promise<Settings> {
    if (!this.abilities?.configuration) return Promise.resolve(parseSettings(this.pushedSettings));
    return cached(this.settingsByUri, uri, () => this.askForSettings(uri));
  }

  /** It says nothing of textures for a document whose folder is out of reach, or that has none. */
  async checkerFor(uri: string): Promise<ModelChecker> {
    const { options, textureFolders } = await this.settingsFor(uri);
    const volume = this.volumeOf(uri);
    const search = this.searchOn(volume, textureFolders);
    const canLook = volume.model !== undefined && this.files.reaches(volume.uriOf(volume.model).toString());
    return new ModelChecker(options, async (document) => (canLook ? search.check(document, volume.model) : []));
  }

  /** The URI of the image that a model means by `name`, if there is one. */
  async findTexture(modelUri: string, name: string): Promise<string | undefined> {
    const { textureFolders } = await this.settingsFor(modelUri);
    const volume = this.volumeOf(modelUri);
    const found = await this.searchOn(volume, textureFolders).finderFor(volume.model).find(name);
    return 'path' in found ? volume.uriOf(found.path).toString() : undefined;
  }

  private onChange(): void {
    for (const listener of this.listeners) listener();
  }

  private volumeOf(uri: string): Volume<URI> {
    const folders = this.folderUris.map((folder) => URI.parse(folder));
    return new Volume(URI.parse(uri), folders);
  }

  private searchOn(volume: Volume<URI>, configured: readonly string[]): TextureSearch {
    const uriOf = (path: string): string => volume.uriOf(path).toString();
    for (const folder of configuredFolders(configured, volume)) {
      if (!volume.isInWorkspace(folder)) this.watcher?.watchFolder(uriOf(folder), '**/*');
    }
    return cached(this.searches, JSON.stringify([uriOf('/'), configured]), () => {
      const { workspace } = volume;
      return new TextureSearch({ list: (folder) => this.files.list(uriOf(folder)) }, { workspace, configured });
    });
  }

  /** Nothing can be reported without them, so the defaults stand in while a slow client makes up its mind. */
  private askForSettings(uri: string): Promise<Settings> {
    const model = URI.parse(uri);
    const stored = model.with(storedMount(model));
    const answer = this.connection.workspace
      .getConfiguration({ scopeUri: stored === model ? uri : stored.toString(), section: SETTINGS_SECTION })
      .then(parseSettings, () => parseSettings(undefined));
    const settings = new Promise<Settings>((resolve) => {
      const timer = setTimeout(resolve, SETTINGS_PATIENCE_MS, parseSettings(undefined));
      void answer.then((answered) => {
        clearTimeout(timer);
        resolve(answered);
      });
    });
    void Promise.all([answer, settings]).then(([answered, used]) => {
      if (answered === used || this.settingsByUri.get(uri) !== settings) return;
      this.settingsByUri.set(uri, answer);
      this.onChange();
    });
    return settings;
  }

  private forgetDisk(): void {
    for (const search of this.searches.values()) search.forget();
  }

  private reset(): void {
    this.settingsByUri.clear();
    this.searches.clear();
    this.onChange();
  }
}
