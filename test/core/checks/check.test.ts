import fs from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { checkDocument, isBroken, MOST_DIAGNOSTICS } from '../../../core/checks/check';
import { isError } from '../../../core/checks/diagnostic';
import { checkPiece } from '../../../core/checks/piece-rules';
import { readBytes } from '../../../core/format/bytes';
import { readText } from '../../../core/format/document';
import { applyEdits } from '../../../core/format/edit';
import { diagnosticsOf, expectFixed, expectReported, HEADER, IDENTITY, keyed, unmarked } from './marked';

const CASES = 'test/fixtures/cases';
const INTEGER = 'Vector { 1; 0.0; 0.0; }\n';

describe('faults of the reader', () => {
  it('reports braces', () => {
    expectReported('Frame A { } «}»', 'brace-extra');
    expectFixed('Frame A { }}', 'Frame A { }');
    expectReported('«Frame» A { Frame B { }', 'brace-missing');
  });

  it('closes an object where its indentation ends', () => {
    expectFixed(
      'Frame A {\n  Frame B { // arm\n\n  Frame C { }\n}',
      'Frame A {\n  Frame B { // arm\n  }\n\n  Frame C { }\n}',
    );
  });

  it('closes an object before the end-of-file mark', () => {
    const document = readText(`${HEADER}Frame A {\n\x1a`);
    const edits = checkDocument(document)[0].fixes?.[0].edits() ?? [];
    expect(applyEdits(document, edits).textOf()).toBe(`${HEADER}Frame A {\n}\n\x1a`);
  });

  it('does not say that loaders bear a surplus } inside an object', () => {
    const [inside, between] = ['Frame A {\n  Frame B { }}\n  Frame C { }\n}', 'Frame A { } }'].map(
      (text) => checkDocument(readText(HEADER + text))[0].message,
    );
    expect(inside).toBe('This } closes nothing. Remove it. Direct3D refuses the file.');
    expect(between).toContain('assimp and Irrlicht load it');
  });

  it('gives one error for a lost heading, and one for a lost quote', () => {
    expectReported(`Frame A {\n  «1.0»${IDENTITY.slice(3)}\n  }\n}`, 'text-unexpected');
    expect(expectReported('TextureFilename { a.png«"»; }', 'string-unclosed').message).toContain('never opened');
    expect(expectReported('TextureFilename { «"»; }', 'string-unclosed').message).toContain('never closed');
    expect(expectReported('Vector { 1.0«"»; 2.0; 3.0; }', 'string-unclosed').message).toContain('never closed');
  });

  it('closes a string where its text ends, unless it has none', () => {
    expectFixed('TextureFilename { "my skin.png; }', 'TextureFilename { "my skin.png"; }');
    expect(diagnosticsOf('TextureFilename { a.png"; }')[0].fixes).toEqual([]);
  });

  it('sees a target that lacks its braces', () => {
    const model = keyed('2; 1; 0;3;0.0,0.0,0.0;;;');
    expectFixed(model.replace('{ Arm }', 'Arm'), model);
    expect(expectReported('Frame A { }\n«Anim»', 'text-unexpected').message).toContain('belongs to no object');
    expect(expectReported('Frame A { Frame B { }\n«Fra»\n}', 'text-unexpected').message).toContain('Type Name {');
  });

  it('blames the right key for an extra value that fits by luck', () => {
    const model = keyed('0; 2;', '4;«4»;1.0,1.0,0.0,0.0,0.0;;,', '5;4;1.0,0.0,0.0,0.0;;;');
    expectReported(model, 'key-value-count');
  });

  it('points out a decimal comma', () => {
    const { message } = expectReported(keyed('2; 1; 0;«3»;0,25,0.0,1.0;;;'), 'key-value-count');
    expect(message).toContain('If 0,25 is one number, write 0.25.');
  });

  it('changes full-width spaces, but not those in strings', () => {
    const model = (space: string): string => `TextureFilename {${space}${space}"a\u3000b.png";${space}}`;
    expectFixed(model('\u3000'), model(' '));
  });

  it('gives one error for a file of another format', () => {
    const found = checkDocument(readText('MEMORY\n{\n  FLASH : ORIGIN = 0x0, LENGTH = 64K\n}\n}\nENTRY(x);'));
    expect(found.map(({ code }) => code)).toEqual(['header-invalid']);
  });

  it('gives one error, and no fixes, wherever binary data is cut', () => {
    const bytes = fs.readFileSync(`${CASES}/binary-plain.x`);
    const results = Array.from({ length: bytes.length - 17 }, (_, i) =>
      checkDocument(readBytes(bytes.subarray(0, 17 + i))),
    );
    const codes = new Set(results.map((found) => found.map(({ code }) => code).join()));
    expect([...codes].filter(Boolean)).toEqual(['data-truncated']);
    expect(results.flat().flatMap(({ fixes }) => fixes)).toEqual([]);
  });
});

