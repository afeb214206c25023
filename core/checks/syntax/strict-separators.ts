// Direct3D takes any number of semicolons after a value. assimp counts them.
import { memberOf, numberOf } from '../../format/members';
import type { ObjectPiece } from '../../format/piece';
import type { StandardName } from '../../format/standard-templates';
import { countEqual } from '../../format/values/alike';
import { separatorsOf } from '../../format/values/gap';
import { memo } from '../../memo';
import { KEY_HEAD, keysOf } from '../../scene/keys';

/** Is told the fewest and the most separators that may follow each value that ends a row. Any other takes one. */
abstract class RowEnds {
  constructor(private readonly piece: ObjectPiece) {}

  /** After `rows` values, of which the first is at `index` and the others are `size` apart. */
  abstract allow(index: number, least: number, most: number, rows?: number, size?: number): void;

  protected visitRows(): void {
    if (this.piece.standard) ROW_ENDS[this.piece.standard]?.(this, this.piece);
  }

  /** After each `size` values of a member. */
  allowInRows(member: string, size: number, least: number, most: number): void {
    const { start, numbers } = memberOf(this.piece, member);
    this.allow(start + size - 1, least, most, Math.floor(numbers.length / size), size);
  }

  allowInFaces(member: string): void {
    const { start, numbers } = memberOf(this.piece, member);
    for (let at = 0; at < numbers.length && numbers[at] >= 0;) {
      const size = numbers[at] + 1;
      const rows = countEqual(numbers, at, size, Math.ceil((numbers.length - at) / size));
      this.allow(start + at + size - 1, 1, 2, rows, size);
      at += rows * size;
    }
  }
}

/** The fewest and the most separators for every value. */
export class Allowance extends RowEnds {
  readonly least: Uint8Array;
  readonly most: Uint8Array;

  constructor(piece: ObjectPiece) {
    super(piece);
    this.least = new Uint8Array(piece.values.numbers.length).fill(1);
    this.most = this.least.slice();
    this.visitRows();
  }

  allow(index: number, least: number, most: number, rows = 1, size = 1): void {
    for (let row = 0, at = index; row < rows; row++, at += size) {
      this.least[at] = least;
      this.most[at] = most;
    }
  }
}

/** Counts the row ends that rightly have several separators. If no other value has, all is well. */
class Tally extends RowEnds {
  private several = 0;
  private latest = -1;
  private areRight = true;

  constructor(
    piece: ObjectPiece,
    private readonly gaps: Uint8Array,
  ) {
    super(piece);
    this.visitRows();
  }

  get addsUp(): boolean {
    return this.areRight && singlesAmong(this.gaps) + this.several === this.gaps.length;
  }

  allow(index: number, least: number, most: number, rows = 1, size = 1): void {
    const { gaps, latest } = this;
    if (rows === 0) return;
    this.latest = index + (rows - 1) * size;
    if (index <= latest || !Number.isInteger(index) || !Number.isInteger(size) || !(this.latest < gaps.length)) {
      this.areRight = false;
      return;
    }
    let several = 0;
    for (let row = 0, at = index | 0; row < rows; row++, at += size | 0) {
      const found = separatorsOf(gaps[at]);
      if (found < least || found > most) this.areRight = false;
      if (found > 1) several++;
    }
    this.several += several;
  }
}

/** Remembered, as objects that are written alike share their gaps. */
const singlesAmong = memo((gaps: Uint8Array): number => {
  let singles = 0;
  for (let index = gaps.length - 1; index >= 0; index--) singles += Number(separatorsOf(gaps[index]) === 1);
  return singles;
});

/** True only if `Allowance` would find nothing, which this tells in a fraction of the time. */
export function areSurelyAllowed(piece: ObjectPiece, gaps: Uint8Array): boolean {
  return new Tally(piece, gaps).addsUp;
}

const ANY_NUMBER = 0xff;

const ROW_ENDS: Partial<Record<StandardName, (allowance: RowEnds, piece: ObjectPiece) => void>> = {
  FrameTransformMatrix(allowance) {
    allowance.allowInRows('frameMatrix', 16, 2, 2);
  },
  SkinWeights(allowance) {
    allowance.allowInRows('matrixOffset', 16, 2, 2);
  },
  Mesh(allowance) {
    allowance.allowInRows('vertices', 3, 1, 2);
    allowance.allowInFaces('faces');
  },
  MeshNormals(allowance) {
    allowance.allowInRows('normals', 3, 1, 2);
    allowance.allowInFaces('faceNormals');
  },
  MeshTextureCoords(allowance) {
    allowance.allowInRows('textureCoords', 2, 1, 2);
  },
  MeshVertexColors(allowance) {
    allowance.allowInRows('vertexColors', 5, 1, 3);
  },
  MeshMaterialList(allowance, piece) {
    allowance.allow(1 + (numberOf(piece, 'nFaceIndexes') ?? 0), 1, ANY_NUMBER);
  },
  Material(allowance) {
    allowance.allowInRows('faceColor', 4, 1, 2);
    allowance.allowInRows('specularColor', 3, 1, 2);
    allowance.allowInRows('emissiveColor', 3, 1, 2);
  },
  AnimationKey(allowance, piece) {
    const keys = keysOf(piece);
    const { starts, length, commonSize } = keys;
    if (commonSize !== undefined) allowance.allow(starts[0] + 1 + commonSize, 3, 3, length, KEY_HEAD + commonSize);
    else for (let key = 0; key < length; key++) allowance.allow(starts[key] + 1 + keys.size(key), 3, 3);
  },
};
