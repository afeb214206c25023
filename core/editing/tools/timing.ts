// The tools that move the keys of a whole set in time.
import type { XDocument } from '../../format/document';
import type { ObjectNode } from '../../format/tree';
import { t } from '../../l10n';
import { rounded } from '../../wording';
import { type Block, type Key, largestDifference, signedLike } from '../keys';
import { ownBlocksOf, requireUncompressed, type WrittenBlock } from '../parts';
import { likelyRateOf } from '../rates';
import { Refusal } from '../refusal';
import { rewriteKeys } from '../rewrite';
import { countRounded, requireLength, roundingNote, scaled, wholeTick } from '../ticks';
import { numbersIn, plain } from './answers';
import type { Cursor } from './cursor';
import type { Dialogue, KeyTool } from './tool';

/** Keys that differ by less are the same but for rounding. */
const NOISE = 1e-5;

export const retimeSet: KeyTool = {
  titleAt: ({ set }) => set && t('Retime the set…'),
  asks: true,
  run(cursor, dialogue) {
    const { document, set, blocks, length } = movingSet(cursor, dialogue);
    const rate = likelyRateOf(set, document.tree);
    const prompt = t(
      'New length in ticks (60), in seconds (2s) or as a factor (x0.5). It is {0} ticks, or {1} s.',
      length,
      rounded(length / rate),
    );
    const { factor, retimed } = dialogue.ask({ id: 'length', prompt, default: String(length) }, (text) => {
      const wanted = factorIn(text, length, rate);
      return { factor: wanted, retimed: blocks.map((block) => scaled(block, wanted)) };
    });
    return {
      edits: blocks.flatMap((block, i) => rewriteKeys(document, block, retimed[i].keys)),
      note: roundingNote(countRounded(blocks, factor)),
    };
  },
};

export const reverseSet: KeyTool = {
  titleAt: ({ set }) => set && t('Reverse the set'),
  asks: false,
  run(cursor, dialogue) {
    const { document, blocks, length } = movingSet(cursor, dialogue);
    const moving = blocks.filter(({ keys }) => keys.length > 1);
    // Keys from 1 to 24 stay from 1 to 24, so that the set keeps its length.
    const start = moving.reduce((least, { keys }) => Math.min(least, keys[0].time), length);
    const reversed = ({ keys }: Block): Key[] =>
      keys.map((key) => ({ ...key, time: start + length - key.time })).reverse();
    return { edits: moving.flatMap((block) => rewriteKeys(document, block, reversed(block))) };
  },
};

export const closeLoop: KeyTool = {
  titleAt: ({ set }) => set && t('Close the loop of the set'),
  asks: false,
  run(cursor, dialogue) {
    const { document, blocks, length } = movingSet(cursor, dialogue);
    const open = blocks.filter((block) => largestDifference(homecoming(block), lastOf(block).values) > NOISE);
    if (open.length === 0) return { edits: [], note: t('The set already ends in the pose that it starts with.') };
    const end = wholeTick(length + Math.max(1, usualStep(open)));
    const closed = (block: Block): Key[] => {
      const { time, values } = lastOf(block);
      const held = time < length ? [{ time: length, values }] : [];
      return [...block.keys, ...held, { time: end, values: homecoming(block) }];
    };
    return {
      edits: open.flatMap((block) => rewriteKeys(document, block, closed(block))),
      note: t('The set now goes on from tick {0} to tick {1}, where it is back in its first pose.', length, end),
    };
  },
};

interface MovingSet {
  readonly document: XDocument;
  readonly set: ObjectNode;
  readonly blocks: readonly WrittenBlock[];
  readonly length: number;
}

function movingSet(cursor: Cursor, dialogue: Dialogue): MovingSet {
  const { document } = cursor;
  const set = requireUncompressed(cursor.chooseSet(dialogue));
  const blocks = ownBlocksOf(document, set);
  return { document, set, blocks, length: requireLength(blocks) };
}

function factorIn(text: string, length: number, rate: number): number {
  const hint = t('Enter ticks (60), seconds (2s) or a factor (x0.5), greater than 0.');
  const typed = plain(text);
  const unit = /^[x×*]|[x×%s秒]$/i.exec(typed)?.[0] ?? '';
  const [amount] = numbersIn(typed.replace(unit, ''), 1, hint);
  if (amount <= 0) throw new Refusal(hint);
  if (unit === '') return amount / length;
  if (unit === '%') return amount / 100;
  return /[s秒]/i.test(unit) ? (amount * rate) / length : amount;
}

function lastOf({ keys }: Block): Key {
  return keys[keys.length - 1];
}

/** The values of the first key, to follow the last. */
function homecoming(block: Block): Float64Array {
  const { values } = block.keys[0];
  return block.kind === 'rotation' ? signedLike(values, lastOf(block).values) : values;
}

/** The median of the gaps between keys. */
function usualStep(blocks: readonly Block[]): number {
  const gaps = blocks.flatMap(({ keys }) => keys.slice(1).map(({ time }, i) => time - keys[i].time));
  return gaps.sort((a, b) => a - b)[(gaps.length - 1) >> 1];
}
