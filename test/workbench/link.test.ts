// The text and the picture point at each other, in a real VS Code. Each test goes on from the one before it.
import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { frame, GREEN, HEADER, IDENTITY, keys, moved, RED, set, skinWeights, square } from '../models';
import { Workbench } from './driver';
import { PreviewDriver } from './preview-driver';
import { copyOfSamples } from './samples';

const STILL = [1, 0, 0, 0];
/** The sets come first, so that they are in the editor's view. Lift takes the green square over the red one. */
const TEXT =
  HEADER +
  frame('Root', IDENTITY, frame('Arm', moved(2, 0, 0))) +
  'AnimTicksPerSecond { 25; }\n' +
  set('Rest', 'Arm', keys(2, [0, 2, 0, 0], [50, 2, 0, 0])) +
  set('Lift', 'Arm', keys(0, [0, ...STILL], [40, ...STILL]), keys(2, [0, 2, 0, 0], [40, 0, 0, -1])) +
  square([0, 0, 0], RED, skinWeights('Root', 1)) +
  square([0, 0, 0], GREEN, skinWeights('Arm', 1), '1,2,3,0');

const folder = copyOfSamples();
let workbench: Workbench;
let preview: PreviewDriver;

beforeAll(async () => {
  fs.writeFileSync(path.join(folder, 'rig.x'), TEXT);
  workbench = await Workbench.start({ folder, settings: { 'files.autoSave': 'off' } });
  await workbench.openFile('rig.x');
});

afterAll(() => workbench?.stop());

const lineOf = (part: string) => TEXT.slice(0, TEXT.indexOf(part)).split('\n').length;
// The status bar has no line while the preview has the keyboard.
const cursorLine = () =>
  expect.poll(async () => Number(await workbench.page.locator('.editor-instance .active-line-number').innerText()));
const time = () => expect.poll(() => preview.slider('Time').inputValue());
const editorText = () => expect.poll(() => workbench.page.locator('.editor-instance .view-lines').first().innerText());
const tool = (name: string) => preview.frame.locator(`vscode-toolbar-button[label="${name}"]`);

test('a lens opens the preview and plays its set', async () => {
  await workbench.page.locator('.codelens-decoration a', { hasText: 'Play' }).nth(1).click();
  preview = await PreviewDriver.find(workbench);
  await expect.poll(() => preview.frame.locator('.set:not(.off) .name').allInnerTexts()).toEqual(['Lift']);
});

test('the cursor on a key shows its time and its bone, and keeps the keyboard', async () => {
  await workbench.goTo(lineOf('40;3;'));
  await time().toBe('40');
  await preview.frame.locator('.joint-name', { hasText: 'Arm' }).waitFor();
  await workbench.page.keyboard.press('ArrowUp');
  await time().toBe('0');
  await workbench.page.keyboard.press('ArrowDown');
  await time().toBe('40');
});

test('a click on the posed mesh reveals its face, and leaves the playhead', async () => {
  const { x, y } = await preview.middleOf((red, green) => green > 150 && red < 40);
  await workbench.page.mouse.click(x, y);
  await cursorLine().toBe(lineOf('4;1,2,3,0'));
  await time().toBe('40');
});

test('a click on a key mark reveals the key', async () => {
  await tool('Timeline').click();
  const marks = (await preview.frame.locator('.lane path').first().boundingBox())!;
  await workbench.page.mouse.click(marks.x + 4, marks.y + marks.height / 2);
  await cursorLine().toBe(lineOf('0;4;'));
  await time().toBe('0');
});

test('a bone is posed with the gizmo, its key is set in the text, and one undo takes it back', async () => {
  const { mouse, keyboard } = workbench.page;
  await preview.slider('Time').fill('17');
  await tool('Pose Bones').click();
  const before = await preview.stillPicture();
  const { x, y } = await preview.middleOf((red, green) => green > 150 && red < 40);
  await mouse.move(x + 12, y);
  await mouse.down();
  await mouse.move(x + 36, y + 10, { steps: 3 });
  await mouse.up();
  await mouse.move(x, y - 200);
  await preview.changeFrom(before).toBeGreaterThan(500);
  const posed = await preview.stillPicture();

  await preview.button('Set Key').click();
  await editorText().toContain('17;4;');
  await cursorLine().toBe(lineOf('0;4;') + 1);
  await tool('Discard the Pose of This Bone').waitFor({ state: 'hidden' });
  await preview.changeFrom(posed).toBeLessThan(20);

  await preview.frame.locator('canvas').focus();
  await keyboard.press('Control+z');
  await editorText().not.toContain('17;4;');
  await expect.poll(() => workbench.page.locator('.tab.dirty').count()).toBe(0);
  await preview.changeFrom(before).toBeLessThan(20);
});

test('the mix is baked as a new set', async () => {
  await preview.tab('Mix').click();
  await preview.button('Bake Mix').click();
  await editorText().toMatch(/AnimationSet\sBaked/);
  await preview.button('Undo').click();
  await expect.poll(() => workbench.page.locator('.tab.dirty').count()).toBe(0);
});

test('following can be switched off', async () => {
  await workbench.goTo(lineOf('50;3;'));
  await time().toBe('50');
  await workbench.runCommand('X File: Toggle Following the Cursor in the Preview');
  await preview.button('Pause').waitFor();
  await tool('Follow the Cursor').click();
  await time().toBe('50');
});

test('a key tool runs from the palette while the preview has the keyboard', async () => {
  await preview.frame.locator('canvas').focus();
  await workbench.runCommand('X File: Insert Key…');
  await workbench.page.locator('.quick-input-widget', { hasText: 'Tick of the new key' }).waitFor();
  await workbench.page.keyboard.press('Enter');
  await cursorLine().toBe(lineOf('50;3;') + 1);
  await time().toBe('100');
});

test('a remark goes away by itself', async () => {
  await preview.button('Bake Mix').click();
  await expect.poll(() => preview.notices()).toContain('Baked "Lift"');
  await expect.poll(() => preview.notices()).toBe('');
});
