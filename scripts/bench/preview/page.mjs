// The built panel in a plain page of Chromium, which draws in software.
import { BarePreview } from '../../../test/workbench/bare-preview';
import { launchChromium } from '../../lib/chromium.mjs';

export async function withChromium(use) {
  const browser = await launchChromium();
  try {
    return await use(browser);
  } finally {
    await browser.close();
  }
}

/** Gives `use` a function that opens a panel. */
export function withPanels(use) {
  return withChromium((browser) => use((viewport = { width: 600, height: 800 }) => openPanel(browser, viewport)));
}

async function openPanel(browser, viewport) {
  const preview = await BarePreview.open(browser, { viewport, state: { version: 1, isPlaying: false } });
  const { page } = preview;
  await page.evaluate(installClock);
  const protocol = await page.context().newCDPSession(page);
  return {
    /** Gives the milliseconds that the page's script spends on the messages, and on the frame that shows them. */
    send: (messages) => page.evaluate((list) => globalThis.timeOf(list), messages),
    /** Lets the drawing in software catch up, so that it does not count towards what follows. */
    settle: () => preview.frames(2),
    calls: async () => (await preview.probe()).calls,
    async weigh() {
      await protocol.send('HeapProfiler.collectGarbage');
      await protocol.send('HeapProfiler.collectGarbage');
      const { usedSize, backingStorageSize } = await protocol.send('Runtime.getHeapUsage');
      return { megabytes: (usedSize + backingStorageSize) / 1e6, ...(await protocol.send('Memory.getDOMCounters')) };
    },
    close: () => page.close(),
  };
}

/** Runs in the page. It calls for the frame itself, so that no wait for the screen is counted. */
function installClock() {
  const requestFrame = globalThis.requestAnimationFrame.bind(globalThis);
  const waiting = new Set();
  const run = (callback) => waiting.delete(callback) && callback(performance.now());
  globalThis.requestAnimationFrame = (callback) => {
    waiting.add(callback);
    return requestFrame(() => run(callback));
  };
  globalThis.timeOf = (messages) => {
    const start = performance.now();
    for (const data of messages) globalThis.dispatchEvent(new MessageEvent('message', { data }));
    for (const callback of [...waiting]) run(callback);
    return performance.now() - start;
  };
}
