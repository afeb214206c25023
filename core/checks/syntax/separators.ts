// The commas and semicolons among an object's values, and the form of its numbers.
import type { ObjectPiece } from '../../format/piece';
import type { Span, TextEdit } from '../../format/span';
import type { MemberType } from '../../format/template';
import * as ValueKind from '../../format/value-kind';
import * as Char from '../../format/text/char';
import { headOf, sliceable } from '../../format/text/excerpts';
import { Scanner } from '../../format/text/scanner';
import { readString } from '../../format/text/strings';
import { t, tn } from '../../l10n';
import { memo } from '../../memo';
import { lastAtMost } from '../../search';
import { quoted } from '../../wording';
import { assimpRefusal, isReadByAssimp } from '../assimp';
import { affecting, type Diagnostic, diagnostic, folded, NO_DIAGNOSTICS, safeFix } from '../diagnostic';
import { LOADS, REFUSES, STOPS } from '../effects';
import { isIntact, Subject } from '../subject';
import { slotsAt } from '../values/slots';
import { type Gaps, gapsOf, isDecimalComma, separatorCounts, separatorsIn } from './gaps';
import { Allowance, areSurelyAllowed } from './strict-separators';

export function checkSeparators(piece: ObjectPiece): readonly Diagnostic[] {
  const { mistypes } = piece.values;
  // Where the values are in doubt, so is what stands between them.
  if (!isIntact(piece) || mistypes.some(({ kind }) => kind === ValueKind.Malformed)) return [];
  const codes = tidyGapsOf(piece);
  const areAllowed = codes && isReadByAssimp(piece) && areSurelyAllowed(piece);
  return areAllowed ? checkStringEnd(piece) : checkEachGap(piece, codes);
}

function checkEachGap(piece: ObjectPiece, codes: Uint8Array | undefined): Diagnostic[] {
  const tidy = codes && separatorCounts(codes);
  const isEachSeparated = tidy?.includes(0) === false;
  if (isEachSeparated && !isReadByAssimp(piece)) return [];
  const subject = new Subject(piece);
  const gaps = isEachSeparated
    ? { separators: tidy, bare: [], extra: [], joinedZeros: [], oddNumbers: [] }
    : gapsOf(piece);
  const allowance = isReadByAssimp(piece) ? new Allowance(piece) : undefined;
  const misfits = allowance ? misfitsOf(gaps, allowance) : [];
  const illegal = [...reportMissing(subject, gaps), ...reportExtra(piece, gaps.extra)].map((each) => {
    const assimp = misfits.length > 0 || leads(each, piece) ? assimpRefusal(piece) : undefined;
    return affecting(each, { d3dx: REFUSES, assimp });
  });
  const odd = reportOddNumbers(piece, gaps.oddNumbers);
  if (illegal.length > 0 || !allowance) return [...illegal, ...odd];
  return [
    ...(misfits.length > 0 ? reportStyle(subject, gaps, allowance, misfits) : checkStringEnd(piece)),
    ...reportJoinedZeros(subject, gaps),
    ...odd,
  ];
}

/** The code of each gap, where the reader has seen that only the number of separators can be wrong. */
function tidyGapsOf({ writing, template, values }: ObjectPiece): Uint8Array | undefined {
  if (!writing?.isTidy) return undefined;
  if (writing.firstJoinedZero >= values.length) return writing.gaps;
  const withZeros = template?.members.slice(lastAtMost(values.memberStarts, writing.firstJoinedZero));
  return withZeros?.some(({ type }) => holdsFloats(type)) ? undefined : writing.gaps;
}

function leads({ start }: Span, piece: ObjectPiece): boolean {
  return separatorsIn(headOf(piece), piece.valuesStart, 1).at(0) === start;
}

function reportMissing({ places }: Subject, { bare }: Gaps): Diagnostic[] {
  const fix = safeFix(t('Add the missing ;'), () => bare.map((index) => insertion(places.span(index).end, ';')));
  const message = t('Every value is followed by ; or , but this one is not. Add a ; after it.');
  return folded(
    bare,
    (index) => places.span(index),
    (_, span) => diagnostic('separator-missing', span, message, [fix]),
  );
}

function reportExtra(piece: ObjectPiece, extra: readonly number[]): Diagnostic[] {
  const fix = safeFix(t('Remove the extra separators'), () => extra.map(removal));
  return folded(extra, characterAt, (_, span) => {
    const message = leads(span, piece)
      ? t('No separator may come before the first value. Remove this one.')
      : t('No separator may follow a comma. Remove this one.');
    return diagnostic('separator-extra', span, message, [fix]);
  });
}

function misfitsOf({ separators }: Gaps, { least, most }: Allowance): number[] {
  const misfits: number[] = [];
  for (let index = 0; index < separators.length; index++) {
    if (separators[index] < least[index] || separators[index] > most[index]) misfits.push(index);
  }
  return misfits;
}

