import path from 'node:path';
import type { Browser, Frame, Page } from 'playwright-core';
import { vi } from 'vitest';
import { launchChromium } from '../../scripts/lib/chromium.mjs';
import { CodeServer } from '../../scripts/lib/code-server.mjs';

export interface WorkbenchOptions {
  /** The folder to open. It must not be empty. */
  folder: string;
  settings?: Record<string, unknown>;
  viewport?: { width: number; height: number };
  /** Opens the folder in Restricted Mode. */
  asksForTrust?: boolean;
  /** Opens the folder on the file system of one of the `extensions`. */
  scheme?: string;
  /** The .vsix files of other extensions to run. */
  extensions?: string[];
  /** The display language of extensions, such as `ja`. VS Code's own texts stay English, as it has no language pack. */
  language?: string;
}

export interface Problem {
  severity: 'error' | 'warning' | 'info';
  message: string;
  code: string;
  line: number;
  column: number;
}

const PATIENCE = { timeout: 60_000, interval: 50 };
const ONE_TRY = { timeout: 3000 };

/** A hover arrives in parts, and only after this long does an unfinished one say "Loading...". */
const HOVER_SETTLES_MS = 1000;

/** A real VS Code (code-server in headless Chromium) with the packaged extension. Lines and columns count from 1. */
export class Workbench {
  private constructor(
    readonly page: Page,
    private readonly folder: string,
    private readonly browser: Browser,
    readonly server: CodeServer,
  ) {}

  static async start({
    folder,
    scheme,
    language,
    settings,
    viewport = { width: 1400, height: 900 },
    ...launch
  }: WorkbenchOptions) {
    const server = await CodeServer.start({ 'workbench.editor.enablePreview': false, ...settings }, launch);
    let browser: Browser | undefined;
    try {
      browser = await launchChromium();
      const workbench = new Workbench(await browser.newPage({ viewport }), path.resolve(folder), browser, server);
      workbench.page.setDefaultTimeout(PATIENCE.timeout);
      if (language) await workbench.page.addInitScript(`globalThis._VSCODE_NLS_LANGUAGE = '${language}';`);
      await workbench.page.goto(server.addressOf(scheme ? `${scheme}:${workbench.folder}` : workbench.folder));
      await workbench.loaded();
      return workbench;
    } catch (error) {
      server.stop();
      await browser?.close();
      throw error;
    }
  }

  /** Opens a file by its path within the folder. */
  async openFile(file: string): Promise<void> {
    const name = path.basename(file);
    await this.pick(path.resolve(this.folder, file), name); // An absolute path needs no file search.
    await this.page.locator(`.editor-group-container.active .tab.active[data-resource-name="${name}"]`).waitFor();
    await this.page.locator(`.editor-group-container.active .monaco-editor[data-uri$="/${encodeURI(name)}"]`).waitFor();
  }

  /** Runs a command by its full label in the palette, such as "View: Close All Editors". */
  async runCommand(label: string): Promise<void> {
    await this.pick(`>${label}`, label);
  }

  /** Takes the first row of the open quick input whose label has that text. */
  async choose(hasText: string | RegExp, options?: { timeout: number }): Promise<void> {
    const labels = this.page.locator('.quick-input-widget .monaco-list-row .label-name:visible', { hasText });
    // One event: the list is drawn again as slower results come, which loses a click between press and release.
    await labels.first().dispatchEvent('click', {}, options);
  }

  /** Puts the cursor there in the active text editor, and gives that editor the keyboard. */
  async goTo(line: number, column = 1): Promise<void> {
    await this.typeInQuickInput(`:${line}:${column}`);
    await this.page.locator('.quick-input-widget .monaco-list-row', { hasText: `line ${line}` }).waitFor();
    await this.page.keyboard.press('Enter');
    await this.page.locator('.editor-instance .monaco-editor.focused').waitFor();
    await this.page.mouse.move(0, 0); // The tooltip of the command centre would reach into the picture.
  }

  /** The text of the hover at the cursor, which stays open. Asks again until there is one. */
  hoverText(): Promise<string> {
    const hover = this.page.locator('.editor-instance .monaco-hover:visible', { hasNotText: 'Loading...' });
    return vi.waitFor(async () => {
      await this.page.keyboard.press('Escape'); // An earlier hover would be read in its place.
      await this.runCommand('Show or Focus Hover');
      await this.page.waitForTimeout(HOVER_SETTLES_MS);
      return hover.innerText(ONE_TRY);
    }, PATIENCE);
  }

  /** Opens the menu of the light bulb. VS Code can drop the request for a newer one of its own, so this asks again. */
  async openCodeActions(hasText: string): Promise<void> {
    const menu = this.page.locator('.action-widget');
    await vi.waitFor(async () => {
      if (await menu.isVisible()) await this.page.keyboard.press('Escape');
      await this.page.keyboard.press('Control+.');
      await menu.locator('.monaco-list-row', { hasText }).first().waitFor(ONE_TRY);
    }, PATIENCE);
  }

