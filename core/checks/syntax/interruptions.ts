// A brace that is typed among an object's values leaves the object short and the rest astray, which is one slip.
import type { XDocument } from '../../format/document';
import { type ObjectPiece, titleOf } from '../../format/piece';
import { sieve } from '../../format/sieve';
import type { ObjectNode, Tree } from '../../format/tree';
import type { Miscount } from '../../format/values/miscount';
import { t } from '../../l10n';
import { memo } from '../../memo';
import { lastAtMost } from '../../search';
import { quoted } from '../../wording';
import { assimpRefusal } from '../assimp';
import type { Code } from '../codes';
import { affecting, type Diagnostic, diagnostic, replacement } from '../diagnostic';
import { REFUSES } from '../effects';
import { emptyPairLengthOf, hasUntypedValues } from '../objects';

interface Interruption {
  readonly object: ObjectPiece;
  /** An editor pairs up a `{` as it is typed. */
  readonly by: '{' | '}' | '{ }';
}

const MISCOUNTS: readonly Code[] = [
  'key-count',
  'key-value-count',
  'count-mismatch',
  'size-mismatch',
  'values-unreadable',
];
const STARTS_WITH_VALUE = /^[-+.\d"]/;

/** Whether a finding in the object at `index` may only be due to a brace, so that its advice would do harm. */
export function comesOfInterruption({ code }: Diagnostic, document: XDocument, index: number): boolean {
  const interrupted = (rest: number): boolean => interruptionBefore(document, rest)?.object === document.pieces[index];
  return MISCOUNTS.includes(code) && (interrupted(index + 1) || interrupted(index + 2));
}

/** In place of the finding at the start of a piece, if that piece holds the rest of an object's values. */
export function blameInterruption(local: Diagnostic, document: XDocument, index: number): Diagnostic | undefined {
  const interruption = local.code === 'text-unexpected' && local.start === 0 && interruptionBefore(document, index);
  if (!interruption) return undefined;
  const { object, by } = interruption;
  const before = document.pieces[index - 1];
  const start = by === '{' ? 0 : -before.text.length;
  const span = { start, end: start + (by === '{ }' ? emptyPairLengthOf(before) : 1) };
  const message = t('This {0} cuts the values of {1} short. Remove it.', by, quoted(titleOf(object)));
  const found = diagnostic(local.code, span, message, [replacement(t('Remove this {0}', by), span, '')]);
  // assimp counts the braces even of an object that it skips.
  return affecting(found, { d3dx: REFUSES, assimp: by === '{ }' ? assimpRefusal(object) : REFUSES });
}

export function isInterruptingCloser(document: XDocument, index: number): boolean {
  return interruptionBefore(document, index + 1)?.by === '}';
}

/** Whether there is such a `{` in an object, which then seems to lack a `}`. */
export function holdsInterruptingOpener({ index, last }: ObjectNode, document: XDocument): boolean {
  const openers = openersIn(document);
  // An object that can hold nothing is taken to end just before it.
  return openers[lastAtMost(openers, last + 1)] > index;
}

const openersIn = memo((document: XDocument) =>
  untypedValuesIn(document).filter((index) => interruptionBefore(document, index)),
);

const untypedValuesIn = sieve(hasUntypedValues);

/** @param index That of the piece which would hold the rest of the values. */
function interruptionBefore(document: XDocument, index: number): Interruption | undefined {
  const by = bracesBefore(document, index);
  const object = by && document.pieces[by === '{' ? index - 1 : index - 2];
  if (!by || object?.kind !== 'object' || !object.values.miscounts.some(isShortfall)) return undefined;
  return by === '{ }' || mayBeSurplusIn(document.tree)[by] ? { object, by } : undefined;
}

/** A single brace is only to blame where there are too many of its kind. */
const mayBeSurplusIn = memo(({ isBalanced, faults }: Tree) => ({
  '{': !isBalanced && faults.every(({ code }) => code === 'brace-missing'),
  '}': !isBalanced && faults.every(({ code }) => code === 'brace-extra'),
}));

function bracesBefore({ pieces }: XDocument, index: number): Interruption['by'] | undefined {
  const rest = pieces.at(index);
  if (rest && hasUntypedValues(rest)) return '{';
  if (rest?.kind !== 'stray' || !STARTS_WITH_VALUE.test(rest.text)) return undefined;
  if (pieces[index - 1].kind === 'close') return '}';
  return emptyPairLengthOf(pieces[index - 1]) > 0 ? '{ }' : undefined;
}

function isShortfall(miscount: Miscount): boolean {
  if (miscount.kind === 'size') return miscount.to - miscount.from < miscount.expected;
  return miscount.kind === 'count' ? !(miscount.found >= miscount.declared) : miscount.member !== undefined;
}
