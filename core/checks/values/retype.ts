// Fixes that write an integer as a float, or a float as an integer.
import type { StandardName } from '../../format/standard-templates';
import { t, tn } from '../../l10n';
import type { Fix } from '../diagnostic';
import type { Subject } from '../subject';

/** The integers of these count, index or time something. Those of any other may be the bits of a float. */
const PLAIN_INTEGERS: readonly (StandardName | undefined)[] = [
  'Mesh',
  'MeshNormals',
  'MeshTextureCoords',
  'MeshVertexColors',
  'MeshMaterialList',
  'VertexDuplicationIndices',
  'FaceAdjacency',
  'PatchMesh',
  'PatchMesh9',
  'XSkinMeshHeader',
  'SkinWeights',
  'AnimationKey',
  'AnimTicksPerSecond',
];

/** Enough to give any float back exactly. */
const FLOAT_DIGITS = 9;

export function bitsOf(value: number): number {
  return new Uint32Array(Float32Array.of(value).buffer)[0];
}

export function floatOf(bits: number): number {
  return new Float32Array(Uint32Array.of(bits).buffer)[0];
}

export function addDecimalPoints({ places }: Subject, indexes: readonly number[]): Fix {
  return {
    title: tn(indexes.length, 'Add .0 to this integer', 'Add .0 to the {0} integers in this object'),
    titleForAll: t('Add .0 to every integer in a FLOAT slot in the file'),
    isSafe: true,
    edits: () => indexes.map((index) => places.span(index).end).map((end) => ({ start: end, end, text: '.0' })),
  };
}

export function dropDecimalPoints({ piece, places }: Subject, indexes: readonly number[]): Fix {
  return {
    title: tn(
      indexes.length,
      'Remove the decimal point from {0} integer',
      'Remove the decimal point from {0} integers',
    ),
    titleForAll: t('Remove the decimal point from every integer in the file'),
    isSafe: PLAIN_INTEGERS.includes(piece.standard),
    edits: () => indexes.map((index) => ({ ...places.span(index), text: String(piece.values.numbers[index]) })),
  };
}

/** Not safe, as the element may be a colour or an index. */
export function writeBits({ piece, places }: Subject, indexes: readonly number[]): Fix {
  return {
    title: tn(indexes.length, 'Write the bits of {0} float', 'Write the bits of {0} floats'),
    isSafe: false,
    edits: () => indexes.map((index) => ({ ...places.span(index), text: String(bitsOf(piece.values.numbers[index])) })),
  };
}

/** For integers that may stand for themselves or for their bits. */
export function guessFloats(subject: Subject, indexes: readonly number[]): Fix[] {
  const floatAt = (index: number): number => floatOf(subject.piece.values.numbers[index]);
  const textAt = (index: number): string =>
    String(Number(floatAt(index).toPrecision(FLOAT_DIGITS))).replace(/^-?\d+(?=e|$)/, '$&.0');
  const decode: Fix = {
    title: t('Write the float that the bits make'),
    isSafe: false,
    edits: () => indexes.map((index) => ({ ...subject.places.span(index), text: textAt(index) })),
  };
  const keep = { ...addDecimalPoints(subject, indexes), isSafe: false };
  return indexes.every((index) => Number.isFinite(floatAt(index))) ? [decode, keep] : [keep];
}
