// The images and folders in the folder that a texture's name has reached so far.
import { CompletionItemKind } from 'vscode-languageserver';
import { URI, Utils } from 'vscode-uri';
import { type Entry, isSkippedFolder } from '../../../core/textures/folder-cache';
import { contains, folded, parseName } from '../../../core/textures/paths';
import type { Workspace } from '../../workspace';
import { literal } from './snippet';
import type { Suggestion } from './suggestion';

/** What Direct3D loads, and MikuMikuDance's sphere maps. */
const TEXTURE = /\.(bmp|dds|dib|hdr|jpe?g|pfm|png|ppm|tga|sp[ah])$/i;

/** @param typed The string up to the cursor, as it is written. */
export async function textureNames(typed: string, modelUri: string, workspace: Workspace): Promise<Suggestion[]> {
  // MikuMikuDance writes `a.bmp*b.sph` for a texture with a sphere map.
  const [, otherName, folderText] = /^(.*\*|)(.*[\\/]|)/.exec(typed) ?? ['', '', ''];
  const { anchor, parts } = parseName(folderText);
  const folder = anchor === 'model' ? await descend(modelUri, parts, workspace) : undefined;
  if (!folder) return [];

  // Direct3D takes a single backslash for an escape.
  const separator = folderText.includes('\\') ? '\\\\' : '/';
  return folder.entries
    .filter(({ name, kind }) => (kind === 'file' ? TEXTURE.test(name) : kind === 'folder' && !isHidden(name)))
    .filter(({ name }) => !/["*\\\p{Cc}]/u.test(name))
    .sort((a, b) => a.kind.localeCompare(b.kind) || a.name.localeCompare(b.name))
    .map(({ name: stored, kind }) => {
      const name = stored.normalize();
      const ending = kind === 'folder' ? separator : '';
      return {
        label: name + ending,
        kind: kind === 'folder' ? CompletionItemKind.Folder : CompletionItemKind.File,
        filterText: otherName + folderText + name,
        snippet: literal(otherName + [...folder.parts, name].join(separator) + ending),
      };
    });
}

function isHidden(folder: string): boolean {
  return folder.startsWith('.') || isSkippedFolder(folder);
}

/**
 * What a folder holds, and its path as the disk spells it. As in the search for textures, no name from the model
 * reaches the file system, and nothing is listed outside the workspace and the model's folder.
 */
async function descend(
  modelUri: string,
  written: readonly string[],
  { files, folderUris }: Workspace,
): Promise<{ parts: string[]; entries: readonly Entry[] } | undefined> {
  const list = (uri: URI): Promise<readonly Entry[]> => files.list(uri.toString()).catch(() => []);
  let folder = Utils.dirname(URI.parse(modelUri));
  if (!folder.path.startsWith('/')) return undefined;
  const roots = [folder, ...folderUris.map((uri) => URI.parse(uri))].filter(
    ({ scheme, authority }) => scheme === folder.scheme && authority === folder.authority,
  );
  const parts: string[] = [];
  for (const part of written) {
    const inside = part === '..' ? [] : (await list(folder)).filter(({ kind }) => kind === 'folder');
    const entry = inside.find(({ name }) => name === part) ?? inside.find(({ name }) => folded(name) === folded(part));
    const name = part === '..' ? part : entry?.name;
    if (name === undefined) return undefined;
    parts.push(name.normalize());
    folder = Utils.joinPath(folder, name);
    if (!roots.some((root) => contains(root.path, folder.path))) return undefined;
  }
  return { parts, entries: await list(folder) };
}
