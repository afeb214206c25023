// A binary or compressed file as text for an editor, and back. That text is never stored, so it need not suit a loader.
import type { ReadOptions } from '../bytes';
import { plainTextIn } from '../document';
import type { TextEncoding } from '../encoding';
import type { Header } from '../header';
import { writeBinary } from './binary';
import { CodePage } from './code-page';
import type { Converted } from './convert';
import { stored } from './mszip';
import { Notes, refusalAt } from './remarks';
import { readSource, textSource } from './source';
import { type TextStyle, writeText } from './text';

/** How a file is stored. */
export interface Storage extends Pick<Header, 'encoding' | 'floatBits'> {
  readonly codePage: TextEncoding;
}

/** What would end a name, and what an editor would change. Single spaces can stay. */
const UNFIT_IN_NAME = /[\p{Cc}{};,"<#\u00a0\u3000\u2028\u2029]|\/(?=[/*])|^ | (?= |$)/gu;
const UNFIT_IN_STRING = /[\p{Cc}\u2028\u2029]|"(?=[;,])/gu;

/** Errors in the data are shown as errors in the text, so that they can be put right. Damaged data is refused. */
export function textForEditing(bytes: Uint8Array, options: ReadOptions = {}): { text: string; storage: Storage } {
  const source = readSource(bytes, options);
  const { header, document, codePage, binary } = source;
  const raw = (text: string): string => codePage.asRawBytes(text);
  const style: TextStyle = {
    name: (name) => name.replace(UNFIT_IN_NAME, raw),
    string: (text) => text.replace(UNFIT_IN_STRING, raw).replace(/[\\"]/g, '\\$&'),
    showsErrors: true,
  };
  const text = binary ? writeText(source, binary.transcript, style) : document.textOf();
  return { text, storage: { encoding: header.encoding, floatBits: header.floatBits, codePage: codePage.encoding } };
}

/** It throws a `ConversionError` where data would be lost. Compressed text holds its errors, and loses none. */
export function bytesAfterEditing(text: string, { encoding, floatBits, codePage }: Storage): Converted {
  const edited = textSource(text, new CodePage(codePage));
  // The editor has it in UTF-8, where no backslash doubles a second byte.
  const document = edited.document.storedAs(plainTextIn('utf8'));
  const header = { ...edited.header, floatBits };
  const source = { ...edited, document, header };
  const isBinary = encoding === 'bin' || encoding === 'bzip';
  // A brace too many has just been typed, and its author knows best which it is.
  const fault = isBinary ? document.tree.faults.at(0) : undefined;
  if (fault) throw refusalAt(document, fault.start, fault.message);
  const notes = new Notes(document);
  const file = isBinary ? writeBinary(source, notes) : source.codePage.encode(text);
  return { bytes: stored(file, header, encoding), notes: notes.all };
}
