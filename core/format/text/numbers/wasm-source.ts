// The hot loop, as WebAssembly text. It does what script-loop.ts does, three times as fast and with no warming up.
// Only "npm run wasm" reads this file, and makes wasm-code.ts of it.
//
// Node 20 inlines no calls in WebAssembly, so the steps are pasted into one function. They decide by branches wherever
// they can: a processor that guesses those is several numbers ahead, and one that waits for arithmetic is not.
import * as ValueKind from '../../value-kind';
import * as GapCode from '../../values/gap-code';
import * as Char from '../char';
import { EXACT_DIGITS, LARGE_DIGITS, NONE, Note, Place } from './tray';

const int = (value: number): string => `(i32.const ${value})`;
const add = (local: string, amount: number): string => `(i32.add (local.get ${local}) ${int(amount)})`;
const increase = (local: string, amount = 1): string => `(local.set ${local} ${add(local, amount)})`;
const setBits = (local: string, bits: string): string => `(local.set ${local} (i32.or (local.get ${local}) ${bits}))`;

const readCharAt = (local: string): string =>
  `(local.set $char (i32.load8_u offset=${Place.Text} (local.get ${local})))`;
const charIs = (char: number): string => `(i32.eq (local.get $char) ${int(char)})`;
const charIsIn = (least: number, most: number): string => `(i32.le_u ${add('$char', -least)} ${int(most - least)})`;
const charIsDigit = charIsIn(Char.Zero, Char.Nine);
const charIsVisible = `(i32.gt_u (local.get $char) ${int(Char.Space)})`;
const isLongerThan = (length: number): string =>
  `(i32.gt_u (i32.sub (local.get $end) (local.get $firstDigit)) ${int(length)})`;

const placeOfNote = (index: number): string => int(Place.Notes + index * Int32Array.BYTES_PER_ELEMENT);
const note = (index: number, value: string): string => `(i32.store ${placeOfNote(index)} ${value})`;
const noteKind = (kind: number): string => `(i32.store8 offset=${Place.Kinds} (local.get $count) ${int(kind)})`;

/** Moves `$at` over separators and white space, and adds them to `$gap`. */
const passGap = `
  (block $gapEnds
    ;; Most often there is no more of it.
    (br_if $gapEnds ${charIsIn(Char.Minus, Char.Nine)})
    (loop $nextChar
      (block $passed
        (br_if $passed ${charIs(Char.Space)})
        (if ${charIs(Char.Semicolon)} (then
          ${setBits('$followedGaps', '(local.get $gap)')}
          ${increase('$gap', GapCode.OneSemicolon)}
          (br $passed)))
        (if ${charIs(Char.Comma)} (then
          ${setBits('$followedGaps', '(local.get $gap)')}
          ${setBits('$gap', int(GapCode.HasComma))}
          (br $passed)))
        (if ${charIsVisible} (then
          (br_if $gapEnds (i32.le_u (local.get $gap) ${int(GapCode.Largest)}))
          ${setBits('$followedGaps', int(GapCode.HasComma))}
          ${setBits('$gap', int(GapCode.Largest - GapCode.HasComma - GapCode.EndsLine))}
          (br $gapEnds)))
        (if (i32.or ${charIs(Char.LineFeed)} ${charIs(Char.Return)}) (then ${setBits('$gap', int(GapCode.EndsLine))})))
      ${increase('$at')}
      ${readCharAt('$at')}
      (br $nextChar)))`;

/** Joins the lanes of `$mantissa` in pairs, each of `bits` and with a value below `base`. The lowest comes first. */
const joinLanes = (bits: number, base: number, mask: string): string => `
  (local.set $mantissa (i64.and (i64.const ${mask})
    (i64.shr_u (i64.mul (local.get $mantissa) (i64.const ${base * 2 ** bits + 1})) (i64.const ${bits}))))`;

/** Most floats look like 0.123456, which is one word of eight bytes. For any other number, this does nothing. */
const convertUsual = `
  (block $unusual
    ;; That is "0.000000", so a digit leaves its value and the point leaves 0. Any more carries into the top bit below.
    (local.set $mantissa (i64.xor (i64.load offset=${Place.Text} (local.get $firstDigit)) (i64.const 0x3030303030302e30)))
    (br_if $unusual (i64.ne (i64.const 0) (i64.and (i64.const 0x8080808080808080)
      (i64.or (local.get $mantissa) (i64.add (local.get $mantissa) (i64.const 0x7676767676767f76))))))
    (local.set $end ${add('$firstDigit', '0.123456'.length)})
    ${readCharAt('$end')}
    (br_if $unusual ${charIsDigit})
    ;; The first digit moves up to where the point was.
    (local.set $mantissa
      (i64.add (local.get $mantissa) (i64.mul (i64.and (local.get $mantissa) (i64.const 0xff)) (i64.const 0xff))))
    ${joinLanes(8, 10, '0x00ff00ff00ff00ff')}
    ${joinLanes(16, 100, '0x0000ffff0000ffff')}
    ${joinLanes(32, 10_000, '0x00000000ffffffff')}
    (local.set $value (f64.div (f64.convert_i64_s (local.get $mantissa)) (f64.const 1e6)))
    ${noteKind(ValueKind.Float)}
    (br $converted))`;