  /** The rows in view in the Problems panel. Opening the panel, the first time, takes the keyboard. */
  async problems(): Promise<Problem[]> {
    const panel = this.page.locator('.markers-panel');
    if (!(await panel.isVisible())) {
      await this.runCommand('Problems: Focus on Problems View');
      await panel.waitFor();
    }
    return panel.locator('.monaco-list-row:has(.marker-message)').evaluateAll((rows) =>
      rows
        .sort((a, b) => Number(a.dataset.index) - Number(b.dataset.index)) // The list reuses its rows in any order.
        .map((row) => {
          const text = (selector: string) => row.querySelector(selector)?.textContent ?? '';
          const [line, column] = text('.marker-line').match(/\d+/g)?.map(Number) ?? [];
          const severity = /codicon-(error|warning|info)/.exec(row.innerHTML)?.[1] as Problem['severity'];
          return { severity, message: text('.marker-message'), code: text('.marker-code'), line, column };
        }),
    );
  }

  /** Renames a file in the explorer. It keeps its extension. */
  async rename(file: string, stem: string): Promise<void> {
    const explorer = this.page.locator('.explorer-folders-view');
    const item = this.page.getByRole('menuitem', { name: /^Rename/ });
    // The menu opens a moment after the click, and at first ignores the pointer.
    await vi.waitFor(async () => {
      if (await explorer.locator('input').isVisible()) return;
      if (!(await item.isVisible())) {
        await explorer.getByRole('treeitem', { name: file, exact: true }).click({ ...ONE_TRY, button: 'right' });
      }
      await item.click({ ...ONE_TRY, delay: 200 });
      await explorer.locator('input').waitFor(ONE_TRY);
    }, PATIENCE);
    await explorer.locator('input').fill(stem + path.extname(file));
    await this.page.keyboard.press('Enter');
    await explorer.getByRole('treeitem', { name: stem + path.extname(file) }).waitFor();
  }

  /** Answers an Open or Save dialog with a path within the folder. */
  async answerFileDialog(file: string): Promise<void> {
    const input = this.page.locator('.quick-input-widget input[type=text]');
    await this.page.locator('.quick-input-widget .monaco-list-row').first().waitFor();
    await vi.waitFor(async () => {
      if (!(await input.inputValue()).startsWith(this.folder)) throw new Error('The dialog is not ready');
    }, PATIENCE);
    await input.fill(path.join(this.folder, file));
    await input.press('Enter');
  }

  /** Waits for the webview whose document contains `selector`. */
  webviewFrame(selector: string): Promise<Frame> {
    return vi.waitFor(async () => {
      // A webview's content sits two iframes deep.
      for (const frame of this.page.frames().filter((frame) => frame.parentFrame()?.parentFrame())) {
        if (await frame.locator(selector).count()) return frame;
      }
      throw new Error(`No webview contains ${selector}`);
    }, PATIENCE);
  }

  /** A PNG of the whole window, also written to `file` if one is given. */
  screenshot(file?: string): Promise<Buffer> {
    return this.page.screenshot({ path: file });
  }

  /** Reloads the window as a user would, so that VS Code saves and restores its state. */
  async reload(): Promise<void> {
    await Promise.all([this.page.waitForEvent('load'), this.runCommand('Developer: Reload Window')]);
    await this.loaded();
  }

  async stop(): Promise<void> {
    await this.browser.close().finally(this.server.stop);
  }

  private async loaded(): Promise<void> {
    await this.page.locator('.monaco-workbench .part.statusbar .statusbar-item').first().waitFor();
    await this.page.waitForFunction(() => performance.getEntriesByName('code/didStartWorkbench').length > 0);
  }

  private async typeInQuickInput(text: string): Promise<void> {
    const input = this.page.locator('.quick-input-widget input[type=text]');
    // A click gets through even while a webview has the keyboard.
    if (!(await input.isVisible())) await this.page.locator('.command-center-center').click();
    await input.fill(text, ONE_TRY);
  }

  /** The list does not refresh when an extension registers late, so the query is typed until the row shows. */
  private async pick(query: string, label: string): Promise<void> {
    const exactly = new RegExp(`^${label.replace(/[^\w ]/g, '\\$&')}$`);
    await vi.waitFor(async () => {
      try {
        await this.typeInQuickInput(query);
        await this.choose(exactly, ONE_TRY);
      } catch (cause) {
        await this.page.keyboard.press('Escape');
        throw new Error(`The quick input does not offer "${label}"`, { cause });
      }
    }, PATIENCE);
  }
}
