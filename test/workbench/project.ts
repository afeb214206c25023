// A small project, and what has to work on it wherever the extension runs.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { encode } from 'fast-png';
import { afterAll, expect } from 'vitest';
import { HEADER, square, UVS, withTexture } from '../models';
import type { Workbench } from './driver';
import { PreviewDriver } from './preview-driver';

const TEXTURED = withTexture(square([0, 0, 0], [1, 1, 1, 1], UVS), 'SKIN.png');

const FILES = {
  // Only a search that finds the image can tell that its case is wrong.
  'textured.x': HEADER + TEXTURED,
  'skin.png': encode({ width: 1, height: 1, channels: 3, data: Uint8Array.of(0, 255, 0) }),
  'parts/cut.x': fs.readFileSync('test/fixtures/cases/binary-plain.x').subarray(0, -40),
  'memory.x': 'MEMORY {}',
};

/** It is removed after the tests of the file. */
export function createProject(more: Record<string, string> = {}): string {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'xfile-project-'));
  for (const [name, content] of Object.entries({ ...FILES, ...more })) {
    fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    fs.writeFileSync(path.join(folder, name), content);
  }
  afterAll(() => fs.rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export async function problemCodes(workbench: Workbench): Promise<string[]> {
  return (await workbench.problems()).map(({ code }) => code.replace(/[()]/g, '')).sort();
}

export async function expectModelToWork(workbench: Workbench): Promise<void> {
  await workbench.page.getByRole('treeitem', { name: 'textured.x', exact: true }).first().dblclick();
  await expect.poll(() => problemCodes(workbench)).toEqual(['texture-case']);
  await workbench.goTo(2, 2);
  expect(await workbench.hoverText()).toContain('Mesh');
  const preview = await PreviewDriver.open(workbench);
  await expect
    .poll(async () => (await preview.picture()).count((red, green) => green > red + 100))
    .toBeGreaterThan(1000);
}

export async function expectWorkspaceCheckToWork(workbench: Workbench): Promise<void> {
  await workbench.runCommand('X File: Check Workspace');
  await workbench.page.getByText('Checked 2 models: 1 error, 1 warning.').first().waitFor();
  await workbench.page.locator('.markers-panel .marker-message', { hasText: /Mesh.*byte/ }).waitFor();
  await workbench.page.locator('.markers-panel a', { hasText: 'texture-case' }).click();
  await workbench.webviewFrame('[id="texture-case"]');
}

/** Where each server has started, by the log. */
export async function serverStarts(workbench: Workbench): Promise<string[]> {
  const view = workbench.page.locator('.output-view');
  // The command takes the keyboard a moment later, which must not be in the middle of the next step.
  if (!(await view.isVisible())) {
    await workbench.runCommand('X File: Show Log');
    await view.locator('.monaco-editor.focused').waitFor();
  }
  const log = await view.locator('.view-lines').innerText();
  // Only the lines in view are in the page, so those that have been seen are kept, by their time.
  const starts = seenStarts.get(workbench) ?? new Map<string, string>();
  seenStarts.set(workbench, starts);
  const lines = log.replace(/\s+/g, ' ').matchAll(/([\d:.]+) \[info\] \S+ \S+ has started (.*?)\./g);
  for (const [, time, where] of lines) starts.set(time, where);
  return [...starts.values()];
}

const seenStarts = new WeakMap<Workbench, Map<string, string>>();
