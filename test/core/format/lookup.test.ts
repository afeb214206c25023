import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readText } from '../../../core/format/document';
import { applyEdits } from '../../../core/format/edit';
import { lookup, objectsByName } from '../../../core/format/lookup';

const HEADER = 'xof 0303txt 0032\n';
const BODY = 'Frame A { Frame B { } Frame { { A } } }\nFrame A { { B } }\n';

it('gives what a search of all pieces gives, whichever versions it was asked about before', () => {
  const step = fc.record({
    at: fc.nat(),
    removed: fc.nat(12),
    text: fc.constantFrom('', ' ', 'A', 'B', '}', '{ B }', 'Frame A { }', 'Frame B {', 'Frame { }'),
    isAsked: fc.boolean(),
  });
  const property = fc.property(fc.array(step), (steps) => {
    let document = readText(HEADER + BODY);
    for (const { at, removed, text, isAsked } of steps) {
      const { length } = document.textOf();
      const start = HEADER.length + (at % (length - HEADER.length + 1));
      document = applyEdits(document, [{ start, end: Math.min(start + removed, length), text }]);
      for (const name of isAsked ? ['A', 'B', 'AB'] : []) {
        const { pieces, tree } = document;
        const named = pieces.flatMap((piece, index) => (piece.kind === 'object' && piece.name === name ? index : []));
        expect(objectsByName.all(tree, name)).toEqual(named);
        expect(objectsByName.first(tree, name)).toBe(named[0]);
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

it('looks only at the pieces of an edit that changes no name', () => {
  const asked: string[] = [];
  const references = lookup('references', ({ name }) => (asked.push(name), name));
  const before = readText(HEADER + BODY);
  expect(references.all(before.tree, 'B')).toEqual([9]);
  const after = applyEdits(before, [{ start: HEADER.length, end: HEADER.length, text: 'Frame C { }\n' }]);
  expect(references.all(after.tree, 'B')).toEqual([11]);
  expect(asked).toEqual(['A', 'B']);
});
