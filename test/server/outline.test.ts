import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { DocumentSymbol, FoldingRange, Range, SelectionRange, SymbolInformation } from 'vscode-languageserver';
import { readText } from '../../core/format/document';
import { rangeOf } from '../../server/documents';
import { frame, HEADER, IDENTITY, keys, RED, set, skinWeights, square } from '../models';
import { MODEL_URI, openMarked } from './navigation';

const TREES = { textDocument: { documentSymbol: { hierarchicalDocumentSymbolSupport: true } } };

function rows(symbols: DocumentSymbol[] = [], indent = ''): string[] {
  return symbols.flatMap(({ name, detail, children }) => [
    `${indent}${name} | ${detail}`.trimEnd(),
    ...rows(children, `${indent}  `),
  ]);
}

function chain(selection?: SelectionRange): Range[] {
  return selection ? [selection.range, ...chain(selection.parent)] : [];
}

describe('the outline', () => {
  test('is after each edit what it is for a file that was just opened', async () => {
    const typed = await openMarked('', TREES);
    let text = `${HEADER}${frame('Hip', IDENTITY, frame('Arm'))}${set('Walk', 'Arm', keys(2, [0, 1, 2, 3]))}`;
    await typed.open(MODEL_URI, text);
    for (const [old, replacement] of [
      ['Frame Hip', '\nFrame Hip'],
      ['Frame Arm', 'Frame\nForearm'],
      ['{ Arm }', '{ Forearm }'],
      ['2;', '1;'],
      ['AnimationSet', 'AnimTicksPerSecond { 30; } AnimationSet'],
      ['}\n}', '\n}'],
    ]) {
      await typed.ask('documentSymbol');
      const start = text.indexOf(old);
      expect(start).toBeGreaterThan(0);
      await typed.change(MODEL_URI, rangeOf(readText(text), { start, end: start + old.length }), replacement);
      text = text.replace(old, replacement);
      const opened = await openMarked(text.slice(HEADER.length), TREES);
      expect(await typed.ask('documentSymbol')).toEqual(await opened.ask('documentSymbol'));
    }
  });

  test('gives a length at the guessed rate where key times are numbers of frames', async () => {
    const { ask } = await openMarked(set('Walk', 'Hip', keys(2, [0, 0, 0, 0], [50, 0, 1, 0])), TREES);
    expect(rows(await ask('documentSymbol'))[0]).toBe('Walk | ~2.0 s · 1 frame');
  });

  test('names each object and says what is in it', async () => {
    const mesh = square([0, 0, 0], RED, skinWeights('Hip', 1)).replace(
      /Material \{[^}]*/,
      '$& TextureFilename { "a.bmp"; }',
    );
    const walk = set('Walk', 'Hip', keys(2, [0, 0, 0, 0], [30, 0, 1, 0]), keys(1, [0, 1, 1, 1]));
    const { ask } = await openMarked(
      `template T { }\n${frame('Hip', IDENTITY, mesh)}AnimTicksPerSecond { 30; }\n${walk}`,
      TREES,
    );
    expect(rows(await ask('documentSymbol'))).toEqual([
      'T | template',
      'Hip | Frame',
      '  FrameTransformMatrix |',
      '  Mesh | 4 vertices · 1 face',
      '    MeshMaterialList | 1 material',
      '      Material | a.bmp',
      '        TextureFilename | a.bmp',
      '    Hip | SkinWeights · 4 vertices',
      'AnimTicksPerSecond | 30 ticks per second',
      'Walk | 1.0 s · 1 frame',
      '  Hip | translation, scale',
      '    AnimationKey | translation · 2 keys',
      '    AnimationKey | scale · 1 key',
    ]);
  });

  test('ends an object at its brace, or with what it holds', async () => {
    const { ask, textIn } = await openMarked(
      'template T { } // }\nFrame A { } // B\nFrame B {\n  Frame C { }\n\n',
      TREES,
    );
    const symbols = await ask<DocumentSymbol[]>('documentSymbol');
    expect(symbols.map(({ range }) => textIn(range))).toEqual([
      'template T { }',
      'Frame A { }',
      'Frame B {\n  Frame C { }',
    ]);
  });

  test('is a flat list for an editor that takes no tree', async () => {
    const symbols = await (await openMarked('Frame A { Frame B { } }')).ask<SymbolInformation[]>('documentSymbol');
    expect(symbols.map(({ name, containerName }) => `${name} in ${containerName}`)).toEqual([
      'A in undefined',
      'B in A',
    ]);
  });

  test('of a huge file keeps the frames and sets', async () => {
    const { ask } = await openMarked(`Frame A { ${'Boolean { 0; }\n'.repeat(10_500)} } AnimationSet Last { }`, TREES);
    const all = rows(await ask('documentSymbol'));
    expect([all.length, all.at(-1)]).toEqual([10_000, 'Last | 0.0 s · 0 frames']);
  });
});

