// Runs the key tools on text, and compares motions.
import fc from 'fast-check';
import { expect } from 'vitest';
import { parseMix } from '../../../core/animation/mix';
import { checkDocument } from '../../../core/checks/check';
import type { KeyToolName } from '../../../core/editing/questions';
import { runKeyTool } from '../../../core/editing/tools';
import { Cursor } from '../../../core/editing/tools/cursor';
import type { Dialogue } from '../../../core/editing/tools/tool';
import { readText } from '../../../core/format/document';
import { editText } from '../../../core/format/span';
import { sceneOf } from '../../../core/scene/build';
import { frame, HEADER, keys, poseOf } from '../../models';

export const RATE = 'AnimTicksPerSecond { 30; }\n';

/** A frame Arm, and a set Wave that moves it. */
export const waving = (...blocks: string[]) =>
  `${HEADER}${frame('Arm')}${RATE}AnimationSet Wave {\nAnimation {\n{ Arm }\n${blocks.join('')}}\n}\n`;

/** The cursor is at `‸`, a selection between two; else at the first set. Questions without an answer get their default. */
export async function use(tool: KeyToolName, marked: string, answers: Record<string, string> = {}) {
  const text = marked.replaceAll('‸', '');
  const start = marked.includes('‸') ? marked.indexOf('‸') : Math.max(0, text.indexOf('AnimationSet'));
  const cursor = new Cursor(readText(text), { start, end: Math.max(start, marked.lastIndexOf('‸') - 1) });
  const defaults: Record<string, string | undefined> = {};
  const dialogue: Dialogue = {
    ask(question, parse) {
      defaults[question.id] = question.default;
      return parse(answers[question.id] ?? question.default);
    },
    askForModel: async () => readText(answers.file),
  };
  const { edits, note } = await runKeyTool(tool, cursor, dialogue);
  return { text: editText(text, edits), note, defaults };
}

export const codesIn = (text: string) => [...new Set(checkDocument(readText(text)).map(({ code }) => code))];
export const setsIn = (text: string) => sceneOf(readText(text)).sets;

/** The local matrices of all frames. */
export function poseAt(text: string, tick: number, set = 0, rotation = 'spherical') {
  const scene = sceneOf(readText(text));
  const time = tick / scene.sets[set].ticksPerSecond;
  return poseOf(scene, parseMix({ rotation, states: [{ set, time, loop: false }] })).local;
}

export function expectNear(actual: ArrayLike<number>, expected: ArrayLike<number>, tolerance = 1e-4) {
  expect(actual.length).toBe(expected.length);
  expect(Math.max(...Array.from(actual, (value, i) => Math.abs(value - expected[i])))).toBeLessThan(tolerance);
}

/** The values of a rotation key that turns about Y. */
export const yawed = (degrees: number) => [
  Math.cos((degrees * Math.PI) / 360),
  0,
  -Math.sin((degrees * Math.PI) / 360),
  0,
];

const tenths = (min: number, max: number) => fc.integer({ min: min * 10, max: max * 10 }).map((value) => value / 10);
const vectors = (min: number, max: number) => fc.array(tenths(min, max), { minLength: 3, maxLength: 3 });
/** Any two are less than half a turn apart. */
export const rotations = vectors(-0.5, 0.5).map((axis) => [1, ...axis].map((value) => value / Math.hypot(1, ...axis)));

/** Up to tick 40. Values are picked from a few, so that some keys are redundant. */
function blocks(type: number, values: fc.Arbitrary<number[]>) {
  const times = fc.uniqueArray(fc.integer({ min: 1, max: 40 }), { minLength: 1, maxLength: 8 });
  return fc
    .tuple(times, fc.array(values, { minLength: 1, maxLength: 3 }), fc.array(fc.nat(), { minLength: 9, maxLength: 9 }))
    .map(([later, pool, picks]) =>
      keys(type, ...[0, ...later].sort((a, b) => a - b).map((time, i) => [time, ...pool[picks[i] % pool.length]])),
    );
}

export const keyBlocks = fc
  .tuple(blocks(0, rotations), blocks(1, vectors(0.5, 2)), blocks(2, vectors(-5, 5)))
  .chain((all) => fc.shuffledSubarray(all, { minLength: 1 }));

const STYLES: ((text: string) => string)[] = [
  (text) => text,
  (text) => text.replaceAll('\n', '\r\n'),
  (text) => text.replace(/(?<!0032)\n/g, ' '),
  (text) => text.replace(/,(?=\d)/g, ', ').replace(/ \{\n/g, '\n{\n'),
  (text) => text.replace(/[;,{}]\n/g, (end, at) => `${end[0]} // note ${at} }\n${at % 3 ? '' : `# above ${at}\n`}`),
];

export const styles = fc.constantFrom(...STYLES);
export const models = fc.tuple(keyBlocks, styles).map(([all, style]) => style(waving(...all)));
export const commentsOf = (text: string) => (text.match(/(?:\/\/|#)[^\r\n]*/g) ?? []).sort();
