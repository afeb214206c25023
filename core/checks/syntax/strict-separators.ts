// Direct3D takes any number of semicolons after a value. assimp counts them.
import { memberOf, numberOf } from '../../format/members';
import type { ObjectPiece } from '../../format/piece';
import type { StandardName } from '../../format/standard-templates';
import { keysOf } from '../../scene/keys';

/** Is told the fewest and the most separators that may follow each value that ends a row. Any other takes one. */
abstract class RowEnds {
  constructor(private readonly piece: ObjectPiece) {}

  abstract allow(index: number, least: number, most: number): void;

  protected visitRows(): void {
    if (this.piece.standard) ROW_ENDS[this.piece.standard]?.(this, this.piece);
  }

  /** After each `size` values of a member. */
  allowInRows(member: string, size: number, least: number, most: number): void {
    const { start, numbers } = memberOf(this.piece, member);
    for (let end = size; end <= numbers.length; end += size) this.allow(start + end - 1, least, most);
  }

  allowInFaces(member: string): void {
    const { start, numbers } = memberOf(this.piece, member);
    for (let at = 0; at < numbers.length && numbers[at] >= 0; at += numbers[at] + 1)
      this.allow(start + at + numbers[at], 1, 2);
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

  allow(index: number, least: number, most: number): void {
    this.least[index] = least;
    this.most[index] = most;
  }
}

/** Counts the row ends that rightly have several separators. If no other value has, all is well. */
class Tally extends RowEnds {
  private several = 0;
  private latest = -1;
  private areRight = true;

  constructor(
    piece: ObjectPiece,
    private readonly separators: Uint8ClampedArray,
  ) {
    super(piece);
    this.visitRows();
  }

  get addsUp(): boolean {
    const { separators } = this;
    let ones = 0;
    for (let index = separators.length - 1; index >= 0; index--) ones += Number(separators[index] === 1);
    return this.areRight && ones + this.several === separators.length;
  }

  allow(index: number, least: number, most: number): void {
    const found = this.separators[index];
    if (!(index > this.latest && found >= least && found <= most)) this.areRight = false;
    if (found > 1) this.several++;
    this.latest = index;
  }
}

/** True only if `Allowance` would find nothing, which this tells in a fraction of the time. */
export function areSurelyAllowed(piece: ObjectPiece, separators: Uint8ClampedArray): boolean {
  return new Tally(piece, separators).addsUp;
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
    for (let key = 0; key < keys.length; key++) allowance.allow(keys.starts[key] + 1 + keys.size(key), 3, 3);
  },
};
