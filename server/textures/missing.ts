import path from 'node:path';
import { withoutText } from '../../core/checks/check';
import { type Diagnostic, diagnostic, folded } from '../../core/checks/diagnostic';
import { foldAcrossFile } from '../../core/checks/fold';
import { groupBy } from '../../core/checks/objects';
import { checkTexturePath } from '../../core/checks/textures/paths';
import { fileNameSpanOf } from '../../core/checks/textures/strings';
import type { XDocument } from '../../core/format/document';
import type { Span } from '../../core/format/span';
import { textureUsesOf } from '../../core/scene/mesh/texture-names';
import { TextureFinder, type TextureFolders } from '../../core/textures/finder';
import { cached } from '../../core/memo';
import { FolderCache } from '../../core/textures/folder-cache';
import { configuredFolders } from '../../core/textures/folders';
import { disk, searchPath } from './disk';

/** Holds the names of textures against the disk. It reads each folder once, until told to forget. */
export class TextureChecker {
  private cache = new FolderCache(disk);
  private readonly finders = new Map<string, TextureFinder>();

  constructor(private readonly folders: { workspace: string[]; configured: string[] }) {}

  /** `modelPath` is undefined for a model that has never been saved. */
  async check(document: XDocument, modelPath: string | undefined): Promise<Diagnostic[]> {
    const finder = this.finderFor(modelPath);
    const found: Diagnostic[] = [];
    const missing: { name: string; span: Span; problem: string }[] = [];
    for (const use of textureUsesOf(document.tree)) {
      const result = await finder.find(use.name);
      if ('problem' in result) missing.push({ name: use.name, span: fileNameSpanOf(use.node), ...result });
      found.push(...checkTexturePath(use, 'path' in result ? pathFrom(modelPath, result.path) : undefined));
    }
    const absent = [...groupBy(missing, ({ name }) => name).values()].flatMap((uses) =>
      folded(
        uses,
        ({ span }) => span,
        ({ problem }, span) => diagnostic('texture-missing', span, problem),
      ),
    );
    const all = foldAcrossFile(() => found.concat(absent)).sort((a, b) => a.start - b.start);
    return document.isBinary ? all.map(withoutText) : all;
  }

  finderFor(modelPath: string | undefined): TextureFinder {
    return cached(this.finders, modelPath ?? '', () => new TextureFinder(this.cache, this.foldersOf(modelPath)));
  }

  /** To be called when files have come or gone. */
  forget(): void {
    this.cache = new FolderCache(disk);
    this.finders.clear();
  }

  private foldersOf(modelPath: string | undefined): TextureFolders {
    const model = modelPath === undefined ? undefined : searchPath(path.dirname(modelPath));
    const workspace = this.folders.workspace.map((folder) => searchPath(folder));
    return { model, configured: configuredFolders(this.folders.configured, { model, workspace }), workspace };
  }
}

/** None where no relative path leads to the file, as on another drive. */
function pathFrom(modelPath: string | undefined, file: string): string | undefined {
  const relative = modelPath === undefined ? file : path.relative(path.dirname(modelPath), file);
  return path.isAbsolute(relative) ? undefined : relative.split(path.sep).join('/');
}
