// In text, Direct3D takes every byte 0x5C in a string for an escape, whatever it was meant to be.
import { objectsOf } from '../../format/catalog';
import type { XDocument } from '../../format/document';
import type { TextEncoding } from '../../format/encoding';
import { encodingLabel } from '../../format/encoding-labels';
import type { ObjectPiece } from '../../format/piece';
import { shift, type Span } from '../../format/span';
import { charactersEndingInBackslash } from '../../format/trail-bytes';
import type { ObjectNode } from '../../format/tree';
import { ValuePlaces } from '../../format/value-places';
import { t } from '../../l10n';
import { memo } from '../../memo';
import { quoted } from '../../wording';
import { affecting, type Diagnostic, diagnostic, safeFix } from '../diagnostic';
import { refuses } from '../effects';
import { isWrittenAsText } from '../objects';
import { isIntact } from '../subject';

const KANA = /[\u3041-\u30ff]/;
const NEVER_CLOSED = { d3dx: refuses('takes the closing quote for text and refuses the file') };

/** With its quotes. The name is the last value of every object that gives one. */
export function fileNameSpanOf({ piece, start }: Pick<ObjectNode, 'piece' | 'start'>): Span {
  return shift(lastValueOf(piece), start);
}

const lastValueOf = memo((piece: ObjectPiece): Span => new ValuePlaces(piece).span(piece.values.length - 1));

export function* checkTextureStrings(document: XDocument): Generator<Diagnostic> {
  if (!isWrittenAsText(document)) return;
  for (const type of ['TextureFilename', 'EffectInstance', 'EffectParamString'] as const) {
    for (const node of objectsOf(document.tree, type)) {
      const { piece } = node;
      if (!isIntact(piece) || !/[^ -[\]-~]/.test(piece.values.strings.at(-1) ?? '')) continue;
      const { start, end } = lastValueOf(piece);
      yield* checkString(piece.text.slice(start, end), fileNameSpanOf(node), document.origin?.encoding);
    }
  }
}

function* checkString(written: string, span: Span, known: TextEncoding | undefined): Generator<Diagnostic> {
  // Text from an editor has lost its encoding, but a name with kana in it is most likely in Shift-JIS.
  const encoding = known ?? (KANA.test(written) ? 'shiftjis' : 'utf8');
  const endsInBackslash = charactersEndingInBackslash(encoding);
  const singles: number[] = [];
  /** Among single backslashes, one that seems to double a second byte is a single one too. */
  const seemingDoubles: number[] = [];
  let eaten: number | undefined;
  for (let at = 1; at < written.length - 1; at++) {
    if (written[at] !== '\\' && !endsInBackslash.has(written[at])) continue;
    const isEscapedQuote = written[at + 1] === '"' && at + 2 < written.length;
    if (written[at] !== '\\' && written[at + 1] === '\\' && written[at + 2] !== '\\') seemingDoubles.push(at + 1);
    if (written[at + 1] === '\\' || isEscapedQuote) at++;
    // After a character that could not be decoded, a backslash is that character's second byte.
    else if (written[at] === '\\' && written[at - 1] !== '\ufffd') singles.push(at);
    else eaten ??= at;
  }
  const isLast = (at: number | undefined): boolean => at === written.length - 2;
  if (singles.length > 0) {
    const insert = (text: string) => (at: number) => ({ start: span.start + at, end: span.start + at, text });
    const edits = [...singles.map(insert('\\')), ...seemingDoubles.map(insert('\\\\'))].sort(
      (a, b) => a.start - b.start,
    );
    const message = t('This path has a single backslash. Write \\\\ or / between its parts.');
    const found = diagnostic('texture-backslash', span, message, [safeFix(t('Double the backslashes'), () => edits)]);
    yield isLast(singles.at(-1)) ? affecting(found, NEVER_CLOSED) : found;
  }
  if (eaten !== undefined) {
    const character = written[eaten] === '\\' ? t('a character in this name') : quoted(written[eaten]);
    const codePage = encoding === 'utf8' ? t('its code page') : encodingLabel(encoding);
    const message = t(
      'In {0}, the second byte of {1} is that of a backslash. Rename the file to do without it.',
      codePage,
      character,
    );
    const found = diagnostic('texture-trail-byte', span, message);
    yield isLast(eaten) ? affecting(found, NEVER_CLOSED) : found;
  }
}
