// Keys replace a frame's matrix, so a component without keys falls back to the identity and not to the rest pose.
import type { XDocument } from '../../format/document';
import type { ValueChange } from '../../format/keeper';
import { numbersOf } from '../../format/members';
import type { ObjectPiece } from '../../format/piece';
import type { ObjectNode } from '../../format/tree';
import { t } from '../../l10n';
import { decompose, ROTATION, SCALE, TRANSLATION } from '../../math/transform';
import { memo } from '../../memo';
import { childrenOf } from '../../scene/names';
import { allOf, oneOf, quoted } from '../../wording';
import { type Diagnostic, diagnostic, type Fix } from '../diagnostic';
import { headingOf, insertionBefore } from '../objects';
import { isBroken } from '../piece-rules';
import { isIntact } from '../subject';
import { keyTypeLabel } from '../../scene/key-type-label';
import { blocksOf } from './playable';

const TOLERANCE = 1e-3;
const DECIMALS = 6;

/** By `keyType`. */
const COMPONENTS = [
  { name: 'rotation', start: ROTATION, identity: [1, 0, 0, 0], result: (): string => t('loses its rest rotation') },
  { name: 'scale', start: SCALE, identity: [1, 1, 1], result: (): string => t('goes back to scale 1') },
  {
    name: 'translation',
    start: TRANSLATION,
    identity: [0, 0, 0],
    result: (): string => t("moves to its parent's origin"),
  },
] as const;

/** The values of the key of each type that would hold a frame at rest; none where the identity does. */
const restKeysOf = memo((frame: ObjectNode): (number[] | undefined)[] => {
  const matrix = childrenOf(frame, 'FrameTransformMatrix').at(-1)?.piece;
  return matrix ? keysFor(matrix) : [];
});

const keysFor = memo((piece: ObjectPiece): (number[] | undefined)[] => {
  const matrix = numbersOf(piece, 'frameMatrix');
  if (!isIntact(piece) || matrix.length !== 16) return [];
  const transform = decompose(matrix);
  // A key holds the conjugate, and either sign of it.
  const sign = transform[ROTATION] < 0 ? -1 : 1;
  for (let k = 0; k < 4; k++) transform[ROTATION + k] *= k === 0 ? sign : -sign;
  return COMPONENTS.map(({ start, identity }) => {
    const values = [...transform.subarray(start, start + identity.length)];
    return values.some((value, k) => Math.abs(value - identity[k]) > TOLERANCE) ? values : undefined;
  });
});

/** Whether a change to a frame's matrix alters which components it has to lose. Their values are only in the fix. */
export function changesComponents({ before, after }: ValueChange): boolean {
  const [old, now] = [keysFor(before), keysFor(after)];
  return COMPONENTS.some((_, keyType) => Boolean(old[keyType]) !== Boolean(now[keyType]));
}

/** For an Animation whose binding is not complete. */
export function checkComponents(document: XDocument, animation: ObjectNode, frame: ObjectNode): Diagnostic[] {
  const blocks = blocksOf(animation, document.tree);
  if (blocks.some(({ node }) => isBroken(node.piece))) return [];
  const lost = restKeysOf(frame).flatMap((values, keyType) =>
    values && !blocks.some((block) => block.keyType === keyType) ? { values, keyType, ...COMPONENTS[keyType] } : [],
  );
  if (lost.length === 0) return [];
  const message = t(
    'This Animation has no {0} keys, so {1} {2} while it plays.',
    oneOf(lost.map(({ name }) => keyTypeLabel(name))),
    quoted(frame.piece.name),
    allOf(lost.map(({ result }) => result())),
  );
  const add: Fix = {
    title: t('Add keys that hold the rest pose'),
    isSafe: false,
    edits: () => lost.map(({ keyType, values }) => insertionBefore(document, blocks[0].node, keyText(keyType, values))),
  };
  const fixes = blocks[0].node.parent === animation ? [add] : [];
  return [diagnostic('key-component-missing', headingOf(animation), message, fixes)];
}

function keyText(keyType: number, values: readonly number[]): string {
  return `AnimationKey { ${keyType}; 1; 0;${values.length};${values.map((value) => value.toFixed(DECIMALS)).join()};;; }`;
}
