import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { Position, Range } from 'vscode-languageserver';
import { readText } from '../../core/format/document';
import { applyChanges } from './changes';
import { keyed, unmarked } from '../core/checks/marked';

const TEXT = unmarked(keyed('2;\r', '2;', '0;3;0.0,0.0,0.0;;,\r', '9;3;0.0,0.0,0.0;;;'));

/** The protocol's rule, written out on a plain string. */
function offsetIn(text: string, { line, character }: Position): number {
  const lines = text.split(/(?<=\n|\r(?!\n))/);
  const start = lines.slice(0, line).join('').length;
  return start + Math.min(character, (lines[line] ?? '').replace(/[\r\n]/g, '').length);
}

function changed(text: string, change: { range?: Range; text: string }): string {
  if (!change.range) return change.text;
  return text.slice(0, offsetIn(text, change.range.start)) + change.text + text.slice(offsetIn(text, change.range.end));
}

it('applies changes one after another, in whatever order they come', () => {
  const range = fc.tuple(fc.nat(10), fc.nat(24), fc.nat(1), fc.nat(4)).map(([line, character, lines, characters]) => ({
    start: { line, character },
    end: { line: line + lines, character: character + characters },
  }));
  const text = fc.constantFrom('', '1', '\r', '\n', '\r\n', '}', '"', '腕😀');
  const change = fc.oneof(
    { arbitrary: fc.record({ range, text }), weight: 10 },
    { arbitrary: fc.constant({ text: TEXT }), weight: 1 },
  );
  const property = fc.property(fc.array(change, { maxLength: 8 }), (changes) => {
    expect(applyChanges(readText(TEXT), changes).textOf()).toBe(changes.reduce<string>(changed, TEXT));
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

it('takes a "replace all" of many thousand places', () => {
  const lines = 30_000;
  const changes = Array.from({ length: lines }, (_, i) => ({
    range: { start: { line: lines + 1 - i, character: 0 }, end: { line: lines + 1 - i, character: 1 } },
    text: '22',
  }));
  const floats = (value: string): string => unmarked(`EffectFloats { ${lines};\n${`${value},\n`.repeat(lines)} }`);
  expect(applyChanges(readText(floats('1.0')), changes).textOf()).toBe(floats('22.0'));
});
