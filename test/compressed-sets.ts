// CompressedAnimationSets as text. All are called Wave.

interface Animation {
  name: string | number[];
  /** Each a time and x, y, z, w. */
  rotations?: number[][];
  /** Each a time and x, y, z. */
  translations: number[][];
}

export function compressedSetWith(rate: number, ...animations: Animation[]): string {
  const table: number[] = [];
  const keys = animations.flatMap(({ name, rotations = [], translations }) => {
    const offset = table.length;
    table.push(...Buffer.from(name as string), 0);
    const floats = Float32Array.from([...rotations, ...translations].flat());
    return [offset, 0, rotations.length, translations.length, ...new Uint32Array(floats.buffer)];
  });
  const tableStart = 8 + keys.length * 4;
  const packed = new Uint32Array(Math.ceil(table.length / 4));
  new Uint8Array(packed.buffer).set(table);
  const dwords = [animations.length, tableStart, ...keys, ...packed];
  const head = `${tableStart + table.length}; ${rate.toFixed(2)}; 0; ${dwords.length};`;
  return `CompressedAnimationSet Wave { ${head}\n${dwords.join(',\n')}; }`;
}

/** With one translation key for each name, whose x is its place among them. */
export function compressedSet(...names: Animation['name'][]): string {
  return compressedSetWith(30, ...names.map((name, index) => ({ name, translations: [[0, index, 0, 0]] })));
}
