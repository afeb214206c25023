import { objectsOf } from '../../../core/checks/objects';
import { memberOf, numberOf } from '../../../core/format/members';
import type { ObjectNode, Tree } from '../../../core/format/tree';
import { t } from '../../../core/l10n';
import { eulerAnglesOf } from '../../../core/math/euler';
import { decompose, ROTATION } from '../../../core/math/transform';
import { KEY_TYPES, type KeyType } from '../../../core/scene/keys';
import { namesOf } from '../../../core/scene/names';
import { DEFAULT_TICKS_PER_SECOND } from '../../../core/scene/sets';
import { labelOf } from '../hover/key-types';
import { degrees, rotationOfKey } from '../hover/rotation';
import { numberText } from '../values/in-view';

/** What the numbers of one AnimationKey mean. Each label is left out where they mean nothing. */
export class KeyLabels {
  private readonly keyType: KeyType | undefined;
  private readonly rate: number | undefined;

  constructor(
    private readonly node: ObjectNode,
    tree: Tree,
  ) {
    const code = this.numbers(memberOf(node.piece, 'keyType').start, 1)?.[0];
    this.keyType = KEY_TYPES.find((_, index) => index === code);
    this.rate = rateOf(node, tree);
  }

  type(): string | undefined {
    return this.keyType && labelOf(this.keyType);
  }

  seconds(index: number): string | undefined {
    const ticks = this.numbers(index, 1)?.[0];
    if (ticks === undefined || !this.rate) return undefined;
    // All have the same decimals, so that the columns stay in line, and enough to tell one tick from the next.
    return t('{0} s', (ticks / this.rate).toFixed(this.rate > 1000 ? 4 : 3));
  }

  /** For the `size` values of a key from `start`. */
  degrees(start: number, size: number): string | undefined {
    const name = this.keyType?.size === size ? this.keyType.name : undefined;
    const values = name === 'rotation' || name === 'matrix' ? this.numbers(start, size) : undefined;
    if (!values?.some((value) => value !== 0)) return undefined;
    const rotation = name === 'matrix' ? decompose(values).subarray(ROTATION, ROTATION + 4) : rotationOfKey(values);
    const { yaw, pitch, roll } = eulerAnglesOf(rotation);
    return t('yaw {0}, pitch {1}, roll {2}', degrees(yaw), degrees(pitch), degrees(roll));
  }

  private numbers(start: number, length: number): Float64Array | undefined {
    const { piece } = this.node;
    const numbers = piece.values.numbers.subarray(start, start + length);
    // What is missing or is no number has been read as 0.
    const areWritten = numbers.every((value, i) => value !== 0 || numberText(piece, start + i) !== undefined);
    return areWritten ? numbers : undefined;
  }
}

/** The ticks per second of the set that plays these keys, without the cost of building the sets. */
function rateOf({ parent: animation }: ObjectNode, tree: Tree): number | undefined {
  if (animation?.piece.standard !== 'Animation') return undefined;
  const set =
    animation.parent?.piece.standard === 'AnimationSet'
      ? animation.parent
      : objectsOf(tree, 'AnimationSet').find((each) => namesOf(tree).partsOf(each, 'Animation').includes(animation));
  if (!set) return undefined;
  const written = objectsOf(tree, 'AnimTicksPerSecond').findLast(({ parent, start }) => !parent && start < set.start);
  const rate = written && numberOf(written.piece, 'AnimTicksPerSecond');
  return rate !== undefined && rate > 0 ? rate : DEFAULT_TICKS_PER_SECOND;
}
