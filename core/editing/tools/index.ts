import { inFileOrder } from '../../fixes/edits';
import { requireEditable } from '../parts';
import type { KeyToolName } from '../questions';
import { convertToMatrixKeys, convertToSeparateKeys, removeRedundantKeys } from './conversions';
import type { Cursor } from './cursor';
import { copySetFromFile, extractRange } from './new-sets';
import { deleteKey, enterRotation, insertKey } from './single-keys';
import { changeTickRate } from './tick-rate';
import { closeLoop, retimeSet, reverseSet } from './timing';
import type { Dialogue, KeyTool, Outcome } from './tool';

export const KEY_TOOLS: Readonly<Record<KeyToolName, KeyTool>> = {
  insertKey,
  deleteKey,
  enterRotation,
  convertToMatrixKeys,
  convertToSeparateKeys,
  removeRedundantKeys,
  retimeSet,
  reverseSet,
  closeLoop,
  extractRange,
  changeTickRate,
  copySetFromFile,
};

export async function runKeyTool(name: KeyToolName, cursor: Cursor, dialogue: Dialogue): Promise<Outcome> {
  requireEditable(cursor.document);
  const outcome = await KEY_TOOLS[name].run(cursor, dialogue);
  return { ...outcome, edits: inFileOrder(outcome.edits) };
}