/** Moves `$end` over the digit in `$char` and those after it, and appends them to `$mantissa`. */
const appendDigits = `
  (loop $nextDigit
    (local.set $mantissa
      (i64.add (i64.mul (local.get $mantissa) (i64.const 10)) (i64.extend_i32_u ${add('$char', -Char.Zero)})))
    ${increase('$end')}
    ${readCharAt('$end')}
    (br_if $nextDigit ${charIsDigit}))`;

const readWholePart = `
  (local.set $end (local.get $firstDigit))
  ${readCharAt('$end')}
  (br_if $stop (i32.eqz ${charIsDigit}))
  (local.set $mantissa (i64.const 0))
  ${appendDigits}
  (if ${isLongerThan(LARGE_DIGITS - 1)} (then
    (br_if $stop ${isLongerThan(EXACT_DIGITS)})
    ${note(Note.HasLargeNumber, int(1))}))`;

/** For a number with a point after its whole part. For any other, this does nothing. */
const convertFloat = `
  (if ${charIs(Char.Dot)} (then
    ${increase('$end')}
    (local.set $firstDecimal (local.get $end))
    ${readCharAt('$end')}
    (if ${charIsDigit} (then ${appendDigits}))
    (br_if $stop ${isLongerThan(EXACT_DIGITS + '.'.length)})
    (local.set $value (f64.div (f64.convert_i64_s (local.get $mantissa))
      (f64.load offset=${Place.PowersOfTen} (i32.mul (i32.sub (local.get $end) (local.get $firstDecimal)) ${int(8)}))))
    ${noteKind(ValueKind.Float)}
    (br $converted)))`;

const convertInteger = `
  (local.set $value (f64.convert_i64_s (local.get $mantissa)))
  ${noteKind(ValueKind.Integer)}
  (br_if $converted (i64.ne (local.get $mantissa) (i64.const 0)))
  (br_if $converted (i32.eqz ${charIs(Char.Comma)}))
  (br_if $converted (i32.le_u (i32.load8_u offset=${Place.Text + 1} (local.get $end)) ${int(Char.Space)}))
  (br_if $converted (i32.ne (i32.load ${placeOfNote(Note.FirstJoinedZero)}) ${int(NONE)}))
  ${note(Note.FirstJoinedZero, '(local.get $count)')}`;

/** A number and its two bounds take eight bytes each. */
const slot = `(i32.mul (local.get $count) ${int(8)})`;

/** The sign is set as a bit, because it is the one branch that a processor cannot predict. */
const storeValue = `
  (i64.store offset=${Place.Numbers} ${slot}
    (i64.or (i64.reinterpret_f64 (local.get $value)) (i64.shl (i64.extend_i32_u (local.get $minuses)) (i64.const 63))))
  (i32.store offset=${Place.Bounds} ${slot} (i32.add (local.get $origin) (local.get $at)))
  (i32.store offset=${Place.Bounds + 4} ${slot} (i32.add (local.get $origin) (local.get $end)))`;

/** Moves `$at` past the value and its first separator, which has been read already. */
const beginGap = `
  (block $begun
    (local.set $gap ${int(GapCode.HasComma)})
    (br_if $begun ${charIs(Char.Comma)})
    (local.set $gap ${int(GapCode.OneSemicolon)})
    (br_if $begun ${charIs(Char.Semicolon)})
    (br_if $stop ${charIsVisible})
    (local.set $gap ${int(0)})
    ${increase('$end', -1)})
  (local.set $at ${add('$end', 1)})`;

export const WASM_SOURCE = `
  (module
    (memory (export "memory") 1 1)
    (func (export "scan")
      (param $at i32) (param $lastStart i32) (param $most i32) (param $gap i32) (param $origin i32) (result i32)
      (local $count i32) (local $followedGaps i32) (local $char i32) (local $minuses i32)
      (local $firstDigit i32) (local $firstDecimal i32) (local $end i32) (local $mantissa i64) (local $value f64)
      ${note(Note.HasLargeNumber, int(0))}
      ${note(Note.FirstJoinedZero, int(NONE))}
      (block $stop
        (loop $nextValue
          ${readCharAt('$at')}
          ${passGap}
          (i32.store8 offset=${Place.Gaps - 1} (local.get $count) (local.get $gap))
          (br_if $stop (i32.gt_s (local.get $at) (local.get $lastStart)))
          (br_if $stop (i32.eq (local.get $count) (local.get $most)))
          (local.set $minuses ${charIs(Char.Minus)})
          (local.set $firstDigit (i32.add (local.get $at) (local.get $minuses)))
          (block $converted ${convertUsual} ${readWholePart} ${convertFloat} ${convertInteger})
          ${storeValue}
          ${beginGap}
          ${increase('$count')}
          (br $nextValue)))
      ${note(Note.Count, '(local.get $count)')}
      ${note(Note.Untidiness, `(i32.and (local.get $followedGaps) ${int(GapCode.HasComma)})`)}
      (local.get $at)))`;
