import type { TextureFile } from '../core/preview-messages';
import type { Material, Scene } from '../core/scene/scene';
import { imageNamesOf, unnamedTexture } from '../core/textures/picks';
import { causeOf } from '../core/wording';
import { type DecodedImage, decodeImage } from './textures/decode';

export interface TextureEntry {
  image?: DecodedImage;
  problem?: string;
  /** The latest file, so that the slow decoding of an earlier one is dropped. */
  file?: TextureFile;
}

/** The decoded images of the textures in use, by name. */
export class TextureStore {
  /** Goes up whenever an entry changes. */
  version = 0;
  private readonly entries = new Map<string, TextureEntry>();
  private names: ReadonlyMap<Material, string> = new Map();

  constructor(private readonly request: (names: readonly string[]) => void) {}

  get(name: string): Readonly<TextureEntry> | undefined {
    return this.entries.get(name);
  }

  get problems(): [string, string][] {
    return [...this.entries].flatMap(([name, { problem }]) => (problem === undefined ? [] : [[name, problem]]));
  }

  /** The name by which a material's image is asked for, even if it names none: the user may have picked one. */
  nameOf(material: Material): string {
    return this.names.get(material) ?? material.texture ?? unnamedTexture(material.name);
  }

  /** Asks for the images of a scene, and frees all others. */
  keepFor(scene: Scene): void {
    this.names = imageNamesOf(scene);
    const names = new Set([...this.names].flatMap(([used, name]) => [name, used.sphereMap?.texture ?? []].flat()));
    if (names.size === this.entries.size && [...names].every((name) => this.entries.has(name))) return;
    for (const [name, { image }] of this.entries) {
      if (names.has(name)) continue;
      image?.texture.dispose();
      this.entries.delete(name);
    }
    for (const name of names) if (!this.entries.has(name)) this.entries.set(name, {});
    this.request([...names]);
  }

  clear(name: string): void {
    this.entries.get(name)?.image?.texture.dispose();
    this.entries.set(name, {});
    this.version++;
  }

  async receive(name: string, file: TextureFile): Promise<void> {
    const entry = this.entries.get(name);
    if (!entry) return;
    entry.file = file;
    const { image, problem } = await decode(file);
    if (this.entries.get(name)?.file !== file) {
      image?.texture.dispose();
      return;
    }
    entry.image?.texture.dispose();
    this.entries.set(name, { image, problem });
    this.version++;
  }
}

async function decode(file: TextureFile): Promise<TextureEntry> {
  if ('problem' in file) return file;
  try {
    return { image: await decodeImage(file.bytes) };
  } catch (error) {
    return { problem: causeOf(error) };
  }
}
