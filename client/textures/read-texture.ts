import * as vscode from 'vscode';
import { t } from '../../core/l10n';
import type { TextureFile } from '../../core/preview-messages';
import { causeOf, printable, quoted } from '../../core/wording';
import { fileNameOf } from '../documents';

const MEGABYTE = 2 ** 20;
const LARGEST_FILE = 128 * MEGABYTE;

export async function readTexture(file: vscode.Uri): Promise<TextureFile> {
  const name = quoted(fileNameOf(file));
  try {
    const { size } = await vscode.workspace.fs.stat(file);
    if (size > LARGEST_FILE) {
      const megabytes = Math.ceil(size / MEGABYTE);
      return {
        problem: t('Texture {0} is too large: {1} MB. The limit is {2} MB.', name, megabytes, LARGEST_FILE / MEGABYTE),
      };
    }
    // A copy: a Buffer does not reach the webview as bytes, and a view takes all that is behind it along.
    return { bytes: new Uint8Array(await vscode.workspace.fs.readFile(file)) };
  } catch (error) {
    return { problem: t('Texture {0} cannot be read. {1}', name, printable(causeOf(error))) };
  }
}
