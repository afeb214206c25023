import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { frame, HEADER, keys, set } from '../models';
import { Workbench } from './driver';

const START = `${HEADER}${frame('Arm')}AnimTicksPerSecond { 30; }\n`;
const SLIDE = keys(2, [0, 0, 0, 0], [10, 4, 0, 0]);
const FIRST_KEY_LINE = 12;

let folder: string;
let workbench: Workbench;

beforeAll(async () => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'xfile-keys-'));
  fs.writeFileSync(path.join(folder, 'model.x'), START + set('Wave', 'Arm', SLIDE));
  fs.writeFileSync(path.join(folder, 'clips.x'), START + set('Nod', 'Arm', SLIDE) + set('Bow', 'Arm', SLIDE));
  fs.writeFileSync(path.join(folder, 'turn.x'), START + set('Turn', 'Arm', keys(0, [900, 0.3, 0.5, 0.7, 0.412311])));
  workbench = await Workbench.start({ folder });
  await workbench.openFile('model.x');
});

afterAll(async () => {
  await workbench?.stop();
  fs.rmSync(folder, { recursive: true, force: true });
});

const lineWith = (text: string) => workbench.page.locator('.editor-instance .view-line', { hasText: text });
const prompt = (text: string) => workbench.page.locator('.quick-input-widget', { hasText: text });

test('a key is inserted from the light bulb, after a wrong answer, and undone in one step', async () => {
  const { page } = workbench;
  await workbench.goTo(FIRST_KEY_LINE);
  await page.locator('.editor-instance :is(.lightBulbWidget, [class*="gutter-lightbulb"]):visible').waitFor();
  await workbench.openCodeActions('Insert a key');
  await page.locator('.action-widget .monaco-list-row.focused', { hasText: 'Insert a key' }).waitFor();
  await page.keyboard.press('Enter');
  const input = prompt('Tick of the new key').locator('input[type="text"]');
  expect(await input.inputValue()).toBe('5');
  await input.fill('10');
  await prompt('Tick 10 has a key already.').waitFor();
  await page.keyboard.press('Backspace');
  await prompt('Tick of the new key').waitFor();
  await page.keyboard.press('Enter');
  await lineWith('1;3;0.400000,0.000000,0.000000;;,').waitFor();

  await workbench.runCommand('Undo');
  await page.locator('.tab.active:not(.dirty)').waitFor();
  await expect.poll(() => lineWith('0.400000').count()).toBe(0);
});

test('a set is copied from the palette', async () => {
  await workbench.runCommand('X File: Copy Set from Another File…');
  await workbench.answerFileDialog('clips.x');
  await workbench.choose('2. Bow');
  await lineWith('Bow').waitFor();
  const toast = workbench.page.locator('.notification-toast', { hasText: 'Bow' });
  expect(await toast.innerText()).toContain('was added at the end of the file');
});

test('the hints of a key are not cut short', async () => {
  await workbench.openFile('turn.x');
  await expect.poll(() => lineWith('yaw').innerText()).toMatch(/roll\s-?\d+\.\d+°$/);
});
