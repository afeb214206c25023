import type { XDocument } from '../format/document';
import { involvesStrings, type ValueChange } from '../format/keeper';
import type { Piece } from '../format/piece';
import { sieve } from '../format/sieve';
import { t } from '../l10n';
import { memo } from '../memo';
import { bearsOnAnimations, checkAnimations } from './animation/animations';
import { changesKeyType, withFateOfSet } from './animation/playable';
import { bearsOnTickRates, checkTickRates } from './animation/tick-rates';
import { type Diagnostic, diagnostic, isError, placed } from './diagnostic';
import { withDoubts } from './doubts';
import { foldAcrossFile } from './fold';
import { type Check, lasting } from './lasting';
import { bearsOnMeshes } from './mesh/changes';
import { checkMeshParts } from './mesh/parts';
import { checkSkins } from './mesh/skins';
import { checkDuplicateNames } from './names/duplicates';
import { checkReferenceOrder } from './names/order';
import { checkNames } from './names/references';
import { checkNameSpelling } from './names/spelling';
import { narrowed } from './narrowed';
import { applyOptions, type CheckOptions, DEFAULT_OPTIONS } from './options';
import { checkPiece } from './piece-rules';
import { isRemembered } from './remember';
import { checkChildren, checkDeclarations } from './syntax/declarations';
import { checkEmptyBraces } from './syntax/empty-braces';
import { checkEncoding } from './syntax/encoding';
import { blameInterruption, comesOfInterruption } from './syntax/interruptions';
import { checkPlaces } from './syntax/places';
import { explainStray } from './syntax/strays';
import { checkBraces, checkFrameLimit } from './syntax/structure';
import { checkObjectText, checkText } from './syntax/text';
import { checkTextureStrings } from './textures/strings';

export type { Diagnostic } from './diagnostic';
export { isBroken } from './piece-rules';

export const MOST_DIAGNOSTICS = 500;

/** The rules that can warn about each of a million empty objects stop here. None of them finds errors. */
const MOST_WARNINGS_OF_RULE = 20_000;

const never = (): boolean => false;
const changesSkin = ({ after }: ValueChange): boolean => after.standard === 'SkinWeights';

/** Any keystroke may have them all run, so they look at the objects and leave the values to what is remembered. */
const RULES: readonly Check[] = [
  checkPieces,
  limited(checkText),
  lasting(checkBraces, never),
  lasting(limited(checkEmptyBraces), never),
  lasting(checkFrameLimit, never),
  lasting(checkDeclarations, never),
  lasting(narrowed(checkChildren), never),
  lasting(limited(narrowed(checkPlaces)), never),
  lasting(checkNames, (change) => changesSkin(change) || changesKeyType(change)),
  lasting(limited(checkNameSpelling), never),
  lasting(checkReferenceOrder, changesKeyType),
  lasting(limited(checkDuplicateNames), changesSkin),
  lasting(narrowed(checkMeshParts), bearsOnMeshes),
  lasting(narrowed(checkSkins), bearsOnMeshes),
  lasting(narrowed(checkAnimations), bearsOnAnimations),
  lasting(checkTickRates, bearsOnTickRates),
  lasting(checkTextureStrings, involvesStrings),
];

/** What is wrong with a document, in file order and worded for the chosen targets. */
export function checkDocument(document: XDocument, options: CheckOptions = DEFAULT_OPTIONS): readonly Diagnostic[] {
  return withReasonForStopping(bounded(applyOptions(findingsOf(document), options)), document, options);
}

/** Does a piece's share of the work of `checkDocument` beforehand, so that a caller can do it in steps. */
export function checkAhead(piece: Piece): void {
  if (piece.kind !== 'object' || !isRemembered(piece)) return;
  checkPiece(piece);
  checkObjectText(piece);
}

