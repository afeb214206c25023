// Each object's values against its template: first their kinds, then their number.
import { memberOf } from '../../format/members';
import type { ObjectPiece } from '../../format/piece';
import type { Span } from '../../format/span';
import type { Template } from '../../format/template';
import { sliceable } from '../../format/text/excerpts';
import * as ValueKind from '../../format/value-kind';
import type { Miscount } from '../../format/values/miscount';
import { t } from '../../l10n';
import { keysOf } from '../../scene/keys';
import { printable } from '../../wording';
import type { Code } from '../codes';
import { checkCounts } from './counts';
import { affecting, type Diagnostic, diagnostic, type Fix, folded, NO_DIAGNOSTICS } from '../diagnostic';
import { isDecimalComma } from '../syntax/gaps';
import { effectsOfFloatAsInteger, effectsOfIntegerAsFloat } from './effects';
import { malformedWordsIn, reportMalformed } from './malformed';
import { addDecimalPoints, bitsOf, dropDecimalPoints, floatOf, guessFloats, writeBits } from './retype';
import { holdsInteger } from './ranges';
import { slotsAt } from './slots';
import { reportUnquoted } from './unquoted';
import { addsUp, type Subject } from '../subject';

/** The values that are not of the kind their slot asks for, by what is wrong with them. */
type Slips = Record<
  'malformed' | 'unquoted' | 'quoted' | 'integer' | 'bits' | 'wholeFloat' | 'unfitFloat' | 'packedFloat' | 'fraction',
  number[]
>;

/** From here on, an integer has the bits of an ordinary float, and may have been written for them. */
const LEAST_FLOAT_BITS = 2 ** 23;

export function checkValues(subject: Subject): readonly Diagnostic[] {
  const { piece, mistypes } = subject;
  const isSound = mistypes.length === 0 && addsUp(piece);
  return isSound || !piece.template ? NO_DIAGNOSTICS : reportSlips(subject, piece.template);
}

function reportSlips(subject: Subject, template: Template): Diagnostic[] {
  const { piece, places } = subject;
  // These move the start or the end of the values, and are reported already.
  if (piece.faults.some(({ code }) => code === 'string-unclosed' || code === 'brace-missing')) return [];
  const slips = sortSlips(subject, template);
  const isJoined = slips.integer
    .concat(slips.bits)
    .some((index) => isDecimalComma(sliceable(piece), places.span(index).end));
  const words = addsUp(piece) ? undefined : malformedWordsIn(subject);
  const report = (
    code: Code,
    indexes: number[],
    explain: (name: string, value: number) => string,
    fixes?: Fix[],
  ): Diagnostic[] =>
    folded(
      indexes,
      (index) => places.span(index),
      (index, span) =>
        diagnostic(code, span, explain(printable(subject.nameOf(index)), piece.values.numbers[index]), fixes),
    );
  const reportFloats = (
    indexes: number[],
    explain: (name: string, value: number) => string,
    fixes?: Fix[],
  ): Diagnostic[] => {
    const areAllZero = indexes.every((index) => piece.values.numbers[index] === 0);
    return report('float-as-integer', indexes, explain, fixes).map((each) =>
      affecting(each, effectsOfFloatAsInteger(piece, areAllZero)),
    );
  };
  return [
    ...reportMalformed(subject, words ?? slips.malformed.map((index): Span => places.span(index))),
    ...reportUnquoted(subject, slips.unquoted),
    ...report('value-type', slips.quoted, (name) =>
      t('{0} is a number, but this is a string. Write a number without quotes.', name),
    ),
    ...report('number-fractional', slips.fraction, (name, value) =>
      t('{0} is an integer, but this is {1}. Write a whole number.', name, value),
    ).map((each) => affecting(each, effectsOfFloatAsInteger(piece, false))),
    ...report('integer-as-float', slips.integer, explainInteger, [addDecimalPoints(subject, slips.integer)]).map(
      (each) => affecting(each, effectsOfIntegerAsFloat(piece, isJoined)),
    ),
    ...report('integer-as-float', slips.bits, explainBits, guessFloats(subject, slips.bits)).map((each) =>
      affecting(each, effectsOfIntegerAsFloat(piece, isJoined)),
    ),
    ...reportFloats(slips.wholeFloat, explainWholeFloat, [dropDecimalPoints(subject, slips.wholeFloat)]),
    ...reportFloats(slips.unfitFloat, explainUnfitFloat),
    ...reportFloats(slips.packedFloat, explainPackedFloat, [writeBits(subject, slips.packedFloat)]),
    ...checkCounts(subject, words ?? []),
  ];
}

