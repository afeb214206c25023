// The tools that write the same motion with other keys: for the Animation at the cursor, or else for a whole set.
import { animationsOf } from '../../checks/animation/playable';
import type { XDocument } from '../../format/document';
import type { TextEdit } from '../../format/span';
import type { ObjectNode } from '../../format/tree';
import { t, tn } from '../../l10n';
import { dot } from '../../math/quaternion';
import { ROTATION } from '../../math/transform';
import { type Block, HALF_TURN, keyValues } from '../keys';
import { blockOf, distortion, separated, shearOf, transformAt, turnsLongWay } from '../motion';
import { blockNodesOf, lineOf, ownBlocksOf, requireDistinct, requireUncompressed, type WrittenBlock } from '../parts';
import { removalWithLead, replacementOf } from '../placing';
import { Refusal } from '../refusal';
import { rewriteKeys } from '../rewrite';
import { commentsIn } from '../rows';
import { essentialKeys } from '../simplify';
import { typeRemarkOf } from '../type-remark';
import { Writer } from '../writer';
import { type Cursor, kindOf } from './cursor';
import type { Dialogue, KeyTool } from './tool';

/** Less than this, about half a degree, is an exporter's sloppiness and not a shape. */
export const MOST_SHEAR = 0.01;
/** What the decimals of a file explain. */
const ROUNDING = 1e-4;
const REDUNDANCY = 1e-5;
/** Just before a tick at which keys jump, the earlier of them still holds. */
const INSTANT = 1e-6;

export const convertToMatrixKeys: KeyTool = {
  titleAt(cursor) {
    if (!hasKeys(cursor, (isMatrix) => !isMatrix)) return undefined;
    return cursor.animation ? t('Convert this Animation to matrix keys') : t('Convert the set to matrix keys');
  },
  asks: false,
  run(cursor, dialogue) {
    const { document } = cursor;
    const animations = blocksToConvert(cursor, dialogue).filter(([{ kind }]) => kind !== 'matrix');
    if (animations.length === 0) return { edits: [], note: t('There are only matrix keys here.') };
    return {
      edits: animations.flatMap((blocks) => replaced(document, blocks, [joined(document, blocks)])),
      note: animations.flat().some(turnsLongWay)
        ? t('Direct3D turned the long way between some of these keys. Matrix keys always turn the short way.')
        : undefined,
    };
  },
};

export const convertToSeparateKeys: KeyTool = {
  titleAt(cursor) {
    if (!hasKeys(cursor, (isMatrix) => isMatrix)) return undefined;
    return cursor.animation
      ? t('Convert this Animation to rotation, scale and translation keys')
      : t('Convert the set to rotation, scale and translation keys');
  },
  asks: false,
  run(cursor, dialogue) {
    const { document } = cursor;
    const blocks = blocksToConvert(cursor, dialogue).flatMap(([block]) => (block.kind === 'matrix' ? block : []));
    if (blocks.length === 0) return { edits: [], note: t('There are no matrix keys here.') };
    const slight = blocks.reduce((sum, block) => sum + countSlightlySheared(document, block), 0);
    return {
      edits: blocks.flatMap((block) => replaced(document, [block], separated(block))),
      note:
        slight > 0 ? tn(slight, '{0} key lost a shear of under 1%.', '{0} keys lost a shear of under 1%.') : undefined,
    };
  },
};

export const removeRedundantKeys: KeyTool = {
  titleAt: ({ animation, set }) =>
    animation ? t('Remove the redundant keys of this Animation') : set && t('Remove the redundant keys of the set'),
  asks: false,
  run(cursor, dialogue) {
    const { document } = cursor;
    const blocks = ownBlocksOf(document, scopeAt(cursor, dialogue));
    const kept = blocks.map((block) => essentialKeys(block, REDUNDANCY));
    const before = blocks.reduce((sum, { keys }) => sum + keys.length, 0);
    const removed = kept.reduce((rest, keys) => rest - keys.length, before);
    return {
      edits: blocks.flatMap((block, i) => rewriteKeys(document, block, kept[i])),
      note: removed === 0 ? t('No key is redundant here.') : t('Removed {0} of {1} keys.', removed, before),
    };
  },
};

function hasKeys({ document, animation, set }: Cursor, suits: (isMatrix: boolean) => boolean): boolean {
  const scope = animation ?? set;
  return scope !== undefined && blockNodesOf(scope, document.tree).some((node) => suits(kindOf(node) === 'matrix'));
}

