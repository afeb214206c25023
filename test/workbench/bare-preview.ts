import fs from 'node:fs';
import { decode } from 'fast-png';
import type { Browser, Page } from 'playwright-core';
import type { FromPreview, ToPreview } from '../../core/preview-messages';

const ORIGIN = 'http://preview.invalid';
const PAGE = `<!doctype html><meta charset="utf-8">
<link id="vscode-codicon-stylesheet" rel="stylesheet" href="webview.css">
<body><script src="webview.js"></script></body>`;

interface Probe {
  posted: FromPreview[];
  state: unknown;
  calls: Record<string, number>;
}

declare const probe: Probe;

export interface BareOptions {
  state?: unknown;
  hasWebGl?: boolean;
  viewport?: { width: number; height: number };
}

/** The built preview in a plain browser page, with the test in VS Code's place. It starts in a fraction of the time. */
export class BarePreview {
  private constructor(readonly page: Page) {}

  static async open(browser: Browser, options: BareOptions = {}) {
    const { state, hasWebGl = true, viewport = { width: 400, height: 400 } } = options;
    const page = await browser.newPage({ viewport });
    await page.route('**', (route) => {
      const file = new URL(route.request().url()).pathname;
      return route.fulfill(file === '/' ? { contentType: 'text/html', body: PAGE } : { path: `dist${file}` });
    });
    await page.addInitScript(installProbe, { state, hasWebGl });
    if (!fs.existsSync('dist/webview.js')) throw new Error('Run "npm run build" first.');
    await page.goto(ORIGIN);
    return new BarePreview(page);
  }

  /** Resolves once the preview has drawn the result. */
  async send(message: ToPreview) {
    await this.page.evaluate((data) => window.dispatchEvent(new MessageEvent('message', { data })), message);
    await this.frames(2);
  }

  async frames(count: number) {
    for (let i = 0; i < count; i++) await this.page.evaluate(() => new Promise(requestAnimationFrame));
  }

  probe(): Promise<Probe> {
    return this.page.evaluate(() => probe);
  }

  /** Where each of the strong colours is in the picture: how many pixels, and their middle from 0 to 1. */
  async colours() {
    const style = '.tools, .compass, .notices { display: none }';
    const { data, width, height, channels } = decode(await this.page.locator('canvas').screenshot({ style }));
    const found = [0, 1, 2].map(() => ({ pixels: 0, x: 0, y: 0 }));
    for (let pixel = 0; pixel < width * height; pixel++) {
      const rgb = [0, 1, 2].map((channel) => data[pixel * channels + channel]);
      const spot = found.find((_, strong) => rgb.every((value, i) => (i === strong ? value > 80 : value < 30)));
      if (!spot) continue;
      spot.pixels++;
      spot.x += (pixel % width) / width;
      spot.y += Math.floor(pixel / width) / height;
    }
    const [red, green, blue] = found.map(({ pixels, x, y }) => ({ pixels, x: x / pixels, y: y / pixels }));
    return { red, green, blue };
  }
}

/** Runs in the page. It stands in for VS Code, and counts the calls to WebGL. */
function installProbe({ state, hasWebGl }: { state: unknown; hasWebGl: boolean }) {
  const probe: Probe = { posted: [], state, calls: {} };
  const api = {
    postMessage: (message: FromPreview) => probe.posted.push(message),
    getState: () => probe.state,
    setState: (saved: unknown) => (probe.state = JSON.parse(JSON.stringify(saved))),
  };
  Object.assign(window, { probe, acquireVsCodeApi: () => api });
  if (!hasWebGl) HTMLCanvasElement.prototype.getContext = () => null;
  const gl = WebGL2RenderingContext.prototype as unknown as Record<string, (...args: unknown[]) => unknown>;
  const counted =
    'drawElementsInstanced bufferData bufferSubData createBuffer deleteBuffer createTexture deleteTexture createProgram';
  for (const name of counted.split(' ')) {
    const original = gl[name];
    probe.calls[name] = 0;
    gl[name] = function (...args) {
      probe.calls[name]++;
      return original.apply(this, args);
    };
  }
}
