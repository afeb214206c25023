// Files that are more than plain text in an editor: binary, huge, in a code page, new, renamed, or with textures.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { encode } from 'fast-png';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { frame, HEADER, IDENTITY, square, UVS, withTexture } from '../models';
import { Workbench } from './driver';
import { PreviewDriver } from './preview-driver';

const BINARY = fs.readFileSync('test/fixtures/cases/binary-plain.x');

const textured = (name: string) => HEADER + withTexture(square([0, 0, 0], [1, 1, 1, 1], UVS), name);
const png = (...rgb: number[]) => encode({ width: 1, height: 1, channels: 3, data: Uint8Array.from(rgb) });
const isRed = (red: number, green: number) => red > green + 100;
const isGreen = (red: number, green: number) => green > red + 100;

let folder: string;
let workbench: Workbench;

function write(name: string, content: string | Uint8Array) {
  fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
  fs.writeFileSync(path.join(folder, name), content);
}

beforeAll(async () => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'xfile-files-'));
  write('binary.x', BINARY);
  write('huge.x', HEADER + `// ${'-'.repeat(1020)}\n`.repeat(52 * 1024) + square([0, 0, 0], [1, 0, 0, 1]));
  write('textured.x', textured('images/skin.png'));
  write('bare.x', HEADER + square([0, 0, 0], [1, 1, 1, 1], UVS));
  write('old.x', HEADER + frame('A', IDENTITY, square([0, 0, 0], [1, 0, 0, 1])));
  // "表示.png", whose second byte is a backslash.
  write('japanese.x', Buffer.from(textured('\x95\x5c\x8e\xa6.png'), 'latin1'));
  write('表示.png', png(0, 255, 0));
  workbench = await Workbench.start({ folder, settings: { 'workbench.editorLargeFileConfirmation': 1024 } });
});

afterEach(() => workbench.runCommand('View: Close All Editors'));

afterAll(async () => {
  await workbench?.stop();
  fs.rmSync(folder, { recursive: true, force: true });
});

const explorerItem = (name: string) => workbench.page.getByRole('treeitem', { name, exact: true }).first();
const tabs = () => workbench.page.locator('.tabs-container .tab .label-name').allInnerTexts();
const pixels = (preview: PreviewDriver, colour: typeof isRed) =>
  expect.poll(async () => (await preview.picture()).count(colour));

test('a binary file opens as its preview, follows the disk, and lists its problems by object', async () => {
  await explorerItem('binary.x').dblclick();
  const preview = await PreviewDriver.find(workbench);
  await expect.poll(tabs).toEqual(['binary.x']);
  expect(await preview.notices()).not.toContain('byte');

  write('binary.x', BINARY.subarray(0, BINARY.length - 40));
  await expect.poll(() => preview.notices()).toContain('byte');
  const message = expect.stringMatching(/Mesh.*byte/);
  await expect.poll(() => workbench.problems()).toContainEqual(expect.objectContaining({ severity: 'error', message }));

  fs.rmSync(path.join(folder, 'binary.x'));
  await expect.poll(() => preview.frame.locator('main').innerText()).toContain('binary.x does not exist');
  await workbench.runCommand('View: Close All Editors');
  await expect.poll(() => workbench.problems()).toEqual([]);
});

test('a text file that is too large for extensions opens as its preview', async () => {
  await explorerItem('huge.x').dblclick();
  await pixels(await PreviewDriver.find(workbench), isRed).toBeGreaterThan(1000);
  await expect.poll(tabs).toEqual(['huge.x']);
});

test('a missing texture is a warning until it turns up, and it reloads when it changes', async () => {
  await workbench.openFile('textured.x');
  const preview = await PreviewDriver.open(workbench);
  await expect.poll(() => preview.notices()).toContain('skin.png');
  await expect.poll(() => workbench.problems()).toMatchObject([{ code: expect.stringContaining('texture-missing') }]);

  write('images/skin.png', png(255, 0, 0));
  await pixels(preview, isRed).toBeGreaterThan(1000);
  await expect.poll(() => workbench.problems()).toEqual([]);
  write('images/skin.png', png(0, 255, 0));
  await pixels(preview, isGreen).toBeGreaterThan(1000);
});

test('an image can be picked for a material that names none', async () => {
  await workbench.openFile('bare.x');
  const preview = await PreviewDriver.open(workbench);
  await preview.frame.getByRole('tab', { name: 'View' }).click();
  await preview.button('Choose an image for Unnamed').click();
  await workbench.answerFileDialog('表示.png');
  await pixels(preview, isGreen).toBeGreaterThan(1000);
  await preview.button('Take the image off Unnamed').click();
  await pixels(preview, isGreen).toBeLessThan(100);
});

test('Shift-JIS that VS Code took for UTF-8 cannot be damaged, and is offered in its own encoding', async () => {
  const { page } = workbench;
  await workbench.openFile('japanese.x');
  const preview = await PreviewDriver.open(workbench);
  const offer = page.getByRole('button', { name: 'Reopen as Japanese (Shift-JIS)' });
  const original = fs.readFileSync(path.join(folder, 'japanese.x'));
  const typeAndSave = async () => {
    await workbench.goTo(2);
    await page.keyboard.type('  ');
    await page.keyboard.press('Control+S');
  };
  await offer.waitFor();
  await typeAndSave();
  await offer.click();
  await expect.poll(() => page.locator('.editor-instance .view-lines').first().textContent()).not.toContain('\uFFFD');
  await pixels(preview, isGreen).toBeGreaterThan(1000);
  expect(fs.readFileSync(path.join(folder, 'japanese.x'))).toEqual(original);

  await typeAndSave();
  const saved = () => fs.readFileSync(path.join(folder, 'japanese.x'), 'latin1');
  await expect.poll(saved).toBe(original.toString('latin1').replace('\n', '\n  '));
});

test('a preview follows its file to a new name', async () => {
  await workbench.openFile('old.x');
  await PreviewDriver.open(workbench);
  await workbench.rename('old.x', 'renamed');
  await expect.poll(tabs).toEqual(['renamed.x', 'Preview renamed.x']);
  // The page starts again, in a new frame.
  const redPixels = async () => (await (await PreviewDriver.find(workbench)).picture()).count(isRed);
  await expect.poll(redPixels).toBeGreaterThan(1000);
});

test('New Model opens an animated file with its preview, which stays when the file is saved', async () => {
  await workbench.runCommand('X File: New Model');
  await (await PreviewDriver.find(workbench)).button('Hop').waitFor();
  await workbench.runCommand('File: Save');
  await expect.poll(() => workbench.page.locator('.quick-input-widget input[type=text]').inputValue()).toMatch(/\.x$/);
  await workbench.answerFileDialog('cube.x');
  await expect.poll(tabs).toEqual(['cube.x', 'Preview cube.x']);
  await expect.poll(async () => (await PreviewDriver.find(workbench)).button('Hop').isVisible()).toBe(true);
});
