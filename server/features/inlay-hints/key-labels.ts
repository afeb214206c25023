import { rotationOf } from '../../../core/editing/motion';
import { guessedRate } from '../../../core/editing/rates';
import { typeRemarkOf } from '../../../core/editing/type-remark';
import { memberOf } from '../../../core/format/members';
import type { ObjectNode, Tree } from '../../../core/format/tree';
import { numberText } from '../../../core/format/written-values';
import { t } from '../../../core/l10n';
import { eulerAnglesOf } from '../../../core/math/euler';
import { decompose, ROTATION } from '../../../core/math/transform';
import { KEY_TYPES, type KeyType } from '../../../core/scene/keys';
import { FRAME_NUMBER_RATE } from '../../../core/scene/likely-rate';
import { rateBefore } from '../../../core/scene/sets';
import { setPlaying } from '../../../core/symbols/uses';
import { labelOf } from '../hover/key-types';
import { degrees } from '../hover/rotation';

/** What the numbers of one AnimationKey mean. Each label is left out where they mean nothing. */
export class KeyLabels {
  private readonly keyType: KeyType | undefined;
  private readonly rate: number | undefined;
  private readonly isGuess: boolean;

  constructor(
    private readonly node: ObjectNode,
    tree: Tree,
  ) {
    const code = this.numbers(memberOf(node.piece, 'keyType').start, 1)?.[0];
    this.keyType = KEY_TYPES.find((_, index) => index === code);
    const set = setPlaying(node, tree);
    const written = set && rateBefore(tree, set.start);
    this.rate = set && (written ?? guessedRate(tree));
    this.isGuess = written === undefined && this.rate === FRAME_NUMBER_RATE;
  }

  type(): string | undefined {
    return this.keyType && !typeRemarkOf(this.node.piece) ? labelOf(this.keyType) : undefined;
  }

  seconds(index: number): string | undefined {
    const ticks = this.numbers(index, 1)?.[0];
    if (ticks === undefined || !this.rate) return undefined;
    // All have the same decimals, so that the columns stay in line, and enough to tell one tick from the next.
    const seconds = (ticks / this.rate).toFixed(this.rate > 1000 ? 4 : 3);
    return this.isGuess ? t('~{0} s', seconds) : t('{0} s', seconds);
  }

  /** For the `size` values of a key from `start`. */
  degrees(start: number, size: number): string | undefined {
    const name = this.keyType?.size === size ? this.keyType.name : undefined;
    const values = name === 'rotation' || name === 'matrix' ? this.numbers(start, size) : undefined;
    if (!values?.some((value) => value !== 0)) return undefined;
    const rotation = name === 'matrix' ? decompose(values).subarray(ROTATION, ROTATION + 4) : rotationOf(values);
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
