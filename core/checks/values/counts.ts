// Words for the places where the reader found that an object's values do not add up.
import { type Amount, amounts } from '../../amounts';
import type { Span, TextEdit } from '../../format/span';
import type { Member } from '../../format/template';
import { endsLine } from '../../format/values/gap';
import type { Miscount } from '../../format/values/miscount';
import { t, tn } from '../../l10n';
import { keysOf, type KeyType } from '../../scene/keys';
import { lastAtMost } from '../../search';
import { printable, quoted, sentences } from '../../wording';
import { keyTypeLabel } from '../../scene/key-type-label';
import { suggestType } from '../animation/key-types';
import { restoreValue } from '../animation/missing-value';
import type { Code } from '../codes';
import { affecting, type Diagnostic, diagnostic, type Fix, folded } from '../diagnostic';
import { effectsOfMiscount } from './effects';
import type { MalformedWord } from './malformed';
import type { Subject } from '../subject';

type Of<Kind extends Miscount['kind']> = Extract<Miscount, { kind: Kind }>;

/** By the indexes of its values, as they were written. */
type Line = Record<'first' | 'last', number>;

/** What people call the elements of an array, by their type. */
const AMOUNTS = new Map<string, Amount>([
  ['TimedFloatKeys', amounts.keys],
  ['MeshFace', amounts.faces],
  ['Patch', amounts.patches],
  ['Coords2d', amounts.uvPairs],
  ['IndexedColor', amounts.colours],
  ['vertices', amounts.vertices],
  ['normals', amounts.normals],
  ['weights', amounts.weights],
]);

export function checkCounts(subject: Subject, malformed: readonly MalformedWord[]): Diagnostic[] {
  const alike = new Map<string, Miscount[]>();
  for (const miscount of unexplained(subject.piece.values.miscounts, malformed)) {
    const sort = `${miscount.kind} ${miscount.kind === 'count' ? miscount.count.name : ''}`;
    if (!alike.get(sort)?.push(miscount)) alike.set(sort, [miscount]);
  }
  return [...alike.values()].flatMap((miscounts) =>
    folded(
      miscounts,
      (miscount) => placeOf(subject, miscount),
      (first, span) => {
        const found = diagnostic(
          codeOf(subject, first),
          span,
          sentences(explain(subject, first), hintOnComma(subject, first)),
          [...recount(subject, miscounts), ...restoreLostValue(subject, first)],
        );
        const advised = lacksKeyType(subject, first) ? suggestType(found, subject) : found;
        return affecting(advised, effectsOfMiscount(subject.piece, first));
      },
    ),
  );
}

/** Leaves out what a malformed word accounts for: "1.0.2.0" is one slip, although its row is a value short too. */
function unexplained(miscounts: readonly Miscount[], malformed: readonly MalformedWord[]): readonly Miscount[] {
  const sources = malformed.map(({ source }) => source);
  const holdsMalformed = (miscount: Miscount): boolean => {
    const [first, last] = extentOf(miscount);
    const nearest = lastAtMost(sources, last);
    return nearest >= 0 && sources[nearest] >= first;
  };
  const remaining = miscounts.filter((miscount) => !holdsMalformed(miscount));
  // A word that has broken its row may have split it or joined it to the next, so the rows cannot be counted.
  const isCountable = remaining.length === miscounts.length && malformed.every(({ isOneValue }) => isOneValue);
  return isCountable ? remaining : remaining.filter(({ row }) => row !== undefined);
}

/** The first and the last of the written values that have a part in a miscount. */
function extentOf(miscount: Miscount): [number, number] {
  const { from, to, row } = miscount;
  if (miscount.kind === 'unreadable' && row === undefined) return [0, Infinity];
  if (miscount.kind !== 'count') return [from, Math.max(from, to - 1)];
  if (miscount.array.type.kind === 'template') return [from, from];
  return row === undefined ? [from, Infinity] : [from - 1, to + miscount.found - 1];
}

