// No name from a model ever reaches the file system. The search only lists the allowed folders and those it finds in
// them, and compares names in memory. So it cannot be led to a share or a device, and acts alike on every platform.
import { t } from '../l10n';
import { quoted, sentences } from '../wording';
import { cached } from '../memo';
import { type FolderCache, type PlacedEntry } from './folder-cache';
import { folded, parseName, partsBelow, partsOf, resolveName, type WrittenName } from './paths';

/** The folders whose trees textures may be read from. */
export interface TextureFolders {
  /** None for a model that has never been saved. */
  readonly model: string | undefined;
  readonly configured: readonly string[];
  readonly workspace: readonly string[];
  /** What adds to `configured` on a command line, where there are no settings. */
  readonly flag?: string;
}

export type SearchResult = { readonly path: string } | { readonly problem: string };

/** A folder's tree, less a part that was searched before. */
interface Area {
  readonly root: string;
  readonly except?: string;
}

type Obstacle = 'absent' | 'outside' | 'remote' | 'link' | 'tooMany';
type Outcome = PlacedEntry | Obstacle;

/** Finds the textures of one model, each name once. */
export class TextureFinder {
  private readonly results = new Map<string, Promise<SearchResult>>();
  private areas: Promise<Area[]> | undefined;

  constructor(
    private readonly cache: FolderCache,
    private readonly folders: TextureFolders,
  ) {}

  find(name: string): Promise<SearchResult> {
    return cached(this.results, name, () => this.search(name));
  }

  private async search(name: string): Promise<SearchResult> {
    const written = parseName(name);
    const byPath = await this.byPath(written);
    if (typeof byPath !== 'string') return { path: byPath.path };
    const byName = await this.byBaseName(written.parts);
    if (typeof byName !== 'string') return { path: byName.path };
    const obstacle = byPath === 'absent' || byName === 'link' ? byName : byPath;
    const advice = adviceOn(obstacle, this.folders.flag ?? t('the setting {0}', 'xfile.textures.folders'));
    // A long path would be cut short just where it matters.
    return { problem: sentences(t('Texture {0} was not found.', quoted(written.parts.at(-1) ?? name)), advice) };
  }

  private async byPath(written: WrittenName): Promise<Outcome> {
    if (written.anchor === 'remote') return 'remote';
    const { model, configured, workspace } = this.folders;
    const path = resolveName(written, model);
    if (!path) return 'absent';
    let obstacle: Obstacle = 'outside';
    for (const root of [model ?? [], configured, workspace].flat()) {
      const parts = partsBelow(root, path);
      if (!parts) continue;
      const outcome = await this.descend(root, parts);
      if (typeof outcome !== 'string') return outcome;
      if (obstacle !== 'link') obstacle = outcome;
    }
    return obstacle;
  }

  /** Tries each spelling of each part, the written one first. */
  private async descend(folder: string, parts: readonly string[], depth = 0): Promise<Outcome> {
    if (depth === parts.length) return 'absent';
    const isLast = depth === parts.length - 1;
    let obstacle: Obstacle = 'absent';
    for (const entry of await this.spellings(folder, parts[depth])) {
      if (entry.kind === 'link') obstacle = 'link';
      else if (entry.kind === 'file' && isLast) return entry;
      else if (entry.kind === 'folder') {
        const outcome = await this.descend(entry.path, parts, depth + 1);
        if (typeof outcome !== 'string') return outcome;
        if (outcome === 'link') obstacle = outcome;
      }
    }
    return obstacle;
  }

  private async spellings(folder: string, name: string): Promise<PlacedEntry[]> {
    const entries = (await this.cache.listing(folder)).get(folded(name)) ?? [];
    return entries.toSorted((a, b) => Number(b.name === name) - Number(a.name === name));
  }

  private async byBaseName(parts: readonly string[]): Promise<Outcome> {
    const baseName = parts.at(-1);
    if (baseName === undefined) return 'absent';
    const beside = this.folders.model === undefined ? 'absent' : await this.descend(this.folders.model, [baseName]);
    if (typeof beside !== 'string') return beside;
    let obstacle = beside;
    for (const { root, except } of await (this.areas ??= this.areasInOrder())) {
      const { entries, isComplete } = await this.cache.index(root, except);
      const namesakes = entries.get(folded(baseName)) ?? [];
      const files = namesakes.filter(({ kind }) => kind === 'file');
      if (files.length > 0) return mostAlike(files, parts);
      if (namesakes.length > 0) obstacle = 'link';
      else if (!isComplete && obstacle === 'absent') obstacle = 'tooMany';
    }
    return obstacle;
  }

  /** The configured folders, then ever wider rings around the model, then the other workspace folders. */
  private async areasInOrder(): Promise<Area[]> {
    const { model, configured, workspace } = this.folders;
    const chains = await Promise.all(workspace.map((root) => this.chainToModel(root)));
    const around = chains.reduce((longest, chain) => (chain.length > longest.length ? chain : longest), []);
    const rings = [...new Set([model ?? [], around.toReversed()].flat())];
    return [
      ...configured.map((root) => ({ root })),
      ...rings.map((root, index) => ({ root, except: index > 0 ? rings[index - 1] : undefined })),
      ...workspace.filter((root) => !rings.includes(root)).map((root) => ({ root })),
    ];
  }

  /** The folders from `root` down to the model, as far as they are no links. */
  private async chainToModel(root: string): Promise<string[]> {
    const { model } = this.folders;
    const parts = model === undefined ? undefined : partsBelow(root, partsOf(model));
    if (!parts) return [];
    const chain = [root];
    for (const part of parts) {
      const next = (await this.spellings(chain[chain.length - 1], part)).at(0);
      if (next?.kind !== 'folder') break;
      chain.push(next.path);
    }
    return chain;
  }
}

function adviceOn(obstacle: Obstacle, list: string): string {
  return {
    absent: t('Put it beside the model, or add its folder to {0}.', list),
    outside: t(
      "Its path leads outside the workspace and the model's folder, where nothing is read. Copy it beside the model, or add its folder to {0}.",
      list,
    ),
    remote: t(
      'A network share, device or URL that a model names is never opened. Copy it beside the model, or add a folder that has it to {0}.',
      list,
    ),
    link: t('Symbolic links are not followed. Add the folder that it is really in to {0}.', list),
    tooMany: t('There are too many folders to search them all. Add its folder to {0}.', list),
  }[obstacle];
}

/** The first of the files whose folders are named most like those in the written path. */
function mostAlike(files: readonly PlacedEntry[], written: readonly string[]): PlacedEntry {
  const likeness = files.map(({ path }) => commonEnding(partsOf(path), written));
  return files[likeness.reduce((best, value, index) => (value > likeness[best] ? index : best), 0)];
}

function commonEnding(a: readonly string[], b: readonly string[]): number {
  const most = Math.min(a.length, b.length);
  let count = 0;
  while (count < most && folded(a[a.length - 1 - count]) === folded(b[b.length - 1 - count])) count++;
  return count;
}
