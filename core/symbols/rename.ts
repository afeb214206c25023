import { isValidName } from '../checks/names/spelling';
import { nameSpanOf } from '../checks/objects';
import { isIntact } from '../checks/subject';
import type { XDocument } from '../format/document';
import { applyEdits } from '../format/edit';
import { titleOf } from '../format/piece';
import { shift, type Span, type TextEdit } from '../format/span';
import { standardTemplates } from '../format/standard-templates';
import type { Tree } from '../format/tree';
import { t } from '../l10n';
import { compressedSetOf } from '../scene/compressed-set';
import { quoted } from '../wording';
import { renameInBuffer } from './packed-names';
import { type Mention, occurrencesOf, spanOfUse, usesOfSymbol, type XSymbol } from './symbol';
import { declarationsOf, templateUsesOf } from './templates';
import { type Use, usesIn } from './uses';

/** The reader of a CompressedAnimationSet looks no further for the end of a name. */
const LONGEST_NAME = 255;

/** Why what is mentioned cannot be given any other name, if so. */
export function whyNotRenamable(document: XDocument, { symbol, isGuid }: Mention): string | undefined {
  if (isGuid) return t('This is a GUID. Put the cursor on the name of the object to rename it.');
  if (document.isCutShort) return t('This file was not read to its end, so not every use of the name can be found.');
  if (symbol.kind === 'template') {
    const standard = standardTemplates.findType(symbol.name);
    if (standard) return t('{0} is a standard template. Loaders know it by this name.', quoted(standard.name));
    const isDeclared = declarationsOf(document, symbol.name).length > 0;
    return isDeclared ? undefined : t('The template {0} is not declared in this file.', quoted(symbol.name));
  }
  const set = usesOfSymbol(document, symbol).find(isInDamagedBuffer)?.holder.piece;
  return set && t('{0} uses this name, but is damaged and cannot be rewritten. Repair it first.', quoted(titleOf(set)));
}

/** Why `symbol` cannot be called `name`, if so. */
export function whyNotCalled(document: XDocument, symbol: XSymbol, name: string): string | undefined {
  if (name === '') return t('Type a name.');
  if (name.length > LONGEST_NAME) return t('A name may have at most {0} characters.', LONGEST_NAME);
  if (!isValidName(name)) {
    return /^[a-z_]+$/i.test(name)
      ? t('{0} is a reserved word, in any case. Choose another name.', quoted(name))
      : t(
          'Direct3D rejects the name {0}. Start with a letter or _, and use only A-Z, a-z, digits, _ and -.',
          quoted(name),
        );
  }
  if (symbol.kind === 'template') {
    return name.toLowerCase() === symbol.name.toLowerCase() ? undefined : whyNoTemplateName(document, name);
  }
  if (name === symbol.name) return undefined;
  return whyNoObjectName(document, name) ?? whyOthersWouldChange(document, symbol, name);
}

/** Only for a rename against which nothing speaks. */
export function renameEdits(document: XDocument, symbol: XSymbol, text: string): TextEdit[] {
  if (symbol.kind === 'template')
    return occurrencesOf(document, symbol).map(({ start, end }) => ({ start, end, text }));
  const uses = usesOfSymbol(document, symbol).flatMap((use) => {
    const { form, name, holder } = use;
    if (name === '' || name === text) return [];
    if (form !== 'packed') return [{ ...spanOfUse(use), text }];
    return renameInBuffer(holder.piece, name, text).map((edit) => shift(edit, holder.start));
  });
  return symbol.kind === 'object' ? [{ ...nameSpanOf(symbol.node), text }, ...uses] : uses;
}

function isInDamagedBuffer({ form, holder: { piece } }: Use): boolean {
  return form === 'packed' && (!isIntact(piece) || compressedSetOf(piece).problem !== undefined);
}

/** Objects of all types share their names, and the first to have one hides the others. */
function whyNoObjectName(document: XDocument, name: string): string | undefined {
  const { tree, lines } = document;
  const namesake = tree.objects.find(({ piece }) => piece.name === name);
  if (namesake) {
    const line = lines.positionAt(namesake.start).line + 1;
    return t('The name is taken by {0} on line {1}.', quoted(titleOf(namesake.piece)), line);
  }
  const loose = usesIn(tree).find((use) => use.name === name && !use.meant);
  return loose && usedElsewhere(document, spanOfUse(loose), name);
}

/** An object may hide a namesake from a use that means a third. Under another name, it would no longer do so. */
function whyOthersWouldChange(document: XDocument, symbol: XSymbol, name: string): string | undefined {
  const { tree } = document;
  if (tree.objects.filter(({ piece }) => piece.name === symbol.name).length < 2) return undefined;
  const after = bindingsOf(applyEdits(document, renameEdits(document, symbol, name)).tree);
  const changed = bindingsOf(tree).findIndex((object, use) => object !== after[use]);
  return changed < 0 ? undefined : usedElsewhere(document, spanOfUse(usesIn(tree)[changed]), symbol.name);
}

/** For each use, the index of the object that it means. */
function bindingsOf(tree: Tree): (number | undefined)[] {
  const indexes = new Map(tree.objects.map((node, index) => [node, index]));
  return usesIn(tree).map(({ meant }) => meant && indexes.get(meant));
}

function whyNoTemplateName(document: XDocument, name: string): string | undefined {
  if (standardTemplates.findType(name)) return t('{0} is the name of a standard type.', quoted(name));
  const namesake = declarationsOf(document, name).at(0);
  if (!namesake) {
    const use = templateUsesOf(document, name).at(0);
    return use && usedElsewhere(document, use, name);
  }
  const line = document.lines.positionAt(namesake.start).line + 1;
  return t('The name is taken by the template on line {0}. The names of templates ignore case.', line);
}

function usedElsewhere({ lines }: XDocument, { start }: Span, name: string): string {
  const line = lines.positionAt(start).line + 1;
  return t('Line {0} already uses the name {1} for something else, and would change its meaning.', line, quoted(name));
}
