import { URI, Utils } from 'vscode-uri';
import { fromBase64, toBase64 } from '../../core/base64';
import {
  CONVERT_REQUEST,
  type ConvertParams,
  FROM_TEXT_REQUEST,
  type FromTextParams,
  type Refusal,
  STORE_REQUEST,
  type StoreParams,
  type StoreResult,
  TO_TEXT_REQUEST,
  type ToTextParams,
  type Written,
} from '../../core/conversion-requests';
import { convertModel } from '../../core/convert-model';
import { readBytes } from '../../core/format/bytes';
import type { Converted } from '../../core/format/write/convert';
import { bytesAfterEditing, textForEditing } from '../../core/format/write/editing';
import { ConversionError } from '../../core/format/write/remarks';
import { withSecondBytesEscaped } from '../../core/format/write/second-bytes';
import type { LinkedModel } from '../../core/gltf/export';
import { t } from '../../core/l10n';
import { pickedImage } from '../../core/textures/picks';
import { causeOf, quoted } from '../../core/wording';
import type { Feature } from '../feature';
import { isOnDisk, loadDisk } from '../host';
import type { Workspace } from '../workspace';

export const conversion: Feature = ({ connection, workspace }) => {
  connection.onRequest(CONVERT_REQUEST, (params: ConvertParams) => orRefusal(() => convertFile(params, workspace)));
  connection.onRequest(TO_TEXT_REQUEST, ({ bytes, codePage }: ToTextParams) =>
    orRefusal(() => textForEditing(fromBase64(bytes), { encoding: codePage })),
  );
  connection.onRequest(FROM_TEXT_REQUEST, (params: FromTextParams) => orRefusal(() => fromText(params)));
  connection.onRequest(STORE_REQUEST, store);
  return {};
};

function fromText({ text, storage, escapesSecondBytes }: FromTextParams): Written {
  return written(
    bytesAfterEditing(escapesSecondBytes ? withSecondBytesEscaped(text, storage.codePage) : text, storage),
  );
}

async function store({ uri, bytes, overwrite }: StoreParams): Promise<StoreResult> {
  if (!isOnDisk(uri)) return { isStored: false };
  try {
    await (await loadDisk()).store(uri, fromBase64(bytes), overwrite);
    return { isStored: true };
  } catch (error) {
    return { refusal: causeOf(error) };
  }
}

async function convertFile(params: ConvertParams, workspace: Workspace): Promise<Written> {
  const { uri, to, ticksPerSecond, picks = [] } = params;
  const { encoding } = await workspace.settingsFor(uri);
  const bytes = await workspace.files.read(uri).catch((error: unknown) => {
    throw new ConversionError({ message: causeOf(error) });
  });

  const links: LinkedModel[] = [];
  const unread: string[] = [];
  for (const { uri: link, scale, retarget } of params.links ?? []) {
    const file = Utils.basename(URI.parse(link));
    await workspace.files.read(link).then(
      (linked) => links.push({ file, document: readBytes(linked, { encoding }), scale, retarget }),
      (error: unknown) => unread.push(t('The sets of {0} are left out. {1}', quoted(file), causeOf(error))),
    );
  }

  async function loadTexture(name: string): Promise<Uint8Array | string> {
    const found = await workspace.findTexture(uri, name);
    const read = async (file: string | undefined): Promise<Uint8Array | string> =>
      file === undefined ? t('It cannot be found.') : workspace.files.read(file).catch(causeOf);
    // As in the preview, the file that was found stands in for a picked one that is gone.
    const picked = await read(pickedImage(picks, name, found));
    return typeof picked === 'string' ? read(found) : picked;
  }

  const options = { encoding, links, ticksPerSecond, loadTexture, pickedNames: picks.map(({ name }) => name) };
  const result = written(await convertModel(bytes, to, options));
  return { ...result, notes: [...unread, ...result.notes] };
}

function written({ bytes, notes }: Converted): Written {
  return { bytes: toBase64(bytes), notes: notes.map(({ message }) => message) };
}

async function orRefusal<Result>(work: () => Result | Promise<Result>): Promise<Result | Refusal> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof ConversionError) return { refusal: error.message };
    throw error;
  }
}
