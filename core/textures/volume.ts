// The search for textures works on paths, and editors on URIs. This is the way between the two.
import { storedMount } from '../text-view';
import { contains } from './paths';

/** What VS Code's `Uri` and that of the package vscode-uri have in common. */
interface Address<Self> {
  readonly scheme: string;
  readonly authority: string;
  readonly path: string;
  readonly query: string;
  with(change: Partial<Record<'scheme' | 'authority' | 'path' | 'query' | 'fragment', string>>): Self;
}

/** The file system that a model's textures are on, be it a disk, a remote machine or a repository. */
export class Volume<Uri extends Address<Uri>> {
  /** The path of the model's folder. None if it has never been saved. */
  readonly model: string | undefined;
  /** The paths of those workspace folders that are on this file system. */
  readonly workspace: readonly string[];
  /** Any URI on it. */
  private readonly home: Uri;

  constructor(model: Uri, workspace: readonly Uri[]) {
    const file = storedFileOf(model, workspace);
    this.home = file ?? workspace.at(0) ?? model.with({ scheme: 'file', authority: '' });
    this.model = file && pathOf(file.with({ path: file.path.replace(/\/[^/]*$/, '') || '/' }));
    this.workspace = workspace.filter((folder) => this.holds(folder)).map((folder) => pathOf(folder));
  }

  uriOf(path: string): Uri {
    const isDisk = this.home.scheme === 'file';
    const [, host = '', rest = path] = (isDisk ? /^\/\/([^/]+)(.*)/s.exec(path) : null) ?? [];
    const authority = isDisk ? host : this.home.authority;
    return this.home.with({ authority, path: rest.startsWith('/') ? rest : `/${rest}`, query: '', fragment: '' });
  }

  isInWorkspace(path: string): boolean {
    return this.workspace.some((folder) => contains(folder, path));
  }

  private holds({ scheme, authority }: Uri): boolean {
    return scheme === this.home.scheme && (scheme === 'file' || authority === this.home.authority);
  }
}

export function pathOf({ scheme, authority, path }: Omit<Address<unknown>, 'with'>): string {
  return scheme === 'file' && authority !== '' ? `//${authority}${path}` : path;
}

/** An old version from Git, and a new file that already has its path, use the textures of the file at that path. */
function storedFileOf<Uri extends Address<Uri>>(model: Uri, workspace: readonly Uri[]): Uri | undefined {
  if (!model.path.startsWith('/')) return undefined;
  if (!['git', 'untitled'].includes(model.scheme)) return model.with(storedMount(model));
  const folder = workspace.find(({ path }) => contains(path, model.path));
  return folder?.with({ path: model.path }) ?? model.with({ scheme: 'file', query: '' });
}