function scopeAt(cursor: Cursor, dialogue: Dialogue): ObjectNode {
  return cursor.animation ?? requireUncompressed(cursor.chooseSet(dialogue));
}

/** Those of each Animation that has any. */
function blocksToConvert(cursor: Cursor, dialogue: Dialogue): WrittenBlock[][] {
  const { document } = cursor;
  const animations = cursor.animation ? [cursor.animation] : animationsOf(scopeAt(cursor, dialogue), document.tree);
  return animations
    .map((animation) => {
      const blocks = ownBlocksOf(document, animation);
      const outside = blocks.find(({ node }) => node.parent !== animation);
      if (outside) {
        const line = lineOf(document, outside.node);
        throw new Refusal(
          t('The keys on line {0} are written outside their Animation. Move them into it first.', line),
        );
      }
      requireDistinct(document, blocks);
      return blocks;
    })
    .filter((blocks) => blocks.length > 0);
}

/** One matrix for each time at which any part has a key. */
function joined(document: XDocument, blocks: readonly WrittenBlock[]): Block {
  const ticks = [...new Set(blocks.flatMap(({ keys }) => keys.map(({ time }) => time)))].sort((a, b) => a - b);
  const jumps = new Set(
    blocks.flatMap(({ keys }) => keys.flatMap(({ time }, i) => (time === keys[i - 1]?.time ? time : []))),
  );
  const moments = ticks.flatMap((tick, i) => {
    // A matrix cannot say which way half a turn goes.
    const isAmbiguous = i > 0 && tick - ticks[i - 1] >= 2 && isHalfTurn(blocks, ticks[i - 1], tick - INSTANT);
    const middle = isAmbiguous ? [Math.floor((ticks[i - 1] + tick) / 2)] : [];
    return [...middle, ...(jumps.has(tick) ? [tick - INSTANT] : []), tick];
  });
  const times = moments.map((moment) => (jumps.has(Math.round(moment)) ? Math.round(moment) : moment));
  const transforms = moments.map((moment) => transformAt(blocks, moment));
  const matrices = blockOf('matrix', times, transforms);

  const poseAt = (from: readonly Block[], tick: number): Float64Array => keyValues('matrix', transformAt(from, tick));
  const bent = ticks.slice(1).find((tick, i) => {
    const between = (2 * ticks[i] + tick) / 3;
    return distortion(poseAt(blocks, between), poseAt([matrices], between)) > ROUNDING;
  });
  if (bent === undefined) return matrices;
  throw new Refusal(
    t(
      'Matrix keys would move otherwise than those on line {0} before tick {1}. They cannot hold a scale that reaches zero or changes its sign, nor half a turn in one tick.',
      lineOf(document, blocks[0].node),
      bent,
    ),
  );
}

function isHalfTurn(blocks: readonly Block[], from: number, to: number): boolean {
  return Math.abs(dot(transformAt(blocks, from), ROTATION, transformAt(blocks, to), ROTATION)) < HALF_TURN;
}

/** Refuses a shear that is more than slight. */
function countSlightlySheared(document: XDocument, { node, keys }: WrittenBlock): number {
  const shears = keys.map(({ values }) => shearOf(values));
  const sheared = keys.find((_, key) => shears[key] > MOST_SHEAR);
  if (!sheared) return shears.filter((shear) => shear > ROUNDING).length;
  throw new Refusal(
    t(
      'The AnimationKey on line {0} is sheared at tick {1}, which rotation, scale and translation keys cannot hold.',
      lineOf(document, node),
      sheared.time,
    ),
  );
}

/** The comments of the old blocks go above the new, but for those that name a type which is no longer there. */
function replaced(document: XDocument, old: readonly WrittenBlock[], blocks: readonly Block[]): TextEdit[] {
  const [first, ...others] = old.map(({ node }) => node);
  const comments = old.flatMap(({ node: { piece } }) => {
    const typeRemark = typeRemarkOf(piece);
    return commentsIn(piece.text).filter((comment) => comment.trimEnd() !== typeRemark);
  });
  const text = [...comments, new Writer(document, first.start).blocks(blocks)].join('\n');
  return [replacementOf(document, first, text), ...others.map((node) => removalWithLead(document, node))];
}
