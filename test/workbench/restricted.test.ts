// In Restricted Mode: all that a new user meets first, and a server that dies.
import { execFileSync } from 'node:child_process';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { HEADER } from '../models';
import { Workbench } from './driver';
import { PreviewDriver } from './preview-driver';
import { createProject, expectModelToWork, problemCodes, serverStarts } from './project';

const folder = createProject({ 'marked.x': `\uFEFF${HEADER}` });
let workbench: Workbench;

beforeAll(async () => {
  const settings = { 'security.workspace.trust.startupPrompt': 'never' };
  workbench = await Workbench.start({ folder, settings, asksForTrust: true });
  await workbench.page.locator('.statusbar-item', { hasText: 'Restricted Mode' }).waitFor();
});

afterEach(() => workbench.runCommand('View: Close All Editors'));

afterAll(() => workbench?.stop());

test('a model has its problems, hovers and textured preview', () => expectModelToWork(workbench));

test('a killed server comes back, and knows the open documents with their encodings', async () => {
  await workbench.openFile('marked.x');
  await expect.poll(() => problemCodes(workbench)).toContain('byte-order-mark');
  await expect.poll(() => serverStarts(workbench)).toHaveLength(1);
  const id = (await serverStarts(workbench))[0].replace('as process ', '');
  const group = Number(execFileSync('ps', ['-o', 'pgid=', '-p', id], { encoding: 'utf8' }));
  expect(group).toBe(workbench.server.group);
  process.kill(Number(id), 'SIGKILL');

  await expect.poll(() => serverStarts(workbench)).toHaveLength(2);
  await workbench.goTo(2);
  await workbench.page.keyboard.type('}');
  await workbench.page.keyboard.press('Control+S');
  await expect.poll(() => problemCodes(workbench)).toEqual(expect.arrayContaining(['brace-extra', 'byte-order-mark']));

  await workbench.runCommand('X File: Restart Language Server');
  await expect.poll(() => serverStarts(workbench)).toHaveLength(3);
  await expect.poll(() => problemCodes(workbench)).toEqual(expect.arrayContaining(['brace-extra', 'byte-order-mark']));
});

test('the walkthrough opens a sample that keeps its edits', async () => {
  const { page } = workbench;
  await workbench.runCommand('Welcome: Open Walkthrough...');
  await workbench.choose('DirectX Models');
  await page.locator('.gettingStartedContainer .monaco-button', { hasText: 'Open Sample' }).waitFor();
  await workbench.screenshot('test-results/walkthrough.png');
  await page.locator('.gettingStartedContainer .monaco-button', { hasText: 'Open Sample' }).click();
  const preview = await PreviewDriver.find(workbench);
  const isTeal = (red: number, green: number) => green > red + 80;
  await expect.poll(async () => (await preview.picture()).count(isTeal)).toBeGreaterThan(200);
  await workbench.screenshot('test-results/sample.png');

  const edit = page.locator('.editor-instance .view-line', { hasText: 'mine' });
  await workbench.runCommand('View: Focus First Editor Group');
  await page.locator('.editor-instance .monaco-editor.focused').waitFor();
  await page.keyboard.press('ArrowUp');
  await page.keyboard.type('// mine');
  await page.locator('.tab.dirty').waitFor();
  await page.keyboard.press('Control+S');
  await page.locator('.tab.dirty').waitFor({ state: 'detached' });
  await workbench.runCommand('View: Close All Editors');
  await workbench.runCommand('X File: Open Sample');
  await edit.waitFor();
});