/** Before any options are applied, in file order. However many there are, no kind of finding is left out. */
export const findingsOf = memo((document: XDocument): readonly Diagnostic[] => {
  const found = foldAcrossFile(() => everyFindingOf(document), MOST_DIAGNOSTICS + 1).sort(byPlace);
  return document.isBinary ? found.map(withoutText) : found;
});

/** What to fix in bulk: all of them, in no order and not folded across objects. None where there is no text to edit. */
export function* everyDiagnosticOf(
  document: XDocument,
  options: CheckOptions = DEFAULT_OPTIONS,
): Generator<Diagnostic> {
  if (document.isBinary || isAnotherFormat(document)) return;
  for (const finding of everyFindingOf(document)) yield* applyOptions([finding], options);
}

/** Adds what was found outside the document, such as missing textures, to its own diagnostics. */
export function withMore(own: readonly Diagnostic[], more: readonly Diagnostic[]): Diagnostic[] {
  return own.concat(more.slice(0, MOST_DIAGNOSTICS)).sort(byPlace);
}

/** For a binary file, which has no places to link to or to edit. */
export function withoutText(finding: Diagnostic): Diagnostic {
  return { ...finding, fixes: [], repeats: [] };
}

function* everyFindingOf(document: XDocument): Generator<Diagnostic> {
  if (isAnotherFormat(document)) {
    yield* checkPiece(document.pieces[0]);
    return;
  }
  yield* checkEncoding(document);
  for (const rule of RULES) {
    for (const finding of rule(document)) yield withDoubts(withFateOfSet(finding, document), document);
  }
}

function limited(rule: Check): Check {
  return function* (document) {
    let count = 0;
    for (const finding of rule(document)) {
      if (count++ === MOST_WARNINGS_OF_RULE) return;
      yield finding;
    }
  };
}

function byPlace(a: Diagnostic, b: Diagnostic): number {
  return a.start - b.start;
}

/** Of too many, errors are kept in preference, and a note marks the first that is left out. */
function bounded(diagnostics: Diagnostic[]): Diagnostic[] {
  if (diagnostics.length <= MOST_DIAGNOSTICS) return diagnostics;
  const ranked = diagnostics.toSorted((a, b) => Number(isError(b)) - Number(isError(a)) || byPlace(a, b));
  const message = t('There are more problems, such as one here, but only {0} are shown for a file.', MOST_DIAGNOSTICS);
  const note = diagnostic('limit-diagnostics', ranked[MOST_DIAGNOSTICS], message);
  return [...ranked.slice(0, MOST_DIAGNOSTICS), note].sort(byPlace);
}

/** That comes last in a file, but is the one error that must never be left out. */
function withReasonForStopping(shown: Diagnostic[], document: XDocument, options: CheckOptions): Diagnostic[] {
  const { pieces, starts, isCutShort } = document;
  if (!isCutShort || shown.length <= MOST_DIAGNOSTICS) return shown;
  const last = pieces.length - 1;
  const ending = checkPiece(pieces[last])
    .map((local) => withoutText(placed(local, starts[last])))
    .filter(({ code, start }) => !shown.some((each) => each.code === code && each.start === start));
  return withMore(shown, applyOptions(ending, options));
}

const piecesAtFault = sieve((piece) => checkPiece(piece).length > 0);

function* checkPieces(document: XDocument): Generator<Diagnostic> {
  const { pieces, starts } = document;
  for (const index of piecesAtFault(document)) {
    for (const local of checkPiece(pieces[index])) {
      if (comesOfInterruption(local, document, index)) continue;
      yield placed(blameInterruption(local, document, index) ?? explainStray(local, document, index), starts[index]);
    }
  }
}

/** A linker script, say, is not broken on every line: it has one fault, which is not to be a model. */
function isAnotherFormat(document: XDocument): boolean {
  const lacksHeader = document.pieces[0].faults.some(({ code }) => code === 'header-invalid');
  return lacksHeader && !document.tree.objects.some(({ piece }) => piece.standard);
}
