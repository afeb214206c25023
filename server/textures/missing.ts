import path from 'node:path';
import type { Diagnostic } from '../../core/checks/diagnostic';
import type { XDocument } from '../../core/format/document';
import type { TextureFinder } from '../../core/textures/finder';
import { disk, searchPath } from './disk';
import { TextureSearch } from './search';

/** The search for textures as the command needs it: on the disk, and by the paths of this platform. */
export class TextureChecker {
  private readonly search: TextureSearch;

  constructor({ workspace, configured }: { workspace: string[]; configured: string[] }) {
    this.search = new TextureSearch(disk, {
      workspace: workspace.map((folder) => searchPath(folder)),
      configured,
      flag: '--texture-folder',
    });
  }

  check(document: XDocument, modelPath: string): Promise<Diagnostic[]> {
    return this.search.check(document, searchPath(path.dirname(modelPath)));
  }

  finderFor(modelPath: string): TextureFinder {
    return this.search.finderFor(searchPath(path.dirname(modelPath)));
  }
}