/** A row that has only been begun is marked itself, and not the sound one after it. */
function placeOf({ piece, places }: Subject, miscount: Miscount): Span {
  const { from, to, row } = miscount;
  const line = miscount.kind === 'size' && piece.writing && oddLineOf(miscount, piece.writing.gaps);
  if (line) return places.writtenSpan(line.first, line.last);
  const isBegun = miscount.kind === 'count' && miscount.found === 0 && from === to && from > 0 && row !== undefined;
  return places.spanOfMiscount(isBegun ? { ...miscount, from: from - 1 } : miscount);
}

/** Where values take several lines, as those of a matrix do, the only line that is not as long as its share. */
function oddLineOf({ from, to, expected }: Of<'size'>, gaps: Uint8Array): Line | undefined {
  const lines: Line[] = [];
  for (let first = from, last = from; last < to; last++) {
    if (last < to - 1 && !endsLine(gaps[last])) continue;
    lines.push({ first, last });
    first = last + 1;
  }
  const odd = lines.filter(({ first, last }) => (last + 1 - first) * lines.length !== expected);
  return odd.length === 1 ? odd[0] : undefined;
}

/** Such as 0,5 for 0.5, which makes one value too many. */
function hintOnComma({ places }: Subject, miscount: Miscount): string {
  const { from, to } = miscount;
  const isLong =
    miscount.kind === 'count'
      ? miscount.array.type.kind === 'primitive' && miscount.found > miscount.declared
      : miscount.kind === 'size' && to - from > miscount.expected;
  if (!isLong) return '';
  const values = miscount.kind === 'count' ? { ...miscount, from: to, to: to + miscount.found } : miscount;
  const text = places.text(places.spanOfMiscount(values));
  const split = text.includes('.') ? /(?<![\d.])\d{1,9},\d{1,15}(?![\d.])/.exec(text)?.[0] : undefined;
  return split ? t('If {0} is one number, write {1}.', split, split.replace(',', '.')) : '';
}

function codeOf({ piece }: Subject, { kind, row }: Miscount): Code {
  if (kind === 'size') return 'size-mismatch';
  if (kind === 'unreadable') return 'values-unreadable';
  if (piece.standard !== 'AnimationKey') return 'count-mismatch';
  return row === undefined ? 'key-count' : 'key-value-count';
}

function explain(subject: Subject, miscount: Miscount): string {
  if (miscount.kind === 'count') return sentences(describeCount(subject, miscount), adviceOn(subject, miscount));
  if (miscount.kind === 'unreadable') return describeUnreadable(subject, miscount);
  const { name, expected, from, to } = miscount;
  const found = to - from;
  if (subject.piece.standard === 'AnimationKey' && name === 'time' && found > expected) {
    return t('This key has a time and nothing else. Write time; nValues; values;; or remove it.');
  }
  const fillings = [printable(name), amounts.values(expected)];
  const problem =
    found === 0
      ? t('{0} takes {1}, but none is written.', ...fillings)
      : tn(found, '{1} takes {2}, but {0} is written.', '{1} takes {2}, but {0} are written.', ...fillings);
  return sentences(problem, addOrRemove(expected, found));
}

function describeCount(subject: Subject, miscount: Of<'count'>): string {
  const { count, array, declared, found, from, to } = miscount;
  const name = printable(count.name);
  const amount = amountOf(array)(found);
  if (from === to)
    return tn(found, '{1} is missing, and {2} follows.', '{1} is missing, and {2} follow.', name, amount);
  if (!Number.isNaN(declared))
    return tn(found, '{1} says {2}, but {3} follows.', '{1} says {2}, but {3} follow.', name, declared, amount);
  const written = subject.textAt(subject.places.spanOfMiscount(miscount));
  const said = written === undefined ? t('something') : quoted(written);
  return tn(
    found,
    '{1} says {2}, which is no count, and {3} follows.',
    '{1} says {2}, which is no count, and {3} follow.',
    name,
    said,
    amount,
  );
}

