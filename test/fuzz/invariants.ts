// What holds for any input at all. Each function throws at the first thing that does not.
import assert from 'node:assert/strict';
import { boundsOf } from '../../core/animation/bounds';
import { parseMix } from '../../core/animation/mix';
import { checkDocument } from '../../core/checks/check';
import { readBytes } from '../../core/format/bytes';
import { readText, type XDocument } from '../../core/format/document';
import { applyEdits } from '../../core/format/edit';
import { objectPathAt } from '../../core/format/object-path';
import type { ObjectPiece } from '../../core/format/piece';
import { editText, type Span, type TextEdit } from '../../core/format/span';
import { ValuePlaces } from '../../core/format/value-places';
import { sceneOf } from '../../core/scene/build';
import { poseOf } from '../models';
import { withPlaces } from '../core/format/with-places';

function assertInside({ start, end }: Span, length: number, what: string): void {
  assert.ok(0 <= start && start <= end && end <= length, `${what} is at ${start}..${end} of ${length}`);
}

function assertSpansInside({ pieces, starts, tree }: XDocument): void {
  for (const fault of tree.faults) assertInside(fault, starts[pieces.length], fault.code);
  for (const piece of pieces) {
    for (const fault of piece.faults) assertInside(fault, piece.text.length, fault.code);
    if ('nameSpan' in piece) assertInside(piece.nameSpan, piece.text.length, 'a name');
    if (piece.kind === 'object') assertValuesInside(piece);
  }
}

function assertValuesInside(piece: ObjectPiece): void {
  const { numbers, memberStarts, miscounts } = piece.values;
  const places = new ValuePlaces(piece);
  assert.ok(numbers.every(Number.isFinite), 'a value is not finite');
  assertInside({ start: 0, end: memberStarts[memberStarts.length - 1] }, numbers.length, 'the members');
  assertInside(places.span(0, numbers.length - 1), piece.text.length, 'the values');
  for (const miscount of miscounts) assertInside(places.spanOfMiscount(miscount), piece.text.length, 'a miscount');
}

function assertLinesAgree({ lines }: XDocument, text: string, offset: number): void {
  const before = text.slice(0, offset).split(/\r\n|\r|\n/);
  if (text.startsWith('\r\n', Math.max(0, offset - 1)) && offset > 0) return;
  const position = { line: before.length - 1, character: before[before.length - 1].length };
  assert.deepEqual([lines.positionAt(offset), lines.offsetAt(position)], [position, offset]);
}

export function assertReadable(text: string): void {
  const document = readText(text);
  assert.equal(document.textOf(), text);
  assertSpansInside(document);
  for (const offset of [0, text.length >> 1, text.length]) assertLinesAgree(document, text, offset);
}

export function assertEditable(text: string, edits: TextEdit[]): void {
  const old = readText(text);
  const edited = applyEdits(old, edits);
  assert.deepEqual(edited.pieces.map(withPlaces), readText(editText(text, edits)).pieces.map(withPlaces));
  for (const { start } of edits) assertLinesAgree(edited, edited.textOf(), Math.min(start, edited.textOf().length));
}

/** Takes a file through all that the command and the preview do with it. */
export function assertUsable(bytes: Uint8Array): void {
  const document = readBytes(bytes);
  assertSpansInside(document);
  for (const diagnostic of checkDocument(document)) {
    assertInside(diagnostic, document.starts[document.pieces.length], diagnostic.code);
    assert.doesNotMatch(diagnostic.message, /\p{Cc}|undefined/u);
    objectPathAt(document, diagnostic.start);
  }
  const scene = sceneOf(document);
  const states = scene.sets.slice(0, 3).map((_, set) => ({ set, time: 0.3 }));
  for (const mix of [{}, { states }]) boundsOf(scene, poseOf(scene, parseMix(mix)));
  for (const { mesh } of scene.meshes) {
    const { positions, normals, indices } = mesh.geometry;
    assert.equal(normals.length, positions.length);
    assert.ok(
      indices.every((index) => index * 3 < positions.length),
      'an index is beyond the vertices',
    );
  }
}
