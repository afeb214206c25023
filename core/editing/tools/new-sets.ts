// The tools that make a set out of another.
import { animationsOf } from '../../checks/animation/playable';
import { isIntact } from '../../checks/subject';
import { isNestingSure } from '../../checks/syntax/structure';
import { objectsOf } from '../../format/catalog';
import type { XDocument } from '../../format/document';
import type { ObjectNode } from '../../format/tree';
import { t, tn } from '../../l10n';
import { compressedSetOf } from '../../scene/compressed-set';
import { namesOf } from '../../scene/names';
import { DEFAULT_TICKS_PER_SECOND, playedAs } from '../../scene/sets';
import { allOf, quoted, rounded, sentences } from '../../wording';
import { addSet, freeName } from '../add-set';
import { type Block, blocksFrom, signedLike } from '../keys';
import { valuesAt } from '../motion';
import { blockNodesOf, orderedBlock, targetNameOf } from '../parts';
import { guessedRate, likelyRateOf, rateAtEnd } from '../rates';
import { Refusal } from '../refusal';
import { canMove } from '../targets';
import { countRounded, requireLength, roundingNote, scaled } from '../ticks';
import type { NewAnimation } from '../writer';
import { askForName, numbersIn } from './answers';
import { askForSet, type Cursor } from './cursor';
import type { KeyTool } from './tool';

const NAMES_LISTED = 5;

export const extractRange: KeyTool = {
  titleAt: ({ set, compressedSet }) => (set ?? compressedSet) && t('Cut out a tick range as a new set…'),
  asks: true,
  run(cursor, dialogue) {
    const { document } = cursor;
    const set = cursor.chooseSet(dialogue);
    const animations = contentsOf(document, set);
    const end = requireLength(blocksIn(animations));
    const length = Math.ceil(end);
    const suggested = selectedTicks(cursor) ?? [0, length];
    const question = { id: 'range', prompt: t('First and last tick of the new set'), default: suggested.join('-') };
    const [from, to] = dialogue.ask(question, (text) => rangeIn(text, length));
    const name = askForName(document, dialogue, `${set.piece.name || 'Set'}_${from}_${to}`);

    const cuts = withBlocks(animations, (block) => cut(block, from, Math.min(to, end)));
    const { hasRate, ticksPerSecond } = playedAs(set, document.tree);
    const statesRate = hasRate || rateAtEnd(document.tree) !== undefined;
    const rate = statesRate ? writableRate(ticksPerSecond, cuts) : ticksPerSecond;
    const tracks = withBlocks(cuts, (block) => scaled(block, rate / ticksPerSecond));
    return {
      edits: addSet(document, { name, ticksPerSecond: statesRate ? rate : undefined, tracks }),
      note: sentences(addedNote(name), roundingNote(countRounded(blocksIn(cuts), rate / ticksPerSecond))),
    };
  },
};

export const copySetFromFile: KeyTool = {
  titleAt: ({ owner, set }) => (owner === set ? t('Copy a set from another file…') : undefined),
  asks: true,
  async run({ document }, dialogue) {
    const { tree } = document;
    const source = await dialogue.askForModel({ id: 'file', prompt: t('File to copy a set from'), isFile: true });
    const { set, animations } = inOtherFile(() => {
      if (!isNestingSure(source)) throw new Refusal(t('It is damaged, or not a DirectX file.'));
      const chosen = askForSet(source, dialogue);
      return { set: chosen, animations: contentsOf(source, chosen) };
    });
    const usable = animations.filter(({ target }) => canMove(tree, target));
    if (usable.length === 0) throw new Refusal(t('This file has none of the frames that the set moves.'));
    const own = set.piece.name;
    const name = freeName(document, own) === own ? own : askForName(document, dialogue, own || 'Copied');

    const sourceRate = likelyRateOf(set, source.tree);
    const rate = rateAtEnd(tree) ?? (objectsOf(tree, 'AnimationSet').length > 0 ? guessedRate(tree) : undefined);
    const bringsRate = rate === undefined && playedAs(set, source.tree).hasRate;
    const newRate = rate ?? (bringsRate ? writableRate(sourceRate, usable) : sourceRate);
    const factor = newRate / sourceRate;
    const tracks = withBlocks(usable, (block) => scaled(block, factor));
    return {
      edits: addSet(document, { name, ticksPerSecond: bringsRate ? newRate : undefined, tracks }),
      note: sentences(
        addedNote(name),
        factor === 1 ? undefined : t('Its times went from {0} to {1} ticks a second.', rounded(sourceRate), newRate),
        roundingNote(countRounded(blocksIn(usable), factor)),
        missingNote(animations.flatMap(({ target }) => (canMove(tree, target) ? [] : target))),
      ),
    };
  },
};

