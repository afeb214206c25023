// The main job from end to end, on our own sample. Each test goes on from where the one before it stopped.
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Workbench } from './driver';
import { PreviewDriver } from './preview-driver';
import { copyOfSamples } from './samples';

const ROBOT = fs.readFileSync('samples/robot.x', 'utf8');
const lineAt = (offset: number) => ROBOT.slice(0, offset).split('\n').length;
/** The rotation keys of the head in Walk: the line of their count, and that of the first. */
const COUNT_LINE =
  lineAt(ROBOT.indexOf('AnimationKey', ROBOT.indexOf('{ Head }', ROBOT.indexOf('AnimationSet Walk')))) + 2;
const KEY_LINE = COUNT_LINE + 1;
const KEY_COUNT = Number.parseInt(ROBOT.split('\n')[COUNT_LINE - 1]);

const CLEARLY = 1000;

const folder = copyOfSamples();
let workbench: Workbench;
let preview: PreviewDriver;

beforeAll(async () => {
  workbench = await Workbench.start({ folder });
  await workbench.openFile('robot.x');
  await workbench.problems(); // The panel is opened now, so that the picture keeps its size.
  await workbench.openFile('robot.x');
  preview = await PreviewDriver.open(workbench);
});

afterAll(() => workbench?.stop());

async function goTo(line: number, column = 1) {
  await workbench.page.locator('.tab[data-resource-name="robot.x"]').click();
  await workbench.goTo(line, column);
}

test('the preview shows a textured character, moving', async () => {
  const isTeal = (red: number, green: number, blue: number) => green > red + 60 && blue > red + 60;
  await expect.poll(async () => (await preview.picture()).count(isTeal)).toBeGreaterThan(CLEARLY);
  await preview.changeFrom(await preview.picture()).toBeGreaterThan(100);
  expect(await workbench.problems()).toEqual([]);
});

test('two sliders blend Walk with Wave', async () => {
  await preview.button('Walk').click();
  await preview.button('Pause').click();
  await preview.slider('Time').fill('0');
  const walking = await preview.stillPicture();

  await preview.slider('Weight of Wave').fill('0.9');
  await preview.changeFrom(walking).toBeGreaterThan(CLEARLY);
  const blended = await preview.stillPicture();
  await preview.slider('Weight of Walk').fill('0.5');
  await preview.changeFrom(blended).toBeGreaterThan(CLEARLY / 4);
});

test('a hover explains a key', async () => {
  await goTo(KEY_LINE, 13);
  expect(await workbench.hoverText()).toMatch(/conjugated/);
  await workbench.page.keyboard.press('Escape');
});

test('a number changed in a key changes the picture, unsaved', async () => {
  await goTo(KEY_LINE);
  const before = await preview.stillPicture();
  await workbench.page.keyboard.press('Shift+End');
  await workbench.page.keyboard.type('0;4;0.6,0.0,0.0,0.8;;,');
  await preview.changeFrom(before).toBeGreaterThan(CLEARLY);
  await expect.poll(() => preview.notices()).toMatch(/^Showing "\w+" alone. Back to the mix$/);
  await preview.button('Back to the mix').click();
  expect(await preview.slider('Weight of Wave').inputValue()).toBe('0.9');
  expect(fs.readFileSync(path.join(folder, 'robot.x'), 'utf8')).toBe(ROBOT);
});

test('a deleted key is one error on the count, and the preview keeps the last good keys', async () => {
  await goTo(KEY_LINE);
  await preview.button('Back to the mix').waitFor();
  const before = await preview.stillPicture();
  await workbench.page.keyboard.press('Control+Shift+K');
  const message = expect.stringContaining(`nKeys says ${KEY_COUNT}, but ${KEY_COUNT - 1} keys follow`);
  await expect.poll(() => workbench.problems()).toMatchObject([{ severity: 'error', line: COUNT_LINE, message }]);
  await expect.poll(() => preview.notices()).toEqual(message);
  expect((await preview.stillPicture()).differenceFrom(before)).toBe(0);
});

test('the notice leads to the error, and a quick fix repairs it', async () => {
  const { page } = workbench;
  await goTo(1);
  await preview.button('Back to the mix').waitFor({ state: 'hidden' });
  const before = await preview.stillPicture();
  await preview.button(`Line ${COUNT_LINE}`).click();
  await expect.poll(() => page.locator('[id="status.editor.selection"]').innerText()).toContain(`Ln ${COUNT_LINE},`);
  await page.locator('.editor-instance .monaco-editor.focused').waitFor();
  await workbench.openCodeActions(String(KEY_COUNT - 1));
  await page.keyboard.press('Enter');
  await expect.poll(() => workbench.problems()).toEqual([]);
  await preview.changeFrom(before).toBeGreaterThan(CLEARLY);
});

test('the preview comes back after a reload, with its camera, time and weights', async () => {
  await workbench.runCommand('File: Save');
  // What the cursor marks is not kept.
  await goTo(1);
  await preview.frame.locator('.joint-name').waitFor({ state: 'hidden' });
  await preview.slider('Time').fill('7');
  for (const key of ['ArrowLeft', 'ArrowLeft', '+']) await preview.frame.locator('canvas').press(key);
  const before = await preview.stillPicture();
  await workbench.reload();
  preview = await PreviewDriver.find(workbench);
  await preview.changeFrom(before).toBe(0);
  expect(await preview.slider('Weight of Walk').inputValue()).toBe('0.5');
});