function reportStyle(
  subject: Subject,
  gaps: Gaps,
  { least, most }: Allowance,
  misfits: readonly number[],
): Diagnostic[] {
  const { piece, places } = subject;
  const editsAt = (index: number): TextEdit[] => {
    const { end } = places.span(index);
    const offsets = separatorsIn(piece.text, end);
    const surplus = offsets.length - most[index];
    // A comma can only be the last, and says that the list goes on.
    const last = offsets[offsets.length - 1];
    const hasComma = piece.text[last] === ',';
    if (surplus < 0) {
      const missing = ';'.repeat(least[index] - offsets.length);
      const wantsComma = !hasComma && piece.standard === 'AnimationKey' && index < piece.values.length - 1;
      return [wantsComma ? insertion(last + 1, `${missing.slice(1)},`) : insertion(end, missing)];
    }
    return (hasComma ? offsets.slice(0, surplus) : offsets.slice(-surplus)).map(removal);
  };
  const fix = safeFix(t('Write the usual separators'), () => misfits.flatMap(editsAt));
  return folded(
    misfits,
    (index) => places.span(index),
    (index, span) => {
      const found = gaps.separators[index];
      const wanted = found < least[index] ? least[index] : most[index];
      const message = tn(
        found,
        'This value is followed by {0} separator, but strict loaders expect {1}.',
        'This value is followed by {0} separators, but strict loaders expect {1}.',
        wanted,
      );
      return diagnostic('separator-style', span, message, [fix]);
    },
  );
}

/** Of the objects that assimp reads, those with a string start with it. */
function checkStringEnd(piece: ObjectPiece): readonly Diagnostic[] {
  if (piece.values.strings.length === 0) return NO_DIAGNOSTICS;
  const scanner = new Scanner(piece.text, piece.valuesStart);
  scanner.skipTrivia();
  if (scanner.peek() !== Char.Quote) return [];
  const start = scanner.at;
  const string = readString(scanner);
  const span = { start, end: scanner.at };
  if (string.includes('"')) {
    return [diagnostic('string-quote', span, t('This string has a quote inside it. Choose a name without one.'))];
  }
  if (piece.text[span.end] === ';') return [];
  const fix = safeFix(t('Put ; straight after the string'), () => [
    insertion(span.end, ';'),
    ...separatorsIn(piece.text, span.end).map(removal),
  ]);
  const found = diagnostic('separator-style', span, t('Strict loaders expect a ; straight after a string.'), [fix]);
  return [affecting(found, { d3dx: LOADS, assimp: REFUSES, irrlicht: STOPS })];
}

/** Any other integer in a FLOAT slot is reported as that. */
function reportJoinedZeros({ piece, places, mistypes }: Subject, { joinedZeros }: Gaps): Diagnostic[] {
  const { template, values } = piece;
  if (!template || joinedZeros.length === 0) return [];
  // Most are indices, which their member gives away without a walk through all the values.
  const doubtful = joinedZeros.filter((index) => {
    const member = template.members.at(lastAtMost(values.memberStarts, index));
    return member !== undefined && holdsFloats(member.type);
  });
  if (doubtful.length === 0) return [];
  const zeros = slotsAt(template, values, doubtful)
    .filter(({ member }) => holdsFloats(member.type))
    .map(({ index }) => index);
  if (zeros.length === 0 || mistypes.some(({ index }) => isDecimalComma(sliceable(piece), places.span(index).end)))
    return [];
  const fix = safeFix(t('Add .0 to the zeros'), () => zeros.map((index) => insertion(places.span(index).end, '.0')));
  const message = t('This 0 and the value after it can be taken for one number with a decimal comma. Write 0.0.');
  return folded(
    zeros,
    (index) => places.span(index),
    (_, span) => diagnostic('decimal-comma', span, message, [fix]),
  );
}

const holdsFloats: (type: MemberType) => boolean = memo((type: MemberType) =>
  type.kind === 'primitive'
    ? type.slots[0] === ValueKind.Float
    : type.members.some((member) => holdsFloats(member.type)),
);

function reportOddNumbers(piece: ObjectPiece, numbers: readonly Span[]): Diagnostic[] {
  const text = sliceable(piece);
  const startsWithPoint = ({ start }: Span): boolean => text.charAt(start) === '.';
  const editOf = (span: Span): TextEdit =>
    startsWithPoint(span)
      ? insertion(span.start, '0')
      : insertion(span.start + text.slice(span.start, span.end).search(/e/i), '.0');
  const fix = safeFix(t('Write the numbers in full'), () => numbers.map(editOf));
  return folded(
    numbers,
    (span) => span,
    (_, span) => {
      const edit = editOf(span);
      const full = text.slice(span.start, edit.start) + edit.text + text.slice(edit.start, span.end);
      const message = startsWithPoint(span)
        ? t('This number lacks a digit before its point. Write {0}.', quoted(full))
        : t('This number lacks a decimal point before its exponent. Write {0}.', quoted(full));
      return diagnostic('number-form', span, message, [fix]);
    },
  );
}

function insertion(at: number, text: string): TextEdit {
  return { start: at, end: at, text };
}

export function characterAt(at: number): Span {
  return { start: at, end: at + 1 };
}

export function removal(at: number): TextEdit {
  return { ...characterAt(at), text: '' };
}
