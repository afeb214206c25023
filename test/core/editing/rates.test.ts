import { expect, it } from 'vitest';
import { guessedRate } from '../../../core/editing/rates';
import { readText } from '../../../core/format/document';
import { applyEdits } from '../../../core/format/edit';

const MODEL = `xof 0303txt 0032
Frame Arm { }
AnimationSet { Animation { { Arm } AnimationKey { 2; 2; 0;3;0.0,0.0,0.0;;, 9600;3;1.0,0.0,0.0;;; } } }`;

it.each([
  ['a value', '1.0', '2.0', 4800],
  ['a time', '9600', '96', 25],
  ['the type of the keys', '{ 2;', '{ 1;', 4800],
])('guesses the rate anew after a change to %s', (_, old, text, rate) => {
  const document = readText(MODEL);
  expect(guessedRate(document.tree)).toBe(4800);
  const start = MODEL.indexOf(old);
  expect(guessedRate(applyEdits(document, [{ start, end: start + old.length, text }]).tree)).toBe(rate);
});
