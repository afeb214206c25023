// The tools for the keys under the cursor.
import type { XDocument } from '../../format/document';
import { applyEdits } from '../../format/edit';
import type { Position } from '../../format/lines';
import { placesOf } from '../../format/written-values';
import { t } from '../../l10n';
import { eulerAnglesOf, rotationFrom } from '../../math/euler';
import { decompose, IDENTITY_TRANSFORM, ROTATION } from '../../math/transform';
import { keysOf } from '../../scene/keys';
import { rounded } from '../../wording';
import { type Block, type Key, keyValues, withKey, withKeyBetween } from '../keys';
import { rotationOf, shearOf, valuesAt } from '../motion';
import { orderedBlock, soundBlock, type WrittenBlock } from '../parts';
import { Refusal } from '../refusal';
import { rewriteKeys } from '../rewrite';
import { numbersIn, wholeNumberIn } from './answers';
import { MOST_SHEAR } from './conversions';
import { type Cursor, kindOf } from './cursor';
import type { KeyTool, Outcome } from './tool';

const DEGREE = Math.PI / 180;

export const insertKey: KeyTool = {
  titleAt: ({ block }) => block && t('Insert a key…'),
  asks: true,
  run(cursor, dialogue) {
    if (!cursor.block) throw new Refusal(t('Put the cursor in an AnimationKey first.'));
    const block = orderedBlock(cursor.document, cursor.block);
    const suggested = freeTickAfter(block, cursor.keys?.[1] ?? block.keys.length - 1);
    const tick = dialogue.ask({ id: 'tick', prompt: t('Tick of the new key'), default: String(suggested) }, (text) => {
      const wanted = wholeNumberIn(text, 0);
      if (block.keys.some(({ time }) => time === wanted)) throw new Refusal(t('Tick {0} has a key already.', wanted));
      return wanted;
    });
    const keys = withKey(block, tick, valuesAt(block, tick));
    const outcome = rewritten(cursor, block, keys);
    const index = keys.findIndex(({ time }) => time === tick);
    return { ...outcome, cursor: positionOfKey(applyEdits(cursor.document, outcome.edits), block.node.start, index) };
  },
};

export const deleteKey: KeyTool = {
  titleAt: ({ keys }) => keys && (keys[0] === keys[1] ? t('Delete this key') : t('Delete the selected keys')),
  asks: false,
  run(cursor) {
    const { block, first, last } = selectionAt(cursor);
    const keys = block.keys.toSpliced(first, last + 1 - first);
    if (keys.length > 0) return rewritten(cursor, block, keys);
    throw new Refusal(t('An AnimationKey needs one key at least. To do without, delete the whole object.'));
  },
};

export const enterRotation: KeyTool = {
  titleAt: ({ block, keys }) =>
    block && keys && ['rotation', 'matrix'].includes(kindOf(block) ?? '')
      ? t('Enter the rotation in degrees…')
      : undefined,
  asks: true,
  run(cursor, dialogue) {
    const { block, first } = selectionAt(cursor);
    const key = block.keys[first];
    const transform = rotatedPose(block, key);
    const { yaw, pitch, roll } = eulerAnglesOf(transform.subarray(ROTATION, ROTATION + 4));
    const shown = [yaw, pitch, roll].map((angle) => rounded(angle / DEGREE, 2)).join(', ');
    const prompt = t('Yaw (about Y), pitch (about X) and roll (about Z), in degrees');
    const degrees = dialogue.ask({ id: 'degrees', prompt, default: shown }, (text) =>
      numbersIn(text, 3, t('Enter three numbers, such as 90, 0, -45.')),
    );
    // What is shown is rounded, so writing it back would move the key.
    if (degrees.join(', ') === shown) return { edits: [] };
    const angles = degrees.map((angle) => angle * DEGREE);
    transform.set(rotationFrom({ yaw: angles[0], pitch: angles[1], roll: angles[2] }), ROTATION);
    const values = keyValues(block.kind, transform);
    return rewritten(cursor, block, withKeyBetween(block, first, first + 1, { ...key, values }));
  },
};

function selectionAt({ document, block, keys }: Cursor): { block: WrittenBlock; first: number; last: number } {
  if (!block || !keys) throw new Refusal(t('Put the cursor on a key first.'));
  return { block: soundBlock(document, block), first: keys[0], last: keys[1] };
}

function positionOfKey(document: XDocument, blockStart: number, key: number): Position | undefined {
  const piece = document.pieces[document.pieceIndexAt(blockStart)];
  if (piece.kind !== 'object') return undefined;
  return document.lines.positionAt(blockStart + placesOf(piece).span(keysOf(piece).starts[key]).start);
}

/** Half-way to the next key where there is room, else a step past the last. */
function freeTickAfter({ keys }: Block, key: number): number {
  const gap = keys.findIndex(({ time }, i) => i > key && time - keys[i - 1].time >= 2);
  if (gap >= 0) return Math.floor((keys[gap - 1].time + keys[gap].time) / 2);
  const last = keys[keys.length - 1].time;
  return Math.floor(last + Math.max(1, last - (keys.at(-2)?.time ?? 0)));
}

function rotatedPose({ kind }: Block, { values }: Key): Float64Array {
  if (kind === 'matrix') {
    if (shearOf(values) > MOST_SHEAR) throw new Refusal(t('This matrix is sheared, so it has no rotation to replace.'));
    return decompose(values);
  }
  if (kind !== 'rotation') throw new Refusal(t('Put the cursor on a rotation key or a matrix key first.'));
  const transform = IDENTITY_TRANSFORM.slice();
  transform.set(rotationOf(values), ROTATION);
  return transform;
}

function rewritten({ document }: Cursor, block: WrittenBlock, keys: readonly Key[]): Outcome {
  const changed = keys.filter((key) => key !== block.keys[key.row ?? -1]).length;
  return {
    edits: rewriteKeys(document, block, keys),
    note: changed > 1 ? t('The later keys were negated to turn the short way. Their poses are the same.') : undefined,
  };
}
