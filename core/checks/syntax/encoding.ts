import type { XDocument } from '../../format/document';
import { parseHeader } from '../../format/header';
import { t } from '../../l10n';
import { sentences } from '../../wording';
import { affecting, type Diagnostic, diagnostic, safeFix } from '../diagnostic';
import { REFUSES } from '../effects';

const BYTE_ORDER_MARK = '\ufeff';

export function* checkEncoding({ pieces: [header], origin }: XDocument): Generator<Diagnostic> {
  const magic = { start: 0, end: Math.min('xof'.length, header.text.length) };
  const advice = t('Save it as UTF-8 without a byte order mark, or in the code page of the game.');
  if (origin?.encoding.startsWith('utf16')) {
    const found = diagnostic(
      'byte-order-mark',
      magic,
      sentences(t('The file is saved as UTF-16, which hides the header.'), advice),
    );
    yield affecting(found, { ...found.effects, assimp: REFUSES });
  } else if (header.text.startsWith(BYTE_ORDER_MARK)) {
    const remove = safeFix(t('Remove the byte order mark'), () => [{ start: 0, end: 1, text: '' }]);
    yield diagnostic('byte-order-mark', magic, t('A byte order mark stands before the header. Remove it.'), [remove]);
  } else if (origin?.hasByteOrderMark) {
    yield diagnostic(
      'byte-order-mark',
      magic,
      sentences(t('An invisible byte order mark stands before the header.'), advice),
    );
  }
  const encoding = origin?.isBinary ? parseHeader(header.text)?.encoding : undefined;
  if (encoding === 'tzip' || encoding === 'bzip') {
    yield diagnostic(
      'file-compressed',
      magic,
      t('The file is compressed ({0}), which not every loader unpacks.', encoding),
    );
  }
}
