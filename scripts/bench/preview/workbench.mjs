// The packaged extension in code-server, worked by the keyboard.
import fs from 'node:fs';
import path from 'node:path';
import { launchChromium } from '../../lib/chromium.mjs';
import { CodeServer } from '../../lib/code-server.mjs';
import { run } from '../../lib/programs.mjs';
import { placeIn, positionAt } from '../keystrokes.mjs';
import { race, report } from '../timing.mjs';
import { EDITS, OPENINGS, reportGrowth, setUpScales, weighAround } from './weighing.mjs';

const MOST_ROUNDS = 3;
const PATIENCE_MS = 120_000;

export function opening(bench) {
  return withUser(bench, async (user, models) => {
    for (const [name, label] of models) {
      await user.openFile(name);
      const { time } = await race(Math.min(bench.rounds, MOST_ROUNDS), { time: user.glance });
      report(label, time, 'ms');
      await user.closeTab(name);
    }
  });
}

export function host(bench) {
  const weigh = setUpScales(bench.folder);
  const use = async (user) => {
    await user.openFile('robot.x');
    reportGrowth(`${OPENINGS} openings of the panel`, await weighAround(OPENINGS, user.glance, weigh));
    await edit(user, fs.readFileSync(path.join(bench.root, 'samples', 'robot.x'), 'utf8'), weigh);
  };
  return withUser(bench, use, [packageScales(bench)]);
}

async function withUser({ root, folder, small, large }, use, extensions = []) {
  run(process.execPath, ['scripts/package.mjs'], { stdio: 'pipe' });
  const project = path.join(folder, 'project');
  fs.rmSync(project, { recursive: true, force: true });
  fs.cpSync(path.join(root, 'samples'), project, { recursive: true });
  const models = new Map([['robot.x', 'samples/robot.x']]);
  for (const [i, { file, size }] of [...new Set([small, large])].entries()) {
    fs.copyFileSync(file, path.join(project, `model${i}.x`));
    models.set(`model${i}.x`, size);
  }
  const server = await CodeServer.start({ 'workbench.editorLargeFileConfirmation': 1024 }, { extensions });
  const browser = await launchChromium();
  try {
    const user = await userAt(await browser.newPage({ viewport: { width: 1400, height: 900 } }));
    await user.page.goto(server.addressOf(project));
    await use(user, models);
  } finally {
    await browser.close().finally(server.stop);
  }
}

function packageScales({ root, folder }) {
  const packagePath = path.join(folder, 'scales.vsix');
  const cwd = path.join(root, 'scripts/bench/preview/scales');
  const args = ['package', '--no-dependencies', '--allow-missing-repository', '--skip-license', '--out', packagePath];
  run(process.execPath, [path.join(root, 'node_modules/@vscode/vsce/vsce'), ...args], { cwd, stdio: 'pipe' });
  return packagePath;
}

async function userAt(page) {
  page.setDefaultTimeout(PATIENCE_MS);
  await page.addInitScript(watchForPicture);
  const editor = page.locator('.editor-instance .monaco-editor').first();
  const user = {
    page,
    async openFile(name) {
      await page.getByRole('treeitem', { name, exact: true }).dblclick();
      await page.locator(`.editor-instance .monaco-editor[data-uri$="/${name}"] .view-line`).first().waitFor();
      await page.locator('.statusbar-item', { hasText: 'DirectX' }).first().waitFor();
    },
    async closeTab(title) {
      const tab = page.locator('.tab', { hasText: title });
      await tab.click({ button: 'middle' });
      await tab.waitFor({ state: 'detached' });
    },
    /** Gives the milliseconds from the last key of the command to the picture. */
    async openPreview() {
      await editor.click();
      await page.keyboard.press('ControlOrMeta+k');
      const picture = page.waitForEvent('console', (message) => message.text().startsWith('picture at '));
      const start = Date.now();
      await page.keyboard.press('v');
      return Number(/\d+/.exec((await picture).text())) - start;
    },
    async glance() {
      const time = await user.openPreview();
      await user.closeTab('Preview');
      return time;
    },
  };
  return user;
}

/** Runs in every frame. The time is that of the first frame after the one in which a mesh was drawn. */
function watchForPicture() {
  const { prototype } = globalThis.WebGL2RenderingContext;
  const draw = prototype.drawElementsInstanced;
  prototype.drawElementsInstanced = function (...args) {
    prototype.drawElementsInstanced = draw;
    globalThis.requestAnimationFrame(() => console.log(`picture at ${Date.now()}`));
    return draw.apply(this, args);
  };
}

async function edit({ page, openPreview }, text, weigh) {
  await openPreview();
  const { line, character } = positionAt(text, placeIn(text, 'key').offset);
  await page.keyboard.press('Control+g');
  await page.locator('.quick-input-widget input[type=text]').fill(`:${line + 1}:${character + 1}`);
  await page.locator('.quick-input-widget .monaco-list-row', { hasText: `line ${line + 1}` }).waitFor();
  await page.keyboard.press('Enter');
  await page.locator('.editor-instance .monaco-editor.focused').waitFor();
  const type = (step) => page.keyboard.press(step % 2 === 0 ? '1' : 'Backspace');
  reportGrowth(`${EDITS} edits`, await weighAround(EDITS, type, weigh));
}