describe('limits', () => {
  it('reports a model that multiplies past a million frames', () => {
    const levels = Array.from({ length: 21 }, (_, i) => `Frame F${i + 1} { { F${i} } { F${i} } }`);
    expect(diagnosticsOf(`Frame F0 {} ${levels.join('\n')}`).filter(isError)).toMatchObject([{ code: 'limit-frames' }]);
  });

  it('keeps errors when there are too many diagnostics', () => {
    const found = diagnosticsOf(INTEGER + 'AnimTicksPerSecond { 0; }'.repeat(MOST_DIAGNOSTICS));
    expect(found).toHaveLength(MOST_DIAGNOSTICS + 1);
    expect(found.slice(0, 2).map(({ code }) => code)).toEqual(['limit-diagnostics', 'tick-rate-invalid']);
  });

  it('never leaves out why reading stopped', () => {
    const found = diagnosticsOf('AnimTicksPerSecond { 0; }'.repeat(MOST_DIAGNOSTICS + 9) + 'Frame {'.repeat(1001));
    expect(found.slice(-2).map(({ code }) => code)).toEqual(['limit-diagnostics', 'limit-depth']);
  });

  it('folds a habit into one warning for the file, whose fix repairs it everywhere', () => {
    const body = INTEGER.repeat(MOST_DIAGNOSTICS + 9);
    expect(diagnosticsOf(body)).toMatchObject([{ message: expect.stringContaining('(508 more like this) Direct3D') }]);
    expectFixed(body, body.replaceAll('{ 1;', '{ 1.0;'));
  });
});

describe('editing', () => {
  it('calls a piece broken for its own errors only', () => {
    const brokenIn = (body: string): string[] =>
      readText(unmarked(body)).pieces.flatMap((piece) =>
        piece.kind === 'object' && isBroken(piece) ? piece.type : [],
      );
    expect(brokenIn(keyed('2; 2; 0;3;0.0,0.0,0.0;;;'))).toEqual(['AnimationKey']);
    expect(brokenIn(keyed('2; 1; 0;3;1,0.0,0.0;;;').replace('{ Arm }', '{ Leg }'))).toEqual([]);
  });

  it('does not check an untouched piece again, but moves what it found', () => {
    const before = readText(`${HEADER}Frame A {}\nFrame B {}\nMatrix4x4 { 1${IDENTITY.slice(3)} }`);
    const after = applyEdits(before, [{ start: HEADER.length, end: HEADER.length, text: '// new\n' }]);
    expect(checkPiece(after.pieces[5])).toBe(checkPiece(before.pieces[5]));
    expect(checkDocument(after)[0].start).toBe(checkDocument(before)[0].start + '// new\n'.length);
  });

  it('stays inside the file, and agrees with a fresh read, whatever is typed', () => {
    const texts = ['samples/rotation-keys.x', 'test/fixtures/blend/rig.x', `${CASES}/named-material-references.x`];
    const typed = fc.constantFrom(
      '',
      '0',
      '7',
      '-',
      '.',
      ';',
      ',',
      '{',
      '}',
      '"',
      'x',
      '，',
      '\n',
      '99999999999',
      '1e999',
    );
    const change = fc.tuple(fc.nat(), fc.nat(30), typed);
    const property = fc.property(fc.constantFrom(...texts), fc.array(change, { maxLength: 3 }), (file, changes) => {
      let document = readText(fs.readFileSync(file, 'utf8'));
      for (const [place, removed, text] of changes) {
        checkDocument(document);
        const { length } = document.textOf();
        const start = place % length;
        document = applyEdits(document, [{ start, end: Math.min(length, start + removed), text }]);
      }
      const found = checkDocument(document);
      const spans = found.flatMap((each) => [each, ...(each.fixes ?? []).flatMap((fix) => fix.edits())]);
      const { length } = document.textOf();
      expect(spans.filter(({ start, end }) => !(0 <= start && start <= end && end <= length))).toEqual([]);
      expect(found.filter(({ message }) => /undefined|says NaN/.test(message))).toEqual([]);
      expect(JSON.stringify(found)).toBe(JSON.stringify(checkDocument(readText(document.textOf()))));
    });
    fc.assert(property, { seed: 2, numRuns: 120 });
  });
});

describe('reference cases', () => {
  const entries: { file: string; errors: boolean; errorLine?: [number, number] }[] = JSON.parse(
    fs.readFileSync(`${CASES}/expected.json`, 'utf8'),
  );

  it.each(entries)('$file', ({ file, errors, errorLine = [1, Infinity] }) => {
    const document = readBytes(fs.readFileSync(`${CASES}/${file}`));
    const lines = checkDocument(document)
      .filter(isError)
      .map(({ start }) => document.lines.positionAt(start).line + 1);
    expect(lines).toHaveLength(errors ? 1 : 0);
    expect(lines.filter((line) => line < errorLine[0] || line > errorLine[1])).toEqual([]);
  });
});

it.each(fs.readdirSync('samples').filter((name) => name.endsWith('.x')))(
  'has no error or warning for the sample %s',
  (name) => {
    const found = checkDocument(readBytes(fs.readFileSync(`samples/${name}`)));
    expect(found.filter(({ severity }) => severity !== 'info')).toEqual([]);
  },
);