describe('folding', () => {
  const folds = async (lines: string[], rangeLimit?: number): Promise<string[]> => {
    const { ask } = await openMarked(lines.join('\r\n'), { textDocument: { foldingRange: { rangeLimit } } });
    return (await ask<FoldingRange[]>('foldingRange')).map((fold) =>
      `${fold.startLine}-${fold.endLine} ${fold.kind ?? ''}`.trim(),
    );
  };
  const mesh = ['Mesh {', '2;', '0.0;0.0;0.0;,', '1.0;0.0;0.0;;', '1;', '3;0,1,1;;', '}'];

  test('takes objects, templates, and arrays from their counts', async () => {
    expect(await folds([...mesh, 'template T {', 'DWORD a;', '}', 'Frame { }'])).toEqual(['1-6', '2-4', '5-6', '8-9']);
  });

  test('takes comments and regions', async () => {
    const lines = ['// a', '  # b', 'Frame { } // c', '// d', '// #region Legs', 'Frame { }', '#endregion'];
    expect(await folds(lines)).toEqual(['1-2 comment', '5-7 region']);
  });

  test("keeps to the editor's limit, and leaves out details first", async () => {
    expect(await folds([...mesh, ...mesh], 2)).toEqual(['1-6', '8-13']);
  });
});

describe('selection ranges', () => {
  test.each([
    [
      'Frame A { Mesh { 0;; 2; 3;0,1,2;, 3;4,‸5,6;; } }',
      [
        '5',
        '4,5,6',
        '3;4,5,6',
        '3;0,1,2;, 3;4,5,6',
        '0;; 2; 3;0,1,2;, 3;4,5,6',
        'Mesh { 0;; 2; 3;0,1,2;, 3;4,5,6;; }',
        'Frame A { Mesh { 0;; 2; 3;0,1,2;, 3;4,5,6;; } }',
      ],
    ],
    ['TextureFilename { "a ‸b"; }', ['a b', '"a b"', 'TextureFilename { "a b"; }']],
    ['Animation { { A‸rm } }', ['Arm', '{ Arm }', 'Animation { { Arm } }']],
    ['Frame A‸rm { }', ['Arm', 'Frame Arm', 'Frame Arm { }']],
    ['template T { DW‸ORD a; }', ['DWORD', 'DWORD a', 'template T { DWORD a; }']],
  ])('grow from %s', async (marked, steps) => {
    const { ask, textIn, position } = await openMarked(marked);
    const [selection] = await ask<SelectionRange[]>('selectionRange', { positions: [position] });
    expect(chain(selection).map(textIn).slice(0, -1)).toEqual(steps);
  });
});

test('in a damaged file every answer is still well formed', async () => {
  const sample = readFileSync(new URL('../../samples/rotation-keys.x', import.meta.url), 'utf8').slice(17);
  const insertion = fc.constantFrom(
    '',
    ';',
    '{',
    '}',
    '"',
    '\n',
    '9',
    '<',
    '//',
    ' Frame ',
    ' template ',
    ' template T { [',
  );
  const holds = (outer: Range, inner: Range): boolean =>
    [
      [outer.start, inner.start],
      [inner.start, inner.end],
      [inner.end, outer.end],
    ].every(([a, b]) => (a.line - b.line || a.character - b.character) <= 0);
  const isSound = ({ name, range, selectionRange, children = [] }: DocumentSymbol): boolean =>
    name.trim() !== '' &&
    holds(range, selectionRange) &&
    children.every((child) => holds(range, child.range) && isSound(child));
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(fc.nat(sample.length), fc.nat(12), insertion), { minLength: 2, maxLength: 8 }),
      async (edits) => {
        const text = edits.reduce(
          (edited, [at, length, added]) => edited.slice(0, at) + added + edited.slice(at + length),
          sample,
        );
        const { ask } = await openMarked(text, TREES);
        expect((await ask<DocumentSymbol[]>('documentSymbol')).filter((symbol) => !isSound(symbol))).toEqual([]);
        const folds = await ask<FoldingRange[]>('foldingRange');
        expect(folds.filter(({ startLine, endLine }) => !(startLine < endLine))).toEqual([]);
        const positions = text.split('\n').map((line, i) => ({ line: i + 1, character: line.length >> 1 }));
        const selections = await ask<SelectionRange[]>('selectionRange', { positions });
        expect(selections.every(({ range }, i) => holds(range, { start: positions[i], end: positions[i] }))).toBe(true);
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});
