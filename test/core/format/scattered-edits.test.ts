import assert from 'node:assert/strict';
import fc from 'fast-check';
import { it } from 'vitest';
import { readText } from '../../../core/format/document';
import { applyEdits } from '../../../core/format/edit';
import { editText } from '../../../core/format/span';
import { frame, HEADER, IDENTITY, keys, set } from '../../models';

const PART = `${frame('Arm', IDENTITY)}Note { "a"; }\n${set('Wave', 'Arm', keys(2, [0, 1, 0, 0]))}`;
const TEXT = `${HEADER}template Note { <00000000-0000-0000-0000-000000000001> STRING text; }\n${PART.repeat(30)}`;

it('many edits at once, all over a file, give the pieces of a fresh read', () => {
  const edit = fc.record({
    start: fc.nat(TEXT.length),
    text: fc.constantFrom('x', '1', ';', ' ', '\r', '{', '}', '"', '//', '<'),
  });
  const scattered = fc.uniqueArray(edit, { minLength: 9, maxLength: 12, selector: ({ start }) => start });
  const property = fc.property(scattered, (insertions) => {
    const edits = insertions.map((each) => ({ ...each, end: each.start })).sort((a, b) => a.start - b.start);
    assert.deepEqual(applyEdits(readText(TEXT), edits).pieces, readText(editText(TEXT, edits)).pieces);
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});
