// Every short cut that an edit takes, held against a fresh read of the same text.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkDocument } from '../../../core/checks/check';
import { readText, XDocument } from '../../../core/format/document';
import { applyEdits } from '../../../core/format/edit';
import { editText } from '../../../core/format/span';
import { BLOCK } from '../../../core/format/values/block';
import { ValueLayout } from '../../../core/format/text/value-layout';
import { ValuePlaces } from '../../../core/format/value-places';
import { sceneOf } from '../../../core/scene/build';
import { giantMesh, HEADER, objectOf } from './inspect';
import { withPlaces } from './with-places';

const GIANT = giantMesh(2 * BLOCK + 77);

const MATRIX = '1.0,0.0,0.0,0.0, 0.0,1.0,0.0,0.0, 0.0,0.0,1.0,0.0, 0.0,0.0,0.0,1.0;;';
const SOUND = `${HEADER}AnimTicksPerSecond { 30; }
Material Red { 1.0;0.0;0.0;1.0;; 1.0; 0.0;0.0;0.0;; 0.0;0.0;0.0;; TextureFilename { "a.png"; } }
Frame Arm {
  FrameTransformMatrix { ${MATRIX} }
  Mesh {
    3; 0.0;0.0;0.0;, 1.0;0.0;0.0;, 0.0;1.0;0.0;; 1; 3;0,1,2;;
    MeshMaterialList { 1; 1; 0;; { Red } }
    XSkinMeshHeader { 1; 1; 1; }
    SkinWeights { "Arm"; 3; 0,1,2; 1.0,1.0,1.0; ${MATRIX} }
  }
}
AnimationSet Wave {
  Animation {
    { Arm }
    AnimationKey { 0; 2; 0;4;1.0,0.0,0.0,0.0;;, 9;4;0.0,1.0,0.0,0.0;;; }
    AnimationKey { 2; 1; 0;3;0.0,0.0,0.0;;; }
  }
}
`;

const DECLARING = `${HEADER}template Pair { DWORD a; FLOAT b; }
Pair { 1; 2.0; }
template List { DWORD n; array Pair pairs[n]; [Pair] }

List { 1; 1; 2.0;; Pair P { 3; 4.0; } Vector { 1.0; 2.0; 3.0; } }
`;

const TYPED = [
  '',
  '0',
  '1',
  '2',
  '7',
  '-',
  '.',
  '0,5',
  '.5',
  '1e3',
  '1.0;',
  '12345678901',
  ';',
  ',',
  ' ',
  '\r',
  '\n',
  'x',
  '{',
  '}',
  '"',
  '//',
  '/*',
  'é',
];

const keystroke = fc.record({
  place: fc.noBias(fc.nat(1e6)),
  /** Half of them land where one block of values meets the next. */
  nearSeam: fc.option(fc.integer({ min: -12, max: 12 }), { freq: 2, nil: undefined }),
  removed: fc.constantFrom(0, 0, 1, 1, 2, 40),
  text: fc.constantFrom(...TYPED),
  isUndone: fc.boolean(),
});

/** All that a user can see of a document. */
function seenOf(document: XDocument, offsets: number[]) {
  const { lines } = document;
  const diagnostics = checkDocument(document).map(({ fixes, ...rest }) => ({
    ...rest,
    position: lines.positionAt(rest.start),
    fixes: fixes?.map((fix) => ({ ...fix, edits: fix.edits() })),
  }));
  const positions = offsets.map((offset) => lines.positionAt(offset));
  const { frames, sets } = sceneOf(document);
  return { diagnostics, positions, offsets: positions.map((each) => lines.offsetAt(each)), frames, sets };
}

/** As if the reader had noted nothing, so that every rule and every place takes the long way. */
function withoutWriting({ pieces }: XDocument) {
  return new XDocument(pieces.map((piece) => (piece.kind === 'object' ? { ...piece, writing: undefined } : piece)));
}

function typing(original: string) {
  return fc.property(fc.array(keystroke, { minLength: 1, maxLength: 4 }), (keystrokes) => {
    let text = original;
    let document = readText(text);
    seenOf(document, [text.length]);
    const apply = (edit) => {
      text = editText(text, [edit]);
      document = applyEdits(document, [edit]);
      const fresh = readText(text);
      assert.deepEqual(document.pieces.map(withPlaces), fresh.pieces.map(withPlaces));
      const offsets = [edit.start, edit.start + 1, edit.start + 99, text.length].map((at) => Math.min(at, text.length));
      const seen = seenOf(document, offsets);
      assert.deepEqual(seen, seenOf(fresh, offsets));
      assert.deepEqual(seen.diagnostics, seenOf(withoutWriting(fresh), offsets).diagnostics);
    };
    for (const { place, nearSeam, removed, text: typed, isUndone } of keystrokes) {
      const seams = document.tree.objects.flatMap(
        ({ piece, start }) => piece.writing?.giant?.blocks.map((block) => start + block.start) ?? [],
      );
      const wanted = nearSeam === undefined || seams.length === 0 ? place : seams[place % seams.length] + nearSeam;
      const start = wanted % (text.length + 1);
      const gone = text.slice(start, start + removed);
      apply({ start, end: start + gone.length, text: typed });
      if (isUndone) apply({ start, end: start + typed.length, text: gone });
    }
  });
}

