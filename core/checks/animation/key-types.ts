import { amounts } from '../../amounts';
import { memberOf } from '../../format/members';
import type { Span } from '../../format/span';
import { t, tn } from '../../l10n';
import { KEY_TYPES, type KeyList, keysOf, type KeyType, valuesOfKey } from '../../scene/keys';
import { oneOf, sentences } from '../../wording';
import { type Diagnostic, diagnostic, type Fix, folded, NO_DIAGNOSTICS, replacement } from '../diagnostic';
import type { Subject } from '../subject';
import { keyTypeLabel } from '../../scene/key-type-label';
import { wholeKeys } from './whole-keys';

const DOCUMENTED_MATRIX = 3;
const MATRIX = 4;
const USABLE_TYPES = [...KEY_TYPES.keys()].filter((code) => code !== DOCUMENTED_MATRIX);

/** `keyType` itself, and the size of each whole key against it. */
export function checkKeyType(subject: Subject, keys: KeyList): readonly Diagnostic[] {
  const { type } = keys;
  const isUsual = type && type !== KEY_TYPES[DOCUMENTED_MATRIX] && type.size === keys.commonSize;
  return isUsual ? NO_DIAGNOSTICS : checkUnusualType(subject, keys);
}

function checkUnusualType(subject: Subject, keys: KeyList): Diagnostic[] {
  const { type } = keys;
  const { start, numbers } = memberOf(subject.piece, 'keyType');
  const [code] = numbers;
  const whole = wholeKeys(subject, keys);
  const misfits = whole.filter((key) => keys.size(key) !== type?.size);
  if (type && code !== DOCUMENTED_MATRIX && misfits.length === 0) return [];
  // A fraction is reported as such.
  if (!Number.isInteger(code)) return [];

  const span = subject.places.span(start);
  const size = sharedSize(keys, whole);
  const fitting = typesOfSize(size, subject, whole);
  const fixes = fitting.map((other) => retype(span, other));
  if (!type) {
    const message = t('There is no key type {0}. Use {1}.', code, listed(fitting.length > 0 ? fitting : USABLE_TYPES));
    return [diagnostic('key-type-unknown', span, message, fixes)];
  }
  const isTypeAtFault = size !== undefined && size !== type.size && whole.length === keys.length;
  if (isTypeAtFault) {
    const message = sentences(
      tn(
        keys.length,
        'Type {1} has {2} values in a key, but the key has {3}.',
        'Type {1} has {2} values in a key, but all {0} keys have {3}.',
        named(code),
        type.size,
        size,
      ),
      fitting.length > 0
        ? t('Change the type to {0}, or give each key {1} values.', listed(fitting), type.size)
        : t('Give each key {0} values.', type.size),
    );
    return [diagnostic('key-type-mismatch', span, message, fixes)];
  }
  return [...(code === DOCUMENTED_MATRIX ? [reportType3(span)] : []), ...reportSizes(subject, keys, type, misfits)];
}

/** For an object that lacks its `keyType`: the same finding, with the types that suit the keys, if any do. */
export function suggestType(found: Diagnostic, subject: Subject): Diagnostic {
  const { piece, places } = subject;
  const keys = keysOf(piece);
  const whole = wholeKeys(subject, keys);
  const fitting = typesOfSize(sharedSize(keys, whole), subject, whole);
  if (fitting.length === 0) return found;
  const start = piece.valuesStart;
  const upToKeys = places.text({ start, end: places.span(keys.starts[0]).start });
  // Where only the digit was deleted, its semicolon is still there. Otherwise it is spaced as the count is.
  const ending = upToKeys.startsWith(';') ? '' : `;${/;(\s*)/.exec(upToKeys)?.[1] ?? ''}`;
  const add = (code: number): Fix =>
    replacement(t('Add the type {0}', named(code)), { start, end: start }, `${code}${ending}`);
  const message = t('keyType is missing. Write {0} before the count of keys.', listed(fitting));
  return { ...found, message, fixes: fitting.map(add) };
}

function reportType3(span: Span): Diagnostic {
  const message = t('Microsoft documents 3 as the matrix type, but only 4 plays everywhere. Write 4.');
  return diagnostic('key-type-3', span, message, [
    { ...retype(span, MATRIX), isSafe: true, titleForAll: t('Change every key type 3 in the file to 4') },
  ]);
}

function reportSizes({ places }: Subject, keys: KeyList, type: KeyType, misfits: readonly number[]): Diagnostic[] {
  return folded(
    misfits,
    (key) => places.span(keys.starts[key] + 1, keys.starts[key] + 1 + keys.size(key)),
    (key, span) => {
      const message = t(
        'A {0} key has {1} values, but the key at tick {2} has {3}. Give it {1}.',
        keyTypeLabel(type.name),
        type.size,
        keys.time(key),
        amounts.values(keys.size(key)),
      );
      return diagnostic('key-size', span, message);
    },
  );
}

function sharedSize(keys: KeyList, whole: readonly number[]): number | undefined {
  const sizes = new Set(whole.map((key) => keys.size(key)));
  return sizes.size === 1 ? keys.size(whole[0]) : undefined;
}

/** The likeliest first: three values are a translation unless they are all near 1. */
function typesOfSize(size: number | undefined, { piece }: Subject, whole: readonly number[]): number[] {
  const types = USABLE_TYPES.filter((code) => KEY_TYPES[code].size === size);
  const looksLikeScale = whole.every((key) => valuesOfKey(piece, key).every((value) => value > 0.1 && value < 10));
  return looksLikeScale ? types : types.reverse();
}

function retype(span: Span, code: number): Fix {
  return replacement(t('Change the type to {0}', named(code)), span, String(code));
}

function named(code: number): string {
  return `${code} (${keyTypeLabel(KEY_TYPES[code].name)})`;
}

function listed(codes: readonly number[]): string {
  return oneOf(codes.map(named));
}
