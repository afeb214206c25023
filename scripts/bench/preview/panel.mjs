import { assimpImport } from '../processes.mjs';
import { median, race, repeated, report } from '../timing.mjs';
import { KEYSTROKES, messagesOfTyping } from './messages.mjs';
import { withPanels } from './page.mjs';

const MOST_OPENINGS = 3;

/** A time ends when the picture has been handed to WebGL, so it includes the controls and the calls that draw. */
export function panel({ large, small, rounds }) {
  return withPanels(async (open) => {
    for (const model of new Set([small, large])) await firstPicture(open, model, Math.min(rounds, MOST_OPENINGS));
    await keystroke(await open(), large, rounds);
  });
}

async function firstPicture(open, { text, size }, rounds) {
  const times = [];
  while (times.length < rounds) {
    const page = await open();
    await page.settle();
    times.push(await page.send([{ type: 'text', text }]));
    await page.close();
  }
  report(`from the text to its first picture, ${size}`, median(times), 'ms');
}

async function keystroke(page, { file, text }, rounds) {
  const next = messagesOfTyping(text, 'key');
  if (!next) return;
  await page.send([{ type: 'text', text }]);
  // The cursor's first visit to a key marks its bone, which has buffers of its own.
  for (let i = 0; i < 2; i++) await page.send(next());
  const before = await page.calls();
  const { A, ours } = await race(rounds, {
    A: assimpImport(file),
    ours: repeated(KEYSTROKES, () => page.settle().then(() => page.send(next()))),
  });
  report('a keystroke in a key', ours, 'ms', { base: A, of: 'A' });
  report('buffers made anew', (await page.calls()).createBuffer - before.createBuffer, '');
}
