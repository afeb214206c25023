// A number with its noun, to be filled into a sentence.
import { tn } from './l10n';

export type Amount = (count: number) => string;

export const amounts = {
  colours: (count) => tn(count, '{0} colour', '{0} colours'),
  corners: (count) => tn(count, '{0} corner', '{0} corners'),
  duplicationIndices: (count) => tn(count, '{0} duplication index', '{0} duplication indices'),
  dwords: (count) => tn(count, '{0} DWORD', '{0} DWORDs'),
  elements: (count) => tn(count, '{0} element', '{0} elements'),
  faces: (count) => tn(count, '{0} face', '{0} faces'),
  frames: (count) => tn(count, '{0} frame', '{0} frames'),
  indices: (count) => tn(count, '{0} index', '{0} indices'),
  keys: (count) => tn(count, '{0} key', '{0} keys'),
  materialIndices: (count) => tn(count, '{0} material index', '{0} material indices'),
  materials: (count) => tn(count, '{0} material', '{0} materials'),
  normals: (count) => tn(count, '{0} normal', '{0} normals'),
  patches: (count) => tn(count, '{0} patch', '{0} patches'),
  uvPairs: (count) => tn(count, '{0} UV pair', '{0} UV pairs'),
  values: (count) => tn(count, '{0} value', '{0} values'),
  vertices: (count) => tn(count, '{0} vertex', '{0} vertices'),
  weights: (count) => tn(count, '{0} weight', '{0} weights'),
} satisfies Record<string, Amount>;