/** Each Animation that has keys, as it is written. */
function contentsOf(document: XDocument, set: ObjectNode): NewAnimation[] {
  const { tree } = document;
  if (set.piece.standard !== 'AnimationSet') {
    const { tracks, problem } = compressedSetOf(set.piece);
    if (problem !== undefined) throw new Refusal(problem);
    return tracks.map(({ target, channels }) => ({ target, blocks: blocksFrom(channels) }));
  }
  return animationsOf(set, tree).flatMap((animation) => {
    const blocks = blockNodesOf(animation, tree).map((node) => orderedBlock(document, node));
    const options = namesOf(tree)
      .partsOf(animation, 'AnimationOptions')
      .find(({ piece }) => isIntact(piece));
    const target = targetNameOf(animation, tree);
    return blocks.length > 0 ? { target, blocks, options: options && [...options.piece.values.numbers] } : [];
  });
}

/** A compressed set may have any rate and any times, but an AnimationSet only whole ones. So it may need finer ticks. */
function writableRate(rate: number, animations: readonly NewAnimation[]): number {
  const isWhole = Number.isInteger(rate) && countRounded(blocksIn(animations), 1) === 0;
  return isWhole ? rate : Math.max(DEFAULT_TICKS_PER_SECOND, Math.ceil(rate));
}

function blocksIn(animations: readonly NewAnimation[]): Block[] {
  return animations.flatMap(({ blocks }) => blocks);
}

function withBlocks(animations: readonly NewAnimation[], change: (block: Block) => Block): NewAnimation[] {
  return animations.map((animation) => ({ ...animation, blocks: animation.blocks.map(change) }));
}

function selectedTicks({ document, block, keys }: Cursor): number[] | undefined {
  if (!block || !keys || keys[0] === keys[1]) return undefined;
  const all = orderedBlock(document, block).keys;
  return keys.map((key) => all[key].time);
}

function rangeIn(text: string, length: number): number[] {
  const hint = t('Enter two ticks from 0 to {0}, the smaller first, such as 0-{0}.', length);
  const ticks = numbersIn(text, 2, hint, /(?:[\s,;、~〜–]|(?<!^)-|\.\.)+/);
  if (ticks.every(Number.isInteger) && ticks[0] >= 0 && ticks[0] < ticks[1] && ticks[1] <= length) return ticks;
  throw new Refusal(hint);
}

/** The keys between two ticks, with one at each end, counted from the first. */
function cut(block: Block, from: number, to: number): Block {
  const inner = block.keys.filter(({ time }) => time > from && time < to);
  const like = (values: Float64Array, neighbour: Float64Array): Float64Array =>
    block.kind === 'rotation' ? signedLike(values, neighbour) : values;
  const written = (tick: number): Float64Array | undefined => block.keys.find(({ time }) => time === tick)?.values;
  const first = valuesAt(block, from);
  const start = written(from) || inner.length === 0 ? first : like(first, inner[0].values);
  const end = written(to) ?? like(valuesAt(block, to), inner.at(-1)?.values ?? start);
  const keys = [{ time: from, values: start }, ...inner, { time: to, values: end }];
  return { kind: block.kind, keys: keys.map(({ time, values }) => ({ time: time - from, values })) };
}

/** Says which file a refusal is about. */
function inOtherFile<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw error instanceof Refusal
      ? new Refusal(sentences(t('Nothing can be copied from that file.'), error.message))
      : error;
  }
}

function addedNote(name: string): string {
  return t('The set {0} was added at the end of the file.', quoted(name));
}

function missingNote(names: readonly string[]): string | undefined {
  if (names.length === 0) return undefined;
  const listed = allOf(names.slice(0, NAMES_LISTED).map(quoted));
  return tn(
    names.length,
    'The keys for {0} frame that this file lacks were left out: {1}.',
    'The keys for {0} frames that this file lacks were left out, among them {1}.',
    listed,
  );
}
