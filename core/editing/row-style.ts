// How a file spells its keys, learnt from those that it has.
import { t } from '../l10n';
import { MATRIX_SIZE } from '../math/matrix';
import { KEY_HEAD } from '../scene/keys';
import type { Key } from './keys';
import { Refusal } from './refusal';
import { bare, commentsIn, type Row, type Rows } from './rows';

const ROWS_STUDIED = 16;
/** What exporters write. Fewer would bend a rotation that one can see. */
const USUAL_DECIMALS = 6;
const MOST_DECIMALS = 20;
const LARGEST_FLOAT = 3.4e38;

export class RowStyle {
  /** After a key that another follows, and after the last. */
  readonly separators: readonly [string, string] = [';;,', ';;;'];
  private readonly gaps: readonly string[] = ['', ';', ';', ','];
  /** Whether a minus takes the place of a space, to keep the columns straight. */
  private readonly alignsSigns: boolean = false;
  private readonly fewestDecimals: number = USUAL_DECIMALS;
  private readonly mostDecimals: number = USUAL_DECIMALS;

  /** Without rows, it is the style of Direct3D's own writer. */
  constructor(rows?: Rows) {
    if (!rows) return;
    const studied = Array.from({ length: Math.min(rows.length, ROWS_STUDIED) }, (_, key) => rows.at(key));
    const [first, last] = [studied[0], rows.at(rows.length - 1)];
    const plain = ({ separators }: Row): string | undefined =>
      separators === '' || commentsIn(separators).length > 0 ? undefined : separators;
    this.separators = [(rows.length > 1 ? plain(first) : undefined) ?? ';;,', plain(last) ?? ';;;'];

    const later = studied.flatMap(({ words, gaps }) =>
      words.map((word, i) => ({ word, isSpaced: gaps[i].endsWith(' ') })).slice(KEY_HEAD + 1),
    );
    this.alignsSigns =
      later.every(({ word, isSpaced }) => isSpaced !== isNegative(word)) &&
      new Set(later.map(({ isSpaced }) => isSpaced)).size === 2;
    this.gaps = first.gaps.map((gap, i) => this.realigned(bare(gap), first.words[i], ''));

    const decimals = studied.flatMap(({ words }) => words.slice(KEY_HEAD).map(decimalsOf));
    this.fewestDecimals = Math.max(1, Math.min(...decimals));
    this.mostDecimals = Math.max(USUAL_DECIMALS, ...decimals);
  }

  /** From the time to the last value. Where the key replaces `old`, all that has not changed keeps its spelling. */
  write({ time, values }: Key, old?: Row): string {
    const decimals = Math.min(this.mostDecimals + extraDecimals(values), MOST_DECIMALS);
    const parts = [time, values.length, ...values].map((value, i) => {
      if (old && Number(old.words[i]) === value) return old.gaps[i] + old.words[i];
      const word = i < KEY_HEAD ? String(value) : this.spelt(value, decimals);
      return this.realigned(old?.gaps[i] ?? this.gapBefore(i, values.length), old?.words[i] ?? '', word) + word;
    });
    return parts.join('');
  }

  /** The rows of a matrix may have lines of their own, which only suits another matrix. */
  private gapBefore(word: number, size: number): string {
    return this.gaps[this.gaps.length === KEY_HEAD + size ? word : Math.min(word, KEY_HEAD + 1)];
  }

  private realigned(gap: string, oldWord: string, word: string): string {
    if (!this.alignsSigns || isNegative(oldWord) === isNegative(word)) return gap;
    return isNegative(word) ? gap.replace(/ $/, '') : `${gap} `;
  }

  /** Always with a point, as Direct3D takes an integer for the bits of a float. */
  private spelt(value: number, decimals: number): string {
    if (!(Math.abs(value) <= LARGEST_FLOAT)) throw new Refusal(t('A key would have a value that no file can hold.'));
    if (Math.abs(value) >= 1e21) return value.toExponential(USUAL_DECIMALS);
    const [whole, fraction] = value.toFixed(decimals).split('.');
    const digits = fraction.replace(/0+$/, '');
    return `${whole === '-0' && digits === '' ? '0' : whole}.${digits.padEnd(this.fewestDecimals, '0')}`;
  }
}

function isNegative(word: string): boolean {
  return word.startsWith('-');
}

function decimalsOf(word: string): number {
  return /\.(\d*)/.exec(word)?.[1].length ?? 0;
}

/** A matrix with a small scale holds its rotation in its last digits. */
function extraDecimals(values: Float64Array): number {
  if (values.length !== MATRIX_SIZE) return 0;
  const lengths = [0, 4, 8].map((at) => Math.hypot(values[at], values[at + 1], values[at + 2]));
  return Math.max(0, Math.floor(-Math.log10(Math.min(1, ...lengths.filter((length) => length > 0)))));
}
