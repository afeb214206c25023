import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Workbench } from './driver';

const HEADER = 'xof 0303txt 0032\n';
const MODEL = `${HEADER}Frame Root {\n}\n`;

const FILES = {
  'lower.x': MODEL,
  'UPPER.X': MODEL,
  'marked.x': `\uFEFF${MODEL}`,
  'memory.x': 'MEMORY\n{\n  FLASH : ORIGIN = 0x08000000, LENGTH = 256K\n}\n',
  'colours.x': `${HEADER}# note\nMaterial Red {\n0.5;\n"skin.png";\n}\n`,
  'comment.x': MODEL,
  'indent.x': HEADER,
  'mended.x': `${HEADER}}\n`,
};

let folder: string;
let workbench: Workbench;

beforeAll(async () => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'xfile-language-'));
  for (const [name, text] of Object.entries(FILES)) fs.writeFileSync(path.join(folder, name), text);
  workbench = await Workbench.start({ folder, settings: { 'editor.tabSize': 2 } });
});

afterAll(async () => {
  await workbench?.stop();
  fs.rmSync(folder, { recursive: true, force: true });
});

async function language(): Promise<string> {
  return (await workbench.page.locator('[id="status.editor.mode"]').innerText()).trim();
}

/** The editor's lines from top to bottom. It draws spaces as no-break spaces, and lines in any order. */
function lines(): Promise<string[]> {
  return workbench.page
    .locator('.editor-instance .view-line')
    .evaluateAll((rows: HTMLElement[]) =>
      rows.sort((a, b) => a.offsetTop - b.offsetTop).map((row) => row.textContent.replaceAll('\u00a0', ' ')),
    );
}

function colourOf(text: string): Promise<string> {
  const token = workbench.page.locator('.editor-instance .view-line > span > span', { hasText: text }).first();
  return token.evaluate((element) => getComputedStyle(element).color);
}

describe('claiming files', () => {
  test.each(['lower.x', 'UPPER.X', 'marked.x'])('%s is a model, by its header', async (file) => {
    await workbench.openFile(file);
    await expect.poll(language).toBe('DirectX Model');
  });

  test('a linker script is left alone', async () => {
    await workbench.openFile('memory.x');
    await expect.poll(language).toBe('Plain Text');
  });
});

describe('editing', () => {
  test('each kind of token has a colour of its own', async () => {
    await workbench.openFile('colours.x');
    const tokens = ['xof', 'note', 'Material', 'Red', '0.5', 'skin.png', ';'];
    await expect.poll(async () => new Set(await Promise.all(tokens.map(colourOf))).size).toBe(tokens.length);
  });

  test('a line is commented out and back in', async () => {
    await workbench.openFile('comment.x');
    await workbench.goTo(2);
    await workbench.runCommand('Toggle Line Comment');
    await expect.poll(lines).toContain('// Frame Root {');
    await workbench.runCommand('Toggle Line Comment');
    await expect.poll(lines).toContain('Frame Root {');
  });

  test('braces close themselves and their bodies are indented', async () => {
    await workbench.openFile('indent.x');
    await workbench.goTo(2);
    // At a person's pace: the editor skips these aids while its tokenizer lags behind.
    await workbench.page.keyboard.type('Frame Arm {\nFrame Hand {\n// empty', { delay: 100 });
    await expect.poll(lines).toEqual([HEADER.trim(), 'Frame Arm {', '  Frame Hand {', '    // empty', '  }', '}']);
  });
});

test('the old side of a diff adds no problems to those of the file', async () => {
  await workbench.openFile('mended.x');
  const codes = async () => (await workbench.problems()).map(({ code }) => code);
  await expect.poll(codes).toContain('brace-extra');
  await workbench.goTo(2);
  await workbench.page.keyboard.press('Delete');
  await expect.poll(codes).not.toContain('brace-extra');
  await workbench.runCommand('File: Compare Active File with Saved');
  await workbench.page.locator('.monaco-diff-editor .editor.original .view-line').first().waitFor();
  // This one is checked after the old side is.
  await workbench.page.keyboard.type('word');
  await expect.poll(codes).toContain('text-unexpected');
  expect(await codes()).not.toContain('brace-extra');
});
