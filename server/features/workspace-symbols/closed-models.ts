import type { CancellationToken } from 'vscode-languageserver';
import { URI, Utils } from 'vscode-uri';
import { isSkippedFolder, MOST_FOLDERS } from '../../../core/textures/folder-cache';
import { nextTurn } from '../../next-turn';
import type { Workspace } from '../../workspace';
import { type Landmark, landmarksOf } from './landmarks';
import { MOST_TEXT_BYTES, readGently } from './read-gently';

const MOST_MODELS = 2000;
/** After this, a search answers with what it has. The next goes on from there. */
const PATIENCE_MS = 3000;
/** Nothing tells us when a model changes on disk. So what was read lasts for a search, but not until the next. */
const FRESH_MS = 20_000;

interface Reading {
  readonly at: number;
  /** Settles once `landmarks` are those of this reading. */
  readonly done: Promise<void>;
}

/** The landmarks of the models in the workspace's folders. Files are read only while a search is waiting for them. */
export class ClosedModels {
  private listing:
    { readonly at: number; readonly folders: readonly string[]; readonly uris: Promise<string[]> } | undefined;
  private readonly readings = new Map<string, Reading>();
  private readonly landmarks = new Map<string, readonly Landmark[]>();

  constructor(private readonly workspace: Workspace) {}

  async landmarksByUri(
    openUris: Iterable<string>,
    token: CancellationToken,
  ): Promise<ReadonlyMap<string, readonly Landmark[]>> {
    const open = new Set(Array.from(openUris, (uri) => URI.parse(uri).toString()));
    const uris = (await this.list()).filter((uri) => !open.has(uri));
    this.keepOnly(new Set(uris));
    const start = Date.now();
    const readAt = (uri: string): number => this.readings.get(uri)?.at ?? 0;
    for (const uri of uris.sort((a, b) => readAt(a) - readAt(b))) {
      if (token.isCancellationRequested || Date.now() - start > PATIENCE_MS) break;
      if (start - readAt(uri) > FRESH_MS) this.readings.set(uri, { at: Date.now(), done: this.read(uri) });
      await this.readings.get(uri)?.done;
    }
    return this.landmarks;
  }

  /** A model that is open may be saved, so it is read again once it is closed. */
  private keepOnly(uris: ReadonlySet<string>): void {
    for (const known of [this.readings, this.landmarks]) {
      for (const uri of known.keys()) if (!uris.has(uri)) known.delete(uri);
    }
  }

  private async read(uri: string): Promise<void> {
    const document = await this.workspace.files.read(uri, MOST_TEXT_BYTES + 1).then(readGently, () => undefined);
    // A copy, because a name that was cut from the text of a file would keep all of that text in memory.
    this.landmarks.set(uri, document ? structuredClone(landmarksOf(document)) : []);
    await nextTurn();
  }

  private list(): Promise<string[]> {
    const folders = this.workspace.folderUris;
    if (this.listing?.folders !== folders || Date.now() - this.listing.at > FRESH_MS) {
      this.listing = { at: Date.now(), folders, uris: this.walk(folders) };
    }
    return this.listing.uris;
  }

  /** The shallowest first. Links are not followed. */
  private async walk(roots: readonly string[]): Promise<string[]> {
    const folders = new Set(roots.map((root) => URI.parse(root).toString()));
    const models: string[] = [];
    for (const folder of folders) {
      if (models.length >= MOST_MODELS) break;
      for (const { name, kind } of await this.workspace.files.list(folder).catch(() => [])) {
        const uri = (): string => Utils.joinPath(URI.parse(folder), name).toString();
        if (kind === 'file' && /\.x$/i.test(name)) models.push(uri());
        if (kind === 'folder' && !isSkippedFolder(name) && folders.size < MOST_FOLDERS) folders.add(uri());
      }
    }
    return models.slice(0, MOST_MODELS);
  }
}