function adviceOn(subject: Subject, miscount: Of<'count'>): string {
  const { array, declared, found, isShared, from, to } = miscount;
  const type = keyTypeAt(subject, miscount);
  if (type && type.size !== found)
    return sentences(t('A {0} key has {1}.', keyTypeLabel(type.name), type.size), addOrRemove(type.size, found));
  if (isShared)
    return sentences(t('The other array that it counts agrees with it.'), addOrRemove(declared, found, array));
  if (from === to) return t('Write {0}; before them.', found);
  if (type || Number.isNaN(declared)) return t('Change it to {0}.', found);
  const difference = amountOf(array)(Math.abs(declared - found));
  return declared > found
    ? t('Change it to {0}, or add {1}.', found, difference)
    : t('Change it to {0}, or remove {1}.', found, difference);
}

function describeUnreadable({ piece }: Subject, { member, row }: Of<'unreadable'>): string {
  const type = printable(piece.type);
  if (row !== undefined)
    return t('These values do not make up one element of this {0}. Compare them with their neighbours.', type);
  if (!member) return t('{0} has all its values before this point. Remove these, or correct the counts.', type);
  const name = printable(member.name || member.type.name);
  if (piece.values.length === 0) return t('This {0} has no values. Write them, starting with {1}.', type, name);
  return t('The values of this {0} stop fitting its template at {1}. Check the counts up to here.', type, name);
}

function addOrRemove(wanted: number, found: number, array?: Member): string {
  const difference = amountOf(array)(Math.abs(wanted - found));
  return wanted > found ? t('Add {0}.', difference) : t('Remove {0}.', difference);
}

function amountOf(array: Member | undefined): Amount {
  if (!array) return amounts.values;
  if (/ind(?:ic|ex)es$/i.test(array.name)) return amounts.indices;
  const general = array.type.kind === 'primitive' ? amounts.values : amounts.elements;
  return AMOUNTS.get(array.name) ?? AMOUNTS.get(array.type.name) ?? general;
}

/** The type of the key that a miscount is in, if it is in one. */
function keyTypeAt({ piece }: Subject, { row }: Miscount): KeyType | undefined {
  return piece.standard === 'AnimationKey' && row !== undefined ? keysOf(piece).type : undefined;
}

function lacksKeyType({ piece }: Subject, miscount: Miscount): boolean {
  return (
    piece.standard === 'AnimationKey' && miscount.kind === 'size' && miscount.row === undefined && miscount.to === 0
  );
}

/** Corrects the counts, where it is they that are wrong. */
function recount(subject: Subject, miscounts: readonly Miscount[]): Fix[] {
  const wrongCounts = miscounts
    .filter((miscount) => miscount.kind === 'count')
    .filter((miscount) => {
      const { found, isShared, from, to } = miscount;
      return !isShared && (from < to || found > 0) && (keyTypeAt(subject, miscount)?.size ?? found) === found;
    });
  const first = wrongCounts.at(0);
  if (first !== miscounts[0]) return [];
  const editFor = (miscount: Of<'count'>): TextEdit => {
    const { start, end } = subject.places.spanOfMiscount(miscount);
    const isMissing = miscount.from === miscount.to;
    return isMissing ? { start, end: start, text: `${miscount.found};` } : { start, end, text: String(miscount.found) };
  };
  const name = printable(first.count.name);
  const title =
    wrongCounts.length === 1
      ? t('Set {0} to {1}', name, first.found)
      : t('Correct {0} in {1} places', name, wrongCounts.length);
  // Whole keys stand alone. Other counts are held against other objects, and a short row may have lost a value.
  const isSafe = subject.piece.values.miscounts.length === 1 && codeOf(subject, first) === 'key-count';
  return [{ title, isSafe, edits: () => wrongCounts.map(editFor) }];
}

/** Only where `nValues` suits the type of the key, so that it is the values that are wrong. */
function restoreLostValue(subject: Subject, miscount: Miscount): Fix[] {
  const isCountRight = miscount.kind === 'count' && miscount.declared === keyTypeAt(subject, miscount)?.size;
  return isCountRight && miscount.row !== undefined ? restoreValue(subject, miscount.row) : [];
}
