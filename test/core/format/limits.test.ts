import { describe, expect, it } from 'vitest';
import { readBytes } from '../../../core/format/bytes';
import { applyEdits } from '../../../core/format/edit';
import { DEEPEST_NESTING, MOST_BYTES, MOST_PARTS } from '../../../core/format/limits';
import { HEADER, outline, problems, read } from './inspect';
import { binaryFile, compressedBlock, dwords, name, OPEN, toBinary } from './write-binary';

const nested = (depth: number) => read('Frame {\n'.repeat(depth) + '}'.repeat(depth));

describe('limits', () => {
  it('reads the deepest nesting, and stops at one level more', () => {
    expect([problems(nested(DEEPEST_NESTING)), problems(readBytes(toBinary(nested(DEEPEST_NESTING))))]).toEqual([
      [],
      [],
    ]);
    const binary = readBytes(binaryFile(Array.from({ length: 2000 }, () => [name('Frame'), OPEN]).flat()));
    for (const document of [nested(DEEPEST_NESTING + 1), binary]) {
      expect([problems(document), document.tree.objects.length]).toEqual([['limit-depth@1001'], DEEPEST_NESTING]);
    }
  });

  it('holds an edit to them, and recovers when it is undone', () => {
    const at = HEADER.length;
    const tooDeep = applyEdits(nested(DEEPEST_NESTING), [{ start: at, end: at, text: 'Frame {\n' }]);
    expect(problems(tooDeep)).toEqual(['limit-depth@1001']);
    expect(problems(applyEdits(tooDeep, [{ start: at, end: at + 'Frame {\n'.length, text: '' }]))).toEqual([]);
  });

  it.each([
    ['an object is opened', 'Frame {\n', 0],
    ['a brace is removed', '', 1],
  ])('notices the edit that goes too deep when again and again %s', (_, text, removed) => {
    let document = read(`${'Frame {}\n'.repeat(5)}${'Frame {\n'.repeat(DEEPEST_NESTING - 3)}`);
    const areCutShort = [1, 2, 3, 4].map(() => {
      const start = removed ? document.textOf().indexOf('}') : HEADER.length;
      document = applyEdits(document, [{ start, end: start + removed, text }]);
      return document.isCutShort;
    });
    expect(areCutShort).toEqual([false, false, false, true]);
  });

  it('refuses a file that is too large', () => {
    const bytes = Buffer.alloc(MOST_BYTES + 1);
    bytes.write(HEADER);
    expect(problems(readBytes(bytes))).toEqual(['limit-size@0']);
  });

  it('refuses a zip bomb, whatever size it claims', () => {
    const blocks = Array<Buffer>(MOST_BYTES / 32768).fill(compressedBlock(Buffer.alloc(32768)));
    const document = readBytes(Buffer.concat([Buffer.from('xof 0303bzip0032'), dwords([100]), ...blocks]));
    expect([problems(document), document.isBinary]).toEqual([['limit-size@0'], true]);
  });

  it.each([
    ['braces', '}'.repeat(MOST_PARTS)],
    ['strings in one object', `Url { ${'""'.repeat(MOST_PARTS)}`],
    ['quotes that each start a search to the end', `Url { ${'\\"a;'.repeat(100_000)}`],
  ])('stops with one fault at too many %s, and keeps what came before', (_, flood) => {
    const document = read(`Frame A {}\n${flood}`);
    expect([problems(document), outline(document)]).toEqual([['limit-size@2'], 'Frame A']);
    expect(document.textOf().endsWith(flood)).toBe(true);
  });
});
