import { withoutText } from '../../core/checks/check';
import { type Diagnostic, diagnostic, folded } from '../../core/checks/diagnostic';
import { foldAcrossFile } from '../../core/checks/fold';
import { groupBy } from '../../core/checks/objects';
import { checkTexturePath } from '../../core/checks/textures/paths';
import { fileNameSpanOf } from '../../core/checks/textures/strings';
import { currentTextureUses } from '../../core/checks/textures/uses';
import type { XDocument } from '../../core/format/document';
import type { Span } from '../../core/format/span';
import { TextureFinder, type TextureFolders } from '../../core/textures/finder';
import { cached } from '../../core/memo';
import { type FileSystem, FolderCache } from '../../core/textures/folder-cache';
import { configuredFolders } from '../../core/textures/folders';
import { relativePath } from '../../core/textures/relative-path';

/** Holds the names of textures against a file system. It reads each folder once, until told to forget. */
export class TextureSearch {
  private cache: FolderCache;
  private readonly finders = new Map<string, TextureFinder>();

  constructor(
    private readonly fileSystem: FileSystem,
    private readonly folders: Omit<TextureFolders, 'model'>,
  ) {
    this.cache = new FolderCache(fileSystem);
  }

  /** `folder` is the model's, and undefined for a model that has never been saved. */
  async check(document: XDocument, folder: string | undefined): Promise<Diagnostic[]> {
    const finder = this.finderFor(folder);
    const found: Diagnostic[] = [];
    const missing: { name: string; span: Span; problem: string }[] = [];
    for (const use of currentTextureUses(document)) {
      const result = await finder.find(use.name);
      if ('problem' in result) missing.push({ name: use.name, span: fileNameSpanOf(use.node), ...result });
      const way = 'path' in result && folder !== undefined ? relativePath(folder, result.path) : undefined;
      found.push(...checkTexturePath(use, way));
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

  finderFor(folder: string | undefined): TextureFinder {
    return cached(this.finders, folder ?? '', () => new TextureFinder(this.cache, this.foldersOf(folder)));
  }

  /** To be called when files have come or gone. */
  forget(): void {
    this.cache = new FolderCache(this.fileSystem);
    this.finders.clear();
  }

  private foldersOf(model: string | undefined): TextureFolders {
    const { workspace, configured, flag } = this.folders;
    return { model, configured: configuredFolders(configured, { model, workspace }), workspace, flag };
  }
}
