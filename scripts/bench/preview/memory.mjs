import path from 'node:path';
import { withEditor } from '../editor.mjs';
import { messagesOfTyping } from './messages.mjs';
import { withPanels } from './page.mjs';
import { EDITS, OPENINGS, reportGrowth, setUpScales, weighAround } from './weighing.mjs';

const KINDS = ['key', 'vertex', 'name', 'brace', 'value'];

/** Each typist makes a keystroke and takes it back before the next has its turn. */
function inTurns(typists) {
  const present = typists.filter(Boolean);
  return (step) => present[(step >> 1) % present.length]();
}

export async function memory(bench) {
  await server(bench);
  await withPanels(async (open) => panel(await open({ width: 200, height: 500 }), bench.small));
}

function server({ root, folder, small }) {
  const weigh = setUpScales(folder);
  return withEditor(path.join(root, 'scripts/bench/preview/weighed-xfile.cjs'), small, async ({ typist }) => {
    reportGrowth(`server, ${EDITS} edits`, await weighAround(EDITS, inTurns(KINDS.map(typist)), weigh));
  });
}

/** A panel that is closed takes its page with it. One that stays is hidden, shown and sent its file anew. */
async function panel(page, { text }) {
  const weigh = async () => {
    const { createBuffer, deleteBuffer, createTexture, deleteTexture } = await page.calls();
    return { ...(await page.weigh()), gpu: createBuffer - deleteBuffer + createTexture - deleteTexture };
  };
  const reportAll = (what, weights) => {
    const of = (figure) => weights.map((weight) => weight[figure]);
    reportGrowth(what, of('megabytes'));
    reportGrowth('  buffers and textures', of('gpu'), '');
    reportGrowth('  nodes', of('nodes'), '');
    reportGrowth('  listeners', of('jsEventListeners'), '');
  };
  const next = inTurns(KINDS.map((kind) => messagesOfTyping(text, kind)));
  const reopen = async () => {
    await page.send([{ type: 'visibility', isVisible: false }]);
    await page.send([
      { type: 'visibility', isVisible: true },
      { type: 'text', text },
    ]);
  };
  await reopen();
  reportAll(`panel, ${EDITS} edits`, await weighAround(EDITS, (step) => page.send(next(step)), weigh));
  reportAll(`panel, ${OPENINGS} reloads`, await weighAround(OPENINGS, reopen, weigh));
}
