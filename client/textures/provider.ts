import * as vscode from 'vscode';
import { t } from '../../core/l10n';
import type { TextureFile } from '../../core/preview-messages';
import { TextureFinder } from '../../core/textures/finder';
import { FolderCache, isSkippedFolder } from '../../core/textures/folder-cache';
import { contains, foldedBaseName, partsOf } from '../../core/textures/paths';
import { isUnnamedTexture } from '../../core/textures/picks';
import { pathOf } from '../../core/textures/volume';
import { quoted } from '../../core/wording';
import { listFolder, typeOf } from '../files';
import { FOLDERS_SETTING, Locations } from './locations';
import { askForImage, Picks } from './picks';
import { readTexture } from './read-texture';
import { type FileEvent, TextureWatcher } from './watcher';

/** Saving one file is a burst of events. */
const SETTLING_MILLISECONDS = 150;

/** The file that stands for a name, or why there is none. */
type Source = vscode.Uri | string;

/** One name that the preview wants. */
interface Request {
  /** Of the files that could serve it: the one it names, and the one picked for it. */
  readonly baseNames: Set<string>;
  /** What its answer is made from. */
  source?: Source;
  /** What the preview has, as the text of a source; nothing if that is out of date. */
  sent?: string;
}

/** Supplies one preview with its textures, and keeps them up to date. */
export class TextureProvider implements vscode.Disposable {
  private requests = new Map<string, Request>();
  private readonly picks: Picks;
  private readonly subscriptions: vscode.Disposable[];
  private locations: Locations;
  private watcher: TextureWatcher;
  private finder: TextureFinder | undefined;
  /** Names are answered in turn, so that answers stay in order and only one file is in memory. */
  private queue = Promise.resolve();
  private readonly queued = new Set<Request>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isDisposed = false;

  constructor(
    private readonly model: vscode.Uri,
    memory: vscode.Memento,
    private readonly send: (name: string, file: TextureFile) => void,
  ) {
    this.picks = new Picks(model, memory);
    this.locations = new Locations(model);
    this.watcher = this.newWatcher();
    this.subscriptions = [
      vscode.workspace.onDidChangeConfiguration((event) => {
        if (event.affectsConfiguration(FOLDERS_SETTING)) this.relocate();
      }),
      vscode.workspace.onDidChangeWorkspaceFolders(() => {
        this.relocate();
      }),
    ];
  }

  /** Takes every name now in use. After `want([])` all are new again, as for a preview that has reloaded. */
  want(names: readonly string[]): void {
    const before = this.requests;
    this.requests = new Map(names.map((name) => [name, before.get(name) ?? newRequest(name)]));
    for (const name of this.requests.keys()) if (!before.has(name)) void this.enqueue(name);
  }

  async pick(name: string): Promise<void> {
    const { model } = this.locations;
    const title = isUnnamedTexture(name) ? t('Choose a Texture') : t('Choose an Image for {0}', quoted(name));
    const image = await askForImage(title, model === undefined ? undefined : this.locations.uriOf(model));
    if (!image) return;
    const found = await this.search(name);
    await this.picks.set(name, image, typeof found === 'string' ? undefined : found);
    this.requests.set(name, newRequest(name));
    await this.enqueue(name);
  }

  async unpick(name: string): Promise<void> {
    await this.picks.delete(name);
    this.requests.set(name, newRequest(name));
    await this.enqueue(name);
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.requests.clear();
    for (const disposable of [...this.subscriptions, this.watcher]) disposable.dispose();
    this.isDisposed = true;
  }

  private enqueue(name: string): Promise<void> {
    const request = this.requests.get(name);
    if (request && !this.queued.has(request)) {
      this.queued.add(request);
      this.queue = this.queue.then(() => this.answer(name, request)).catch(console.error);
    }
    return this.queue;
  }

  private async answer(name: string, request: Request): Promise<void> {
    const isWanted = (): boolean => !this.isDisposed && this.requests.get(name) === request;
    this.queued.delete(request);
    if (!isWanted()) return;
    const source = await this.sourceOf(name, request);
    if (source === undefined) return;
    request.source = source;
    if (typeof source !== 'string') this.watcher.addFile(source);
    if (request.sent === source.toString()) return;
    request.sent = source.toString();
    const file = typeof source === 'string' ? { problem: source } : await readTexture(source);
    // A file that changed while it was read may be half written, and is about to be read again.
    if (isWanted() && request.sent === source.toString()) this.send(name, file);
  }

  private async sourceOf(name: string, request: Request): Promise<Source | undefined> {
    const found = await this.search(name);
    const picked = this.picks.get(name, typeof found === 'string' ? undefined : found);
    if (!picked) return found;
    this.watcher.addFile(picked);
    request.baseNames.add(foldedBaseName(picked.path));
    if ((await typeOf(picked)) !== undefined) return picked;
    return found ?? t('The image that was chosen for this material is gone. Choose another.');
  }

  private async search(name: string): Promise<Source | undefined> {
    if (isUnnamedTexture(name)) return undefined;
    const { locations, watcher } = this;
    const list = (folder: string): ReturnType<typeof listFolder> => {
      watcher.addSearchedFolder(folder);
      return listFolder(locations.uriOf(folder));
    };
    this.finder ??= new TextureFinder(new FolderCache({ list }), locations);
    const result = await this.finder.find(name);
    return 'path' in result ? locations.uriOf(result.path) : result.problem;
  }

  private relocate(): void {
    this.watcher.dispose();
    this.locations = new Locations(this.model);
    this.watcher = this.newWatcher();
    this.finder = undefined;
    this.refreshSoon();
  }

  private newWatcher(): TextureWatcher {
    return new TextureWatcher(this.locations, (event, uri) => void this.onFileEvent(event, uri));
  }

  private async onFileEvent(event: FileEvent, uri: vscode.Uri): Promise<void> {
    const path = pathOf(uri);
    const requests = [...this.requests.values()];
    const touched = requests.filter(({ source }) => typeof source === 'object' && touches(event, path, pathOf(source)));
    for (const request of touched) request.sent = undefined;
    if (touched.length > 0) this.refreshSoon();
    if (event === 'changed') return;
    this.finder = undefined;
    if (event === 'deleted') return;
    const baseName = foldedBaseName(path);
    const isAwaited = requests.some((request) => request.baseNames.has(baseName));
    if (!isAwaited && partsOf(path).some(isSkippedFolder)) return;
    // A folder that is moved in is one event, whatever it holds.
    if (isAwaited || (await typeOf(uri)) === vscode.FileType.Directory) this.refreshSoon();
  }

  private refreshSoon(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      for (const name of this.requests.keys()) void this.enqueue(name);
    }, SETTLING_MILLISECONDS);
  }
}

function newRequest(name: string): Request {
  return { baseNames: new Set([foldedBaseName(name)]) };
}

/** A file comes and goes with its folder, but a folder "changes" whenever anything in it does. */
function touches(event: FileEvent, path: string, file: string): boolean {
  return contains(path, file) && (event !== 'changed' || contains(file, path));
}
