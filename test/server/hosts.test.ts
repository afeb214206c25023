// What the server takes from the editor that starts it: files, and a language.
import { afterEach, describe, expect, it, vi } from 'vitest';
import { t, useTranslations } from '../../core/l10n';
import { CHECK_FILE_REQUEST, LIST_FOLDER_REQUEST, READ_FILE_REQUEST } from '../../core/server-requests';
import { MATERIAL, unmarked } from '../core/checks/marked';
import { startEditor } from './editor';
import { brokenBinary } from './scratch';

vi.mock(import('../../server/host'), async (original) => ({
  ...(await original()),
  readPackaged: async (file: string) => JSON.stringify({ Hello: file }),
}));

const FOLDER = 'memory://host/game';
const textured = (name: string) => unmarked(`Material { ${MATERIAL} TextureFilename { "${name}"; } }`);

describe('files that are not on the disk', () => {
  const FOLDERS = { [FOLDER]: [{ name: 'skin.png', kind: 'file' }] };
  const FILES = { [`${FOLDER}/a.x`]: brokenBinary(), [`${FOLDER}/memory.x`]: 'MEMORY {}' };

  async function startServingEditor() {
    const editor = await startEditor({ folder: FOLDER, initializationOptions: { servesFiles: true } });
    editor.client.onRequest(LIST_FOLDER_REQUEST, ({ uri }) => FOLDERS[uri]);
    editor.client.onRequest(READ_FILE_REQUEST, ({ uri, length }) =>
      Buffer.from(FILES[uri]).subarray(0, length).toString('base64'),
    );
    return editor;
  }

  it.each([
    ['SKIN.png', 'texture-case'],
    ['hair.png', 'texture-missing'],
  ])('asks the editor about the texture %s', async (name, code) => {
    const editor = await startServingEditor();
    await editor.open(`${FOLDER}/b.x`, textured(name));
    await expect.poll(editor.codes, { timeout: 10_000 }).toEqual([code]);
  });

  it('checks a binary model, skips another format, and names a file that is not there', async () => {
    const { client } = await startServingEditor();
    const check = (name: string) =>
      client.sendRequest(CHECK_FILE_REQUEST, { uri: `${FOLDER}/${name}`, onlyIfModel: true });
    expect(await check('a.x')).toMatchObject([{ message: expect.stringMatching(/^Frame Arm/) }]);
    expect(await check('memory.x')).toBeNull();
    await expect(check('gone.x')).rejects.toThrow(`Cannot check ${FOLDER}/gone.x`);
  });

  it('calls no texture missing where the editor cannot be asked', async () => {
    const editor = await startEditor({ folder: FOLDER });
    await editor.open(`${FOLDER}/b.x`, textured('hair.png'));
    await expect.poll(editor.codes, { timeout: 10_000 }).toEqual([]);
  });
});

describe('the language', () => {
  afterEach(() => useTranslations(undefined));

  it('is that of the translations that the editor sends', async () => {
    await startEditor({ locale: 'zh-cn', initializationOptions: { translations: { Hello: 'こんにちは' } } });
    expect(t('Hello')).toBe('こんにちは');
  });

  it.each([
    ['ja-JP', 'l10n/bundle.l10n.ja.json'],
    ['zh_CN.UTF-8', 'l10n/bundle.l10n.zh-cn.json'],
    ['zh-Hans', 'l10n/bundle.l10n.zh-cn.json'],
    ['zh-TW', 'Hello'],
    ['../ja', 'Hello'],
  ])('otherwise goes by the locale %s', async (locale, text) => {
    await startEditor({ locale });
    expect(t('Hello')).toBe(text);
  });
});
