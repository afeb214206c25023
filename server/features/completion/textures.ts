// The images and folders that a texture's name has reached so far, from the model's folder or a configured one.
import { CompletionItemKind } from 'vscode-languageserver';
import { URI, Utils } from 'vscode-uri';
import { type Entry, isSkippedFolder } from '../../../core/textures/folder-cache';
import { configuredFolders } from '../../../core/textures/folders';
import { contains, folded, parseName } from '../../../core/textures/paths';
import { pathOf, Volume } from '../../../core/textures/volume';
import type { Files } from '../../files';
import type { Workspace } from '../../workspace';
import { literal } from './snippet';
import type { Suggestion } from './suggestion';

/** What Direct3D loads, and MikuMikuDance's sphere maps. */
const TEXTURE = /\.(bmp|dds|dib|hdr|jpe?g|pfm|png|ppm|tga|sp[ah])$/i;

interface Found extends Entry {
  /** The way to it, as the disk spells that. */
  readonly folders: readonly string[];
}

/** @param typed The string up to the cursor, as it is written. */
export async function textureNames(typed: string, modelUri: string, workspace: Workspace): Promise<Suggestion[]> {
  // MikuMikuDance writes `a.bmp*b.sph` for a texture with a sphere map.
  const [, otherName, folderText] = /^(.*\*|)(.*[\\/]|)/.exec(typed) ?? ['', '', ''];
  const { anchor, parts } = parseName(folderText);
  if (anchor !== 'model') return [];
  const volume = new Volume(
    URI.parse(modelUri),
    workspace.folderUris.map((uri) => URI.parse(uri)),
  );
  const { textureFolders } = await workspace.settingsFor(modelUri);
  const starts = [volume.model ?? [], configuredFolders(textureFolders, volume)]
    .flat()
    .map((path) => volume.uriOf(path));
  const roots = [...starts.map(pathOf), ...volume.workspace];
  const found = (await Promise.all(starts.map((start) => entriesAt(start, parts, roots, workspace.files)))).flat();

  // Direct3D takes a single backslash for an escape.
  const separator = folderText.includes('\\') ? '\\\\' : '/';
  // Of namesakes, the one beside the model is the one that is found.
  return [...new Map(found.toReversed().map((entry) => [folded(entry.name), entry])).values()]
    .filter(({ name, kind }) => (kind === 'file' ? TEXTURE.test(name) : kind === 'folder' && !isHidden(name)))
    .filter(({ name }) => !/["*\\\p{Cc}]/u.test(name))
    .sort((a, b) => a.kind.localeCompare(b.kind) || a.name.localeCompare(b.name))
    .map(({ name: stored, kind, folders }) => {
      const name = stored.normalize();
      const ending = kind === 'folder' ? separator : '';
      return {
        label: name + ending,
        kind: kind === 'folder' ? CompletionItemKind.Folder : CompletionItemKind.File,
        filterText: otherName + folderText + name,
        snippet: literal(otherName + [...folders, name].join(separator) + ending),
      };
    });
}

function isHidden(folder: string): boolean {
  return folder.startsWith('.') || isSkippedFolder(folder);
}

/**
 * What is in the folder that `written` leads to. As in the search for textures, no name from the model reaches the
 * file system, and nothing is listed outside `roots`.
 */
async function entriesAt(
  start: URI,
  written: readonly string[],
  roots: readonly string[],
  files: Files,
): Promise<Found[]> {
  const list = (uri: URI): Promise<readonly Entry[]> => files.list(uri.toString()).catch(() => []);
  const folders: string[] = [];
  let folder = start;
  for (const part of written) {
    const inside = part === '..' ? [] : (await list(folder)).filter(({ kind }) => kind === 'folder');
    const entry = inside.find(({ name }) => name === part) ?? inside.find(({ name }) => folded(name) === folded(part));
    const name = part === '..' ? part : entry?.name;
    if (name === undefined) return [];
    folders.push(name.normalize());
    folder = Utils.joinPath(folder, name);
    if (!roots.some((root) => contains(root, pathOf(folder)))) return [];
  }
  return (await list(folder)).map((entry) => ({ ...entry, folders }));
}