function sortSlips({ piece, mistypes }: Subject, template: Template): Slips {
  const slips: Slips = {
    malformed: [],
    unquoted: [],
    quoted: [],
    integer: [],
    bits: [],
    wholeFloat: [],
    unfitFloat: [],
    packedFloat: [],
    fraction: [],
  };
  if (mistypes.length === 0 || !piece.values.miscounts.every(leavesValuesInPlace)) return slips;
  const { numbers } = piece.values;
  const slots = slotsAt(
    template,
    piece.values,
    mistypes.map(({ index }) => index),
  );
  const packedStart = packedStartOf(piece);
  // The rules for keys have more to say about a fractional time.
  const times = new Set(piece.standard === 'AnimationKey' ? keysOf(piece).starts : []);
  for (const [i, { index, member }] of slots.entries()) {
    const { kind } = mistypes[i];
    if (kind === ValueKind.Malformed && !addsUp(piece)) continue;
    if (member.type.slots?.[0] === ValueKind.String) slips.unquoted.push(index);
    else if (kind === ValueKind.Malformed) slips.malformed.push(index);
    else if (kind === ValueKind.String) slips.quoted.push(index);
    else if (kind === ValueKind.Integer)
      slips[Math.abs(numbers[index]) < LEAST_FLOAT_BITS ? 'integer' : 'bits'].push(index);
    else if (index >= packedStart) slips.packedFloat.push(index);
    else if (Number.isInteger(numbers[index]))
      slips[holdsInteger(member.type, numbers[index]) ? 'wholeFloat' : 'unfitFloat'].push(index);
    else if (!times.has(index)) slips.fraction.push(index);
  }
  return slips;
}

/** Where the DWORDs start that hold the bits of floats. */
function packedStartOf(piece: ObjectPiece): number {
  return piece.standard === 'DeclData' || piece.standard === 'FVFData' ? memberOf(piece, 'data').start : Infinity;
}

/** A wrong number of whole rows does. After any other repair it is a guess which slot a value was meant for. */
function leavesValuesInPlace(miscount: Miscount): boolean {
  return miscount.kind === 'count' && miscount.array.type.kind === 'template' && miscount.from < miscount.to;
}

function explainInteger(name: string, value: number): string {
  const misread = floatOf(value).toPrecision(2);
  return t('{0} is a FLOAT, but {1} is written as an integer, whose bits make {2}. Write {1}.0.', name, value, misread);
}

function explainBits(name: string, value: number): string {
  return t(
    '{0} is a FLOAT, but {1} is written as an integer, whose bits make {2}. Write the one that is meant, with a decimal point.',
    name,
    value,
    floatOf(value).toPrecision(2),
  );
}

function explainWholeFloat(name: string, value: number): string {
  return t('{0} is an integer, but this is written as a float. Write {1}.', name, value);
}

function explainUnfitFloat(name: string, value: number): string {
  return t('{0} is an integer, but this is written as a float, and its type cannot hold {1}.', name, value);
}

function explainPackedFloat(name: string, value: number): string {
  return t('{0} is a DWORD, in which a float is written as its bits. For {1}, write {2}.', name, value, bitsOf(value));
}
