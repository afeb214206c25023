// A key that has lost one value. Keys change little from one to the next, so a neighbour shows which, and stands in.
import type { TextEdit } from '../../format/span';
import { t } from '../../l10n';
import { KEY_HEAD, type KeyList, keysOf } from '../../scene/keys';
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
  const neighbour = [key - 1, key + 1].find((other) => keys.size(other) === size && isWrittenOut(subject, keys, other));
  if (neighbour === undefined) return [];

  const gaps = gapsOf(subject, keys, key);
  const empty = gaps.findIndex(({ text }, place) => (place < size - 1 ? EMPTY_PLACE.test(text) : text.includes(',')));
  const place = empty >= 0 ? empty : likeliestPlace(keys.values(key), keys.values(neighbour));
  const { places } = subject;
  const value = places.text(places.span(keys.starts[neighbour] + KEY_HEAD + place));
  const [before, after] = gapsOf(subject, keys, neighbour).slice(place);
  if (![gaps[place], before, after].every(({ text }) => ONLY_SEPARATORS.test(text))) return [];
  const title = t('Insert {0} as value {1}, as at tick {2}', value, place + 1, keys.time(neighbour));
  return [replacement(title, gaps[place], before.text + value + after.text)];
}

/** False in binary data, and where a repair or a bad word has left a stand-in. */
function isWrittenOut(subject: Subject, keys: KeyList, key: number): boolean {
  return subject.piece.writing !== undefined && subject.areNumbers(keys.starts[key], KEY_HEAD + keys.size(key));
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

/** The place in `whole` without which it is nearest to `short`. */
function likeliestPlace(short: Float64Array, whole: Float64Array): number {
  const distances = Array.from(whole, (_, place) =>
    short.reduce((sum, value, at) => sum + Math.abs(value - whole[at < place ? at : at + 1]), 0),
  );
  return distances.lastIndexOf(Math.min(...distances));
}
