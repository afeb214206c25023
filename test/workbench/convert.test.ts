// Binary models as text, and the explorer's conversions.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { encode } from 'fast-png';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { readBytes } from '../../core/format/bytes';
import { convertBytes } from '../../core/format/write/convert';
import { frame, HEADER, IDENTITY, keys, set, square, UVS } from '../models';
import { Workbench } from './driver';
import { PreviewDriver } from './preview-driver';

/** "表示.png" in Shift-JIS. */
const TEXTURE = 'TextureFilename { "\x95\x5c\x8e\xa6.png"; }';
const MESH = square([0, 0, 0], [1, 1, 1, 1], UVS).replace('0.0;; }', `0.0;; ${TEXTURE} }`);
const textOf = (name: string) => Buffer.from(HEADER + frame(name, IDENTITY, MESH), 'latin1');
const stored = async (name: string, to = 'bzip') => (await convertBytes(textOf(name), to)).bytes;

let folder: string;
let workbench: Workbench;

const write = (name: string, content: string | Uint8Array) => fs.writeFileSync(path.join(folder, name), content);
const read = (name: string) => fs.readFileSync(path.join(folder, name));

beforeAll(async () => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'xfile-convert-'));
  write('packed.x', await stored('Arm'));
  write('plain.x', await stored('Arm', 'bin'));
  write('source.x', await stored('Arm'));
  write('before.x', await stored('Arm'));
  write('open.x', HEADER + frame('Arm', IDENTITY) + '// note');
  write('broken.x', `${HEADER}Frame A {`);
  write('one.x', textOf('Arm'));
  write('one.bzip.x', 'old');
  write('one.xmix.json', JSON.stringify({ links: [{ file: 'walk.x' }] }));
  write('walk.x', HEADER + set('Walk', 'Arm', keys(2, [0, 0, 0, 0], [4800, 1, 0, 0])));
  write('表示.png', encode({ width: 1, height: 1, channels: 3, data: Uint8Array.of(0, 255, 0) }));
  // The text must not depend on the encoding that a user has chosen for other files.
  const settings = { 'files.encoding': 'shiftjis', 'window.dialogStyle': 'custom' };
  workbench = await Workbench.start({ folder, settings });
});

afterEach(async () => {
  await workbench.page.keyboard.press('Escape');
  await workbench.runCommand('View: Focus First Editor Group');
  await workbench.runCommand('View: Revert and Close Editor');
  await workbench.runCommand('View: Close All Editors');
});

afterAll(async () => {
  await workbench?.stop();
  fs.rmSync(folder, { recursive: true, force: true });
});

const explorerItem = (name: string) => workbench.page.getByRole('treeitem', { name, exact: true }).first();
const editorText = () => expect.poll(() => workbench.page.locator('.editor-instance .view-lines').first().innerText());
const notification = (text: string) =>
  workbench.page.locator('.notification-list-item', { hasText: text }).first().waitFor();

async function editAsText(name: string) {
  await explorerItem(name).dblclick();
  await workbench.page.locator('.statusbar-item', { hasText: 'Edit as Text' }).click();
  await workbench.page.locator('.statusbar-item', { hasText: 'Saves as' }).waitFor();
  await workbench.page.locator('.tab', { hasText: `Preview ${name}` }).waitFor();
}

/** Types after the name of the frame. */
async function extendName(text: string) {
  await workbench.runCommand('View: Focus First Editor Group');
  await workbench.goTo(3, 'Frame Arm'.length + 1);
  await workbench.page.keyboard.insertText(text);
}

async function chooseInExplorer(names: string[], command: string) {
  // Opening a file selects it, so the others are added once that is over.
  await workbench.openFile(names[0]);
  await explorerItem(names[0]).click();
  for (const name of names.slice(1)) await explorerItem(name).click({ modifiers: ['ControlOrMeta'] });
  const item = workbench.page.getByRole('menuitem', { name: command });
  await explorerItem(names[0]).click({ button: 'right' });
  await item.waitFor();
  // The menu at first ignores the pointer.
  await vi.waitFor(async () => {
    if (await item.isVisible()) await item.click({ delay: 200, timeout: 3000 });
    await item.waitFor({ state: 'hidden', timeout: 3000 });
  }, 60_000);
}

test('a bzip file is edited as text beside its preview, and saved as it was stored unless that loses data', async () => {
  const { page } = workbench;
  const original = read('packed.x');
  fs.chmodSync(path.join(folder, 'packed.x'), 0o600);
  await editAsText('packed.x');
  const preview = await PreviewDriver.find(workbench);
  await expect
    .poll(async () => (await preview.picture()).count((red, green) => green > red + 100))
    .toBeGreaterThan(500);

  await extendName('}');
  await page.locator('.editor-instance .squiggly-error').first().waitFor();
  await workbench.runCommand('File: Save');
  await notification('Saving would lose data. Line 3');
  await editorText().toContain('Arm}');
  expect(read('packed.x')).toEqual(original);

  await workbench.runCommand('File: Revert File');
  await editorText().not.toContain('Arm}');
  await extendName('2');
  await workbench.runCommand('File: Save');
  await expect.poll(() => read('packed.x')).toEqual(Buffer.from(await stored('Arm2')));
  await page.locator('.tab.dirty').waitFor({ state: 'detached' });
  expect(fs.statSync(path.join(folder, 'packed.x')).mode & 0o777).toBe(0o600);

  write('packed.x', await stored('Leg'));
  await editorText().toContain('Leg');
});

