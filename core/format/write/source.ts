// Reads a file for writing it again: as `readBytes` does, but so that no byte and no bit is lost on the way.
import { t } from '../../l10n';
import { quoted } from '../../wording';
import { unpack } from '../binary/mszip';
import { binaryPieces } from '../binary/pieces';
import { stringBytesOf } from '../binary/tokens';
import { Transcript } from '../binary/transcript';
import { codePageOf, type ReadOptions } from '../bytes';
import { textPieces, XDocument } from '../document';
import { decodeText, evidentEncoding, type TextEncoding } from '../encoding';
import { encodingLabel } from '../encoding-labels';
import { type Encoding, HEADER_LENGTH, type Header, headerFaults, MAGIC, parseHeader, sniffHeader } from '../header';
import { refuseOversize } from './byte-writer';
import { CodePage } from './code-page';
import { ConversionError, refusalAt } from './remarks';

export interface Source {
  /** As the file has it. */
  readonly header: Header;
  /** That of a `tzip` file has the header of `txt`. */
  readonly document: XDocument;
  readonly codePage: CodePage;
  /** Only for binary data: the unpacked file, and what its pieces leave out. */
  readonly binary?: { readonly file: Uint8Array; readonly transcript: Transcript };
}

export function headerText({ version, floatBits }: Header, encoding: Encoding): string {
  return `${MAGIC}${version}${encoding.padEnd(4)}00${floatBits}`;
}

/** Refuses what is no model, or cannot be read to its end. */
export function readSource(bytes: Uint8Array, options: ReadOptions): Source {
  refuseOversize(bytes.length);
  const header = sniffHeader(bytes) ?? refuseHeader(decodeText(bytes.subarray(0, HEADER_LENGTH), 'windows1252'));
  const evident = evidentEncoding(bytes);
  if (evident) return readUnicode(bytes, evident, options);
  const { file, stop } = header.encoding.endsWith('zip') ? unpack(bytes) : { file: bytes, stop: undefined };
  if (stop) throw new ConversionError({ message: stop.message });
  if (header.encoding === 'bin' || header.encoding === 'bzip') return readBinary(file, header, options);
  const codePage = new CodePage(codePageOf(file, options));
  const text = headerText(header, 'txt') + codePage.decode(file.subarray(HEADER_LENGTH));
  return textSource(text, codePage, header);
}

/** Refuses, as `readSource` does, and also a text with a character that the code page lacks. */
export function textSource(text: string, codePage: CodePage, stored?: Header): Source {
  const written = parseHeader(text) ?? refuseHeader(text);
  const header = stored ?? written;
  const origin = { isBinary: stored?.encoding === 'tzip', encoding: codePage.encoding, hasByteOrderMark: false };
  const document = new XDocument(textPieces(text), origin);
  const fault = document.pieces[0].faults.find(({ code }) => code === 'header-invalid');
  if (fault) throw refusalAt(document, fault.start, fault.message);
  const unwritable = codePage.findUnwritable(text);
  if (unwritable) {
    const label = encodingLabel(codePage.encoding);
    const reason = t('The file is in {0}, which does not have {1}.', label, quoted(unwritable.character));
    throw refusalAt(document, unwritable.offset, reason);
  }
  return { header, document: whole(document), codePage };
}

/** No loader reads UTF-16, so its text goes into the chosen code page, or else UTF-8. */
function readUnicode(bytes: Uint8Array, evident: TextEncoding, options: ReadOptions): Source {
  const codePage = new CodePage(evident === 'utf8' ? evident : codePageOf(new Uint8Array(), options));
  const mark = new TextEncoder().encode('\ufeff');
  const text = evident === 'utf8' ? codePage.decode(bytes.subarray(mark.length)) : decodeText(bytes, evident);
  return textSource(text, codePage);
}

function readBinary(file: Uint8Array, header: Header, options: ReadOptions): Source {
  const codePage = new CodePage(codePageOf(stringBytesOf(file, header), options));
  const transcript = new Transcript();
  const pieces = binaryPieces(file, header, { decode: (text) => codePage.decode(text), transcript });
  const document = new XDocument(pieces, { isBinary: true, encoding: codePage.encoding, hasByteOrderMark: false });
  return { header, document: whole(document), codePage, binary: { file, transcript } };
}

function whole(document: XDocument): XDocument {
  if (!document.isCutShort) return document;
  const last = document.pieces.length - 1;
  throw refusalAt(document, document.starts[last], document.pieces[last].faults[0].message);
}

function refuseHeader(start: string): never {
  throw new ConversionError({ message: headerFaults(start)[0].message });
}
