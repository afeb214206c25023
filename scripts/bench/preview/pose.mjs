import { build } from 'esbuild';
import { root } from '../../lib/project.mjs';
import { assimpImport } from '../processes.mjs';
import { race, repeated, report } from '../timing.mjs';
import { KEYSTROKES, messagesOfTyping } from './messages.mjs';
import { withChromium } from './page.mjs';

/** Only a page with these has a clock that is finer than a tenth of a millisecond. */
const ISOLATING = { 'Cross-Origin-Opener-Policy': 'same-origin', 'Cross-Origin-Embedder-Policy': 'require-corp' };

export function pose({ large, small, rounds }) {
  return withChromium(async (browser) => {
    for (const model of new Set([small, large])) await typeIn(await posingPage(browser), model, rounds);
  });
}

async function posingPage(browser) {
  const { outputFiles } = await build({
    absWorkingDir: root,
    entryPoints: ['scripts/bench/preview/posing.mjs'],
    bundle: true,
    write: false,
    globalName: 'posing',
    define: { WebAssembly: 'undefined' },
  });
  const page = await browser.newPage();
  await page.route('**', (route) => route.fulfill({ contentType: 'text/html', headers: ISOLATING, body: '' }));
  await page.goto('https://preview.invalid/');
  await page.addScriptTag({ content: outputFiles[0].text });
  return (name, argument) => page.evaluate(([key, value]) => globalThis.posing[key](value), [name, argument]);
}

async function typeIn(call, { file, text, size }, rounds) {
  const next = messagesOfTyping(text, 'key');
  if (!next) return;
  await call('open', text);
  const type = () => call('show', next());
  const { A, ours } = await race(rounds, { A: assimpImport(file), ours: repeated(KEYSTROKES, type) });
  report(`in a key, ${size}`, ours, 'ms', { base: A, of: 'A', most: 0.05 });
  report('meshes made anew', await call('countNewMeshes'), '');
}
