import { URI, Utils } from 'vscode-uri';
import { fromBase64, toBase64 } from '../../core/base64';
import {
  CONVERT_REQUEST,
  type ConvertParams,
  FROM_TEXT_REQUEST,
  type FromTextParams,
  type Refusal,
  TO_TEXT_REQUEST,
  type ToTextParams,
  type Written,
} from '../../core/conversion-requests';
import { readBytes } from '../../core/format/bytes';
import type { Converted } from '../../core/format/write/convert';
import { bytesAfterEditing, textForEditing } from '../../core/format/write/editing';
import { ConversionError } from '../../core/format/write/remarks';
import type { LinkedModel } from '../../core/gltf/export';
import { t } from '../../core/l10n';
import { causeOf, quoted } from '../../core/wording';
import { convertModel } from '../convert-model';
import type { Feature } from '../feature';
import type { Workspace } from '../workspace';

export const conversion: Feature = ({ connection, workspace }) => {
  connection.onRequest(CONVERT_REQUEST, (params: ConvertParams) => orRefusal(() => convertFile(params, workspace)));
  connection.onRequest(TO_TEXT_REQUEST, ({ bytes, codePage }: ToTextParams) =>
    orRefusal(() => textForEditing(fromBase64(bytes), { encoding: codePage })),
  );
  connection.onRequest(FROM_TEXT_REQUEST, ({ text, storage }: FromTextParams) =>
    orRefusal(() => written(bytesAfterEditing(text, storage))),
  );
  return {};
};

async function convertFile(params: ConvertParams, workspace: Workspace): Promise<Written> {
  const { uri, to, ticksPerSecond } = params;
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
    return found === undefined ? t('It cannot be found.') : workspace.files.read(found).catch(causeOf);
  }

  const result = written(await convertModel(bytes, to, { encoding, links, ticksPerSecond, loadTexture }));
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
