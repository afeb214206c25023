// Reads the files that a mix links and attaches.
import { filesOf, type OpenFile } from '../../core/animation/assemble';
import type { Mix } from '../../core/animation/mix';
import { checkDocument } from '../../core/checks/check';
import { isError } from '../../core/checks/diagnostic';
import type { TextEncoding } from '../../core/format/encoding';
import { sceneOf } from '../../core/scene/build';
import type { Scene } from '../../core/scene/scene';
import { FileError, readModel } from '../model-file';
import { pathInMix } from './mix-input';

export interface MixFiles {
  readonly open: OpenFile;
  /** Those that are used as far as they could be read. */
  readonly withErrors: readonly string[];
}

export async function readMixFiles(mix: Mix, model: string, encoding: TextEncoding | undefined): Promise<MixFiles> {
  const scenes = new Map<string, Scene | string>();
  const withErrors: string[] = [];
  for (const name of filesOf(mix)) {
    try {
      const { document } = await readModel(pathInMix(name, model), encoding);
      const scene = sceneOf(document);
      const fault = checkDocument(document).find(isError);
      if (fault && isEmpty(scene)) throw new FileError(fault.message);
      if (fault) withErrors.push(name);
      scenes.set(name, scene);
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      scenes.set(name, error.message);
    }
  }
  return { open: (name) => scenes.get(name) ?? 'It has not been read.', withErrors };
}

function isEmpty({ frames, meshes, sets }: Scene): boolean {
  return frames.length + meshes.length + sets.length === 0;
}
