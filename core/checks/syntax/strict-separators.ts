// Direct3D takes any number of semicolons after a value. assimp counts them.
import { extentOfMember, memberOf, numberOf } from '../../format/members';
import type { ObjectPiece } from '../../format/piece';
import { skeletonMemo } from '../../format/skeleton';
import type { StandardName } from '../../format/standard-templates';
import { countEqual, endOfRepeats } from '../../format/values/alike';
import { separatorsOf } from '../../format/values/gap';
import * as GapCode from '../../format/values/gap-code';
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
    const { start, end } = extentOfMember(this.piece, member);
    this.allow(start + size - 1, least, most, Math.floor((end - start) / size), size);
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
    this.least = new Uint8Array(piece.values.length).fill(1);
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

/** Goes through the gaps in order, and passes over rows that are written as the one before. */
class Inspection extends RowEnds {
  private next = 0;
  private areRight = true;

  constructor(
    piece: ObjectPiece,
    private readonly gaps: Uint8Array,
  ) {
    super(piece);
  }

  findsAllRight(): boolean {
    this.visitRows();
    this.passSingles(this.gaps.length);
    return this.areRight;
  }

  allow(index: number, least: number, most: number, rows = 1, size = 1): void {
    if (rows === 0) return;
    const start = index + 1 - size;
    const end = start + rows * size;
    this.areRight &&=
      start >= this.next && end <= this.gaps.length && Number.isInteger(start) && Number.isInteger(size);
    if (!this.areRight) return;
    // Counts are floats to the engine, which would box every index that is worked out from them.
    this.passSingles(start | 0);
    this.passRows(end | 0, size | 0, least, most);
  }

  private passRows(end: number, size: number, least: number, most: number): void {
    while (this.areRight && this.next < end) {
      const after = this.next + size;
      this.passSingles(after - 1);
      const found = separatorsOf(this.gaps[after - 1]);
      if (found < least || found > most) this.areRight = false;
      const alike = endOfRepeats(this.gaps, size, after, end) - after;
      this.next = after + alike - (alike % size);
    }
  }

  private passSingles(end: number): void {
    const { gaps } = this;
    for (let at = this.next; at < end; at++) {
      if (gaps[at] < LEAST_SINGLE || gaps[at] > MOST_SINGLE) this.areRight = false;
      if (end - at > LONGEST_ROW) at = endOfRepeats(gaps, 1, at + 1, end) - 1;
    }
    this.next = end;
  }
}

/** The codes of gaps with one separator lie between these. */
const LEAST_SINGLE = GapCode.HasComma;
const MOST_SINGLE = GapCode.OneSemicolon | GapCode.EndsLine;
/** That of a matrix key. What is longer is a list, whose gaps are mostly the same. */
const LONGEST_ROW = 18;

/** True only if `Allowance` would find nothing, which this tells in a fraction of the time. */
export const areSurelyAllowed = skeletonMemo(
  (piece) => !!piece.writing && new Inspection(piece, piece.writing.gaps).findsAllRight(),
);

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
