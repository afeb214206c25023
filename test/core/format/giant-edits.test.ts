// The short cuts of an edit in a giant object: that they are taken, and that they change nothing.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { checkDocument } from '../../../core/checks/check';
import { readText, type XDocument } from '../../../core/format/document';
import { applyEdits } from '../../../core/format/edit';
import { editText } from '../../../core/format/span';
import { haveSameSkeleton } from '../../../core/format/skeleton';
import { ropeOf } from '../../../core/format/text/excerpts';
import { Rope } from '../../../core/format/text/rope';
import { BLOCK } from '../../../core/format/values/block';
import { LazyNumbers } from '../../../core/format/values/lazy-numbers';
import { giantMesh, HEADER, objectOf } from './inspect';
import { withPlaces } from './with-places';

const MESH = giantMesh(4 * BLOCK).replace(/MeshTextureCoords.*/, 'XSkinMeshHeader { 0; 0; 0; }');
const meshOf = (document: XDocument) => objectOf(document, 'Mesh');

/** `^` in `place` marks where the edit starts. */
function editAt(place: string, removed: number, text: string) {
  const start = MESH.indexOf(place.replace('^', '')) + place.indexOf('^');
  return { start, end: start + removed, text };
}

function seenOf(document: XDocument) {
  const findings = checkDocument(document).map(({ code, start, end, message }) => {
    return { code, message, from: document.lines.positionAt(start), to: document.lines.positionAt(end) };
  });
  return { findings, last: document.lines.positionAt(document.starts.at(-1)), pieces: document.pieces.map(withPlaces) };
}

function edited(edits, text = MESH) {
  const before = readText(text);
  seenOf(before);
  const after = applyEdits(before, edits);
  assert.deepEqual(seenOf(after), seenOf(readText(editText(text, edits))));
  assert.deepEqual(seenOf(before), seenOf(readText(text)));
  return { before: meshOf(before), after: meshOf(after), codes: checkDocument(after).map(({ code }) => code) };
}

