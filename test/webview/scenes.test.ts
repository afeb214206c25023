import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readText } from '../../core/format/document';
import { applyEdits } from '../../core/format/edit';
import { sceneOf } from '../../core/scene/build';
import type { Scene } from '../../core/scene/scene';
import { Scenes } from '../../webview/files/scenes';
import { frame, HEADER, IDENTITY, keys, set, square } from '../models';

const MOVES = keys(2, [0, 1, 0, 0], [5, 2, 0, 0], [9, 3, 0, 0]);
const BODY = HEADER + frame('A', IDENTITY, square([0, 0, 0], [1, 1, 1, 1]));
const TEXT = BODY + set('S', 'A', MOVES, keys(1, [0, 7, 7, 7]), MOVES) + set('T', 'A', keys(4, [3, ...IDENTITY]));

const meaningOf = ({ frames, meshes, sets }: Scene) => ({
  frames,
  holders: meshes.map(({ holders }) => holders),
  sets: sets.map((each) => ({ ...each, piece: each.piece.text })),
});

test('an edit in a key keeps the frames, the meshes and the other sets', () => {
  const [scenes, document] = [new Scenes(), readText(TEXT)];
  const before = scenes.of(document);
  const start = TEXT.lastIndexOf('9;3;');
  const after = scenes.of(applyEdits(document, [{ start, end: start, text: '1' }]));
  expect(after.sets[0].ticks).toBe(19);
  expect(after.frames).toBe(before.frames);
  expect(after.meshes).toBe(before.meshes);
  expect(after.sets[1]).toBe(before.sets[1]);
});

test('after any edits, the scene is that of a fresh read', () => {
  const edit = fc.record({
    start: fc.integer({ min: BODY.length - 20, max: TEXT.length }),
    removed: fc.nat(2),
    text: fc.constantFrom('', '0', '1', '2', '4', '-', ';', ' ', '\n', '}', '{', 'A'),
  });
  const property = fc.property(fc.array(edit, { maxLength: 4 }), (edits) => {
    const scenes = new Scenes();
    let document = readText(TEXT);
    scenes.of(document);
    for (const { start, removed, text } of edits) {
      const { length } = document.textOf();
      document = applyEdits(document, [
        { start: Math.min(start, length), end: Math.min(start + removed, length), text },
      ]);
      expect(meaningOf(scenes.of(document))).toEqual(meaningOf(sceneOf(readText(document.textOf()))));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});
