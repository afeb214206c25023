// --texture-folder, --link and --mix.
import path from 'node:path';
import type { TextEncoding } from '../../../core/format/encoding';
import { MOST_BYTES } from '../../../core/format/limits';
import type { GlbOptions, LinkedModel } from '../../../core/gltf/export';
import { causeOf, quoted } from '../../../core/wording';
import { FileError, readModel, readStart } from '../../model-file';
import { TextureChecker } from '../../textures/missing';
import { UsageError } from '../command';
import { pathInMix, readMix } from '../mix-input';
import { isFolder } from '../paths';

export const GLTF_OPTIONS = {
  'texture-folder': { type: 'string', multiple: true },
  link: { type: 'string', multiple: true },
  mix: { type: 'string' },
} as const;

interface Flags {
  readonly 'texture-folder'?: readonly string[];
  readonly link?: readonly string[];
  readonly mix?: string;
}

interface GltfOptions extends GlbOptions {
  /** To be asked after the export: which flags would have brought more into it. */
  readonly hints: () => Promise<string[]>;
}

const TEXTURE_HINT =
  'Put missing textures beside the model, or name their folder with --texture-folder. Symbolic links and network paths are not followed.';

export async function gltfOptions(
  model: string,
  flags: Flags,
  encoding: TextEncoding | undefined,
): Promise<GltfOptions> {
  const folders = flags['texture-folder'] ?? [];
  for (const folder of folders) {
    if (!(await isFolder(folder))) throw new UsageError(`--texture-folder ${quoted(folder)} is not a folder.`);
  }
  const textures = new TextureChecker({ workspace: [], configured: folders.map((folder) => path.resolve(folder)) });
  const finder = textures.finderFor(path.resolve(model));

  const mix = flags.mix === undefined ? undefined : await readMix(flags.mix);
  const links = new Map<string, LinkedModel>();
  async function link(linked: Omit<LinkedModel, 'document'>, locate: () => string): Promise<void> {
    try {
      const file = path.resolve(locate());
      if (!links.has(file)) links.set(file, { ...linked, document: (await readModel(file, encoding)).document });
    } catch (error) {
      throw error instanceof FileError ? new FileError(`It links ${quoted(linked.file)}. ${error.message}`) : error;
    }
  }
  for (const linked of mix?.links ?? []) await link(linked, () => pathInMix(linked.file, model));
  for (const file of flags.link ?? []) await link({ file }, () => file);

  let lacksTextures = false;
  return {
    links: [...links.values()],
    ticksPerSecond: mix?.ticksPerSecond,
    async loadTexture(name) {
      const found = await finder.find(name);
      if ('path' in found) return readStart(found.path, MOST_BYTES).catch(causeOf);
      lacksTextures = true;
      return 'It cannot be found.';
    },
    hints: async () => [
      ...(lacksTextures ? [TEXTURE_HINT] : []),
      ...(mix || flags.link ? [] : await hintsOfMixBeside(model)),
    ],
  };
}

/** The editor's export takes NAME.xmix.json by itself, so its user expects those sets. */
async function hintsOfMixBeside(model: string): Promise<string[]> {
  const file = `${model.replace(/\.x$/i, '')}.xmix.json`;
  const mix = await readMix(file).catch(() => undefined);
  return mix?.links.length ? [`${file} links other files. To export their sets too, name it with --mix.`] : [];
}
