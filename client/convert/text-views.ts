// Makes the text of a stored model, and stores it again.
import * as vscode from 'vscode';
import { fromBase64, toBase64 } from '../../core/base64';
import {
  type ConvertResult,
  FROM_TEXT_REQUEST,
  type FromTextParams,
  TO_TEXT_REQUEST,
  type ToTextParams,
  type ToTextResult,
} from '../../core/conversion-requests';
import { sniffHeader } from '../../core/format/header';
import type { Storage } from '../../core/format/write/editing';
import { t } from '../../core/l10n';
import { configuredEncoding, fileNameOf, openTextOf, storedUriOf } from '../documents';
import { typeOf } from '../files';
import type { LanguageServer } from '../language-server';
import { LARGEST_SHARED_TEXT } from '../uneditable';
import { fingerprintOf, type Origin, type Origins } from './origins';
import { isUtf8, storageOfSource } from './save-as';
import { withoutLinks } from './wording';
import { type Ask, writeSafely } from './write-file';

/** More would keep the server of the open documents busy for long enough to notice. */
const MOST_FOR_SHARED_SERVER = 2 ** 20;

export class TextViews {
  /** By URI, why a model could not be shown when it was last read. */
  readonly refusals = new Map<string, string>();
  /** With auto-save, the same note would otherwise come every few seconds. */
  private readonly told = new WeakMap<vscode.TextDocument, number>();

  constructor(
    private readonly server: LanguageServer,
    private readonly origins: Origins,
  ) {}

  /** A model as UTF-8 text, and any other file as it is. */
  async read(view: vscode.Uri): Promise<Uint8Array> {
    this.refusals.delete(view.toString());
    const stored = storedUriOf(view);
    const bytes = await vscode.workspace.fs.readFile(stored);
    if (!sniffHeader(bytes)) return bytes;
    const fingerprint = await fingerprintOf(bytes);
    const known = this.origins.of(view);
    // A guess could come out differently for what has been saved than for what was opened.
    const keptCodePage = known?.fingerprint === fingerprint ? known.storage.codePage : undefined;
    const params: ToTextParams = { bytes: toBase64(bytes), codePage: configuredEncoding(stored) ?? keptCodePage };
    const result = await this.withServer(bytes.length, (ask) => ask<ToTextResult>(TO_TEXT_REQUEST, params));
    if ('refusal' in result) this.refuseToShow(view, result.refusal);
    if (result.text.length > LARGEST_SHARED_TEXT) {
      this.refuseToShow(view, t('As text it is too large for VS Code. Use "Convert Model…" and another editor.'));
    }
    await this.origins.offer(view, { fingerprint, storage: result.storage }, result.text);
    const document = openTextOf(view);
    if (document) await this.origins.notice(document);
    return new TextEncoder().encode(result.text);
  }

  async write(view: vscode.Uri, content: Uint8Array): Promise<void> {
    const stored = storedUriOf(view);
    // "Save As" starts with an empty file, which has nothing to do with one that once had this name.
    if (content.length === 0 && (await typeOf(stored)) === undefined) await this.origins.set(view, undefined);
    const text = new TextDecoder().decode(content);
    const source = storageOfSource(view, text, this.origins);
    const known = this.origins.of(view);
    if (!known && !(source && sniffHeader(content))) return this.writeAsPlainText(view, content);
    const origin = withNamesOf(source, known ?? (await originOfNewText(stored, content)));
    const document = openTextOf(view);
    if (document && !isUtf8(document)) {
      throw refusal(t('This text has to stay in UTF-8. The file keeps its own code page all the same.'));
    }
    const params: FromTextParams = { text, storage: origin.storage, escapesSecondBytes: origin.escapesSecondBytes };
    const { bytes, notes } = await this.withServer(content.length, async (ask) => {
      const result = await ask<ConvertResult>(FROM_TEXT_REQUEST, params);
      if ('refusal' in result) throw refusal(t('Saving would lose data. {0}', result.refusal));
      await refuseIfChanged(stored, origin);
      await writeSafely(stored, result.bytes, true, ask);
      return result;
    });
    await this.origins.set(view, { ...origin, fingerprint: await fingerprintOf(fromBase64(bytes)) });
    if (document) this.tell(document, notes);
  }

  private async writeAsPlainText(view: vscode.Uri, content: Uint8Array): Promise<void> {
    const stored = storedUriOf(view);
    const origin = await originOfNewText(stored, content);
    await this.withServer(content.length, (ask) => writeSafely(stored, toBase64(content), true, ask));
    // Its editor stays open, and from now on has to notice a change on disk too.
    if (sniffHeader(content)) await this.origins.set(view, { ...origin, fingerprint: await fingerprintOf(content) });
  }

  private tell(document: vscode.TextDocument, notes: readonly string[]): void {
    if (notes.length > (this.told.get(document) ?? 0)) {
      void vscode.window.showWarningMessage(
        withoutLinks(t('Saved {0}. {1}', fileNameOf(document.uri), notes.join(' '))),
      );
    }
    this.told.set(document, notes.length);
  }

  private refuseToShow(view: vscode.Uri, reason: string): never {
    this.refusals.set(view.toString(), reason);
    throw refusal(reason);
  }

  private withServer<Result>(size: number, work: (ask: Ask) => Promise<Result>): Promise<Result> {
    if (size <= MOST_FOR_SHARED_SERVER) return work((method, params) => this.server.request(method, params));
    return this.server.inOwnProcess((client) => work((method, params) => client.sendRequest(method, params)));
  }
}

/** "Save As" makes a text file, but not in the place of a binary one. */
async function originOfNewText(stored: vscode.Uri, content: Uint8Array): Promise<Origin> {
  const bytes = (await readIfThere(stored)) ?? new Uint8Array();
  const encoding = sniffHeader(bytes)?.encoding ?? 'txt';
  if (encoding !== 'txt') throw refusal(t('This text is not from that file. Choose another name.'));
  const floatBits = sniffHeader(content)?.floatBits ?? 32;
  return { fingerprint: await fingerprintOf(bytes), storage: { encoding, floatBits, codePage: 'utf8' } };
}

/** A copy keeps the code page of its source. */
function withNamesOf(source: Storage | undefined, origin: Origin): Origin {
  if (!source) return origin;
  const escapesSecondBytes = isBinary(source) && !isBinary(origin.storage);
  return { ...origin, storage: { ...origin.storage, codePage: source.codePage }, escapesSecondBytes };
}

function isBinary({ encoding }: Storage): boolean {
  return encoding === 'bin' || encoding === 'bzip';
}

/** A file that is gone may have been renamed, and making it again would keep the edit from the real one. */
async function refuseIfChanged(stored: vscode.Uri, { fingerprint }: Origin): Promise<void> {
  const bytes = await readIfThere(stored);
  if (!bytes) {
    throw refusal(t('The file has been renamed, moved or deleted. Use "Save As" to choose where your text goes.'));
  }
  if ((await fingerprintOf(bytes)) === fingerprint) return;
  throw refusal(
    t(
      'The file has changed on disk since this text was made from it. "Save As" keeps your text in another file, and "Revert" loads the new one.',
    ),
  );
}

async function readIfThere(uri: vscode.Uri): Promise<Uint8Array | undefined> {
  return (await typeOf(uri)) === undefined ? undefined : vscode.workspace.fs.readFile(uri);
}

function refusal(reason: string): Error {
  return new Error(withoutLinks(reason));
}
