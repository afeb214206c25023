import { objectsOf } from '../../format/catalog';
import { stringOf } from '../../format/members';
import type { ObjectNode, Tree } from '../../format/tree';
import { childrenOf } from '../names';
import type { Material } from '../scene';

/** The name of an image file, and the TextureFilename or EffectParamString that holds it. */
export interface TextureUse {
  readonly name: string;
  readonly node: Pick<ObjectNode, 'piece' | 'start'>;
}

const DEFAULT_EFFECT_TEXTURE = 'texture0@name';
const IMAGE_NAME = /\.(bmp|dds|dib|gif|hdr|jpe?g|pfm|png|ppm|tga|tiff?|webp)$/i;
const SPHERE_MAP_NAME = /\.sp[ah]$/i;
const ADDED_SPHERE_MAP_NAME = /\.spa$/i;

/** Each image that a material would load, in file order. */
export function textureUsesOf(tree: Tree): TextureUse[] {
  return objectsOf(tree, 'Material').flatMap((material) => {
    const written = writtenTextureOf(material);
    if (!written) return [];
    const { texture, sphereMap } = splitTextureName(written.name);
    return [texture, sphereMap?.texture].filter((name) => name !== undefined).map((name) => ({ ...written, name }));
  });
}

/** The distinct names of all TextureFilename objects, and of effect textures that stand in for one, in file order. */
export function writtenTextureNames(tree: Tree): string[] {
  const names = tree.objects.map((node) => {
    if (node.piece.standard === 'TextureFilename') return stringOf(node.piece, 'filename');
    const written = node.piece.standard === 'Material' ? writtenTextureOf(node) : undefined;
    return written?.node.piece.standard === 'EffectParamString' ? written.name : '';
  });
  return [...new Set(names.filter(isName).map(withSingleBackslashes))];
}

/** A binary file has no escapes, yet some exporters double every backslash there too. */
function withSingleBackslashes(name: string): string {
  const isDoubled = !name.replaceAll('\\\\', '').includes('\\');
  return isDoubled ? name.replaceAll('\\\\', '\\') : name;
}

/** What a material names as its texture. Of several TextureFilename objects the last counts, as in D3DX. */
export function writtenTextureOf(material: ObjectNode): TextureUse | undefined {
  return usesIn(material, 'TextureFilename', 'filename').at(-1) ?? effectTextureOf(material);
}

/** Each effect has its own names for its parameters, so all but the one that D3DX knows are told by their values. */
function effectTextureOf(material: ObjectNode): TextureUse | undefined {
  const uses = childrenOf(material, 'EffectInstance').flatMap((effect) => usesIn(effect, 'EffectParamString', 'Value'));
  return (
    uses.find(({ node }) => stringOf(node.piece, 'ParamName').toLowerCase() === DEFAULT_EFFECT_TEXTURE) ??
    uses.find(({ name }) => IMAGE_NAME.test(name))
  );
}

function usesIn(parent: ObjectNode, type: 'TextureFilename' | 'EffectParamString', member: string): TextureUse[] {
  return childrenOf(parent, type)
    .map((node) => ({ name: stringOf(node.piece, member), node }))
    .filter(({ name }) => isName(name));
}

/** MikuMikuDance writes `a.bmp*b.sph` for a texture with a sphere map. Either may stand alone. */
export function splitTextureName(written: string): Pick<Material, 'texture' | 'sphereMap'> {
  const parts = written
    .split('*')
    .map((part) => part.trim())
    .filter(isName);
  const images = parts.filter((part) => !SPHERE_MAP_NAME.test(part));
  const texture = images.at(0);
  const sphere = parts.find((part) => SPHERE_MAP_NAME.test(part)) ?? images.at(1);
  if (sphere === undefined) return { texture, sphereMap: undefined };
  return { texture, sphereMap: { texture: sphere, mode: ADDED_SPHERE_MAP_NAME.test(sphere) ? 'add' : 'multiply' } };
}

function isName(text: string): boolean {
  return text.trim() !== '';
}
