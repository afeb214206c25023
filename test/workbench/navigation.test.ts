import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { encode } from 'fast-png';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { tga } from '../core/textures/images/files';
import { HEADER } from '../models';
import { noise } from '../server/navigation';
import { Workbench } from './driver';

const FILES = {
  'model.x': `${HEADER}TextureFilename { "a.tga"; }\nTextureFilename { "b.png"; }\n`,
  'a.tga': tga(192, 192, { type: 2, bits: 24 }, [...noise(192 * 192 * 3)]),
  'b.png': encode({ width: 300, height: 200, data: noise(300 * 200 * 4) }),
};

let folder: string;
let workbench: Workbench;

beforeAll(async () => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'xfile-navigation-'));
  for (const [name, content] of Object.entries(FILES)) fs.writeFileSync(path.join(folder, name), content);
  workbench = await Workbench.start({ folder });
  await workbench.openFile('model.x');
});

afterAll(async () => {
  await workbench?.stop();
  fs.rmSync(folder, { recursive: true, force: true });
});

test.each([
  ['a thumbnail', 2, '192 × 192', 144],
  ['a large image from its file', 3, '300 × 200', 300],
])('the hover on a texture draws %s', async (_, line, size, naturalWidth) => {
  await workbench.goTo(line, 22);
  expect(await workbench.hoverText()).toContain(size);
  const image = workbench.page.locator('.editor-instance .monaco-hover:visible img');
  await expect.poll(() => image.evaluate((element: HTMLImageElement) => element.naturalWidth)).toBe(naturalWidth);
});
