import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { brokenBinary } from '../server/scratch';
import { Workbench } from './driver';

const VIEWPORT = { width: 1400, height: 1100 };
const HEADER = 'xof 0303txt 0032\n';
const SOUND = `${HEADER}Frame Root {\n}\n`;
const integers = (one: string): string => `${HEADER}Coords2d { ${one}; 0.0; }\nCoords2d { 0.0; ${one}; }\n`;
const MATERIAL =
  'Material {\n1.0;1.0;1.0;1.0;;\n0.0;\n0.0;0.0;0.0;;\n0.0;0.0;0.0;;\nTextureFilename { "skin.png"; }\n}\n';

const FILES = {
  'sound.x': SOUND,
  'version.x': SOUND.replace('0303', '0304'),
  'marked.x': `\uFEFF${SOUND}`,
  'kind.x': integers('1'),
  'all.x': `${integers('1')}Frame Arm {}\nFrame Body { { Amr } }\nAnimTicksPerSecond { 0; }\n`,
  'memory.x': 'MEMORY\n{\n  FLASH : ORIGIN = 0x08000000\n}\n',
  'binary.x': brokenBinary(),
  'textured.x': HEADER + MATERIAL,
  'parts/BRACE.X': `${SOUND}}\n`,
  'old/integer.x': `${HEADER}Coords2d { 1; 0.0; }\n`,
  '.vscode/settings.json': '{}',
};

let folder: string;
let workbench: Workbench;
const at = (name: string): string => path.join(folder, name);
const textOf = (name: string): string => fs.readFileSync(at(name), 'utf8');
const configure = (settings: object): void => fs.writeFileSync(at('.vscode/settings.json'), JSON.stringify(settings));
const codes = async (): Promise<string[]> => (await workbench.problems()).map(({ code }) => code).sort();
const photograph = (name: string) => workbench.screenshot(`test-results/referee-${name}.png`);

function write(files: Record<string, string | Uint8Array>): void {
  for (const [name, content] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(at(name)), { recursive: true });
    fs.writeFileSync(at(name), content);
  }
}

beforeAll(async () => {
  folder = fs.mkdtempSync(path.join(os.tmpdir(), 'xfile-referee-'));
  write(FILES);
  workbench = await Workbench.start({ folder, viewport: VIEWPORT });
});

afterAll(async () => {
  await workbench?.stop();
  fs.rmSync(folder, { recursive: true, force: true });
});

describe('the status item', () => {
  const rows = () => workbench.page.locator('.hover-language-status', { hasText: /Loads in|refuses it/ });

  /** The pop-up shows the items as they were when it opened. */
  async function status(): Promise<string> {
    await workbench.page.keyboard.press('Escape');
    await workbench.page.locator('[id="status.languageStatus"]').click({ timeout: 3000 });
    await rows().first().waitFor({ timeout: 1000 });
    return (await rows().allInnerTexts()).join('\n');
  }

  test('names the loaders that load a file', async () => {
    await workbench.openFile('sound.x');
    await expect.poll(status).toContain('Loads in Direct3D, assimp and Irrlicht');
  });

  test('knows of a byte order mark, which is not in the text', async () => {
    await workbench.openFile('marked.x');
    await expect.poll(status).toMatch(/Direct3D refuses it.*byte order/s);
  });

  test('says who refuses a file and why, and leads there', async () => {
    await workbench.openFile('version.x');
    await workbench.goTo(3);
    await expect.poll(status).toMatch(/Direct3D refuses it.*The version is 0304/s);
    await photograph('status');
    const link = rows().getByText('Line 1').first();
    const { x, width } = (await link.boundingBox())!;
    expect(x + width).toBeLessThan(VIEWPORT.width);
    await link.click();
    await expect
      .poll(() => workbench.page.locator('[id="status.editor.selection"]').innerText())
      .toContain('4 selected');
    await workbench.page.keyboard.type('0303');
    await expect.poll(status).toContain('Loads in Direct3D');
    await workbench.runCommand('File: Save');
  });

  test('follows the targets', async () => {
    configure({ 'xfile.targets': ['assimp'] });
    await expect.poll(status).toMatch(/Loads in assimp(?! and)/);
    configure({});
  });
});