describe('an edit in a giant mesh', () => {
  it.each([
    ['a digit more', editAt('\n2000.2^5', 0, '7')],
    ['a digit replaced', editAt('\n2000.^25', 1, '7')],
    ['a sign', editAt('\n^2000.25', 0, '-')],
    ['the first coordinate', editAt('\n^0.25', 1, '99')],
    ['no decimals left', editAt('\n2000.^25', 6, '')],
  ])('only retouches a float: %s', (_, edit) => {
    const { before, after, codes } = edited([edit]);
    expect([haveSameSkeleton(before, after), codes]).toEqual([true, []]);
  });

  it.each([
    ['a float made an integer', editAt('\n2000^.25', 1, ''), ['integer-as-float']],
    ['a float without its first digit', editAt('\n^2000.25', 4, ''), ['number-form']],
    ['a letter', editAt('\n2000.^25', 0, 'x'), ['number-malformed']],
    ['a separator after a comma', editAt(',^\r\n2000.25', 0, ';'), ['separator-extra']],
    ['a vertex more', editAt('\n^2000.25', 0, '1.0;2.0;3.0;,\r\n'), ['count-mismatch']],
    ['an index', editAt(',2001,^2002;', 0, '9'), ['index-out-of-range']],
    ['a block comment', editAt('\n^2000.25', 0, '/* a */'), ['comment-block']],
    ['the name', editAt('Mesh ^Big', 0, 'Very'), []],
    ['a line break between CR and LF', editAt('\r^\n2000.25', 0, '\r'), []],
  ])('reads only the blocks around %s', (_, edit, expected) => {
    const { before, after, codes } = edited([edit]);
    expect(ropeOf(after)).toBeDefined();
    expect([haveSameSkeleton(before, after), codes]).toEqual([false, expected]);
  });

  it.each(['}', '{', '/*', '"', 'Frame {'])('reads on through the later blocks after a %s', (text) => {
    expect(edited([editAt('\n^2000.25', 0, text)]).codes).not.toEqual([]);
  });

  it('takes in what followed the mesh, once its brace is gone', () => {
    const text = MESH.replace(/XSkinMeshHeader[^]*/, '}\r\n7; 8;');
    const start = text.indexOf('}');
    expect(edited([{ start, end: start + 1, text: '' }], text).after.text.slice(-5)).toBe('7; 8;');
  });

  it('keeps all the text when no more than a block of values is left, in many short blocks', () => {
    let text = MESH;
    let document = readText(text);
    const replace = (from: string, upTo: string, typed: string) => {
      const edit = { start: text.indexOf(from), end: text.indexOf(upTo), text: typed };
      text = editText(text, [edit]);
      document = applyEdits(document, [edit]);
    };
    for (let n = 0; n < 8; n++) replace('\n1000.25', '\n1000.25', '\n1.0;2.0;3.0;,');
    replace('\n1420.25', '\nXSkin', '');
    replace('\n0.25', '\n1300.25', '');
    expect(document.textOf()).toBe(text);
  });

  it('counts the separators after 1.#QNAN0 alike, wherever the blocks meet', () => {
    const text = `${HEADER}Custom { ${'1.5;'.repeat(3 * BLOCK)}1.#QNAN0;${'1.5;'.repeat(5 * BLOCK)} }`;
    const start = text.indexOf('1.5');
    expect(checkDocument(applyEdits(readText(text), [{ start, end: start + 40, text: '' }]))).toEqual([]);
  });

  it('is checked without a look at the whole text or at the numbers, if it retouches a float', () => {
    const before = readText(MESH);
    seenOf(before);
    const edit = editAt('\n2000.2^5', 0, '7');
    const after = applyEdits(before, [edit]);
    const mesh = meshOf(after);
    // Its length is all that may be asked of the joined text.
    Object.assign(mesh, { text: { length: mesh.text.length } });
    const copies = vi.spyOn(LazyNumbers.prototype, 'all', 'get');
    onTestFinished(() => copies.mockRestore());
    expect(checkDocument(after)).toEqual([]);
    const next = applyEdits(after, [edit]);
    const { line } = next.lines.positionAt(edit.start);
    const [start, end] = [0, Infinity].map((character) => after.lines.offsetAt({ line, character }));
    expect(after.slice({ start, end })).toBe('2000.2750000;-0.500000;1.000000;,');
    expect([checkDocument(next), copies.mock.calls]).toEqual([[], []]);
  });

  it('applies many cursors at once', () => {
    const edits = Array.from({ length: 12 }, (_, n) => editAt(`\n${2000 + n}.^25`, 1, '00'));
    expect(ropeOf(edited(edits).after)).toBeDefined();
  });

  it('goes on reporting a face while vertices are retouched', () => {
    const { before, after, codes } = edited([editAt('\n2000.2^5', 0, '7')], MESH.replace(',2002;', ',9999;'));
    expect([haveSameSkeleton(before, after), codes]).toEqual([true, ['index-out-of-range']]);
  });

  it('does not retouch what the checks take for faces', () => {
    const template = 'template Mesh { DWORD nVertices; array Vector faces[nVertices]; }';
    const text = MESH.replace('Mesh', `${template} Mesh`).replace(/;;\r\n[^]*/, ';;}');
    const start = text.indexOf('\n2000.25') + 1;
    const { before, after } = edited([{ start, end: start, text: '1' }], text);
    expect([after.values.miscounts, haveSameSkeleton(before, after)]).toEqual([[], false]);
  });

  it('keeps an edited mesh while the object after it is typed in', () => {
    const once = applyEdits(readText(MESH), [editAt('\n2000.^25', 1, '7')]);
    expect(meshOf(applyEdits(once, [editAt('XSkinMeshHeader {^ 0;', 2, '1')]))).toBe(meshOf(once));
  });

  it('gives each version its own numbers, whichever is asked first', () => {
    const versions = [readText(MESH)];
    for (const edit of [editAt('\n2000.^25', 1, '7'), editAt('\n2001.^25', 1, '0'), editAt('\n2000.^25', 1, '5')])
      versions.push(applyEdits(versions.at(-1), [edit]));
    const xs = (version: number) => [2000, 2001].map((n) => meshOf(versions[version]).values.numbers[1 + 3 * n]);
    expect([2, 3, 0, 1].map(xs)).toEqual([
      [2000.75, 2001.05],
      [2000.55, 2001.05],
      [2000.25, 2001.25],
      [2000.75, 2001.25],
    ]);
  });
});

describe('a rope', () => {
  it('equals the string that has had the same edits', () => {
    const stretch = fc.tuple(fc.nat(40), fc.nat(8)).map(([start, length]) => ({ start, end: start + length }));
    const steps = fc.array(fc.tuple(stretch, fc.string({ maxLength: 6 }), stretch), { maxLength: 12 });
    const property = fc.property(steps, (list) => {
      let text = 'The quick brown fox jumps over the dog';
      let rope = new Rope([text]);
      for (const [span, typed, { start, end }] of list) {
        text = editText(text, [{ ...span, text: typed }]);
        rope = rope.edited({ ...span, text: typed });
        expect([rope.whole, rope.slice(start, end), rope.slice(start), rope.charAt(start - 1)]).toEqual([
          text,
          text.slice(start, end),
          text.slice(start),
          text.charAt(start - 1),
        ]);
      }
    });
    fc.assert(property, { seed: 8, numRuns: 200 });
  });

  it('lets go of old strands once more has been put in than it is long', () => {
    let rope = new Rope(['a'.repeat(100)]);
    for (let start = 1; start < 40; start++) rope = rope.edited({ start, end: 100, text: 'b'.repeat(100 - start) });
    expect(rope.whole).toBe('a'.padEnd(100, 'b'));
    expect(rope.strands.length).toBeLessThan(4);
  });

  it('stays the same text when it has too many strands', () => {
    const rope = new Rope(Array.from({ length: 3000 }, () => 'ab')).edited({ start: 1, end: 2, text: 'X' });
    expect([rope.slice(0, 5), rope.length]).toEqual(['aXaba', 6000]);
  });
});
