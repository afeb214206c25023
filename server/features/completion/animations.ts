// New keys hold the rest pose, so that adding them moves nothing.
import { MATRIX_TYPE } from '../../../core/checks/animation/playable';
import { type KeyKind, keyValues, PARTS } from '../../../core/editing/keys';
import { targetNameOf } from '../../../core/editing/parts';
import { objectsOf } from '../../../core/format/catalog';
import { numberOf } from '../../../core/format/members';
import type { ObjectNode, Tree } from '../../../core/format/tree';
import { t } from '../../../core/l10n';
import { decompose, IDENTITY_TRANSFORM } from '../../../core/math/transform';
import { hierarchyOf } from '../../../core/scene/frames';
import { KEY_TYPES } from '../../../core/scene/keys';
import { namesOf } from '../../../core/scene/names';
import { NO_FRAME } from '../../../core/scene/scene';
import { labelOf } from '../hover/key-types';
import type { NewObject } from './mesh-parts';
import { field, float, literal, object } from './snippet';

const MOST_ANIMATIONS = 100;

/** The key types that Direct3D plays. */
export const KEY_CODES = [0, 1, 2, MATRIX_TYPE];

/** One for each frame before the set that it does not move yet, and one whose frame is left to fill in. */
export function newAnimations(set: ObjectNode, tree: Tree): NewObject[] {
  const moved = movedBy(set, tree);
  const frames = new Map(objectsOf(tree, 'Frame').map((frame) => [frame.piece.name, frame]));
  // Of namesakes, Direct3D takes the first.
  const isAbove = (name: string): boolean => namesOf(tree).named('Frame', name)[0].start < set.start;
  const free = [...frames].filter(([name]) => name !== '' && !moved.has(name) && isAbove(name));
  const named = free.slice(0, MOST_ANIMATIONS).map(([name, frame]) => ({
    type: 'Animation',
    label: `Animation { ${name} }`,
    detail: t('holds the rest pose'),
    snippet: animation(literal(name), restOf(frame, tree)),
  }));
  if (named.length > 0 && named.length === free.length) return named;
  return [{ type: 'Animation', snippet: animation(field('Bone'), IDENTITY_TRANSFORM) }, ...named];
}

/** The names of the frames that a set moves. */
export function movedBy(set: ObjectNode, tree: Tree): Set<string> {
  const animations = namesOf(tree).partsOf(set, 'Animation');
  return new Set(animations.map((each) => targetNameOf(each, tree)));
}

/** The kinds of keys that an Animation can still take. Matrix keys cannot stand beside others. */
export function newKeys(node: ObjectNode, tree: Tree): NewObject[] {
  const names = namesOf(tree);
  const present = names.partsOf(node, 'AnimationKey').flatMap(({ piece }) => numberOf(piece, 'keyType') ?? []);
  if (present.some((code) => code >= PARTS.length)) return [];
  const rest = restOf(names.named('Frame', targetNameOf(node, tree)).at(-1), tree);
  return KEY_CODES.filter((code) => (code === MATRIX_TYPE ? present.length === 0 : !present.includes(code))).map(
    (code) => ({
      type: 'AnimationKey',
      label: `AnimationKey (${labelOf(KEY_TYPES[code])})`,
      detail: t('holds the rest pose'),
      snippet: keys(code, rest, field),
    }),
  );
}

function animation(target: string, rest: Float64Array): string {
  return object('Animation', `{ ${target} }`, ...PARTS.map((_, code) => keys(code, rest, literal)));
}

function keys(code: number, rest: Float64Array, write: (text: string) => string): string {
  const kind: KeyKind = KEY_TYPES[code].name;
  const values = Array.from(keyValues(kind, rest), float);
  return object('AnimationKey', `${code};`, '1;', `${write('0')};${values.length};${write(values.join())};;;`);
}

function restOf(frame: ObjectNode | undefined, tree: Tree): Float64Array {
  const hierarchy = hierarchyOf(tree);
  const index = hierarchy.indexOf(frame);
  return index === NO_FRAME ? IDENTITY_TRANSFORM : decompose(hierarchy.frames[index].rest);
}
