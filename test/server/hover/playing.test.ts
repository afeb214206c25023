import { expect, test } from 'vitest';
import { readText } from '../../../core/format/document';
import { applyEdits } from '../../../core/format/edit';
import { hoverAt } from '../../../server/features/hover';
import { keys, set } from '../../models';
import { HEADER, hover } from './see';

test('keys play in the set whose Animation refers to them', () => {
  const text = `AnimTicksPerSecond { 30; } AnimationKey Slide { 2; 1; ‸15;3;0.0,0.0,0.0;;; } ${set('Walk', 'Arm', '{ Slide }')}`;
  expect(hover(text).text).toContain('= 0.5 s');
});

test('the rate that the preview guesses follows an edit of another set', () => {
  const sliding = (...times: number[]) => keys(2, ...times.map((time) => [time, 0, 0, 0]));
  const text = HEADER + set('Short', 'Arm', sliding(0, 10));
  const before = readText(text);
  const long = set('Long', 'Arm', sliding(0, 1600, 3200, 4800));
  const after = applyEdits(before, [{ start: text.length, end: text.length, text: long }]);
  const [first, second] = [before, after].map((each) => hoverAt(each, { line: 1, character: 2 })?.contents.value);
  expect(first).toContain('the preview plays');
  expect(first).toContain('(0.4 s in the preview)');
  expect(second).not.toContain('the preview plays');
});