test('unsaved text outlasts a reload, and is not saved over a file that has changed meanwhile', async () => {
  await editAsText('plain.x');
  await extendName('3');
  await workbench.page.locator('.tab.dirty').waitFor();
  // Of the same size, which VS Code itself would not notice.
  const changed = Buffer.from(await stored('Leg', 'bin'));
  write('plain.x', changed);
  await workbench.runCommand('File: Save');
  await notification('has changed on disk');
  await expect.poll(() => workbench.server.backups.join()).toContain('Arm3');
  await workbench.reload();
  await editorText().toContain('Arm3');
  await workbench.runCommand('View: Focus First Editor Group');
  await workbench.runCommand('File: Save');
  await notification('has changed on disk');
  await editorText().toContain('Arm3');
  expect(read('plain.x')).toEqual(changed);

  await workbench.runCommand('File: Revert File');
  await editorText().toContain('Leg');
  await extendName('4');
  await workbench.runCommand('File: Save');
  await expect.poll(() => read('plain.x')).toEqual(Buffer.from(await stored('Leg4', 'bin')));
  await workbench.page.locator('.tab.dirty').waitFor({ state: 'detached' });
});

test('"Save As" makes a text file in the same code page, which is not saved over a change on disk either', async () => {
  await editAsText('source.x');
  await workbench.runCommand('View: Focus First Editor Group');
  await workbench.runCommand('File: Save As...');
  await workbench.answerFileDialog('copy.x');
  await workbench.page.locator('.tab.active[data-resource-name="copy.x"]').waitFor();
  await expect.poll(() => read('copy.x').toString()).toMatch(/^xof 0303txt [^]*Frame Arm/);
  await workbench.page.locator('.statusbar-item', { hasText: 'Saves as txt, Japanese (Shift-JIS)' }).waitFor();
  expect(read('copy.x').toString('latin1')).toContain('"\x95\x5c\x5c\x8e\xa6.png"');
  await extendName('5');
  await workbench.page.locator('.tab.dirty').waitFor();
  write('copy.x', textOf('Leg'));
  await workbench.runCommand('File: Save');
  await notification("Failed to save 'copy.x'");
  expect(read('copy.x')).toEqual(textOf('Leg'));
});

test('a text is not saved under a name that its file no longer has, but can be under the new one', async () => {
  await editAsText('before.x');
  await extendName('6');
  fs.renameSync(path.join(folder, 'before.x'), path.join(folder, 'after.x'));
  await workbench.runCommand('File: Save');
  await notification('has been renamed');
  expect(fs.existsSync(path.join(folder, 'before.x'))).toBe(false);
  await workbench.runCommand('File: Save As...');
  await workbench.answerFileDialog('after.x');
  await workbench.page.locator('.quick-input-widget', { hasText: 'already exists' }).waitFor();
  await workbench.page.keyboard.press('Enter');
  await expect.poll(() => read('after.x')).toEqual(Buffer.from(await stored('Arm6')));
});

test('an open text that is converted in place gives way to its preview', async () => {
  await chooseInExplorer(['open.x'], 'Convert Model…');
  await workbench.choose('Compressed binary');
  await workbench.choose('In place of the original');
  await workbench.page.getByRole('button', { name: 'Replace', exact: true }).click();
  await notification('Wrote open.x');
  await workbench.page.locator('.statusbar-item', { hasText: 'Edit as Text' }).waitFor();
  await expect.poll(() => workbench.page.locator('.tab[data-resource-name="open.x"]').count()).toBe(1);
});

test('the explorer converts several files, asks before it replaces one, and tells which failed', async () => {
  await chooseInExplorer(['broken.x', 'one.x', 'walk.x'], 'Convert Model…');
  await workbench.choose('Compressed binary');
  await workbench.choose('Beside the original');
  const replace = workbench.page.getByRole('button', { name: 'Replace', exact: true });
  await replace.waitFor();
  expect(read('one.bzip.x').toString()).toBe('old');
  await replace.click();
  await notification('Wrote 2 of 3 files. broken.x was not converted. Line 2');
  await workbench.page.getByRole('button', { name: 'Show Details' }).click();
  await workbench.page.locator('.panel .view-line', { hasText: /^broken\.x\swas\snot/ }).waitFor();
  expect(read('one.bzip.x')).toEqual(Buffer.from(await stored('Arm')));
  expect(readBytes(read('walk.bzip.x')).tree.objects[0].piece.name).toBe('Walk');
  expect(fs.readdirSync(folder).filter((name) => /^broken\.bzip|\.tmp$/.test(name))).toEqual([]);
});

test('an export to glTF has the texture, and the sets that the mix beside the model links', async () => {
  await chooseInExplorer(['one.x'], 'Export to glTF');
  await notification('Wrote one.glb');
  const glb = read('one.glb');
  const { animations, images } = JSON.parse(glb.toString('utf8', 20, 20 + glb.readUint32LE(12)));
  expect([animations.map(({ name }) => name), images.length]).toEqual([['Walk'], 1]);
});
