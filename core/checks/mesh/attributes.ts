// The parts of a mesh that hold something for each of its vertices.
import { type Amount, amounts } from '../../amounts';
import { memberOf, numberOf, numbersOf } from '../../format/members';
import type { ObjectPiece } from '../../format/piece';
import { t } from '../../l10n';
import { Usage } from '../../scene/mesh/packed';
import { type Diagnostic, diagnostic, replacement } from '../diagnostic';
import { type Effects, REFUSES, suffers } from '../effects';
import type { Code } from '../codes';
import type { Subject } from '../subject';
import { checkIndexRows, type Pool } from './indices';

/** An index, and red, green, blue and alpha. */
const INDEXED_COLOR_SIZE = 5;
/** Type, Method, Usage and UsageIndex. */
const ELEMENT_SIZE = 4;
/** By D3DDECLTYPE. */
const DWORDS_OF_TYPE = [1, 2, 3, 4, 1, 1, 1, 2, 1, 1, 2, 1, 2, 1, 1, 1, 2, 0];

function verticesOf(mesh: ObjectPiece, effects: Effects): Pool {
  return { size: numberOf(mesh, 'nVertices') ?? Infinity, amount: amounts.vertices, effects };
}

function checkOneEach(code: Code, part: Subject, mesh: ObjectPiece, member: string, amount: Amount): Diagnostic[] {
  const { start, numbers } = memberOf(part.piece, member);
  const vertices = numberOf(mesh, 'nVertices');
  if (vertices === undefined || numbers.length === 0 || numbers[0] === vertices) return [];
  const message = t(
    'The mesh has {0}, but {1}. Give each vertex exactly one.',
    amounts.vertices(vertices),
    amount(numbers[0]),
  );
  return [diagnostic(code, part.places.span(start), message)];
}

export function checkUvCount(part: Subject, mesh: ObjectPiece): Diagnostic[] {
  return checkOneEach('uv-count', part, mesh, 'nTextureCoords', amounts.uvPairs);
}

export function checkColors(part: Subject, mesh: ObjectPiece): Diagnostic[] {
  const outside = checkIndexRows(part, verticesOf(mesh, { assimp: REFUSES }), 'vertexColors', INDEXED_COLOR_SIZE);
  return outside.length > 0 ? outside : checkOneEach('color-count', part, mesh, 'nVertexColors', amounts.colours);
}

export function checkWeightedVertices(part: Subject, mesh: ObjectPiece): Diagnostic[] {
  return checkIndexRows(
    part,
    verticesOf(mesh, { d3dx: suffers('loads it, and crashes in skinning') }),
    'vertexIndices',
  );
}

export function checkDuplication(part: Subject, mesh: ObjectPiece): Diagnostic[] {
  const miscounted = checkOneEach('duplication-count', part, mesh, 'nIndices', amounts.duplicationIndices);
  if (miscounted.length > 0) return miscounted;
  const outside = checkIndexRows(part, verticesOf(mesh, { d3dx: REFUSES }), 'indices');
  const { start, numbers } = memberOf(part.piece, 'nOriginalVertices');
  const indices = numbersOf(part.piece, 'indices');
  if (outside.length > 0 || !(numbers[0] > indices.length)) return outside;
  const distinct = new Set(indices).size;
  const span = part.places.span(start);
  const message = t(
    'nOriginalVertices says {0}, but the indices name only {1}. Change it to {2}.',
    numbers[0],
    amounts.vertices(distinct),
    distinct,
  );
  const fix = {
    ...replacement(t('Set {0} to {1}', 'nOriginalVertices', distinct), span, String(distinct)),
    isSafe: true,
  };
  return [diagnostic('duplication-count', span, message, [fix])];
}

export function checkDeclData(part: Subject, mesh: ObjectPiece): Diagnostic[] {
  const { start, numbers } = memberOf(part.piece, 'Elements');
  let stride = 0;
  for (let at = 0; at < numbers.length; at += ELEMENT_SIZE) {
    if (!(numbers[at] in DWORDS_OF_TYPE)) {
      const message = t('There is no vertex element type {0}. Use a D3DDECLTYPE, from 0 to 16.', numbers[at]);
      return [diagnostic('decldata-size', part.places.span(start + at), message)];
    }
    stride += DWORDS_OF_TYPE[numbers[at]];
  }
  return checkStride('decldata-size', part, mesh, stride);
}

export function checkFvfData(part: Subject, mesh: ObjectPiece): Diagnostic[] {
  const fvf = numberOf(part.piece, 'dwFVF') ?? 0;
  // A normal, a point size and two colours, and then the texture sets. The position is never stored.
  let stride = [3, 1, 1, 1].reduce((sum, dwords, bit) => sum + (fvf & (0x10 << bit) ? dwords : 0), 0);
  for (let set = 0; set < ((fvf >>> 8) & 0xf); set++) stride += [2, 3, 4, 1][(fvf >>> (16 + 2 * set)) & 3];
  return checkStride('fvfdata-size', part, mesh, stride);
}

function checkStride(code: Code, { piece, places }: Subject, mesh: ObjectPiece, stride: number): Diagnostic[] {
  const { start, numbers } = memberOf(piece, 'nDWords');
  const vertices = numberOf(mesh, 'nVertices');
  if (vertices === undefined || numbers.length === 0 || numbers[0] === vertices * stride) return [];
  const message = t(
    '{0} of {1} each take {2}, but the data has {3}.',
    amounts.vertices(vertices),
    amounts.dwords(stride),
    vertices * stride,
    numbers[0],
  );
  return [diagnostic(code, places.span(start), message)];
}

/** Which of the attributes that have an object of their own a DeclData holds. */
export function declaredAttributes(piece: ObjectPiece): { hasNormals: boolean; hasUvs: boolean } {
  const elements = numbersOf(piece, 'Elements');
  const has = (usage: number): boolean =>
    elements.some((value, at) => at % ELEMENT_SIZE === 2 && value === usage && elements[at + 1] === 0);
  return { hasNormals: has(Usage.Normal), hasUvs: has(Usage.TextureCoordinate) };
}