describe('a document that is typed in', () => {
  it.each([
    ['a model that has no finding', SOUND, 150],
    [
      'a model with findings across objects',
      SOUND.replace('{ 30; }', '{ 0; }').replaceAll('Arm', '腕').replace('{ Red }', '{ Blue }'),
      100,
    ],
    ['a model that declares templates', DECLARING, 300],
    ['a sample', fs.readFileSync('samples/flag.x', 'utf8'), 30],
    ['a mesh of many blocks', GIANT, 30],
  ])('equals a fresh read of %s', { timeout: 120_000 }, (_, text, numRuns) => {
    fc.assert(typing(text), { seed: 8, numRuns });
  });

  it('equals a fresh read all the while that vertices are typed into a mesh', () => {
    let document = readText(GIANT);
    let at = GIANT.indexOf('400.25');
    for (const text of '-1.5;x;3.0;,\r\n7.0;') {
      document = applyEdits(document, [{ start: at, end: at++, text }]);
      const fresh = readText(document.textOf());
      assert.deepEqual(document.pieces.map(withPlaces), fresh.pieces.map(withPlaces));
      assert.deepEqual(seenOf(document, [at]), seenOf(fresh, [at]));
    }
  });

  it('reads no object again for a comment behind a template, or while one stays broken', () => {
    const typed = (original: XDocument, at: number, word: string) =>
      [...word].reduce((document, text, n) => applyEdits(document, [{ start: at + n, end: at + n, text }]), original);
    const lastObject = (document: XDocument) => document.tree.objects.at(-1).piece;
    const document = readText(DECLARING);
    const commented = typed(document, DECLARING.indexOf('\n\nList') + 1, '// hello');
    expect(lastObject(commented)).toBe(lastObject(document));
    expect(checkDocument(commented).map(({ code }) => code)).toEqual(checkDocument(document).map(({ code }) => code));
    expect(checkDocument(commented).map(({ code }) => code)).toContain('child-restricted');
    const at = DECLARING.indexOf('DWORD a');
    const broken = typed(document, at, 'x');
    expect(lastObject(broken)).not.toBe(lastObject(document));
    expect(lastObject(typed(broken, at, 'yz'))).toBe(lastObject(broken));
  });

  it('starts to report what a change of values alone has broken', () => {
    const codesAfter = (before: string, after: string) => {
      const document = readText(SOUND);
      expect(checkDocument(document)).toEqual([]);
      const start = SOUND.indexOf(before);
      const edited = applyEdits(document, [{ start, end: start + before.length, text: after }]);
      return checkDocument(edited).map(({ code }) => code);
    };
    expect(codesAfter('"Arm"', '"Leg"')).toEqual(['bone-unknown']);
    expect(codesAfter('1.0,1.0,1.0;', '0.5,1.0,1.0;')).toEqual(['skin-weight-sum']);
    expect(codesAfter('{ 1; 1; 0;;', '{ 1; 1; 4;;')).toEqual(['index-out-of-range']);
    expect(codesAfter('{ 2; 1;', '{ 0; 1;')).toContain('key-block-duplicate');
    expect(codesAfter('{ 1.0,0.0,0.0,0.0', '{ 2.0,0.0,0.0,0.0')).toEqual(['key-component-missing']);
  });
});

describe('the places of values', () => {
  it('are the same block by block as in one scan', () => {
    const mesh = objectOf(readText(GIANT), 'Mesh');
    expect(mesh.writing?.giant?.blocks.length).toBeGreaterThan(5);
    const whole = new ValueLayout(mesh.text, mesh.valuesStart);
    expect(whole.length).toBe(mesh.values.numbers.length);
    for (const index of [0, BLOCK - 1, BLOCK, 3 * BLOCK + 1, whole.length - 1]) {
      const span = new ValuePlaces(mesh).span(index);
      expect(span).toEqual(whole.span(index));
      expect(Number(mesh.text.slice(span.start, span.end))).toBe(mesh.values.numbers[index]);
      expect([span.start - 1, span.start].map((at) => new ValuePlaces(mesh).indexBefore(at))).toEqual([
        index - 1,
        index,
      ]);
    }
  });
});
