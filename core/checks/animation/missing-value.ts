// A key that has lost one value. Keys change little from one to the next, so its neighbours show which, and lend theirs.
import type { TextEdit } from '../../format/span';
import { t } from '../../l10n';
import { KEY_HEAD, type KeyList, keysOf, valuesOfKey } from '../../scene/keys';
import { type Fix, replacement } from '../diagnostic';
import type { Subject } from '../subject';

/** A comma with no value before it, as when only the digits were deleted. */
const EMPTY_PLACE = /[,;]\s*,/;
/** The gap after the last value goes on into the next key. */
const UP_TO_SEMICOLON = /^[\s,]*(?=;)/;
const ONLY_SEPARATORS = /^[\s,;]*$/;

/** For a key whose `nValues` suits its type. Never safe, as the value is a guess. */
export function restoreValue(subject: Subject, key: number): Fix[] {
  const keys = keysOf(subject.piece);
  const size = keys.type?.size;
  if (!size || keys.size(key) !== size - 1 || !isWrittenOut(subject, keys, key)) return [];
  const isBinary = subject.textAt(subject.places.span(keys.starts[key])) === undefined;
  if (isBinary) return [];
  const neighbours = [key - 1, key + 1].filter(
    (other) => keys.size(other) === size && isWrittenOut(subject, keys, other),
  );
  if (neighbours.length === 0) return [];

  const [lender] = neighbours;
  const gaps = gapsOf(subject, keys, key);
  const usualGaps = gapsOf(subject, keys, lender);
  const empty = emptyPlaceAmong(gaps, usualGaps);
  const models = neighbours.map((other) => valuesOfKey(subject.piece, other));
  return (empty >= 0 ? [empty] : likeliestPlaces(valuesOfKey(subject.piece, key), models)).flatMap((place) => {
    const [before, after] = usualGaps.slice(place);
    if (![gaps[place], before, after].every(({ text }) => ONLY_SEPARATORS.test(text))) return [];
    const value = subject.piece.text.slice(before.end, after.start);
    const title = t('Insert {0} as value {1}, as at tick {2}', value, place + 1, keys.time(lender));
    return replacement(title, gaps[place], before.text + value + after.text);
  });
}

/** False where a repair or a bad word has left a stand-in. */
function isWrittenOut(subject: Subject, keys: KeyList, key: number): boolean {
  return subject.areNumbers(keys.starts[key], KEY_HEAD + keys.size(key));
}

/** What stands before each value of a key, and lastly between them and its closing semicolons. */
function gapsOf({ piece, places }: Subject, keys: KeyList, key: number): TextEdit[] {
  const count = keys.starts[key] + 1;
  return Array.from({ length: keys.size(key) + 1 }, (_, place) => {
    const start = places.span(count + place).end;
    const isLast = place === keys.size(key);
    const end = isLast
      ? start + (UP_TO_SEMICOLON.exec(piece.text.slice(start))?.[0].length ?? 0)
      : places.span(count + place + 1).start;
    return { start, end, text: piece.text.slice(start, end) };
  });
}

/** -1 if no comma shows one. Some exporters end every key with a comma. */
function emptyPlaceAmong(gaps: readonly TextEdit[], usualGaps: readonly TextEdit[]): number {
  const inner = gaps.slice(0, -1).findIndex(({ text }) => EMPTY_PLACE.test(text));
  const commasAtEnd = (some: readonly TextEdit[]): number => some[some.length - 1].text.split(',').length - 1;
  return inner < 0 && commasAtEnd(gaps) > commasAtEnd(usualGaps) ? gaps.length - 1 : inner;
}

/** The places without which the `models` are nearest to `short`. Of those that give the same key, the last. */
function likeliestPlaces(short: Float64Array, models: readonly Float64Array[]): number[] {
  const [lent] = models;
  const distanceOf = (model: Float64Array, place: number): number =>
    short.reduce((sum, value, at) => sum + (value - model[at < place ? at : at + 1]) ** 2, 0);
  const distances = Array.from(lent, (_, place) => models.reduce((sum, model) => sum + distanceOf(model, place), 0));
  const nearest = [...distances.keys()].filter((place) => distances[place] === Math.min(...distances));
  const restored = (place: number): string => [...short].toSpliced(place, 0, lent[place]).join();
  return [...new Map(nearest.map((place) => [restored(place), place])).values()];
}
