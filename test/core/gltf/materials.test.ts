import { decode, encode } from 'fast-png';
import { describe, expect, it } from 'vitest';
import { RED, square } from '../../models';
import { bmp, gif, jpeg, tga } from '../textures/images/files';
import { documentFrom, exported } from './loaded';

const PLAIN = '1.0;1.0;1.0;1.0;; 0.0; 0.0;0.0;0.0;; 0.0;0.0;0.0;;';

async function withMaterial(values: string, { texture = '', image = undefined, contents = '' } = {}) {
  const material = `Material M { ${values} ${texture && `TextureFilename { "${texture}"; }`} }`;
  const model = documentFrom(square([0, 0, 0], RED, contents).replace(/Material \{.*?\}/, material));
  const { bytes, json, errors, notes } = await exported(model, { loadTexture: async () => image ?? 'It is gone.' });
  expect(errors).toEqual([]);
  const view = json.images && json.bufferViews[json.images[0].bufferView];
  const start = 28 + new DataView(bytes.buffer).getUint32(12, true) + view?.byteOffset;
  return { json, notes, material: json.materials[0], embedded: bytes.slice(start, start + view?.byteLength) };
}

const withImage = (image: Uint8Array) => withMaterial(PLAIN, { texture: 'C:\\\\art\\\\skin.img', image });
const png = (...alphas: number[]) =>
  encode({ width: alphas.length, height: 1, data: Uint8Array.from(alphas.flatMap((alpha) => [9, 9, 9, alpha])) });

describe('materials', () => {
  it('have linear colours, no metal, and a roughness from the highlight', async () => {
    const { material } = await withMaterial('0.5;1.0;2.0;0.25;; 30.0; 1.0;1.0;1.0;; 0.0;0.0;0.0;;');
    expect(material).toEqual({
      name: 'M',
      alphaMode: 'BLEND',
      pbrMetallicRoughness: {
        baseColorFactor: [expect.closeTo(0.214, 3), 1, 1, 0.25],
        metallicFactor: 0,
        roughnessFactor: 0.5,
      },
    });
  });

  it('glow with their texture, and get no brighter than it', async () => {
    const { material } = await withMaterial('1.0;1.0;1.0;1.0;; 0.0; 0.0;0.0;0.0;; 1.0;0.0;0.0;;', {
      texture: 'a',
      image: png(255),
    });
    expect(material).toMatchObject({ emissiveFactor: [1, 0, 0], emissiveTexture: { index: 0 } });
    expect(material.pbrMetallicRoughness.baseColorFactor).toEqual([0, 1, 1, 1]);
  });

  it('give way to vertex colours', async () => {
    const contents = `MeshVertexColors { 4; ${[0, 1, 2, 3].map((i) => `${i};0.0;3.0;0.0;0.5;;`).join()}; }`;
    const { json, material } = await withMaterial(PLAIN.replace('1.0;1.0', '1.0;0.0'), { contents });
    expect(json.meshes[0].primitives[0].attributes).toHaveProperty('COLOR_0');
    expect(material).toEqual({ name: 'M', alphaMode: 'BLEND', pbrMetallicRoughness: { metallicFactor: 0 } });
  });

  it('of all zeros are shown, as in the preview', async () => {
    const { material, notes } = await withMaterial(PLAIN.replaceAll('1.0', '0.0'));
    expect(material).toEqual({ name: 'M', pbrMetallicRoughness: { metallicFactor: 0 } });
    expect(notes).toEqual([expect.stringContaining('made white'), expect.stringContaining('made opaque')]);
  });

  it('are written once, however often the file repeats them', async () => {
    const { json } = await exported(documentFrom(square([0, 0, 0], RED), square([1, 0, 0], RED)));
    expect(json.materials).toHaveLength(1);
  });
});

describe('textures', () => {
  it('stay as they are if they are PNG or JPEG', async () => {
    expect((await withImage(png(255))).embedded).toEqual(png(255));
    const { json, embedded } = await withImage(jpeg());
    expect(json.images).toMatchObject([{ name: 'skin', mimeType: 'image/jpeg' }]);
    expect(embedded.subarray(-40)).toEqual(jpeg().subarray(-40));
  });

  it.each([
    ['TGA', tga(1, 1, { type: 2, bits: 32 }, [3, 2, 1, 128]), [1, 2, 3, 128]],
    ['BMP', bmp(1, 1, { bits: 24 }, [3, 2, 1, 0]), [1, 2, 3, 255]],
    ['GIF', gif(), [255, 0, 0, 255, 0, 0, 0, 0]],
  ])('become PNG if they are %s', async (_, image, rgba) => {
    expect([...decode((await withImage(image)).embedded).data]).toEqual(rgba);
  });

  it.each([
    [undefined, png(255, 255)],
    ['MASK', png(0, 0, 0, 0, 128, 255)],
    ['BLEND', png(0, 128, 255)],
    ['BLEND', encode({ width: 1, height: 1, channels: 2, depth: 16, data: Uint16Array.of(0, 0x8000) })],
    [
      'MASK',
      encode({
        width: 2,
        height: 1,
        channels: 1,
        data: Uint8Array.of(0, 1),
        palette: [
          [0, 0, 0, 0],
          [9, 9, 9, 255],
        ],
      }),
    ],
  ])('give the alpha mode %s', async (mode, image) => {
    expect((await withImage(image)).material.alphaMode).toBe(mode);
  });

  it('lose the rubbish between the segments of a JPEG, and are left out if it is CMYK', async () => {
    const untidy = Uint8Array.from([...jpeg()].toSpliced(38, 0, 1, 2, 3));
    expect((await withImage(untidy)).embedded).toEqual((await withImage(jpeg())).embedded);
    const frame = [0xff, 0xc0, 0, 20, 8, 0, 8, 0, 16, 4, ...[1, 2, 3, 4].flatMap((id) => [id, 0x11, 0])];
    const cmyk = Uint8Array.from([...jpeg()].toSpliced(107, 13, ...frame));
    expect((await withImage(cmyk)).notes).toEqual([expect.stringContaining('Save this one as RGB')]);
  });

  it('are reported when they are missing, damaged or sphere maps', async () => {
    const { json, notes } = await withMaterial(PLAIN, { texture: 'a.bmp*b.sph' });
    expect(json.images).toBeUndefined();
    expect(notes).toEqual([
      'The texture "a.bmp" is left out. It is gone.',
      expect.stringMatching(/sphere maps.*"b.sph"/),
    ]);
    expect((await withImage(png(0).subarray(0, 40))).notes).toEqual([expect.stringContaining('cut short')]);
  });
});
