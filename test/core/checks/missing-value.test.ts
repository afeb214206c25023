import { expect, it } from 'vitest';
import { checkDocument } from '../../../core/checks/check';
import { readBytes } from '../../../core/format/bytes';
import { binaryFile, CLOSE, floats, integers, name, OPEN } from '../format/write-binary';
import { diagnosticsOf, expectFixed, keyed } from './marked';

const moves = (...keys: string[]) => keyed('2;', `${keys.length};`, `${keys.join(',\n')};`);
const FIRST = '0;3;1.5,20.0,-300.0;;';
const LAST = '20;3;1.7,22.0,-302.0;;';
const titlesOf = (body: string) => diagnosticsOf(body).flatMap(({ fixes = [] }) => fixes.map(({ title }) => title));

it.each([
  ['21.0,-301.0', '1.5,21.0,-301.0'],
  ['1.6,-301.0', '1.6,20.0,-301.0'],
  ['1.6,21.0', '1.6,21.0,-300.0'],
])('finds the place that is missing from %s by the keys around it', (short, whole) => {
  expectFixed(moves(FIRST, `10;3;${short};;`, LAST), moves(FIRST, `10;3;${whole};;`, LAST));
});

it.each([
  [',7.0,8.0', '1.5,7.0,8.0'],
  ['7.0,,8.0', '7.0,20.0,8.0'],
  ['7.0, ,8.0', '7.0,20.0,8.0'],
  ['7.0,8.0,', '7.0,8.0,-300.0'],
])('fills the place that a comma has left in %s', (short, whole) => {
  expectFixed(moves(FIRST, `10;3;${short};;`, LAST), moves(FIRST, `10;3;${whole};;`, LAST));
});

it('takes no hint from a comma that ends every key', () => {
  const body = moves('0;3;1.0,2.0,3.0,;;', '10;3;2.0,3.0,;;', '20;3;1.0,2.0,3.0,;;');
  expect(titlesOf(body)).toContain('Insert 1.0 as value 1, as at tick 0');
});

it('goes by the next key for the first, and says so', () => {
  const body = moves('0;3;1.6,-301.0;;', LAST);
  expect(diagnosticsOf(body)[0].fixes).toMatchObject([
    { title: 'Insert 22.0 as value 2, as at tick 20', isSafe: false },
  ]);
  expectFixed(body, moves('0;3;1.6,22.0,-301.0;;', LAST));
});

it('looks at both neighbours, and offers each place that is as likely as the best', () => {
  const turns = (...keys: string[]) => keyed('0;', `${keys.length};`, `${keys.join(',\n')};`);
  const [rest, short] = ['0;4;1.0,0.0,0.0,0.0;;', '15;4;0.707107,-0.707107,0.0;;'];
  expect(titlesOf(turns(rest, short, '30;4;0.0,0.0,-1.0,0.0;;'))).toEqual(['Insert 0.0 as value 2, as at tick 0']);
  expect(titlesOf(turns(rest, short))).toEqual([
    'Insert 0.0 as value 2, as at tick 0',
    'Insert 0.0 as value 4, as at tick 0',
  ]);
});

it('mends the last key of a block', () => {
  expectFixed(moves(FIRST, '20;3;1.7,22.0;;'), moves(FIRST, '20;3;1.7,22.0,-300.0;;'));
});

it('copies the spacing and the line breaks of the neighbour', () => {
  const rows = (second: string) => `1.0, 0.0, 0.0, 0.0,\n${second}\n0.0, 0.0, 1.0, 0.0,\n4.0, 5.0, 6.0, 1.0;;`;
  const whole = rows('0.0, 1.0, 0.0, 0.0,');
  const block = (later: string) => keyed('4;', '2;', `0;16;${whole},`, `10;16;${later};`);
  expectFixed(block(rows('0.0, 0.0, 0.0,')), block(whole));
});

it.each([
  ['has no neighbour', moves('0;3;1.6,21.0;;')],
  ['lacks two values', moves(FIRST, '10;3;1.6;;', LAST)],
  ['has a comment in the place', moves(FIRST, '10;3;1.6, // y\n-301.0;;', LAST)],
])('offers nothing for a key that %s', (_, body) => {
  expect(diagnosticsOf(body).map(({ code }) => code)).toEqual(['key-value-count']);
  expect(titlesOf(body)).toEqual([]);
});

it('offers nothing in binary data, which has no text to edit', () => {
  const keys = [integers([2, 2, 0, 3]), floats([1.5, 20, -300]), integers([10, 3]), floats([1.6, -301])];
  const document = readBytes(binaryFile([name('AnimationKey'), OPEN, ...keys, CLOSE]));
  const miscounts = checkDocument(document).filter(({ code }) => code === 'key-value-count');
  expect(miscounts.map(({ fixes = [] }) => fixes)).toEqual([[]]);
});
