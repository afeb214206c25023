// Renames a frame inside the buffer of a CompressedAnimationSet, whose layout scene/compressed-set.ts describes.
import { memberOf, numberOf, numbersOf } from '../format/members';
import type { ObjectPiece } from '../format/piece';
import type { TextEdit } from '../format/span';
import { ValuePlaces } from '../format/value-places';
import { compressedSetOf } from '../scene/compressed-set';
import { bytesOf } from '../scene/mesh/packed';

// Places and sizes in DWORDs.
const TABLE_OFFSET = 1;
const FIRST_ANIMATION = 2;
const ANIMATION_HEAD = 4;
const VECTOR_KEY = 4;
const ROTATION_KEY = 5;

/** Edits of the piece's text, for a set whose buffer is sound and an ASCII `newName`. The keys stay as they are. */
export function renameInBuffer(piece: ObjectPiece, oldName: string, newName: string): TextEdit[] {
  const { dwords, size } = withNewTable(piece, oldName, newName);
  const places = new ValuePlaces(piece);
  const edits: TextEdit[] = [];
  const write = (index: number, value: number): void => {
    if (piece.values.numbers[index] !== value) edits.push({ ...places.span(index), text: String(value) });
  };
  write(memberOf(piece, 'CompressedBlockSize').start, size);
  write(memberOf(piece, 'BufferLength').start, dwords.length);

  // The last DWORD that both buffers have is rewritten together with all that comes or goes after it.
  const { start, numbers } = memberOf(piece, 'CompressedData');
  const last = Math.min(numbers.length, dwords.length) - 1;
  for (let i = 0; i < last; i++) write(start + i, dwords[i]);
  const gap = places.text({ start: places.span(start).end, end: places.span(start + 1).start });
  const separator = /^,\s*$/.test(gap) ? gap : ',';
  return [
    ...edits,
    { ...places.span(start + last, start + numbers.length - 1), text: dwords.slice(last).join(separator) },
  ];
}

function withNewTable(piece: ObjectPiece, oldName: string, newName: string): { dwords: number[]; size: number } {
  const written = numbersOf(piece, 'CompressedData');
  const oldTable = new Uint8Array(bytesOf(written).buffer).subarray(
    written[TABLE_OFFSET],
    numberOf(piece, 'CompressedBlockSize'),
  );
  const dwords = Array.from(written);
  const table: number[] = [];
  let at = FIRST_ANIMATION;
  for (const { target } of compressedSetOf(piece).tracks) {
    const [offset, scales, rotations, translations] = written.subarray(at, at + ANIMATION_HEAD);
    // The other names keep their bytes, as their code page is only a guess.
    const name =
      target === oldName ? new TextEncoder().encode(newName) : oldTable.subarray(offset, oldTable.indexOf(0, offset));
    dwords[at] = table.length;
    table.push(...name, 0);
    at += ANIMATION_HEAD + (scales + translations) * VECTOR_KEY + rotations * ROTATION_KEY;
  }
  dwords.length = at;
  dwords[TABLE_OFFSET] = at * 4;
  for (let i = 0; i < table.length; i += 4) {
    dwords.push(table.slice(i, i + 4).reduceRight((dword, byte) => dword * 256 + byte));
  }
  return { dwords, size: at * 4 + table.length };
}
