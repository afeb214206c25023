// Binary data as the text that a loader needs.
import { isMisnamed } from '../../checks/names/spelling';
import { t } from '../../l10n';
import { quoted } from '../../wording';
import type { Transcript } from '../binary/transcript';
import { plainTextIn, readText } from '../document';
import type { Piece } from '../piece';
import type { CodePage } from './code-page';
import { refuseLosses } from './losses';
import { type Notes, refusalAt } from './remarks';
import type { Source } from './source';
import { writeText } from './text';

const BACKSLASH = 0x5c;

/** A `txt` file. It refuses what would not read back the same. */
export function writeLoaderText(source: Source, transcript: Transcript, notes: Notes): Uint8Array {
  const { document, codePage } = source;
  refuseLosses(document);
  const style = { name: (name: string) => name, string: (text: string) => escaped(text, codePage), showsErrors: false };
  const bytes = codePage.encode(writeText(source, transcript, style));

  // Only the reader knows all that a name or a string can derail.
  const { pieces: reread } = readText(codePage.decode(bytes)).storedAs(plainTextIn(codePage.encoding));
  for (const [index, piece] of document.pieces.entries()) {
    const reason = differenceOf(piece, reread.at(index));
    if (reason) throw refusalAt(document, document.starts[index], reason);
  }

  const misnamed = document.tree.objects.find(isMisnamed);
  if (misnamed) notes.add(t('Direct3D takes such a name in binary data, but not in text. Rename it.'), misnamed.start);
  const mistyped = document.tree.objects.find(({ piece }) => piece.values.mistypes.length > 0);
  if (mistyped) {
    notes.add(
      t('Numbers that were stored with the wrong type are written as loaders read their bits.'),
      mistyped.start,
    );
  }
  return bytes;
}

/** Direct3D unescapes bytes, and so takes the second byte of some characters for a backslash too. */
function escaped(text: string, codePage: CodePage): string {
  return text.replace(/[\\"]|\P{ASCII}/gu, (character) => {
    if (character === '"') return '\\"';
    return codePage.encode(character).at(-1) === BACKSLASH ? `${character}\\` : character;
  });
}

function differenceOf(piece: Piece, reread: Piece | undefined): string | undefined {
  const [names, rereadNames] = [namesOf(piece), reread?.kind === piece.kind ? namesOf(reread) : []];
  const isChanged = (name: string, i: number): boolean => name !== rereadNames[i];
  if (names.some(isChanged)) {
    const name = names.find((each, i) => isChanged(each, i) && /\W/.test(each)) ?? names.find(isChanged) ?? '';
    return t('Text cannot hold the name {0}. Change it with "Edit as Text".', quoted(name));
  }
  if (piece.kind !== 'object' || reread?.kind !== 'object') return undefined;
  const lost = piece.values.strings.find((text, i) => text !== reread.values.strings[i] || text.includes('\0'));
  if (lost === undefined) return undefined;
  return t('Text cannot hold the string {0}. Change it with "Edit as Text".', quoted(lost));
}

function namesOf(piece: Piece): string[] {
  if (piece.kind === 'object') return [piece.name, piece.type];
  if (piece.kind === 'reference') return [piece.name];
  if (piece.kind !== 'template' || !piece.template) return [];
  return [piece.template.name, ...piece.template.members.map(({ name }) => name), ...(piece.allowed ?? [])];
}