describe('fixing', () => {
  test('all of one kind', async () => {
    await workbench.openFile('kind.x');
    await expect.poll(codes).toContain('integer-as-float');
    await workbench.goTo(2, 12);
    await workbench.openCodeActions('in the file');
    const actions = workbench.page.locator('.action-widget .monaco-list-row.action');
    await expect.poll(() => actions.nth(1).innerText()).toContain('in the file');
    await workbench.page.keyboard.press('ArrowDown');
    await workbench.page.keyboard.press('Enter');
    await expect.poll(codes).not.toContain('integer-as-float');
    await workbench.runCommand('File: Save');
    await expect.poll(() => textOf('kind.x')).toBe(integers('1.0'));
  });

  test('all that is safe', async () => {
    await workbench.runCommand('View: Close All Editors');
    await workbench.openFile('all.x');
    await expect.poll(codes).toContain('integer-as-float');
    await workbench.goTo(1);
    await workbench.runCommand('Fix All');
    await expect.poll(codes).not.toContain('integer-as-float');
    await workbench.runCommand('File: Save');
    await expect.poll(() => textOf('all.x')).toBe(FILES['all.x'].replace(integers('1'), integers('1.0')));
  });

  // The second finds the manual open already.
  test.each(['reference-unknown', 'tick-rate-invalid'])(
    'the code %s leads to its entry in the manual',
    async (code) => {
      await workbench.page.locator('.markers-panel a', { hasText: code }).click();
      const distanceFromTop = async (): Promise<number> => {
        const entry = (await workbench.webviewFrame(`[id="${code}"]`)).locator(`[id="${code}"]`);
        return entry.evaluate((heading) => Math.abs(heading.getBoundingClientRect().top));
      };
      await expect.poll(distanceFromTop).toBeLessThan(100);
      await photograph('manual');
    },
  );
});

describe('Check Workspace', () => {
  const FOUND = ['brace-extra', 'integer-as-float', 'texture-missing', 'tick-rate-invalid'];

  test('lists the problems of models that are not open', async () => {
    await workbench.runCommand('View: Close All Editors');
    write({ 'all.x': SOUND, 'kind.x': SOUND, 'marked.x': SOUND, 'version.x': SOUND });
    await workbench.runCommand('X File: Check Workspace');
    await workbench.page.getByText('Checked 9 models: 2 errors, 2 warnings.').first().waitFor();
    await expect.poll(codes).toEqual(FOUND);
    await photograph('workspace');
  });

  test('lists a file once while it is open or in the viewer, and still when it is closed', async () => {
    await workbench.openFile('parts/BRACE.X');
    await workbench.goTo(4, 2);
    await workbench.page.keyboard.type('}');
    await workbench.page.keyboard.press('Home');
    await workbench.page.keyboard.press('Enter');
    const braces = async () =>
      (await workbench.problems()).filter(({ code }) => code === 'brace-extra').map(({ line }) => line);
    await expect.poll(async () => new Set(await braces())).toEqual(new Set([5]));
    await workbench.runCommand('View: Revert and Close Editor');
    await expect.poll(braces).toEqual([4]);

    await workbench.page.locator('.explorer-folders-view .monaco-list-row', { hasText: 'binary.x' }).click();
    await workbench.webviewFrame('canvas');
    await expect.poll(codes).toEqual(FOUND);
    await workbench.runCommand('View: Close All Editors');
    await expect.poll(codes).toEqual(FOUND);
  });

  test('follows changes to files, folders, textures and settings', async () => {
    write({ 'parts/BRACE.X': SOUND });
    await expect.poll(codes).toEqual(['integer-as-float', 'texture-missing', 'tick-rate-invalid']);
    fs.renameSync(at('old'), at('.old'));
    await expect.poll(codes).toEqual(['texture-missing', 'tick-rate-invalid']);
    write({ 'skin.png': '' });
    await expect.poll(codes).toEqual(['tick-rate-invalid']);
    configure({ 'xfile.rules': { 'tick-rate-invalid': 'off' } });
    await expect.poll(codes).toEqual([]);
  });

  test('leaves typing alone, and can be cancelled', async () => {
    const large = HEADER + 'Frame {}\n'.repeat(400_000);
    write({ 'large/0.x': large });
    for (let copy = 1; copy < 200; copy++) fs.linkSync(at('large/0.x'), at(`large/${copy}.x`));
    await workbench.openFile('sound.x');
    await workbench.runCommand('X File: Check Workspace');
    const progress = workbench.page.locator('.notification-toast', { hasText: /Checking models: \d+ of 210/ });
    await progress.waitFor();
    await workbench.goTo(3, 2);
    await workbench.page.keyboard.type(' }');
    await expect.poll(codes).toContain('brace-extra');
    await photograph('progress');
    await progress.getByRole('button', { name: 'Cancel' }).click();
    await workbench.page
      .getByText(/Cancelled after \d+ models/)
      .first()
      .waitFor();
    await workbench.runCommand('File: Revert File');
  });
});

test('the settings complete the codes of the rules', async () => {
  write({ '.vscode/settings.json': '{ "xfile.rules": {  } }' });
  await workbench.openFile('.vscode/settings.json');
  await workbench.goTo(1, 20);
  const suggestions = async (): Promise<string> => {
    await workbench.page.keyboard.press('Escape');
    await workbench.page.keyboard.press('Control+Space');
    return workbench.page.locator('.suggest-widget.visible .monaco-list').innerText({ timeout: 3000 });
  };
  await expect.poll(suggestions).toContain('brace-extra');
});
