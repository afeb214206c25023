import { describe, expect, it, vi } from 'vitest';
import { checkDocument } from '../../core/checks/check';
import { readText, type XDocument } from '../../core/format/document';
import { applyEdits } from '../../core/format/edit';
import { needsRehearsal, rehearse } from '../../server/rehearsal';
import { giantMesh, HEADER } from '../core/format/inspect';
import { startEditor } from './editor';

vi.mock('../../server/rehearsal', { spy: true });

const figure = (n: number) => `// ${'-'.repeat(30_000)}
Frame Body${n} {
  Frame Arm${n} {
  }
}
AnimationSet Wave${n} {
  Animation {
    { ${n === 40 ? 'Leg' : `Arm${n}`} }
    AnimationKey { 2; 1; 0;3;0.0,0.0,0.0;;; }
  }
}
`;
const LARGE = HEADER + Array.from({ length: 80 }, (_, n) => figure(n)).join('');

const findingsOf = (document: XDocument) =>
  checkDocument(document).map(({ code, message, start }) => ({ code, message, ...document.lines.positionAt(start) }));

/** Gives how often the rehearsal asked whether to go on. */
async function stepsOf(document: XDocument, most = Infinity) {
  let steps = 0;
  await rehearse(document, () => ++steps < most);
  return steps;
}

describe('the rehearsal of edits', () => {
  it('leaves no trace in the findings of later edits, wherever it is broken off', async () => {
    for (const most of [8, 11, 13, Infinity]) {
      let document = readText(LARGE);
      expect(findingsOf(document).map(({ code }) => code)).toContain('target-unknown');
      await stepsOf(document, most);
      for (const [before, text] of [
        ['Frame Arm3 ', '}'],
        ['Frame Arm40 ', 'Frame Leg {'],
        ['Animation {', ' '],
      ]) {
        const start = document.textOf().indexOf(before);
        document = applyEdits(document, [{ start, end: start, text }]);
        expect(findingsOf(document)).toEqual(findingsOf(readText(document.textOf())));
      }
    }
  });

  it('stops for a newer version, and is taken up again until it has once been finished', async () => {
    const document = readText(LARGE);
    const edited = () => applyEdits(document, [{ start: 100, end: 100, text: '-' }]);
    expect(await stepsOf(document, 3)).toBe(3);
    expect(needsRehearsal(edited())).toBe(true);
    await stepsOf(edited());
    expect(needsRehearsal(edited())).toBe(false);
  });

  it('tries no edit that would have a giant object read again', async () => {
    const mesh = `${HEADER}Frame{${giantMesh(60_000)
      .slice(HEADER.length)
      .replace(/MeshTextureCoords[^]*/, '')}`;
    const steps = async (ending: string) => stepsOf(readText(mesh + ending));
    expect(await steps('}}')).toBeLessThan(12);
    expect(await steps('}\n\n}')).toBeGreaterThan(30);
  });

  it('is held by the server once a large file has been checked, and ends when that is closed', async () => {
    const uri = 'untitled:large';
    const { calls } = vi.mocked(rehearse).mockClear().mock;
    const editor = await startEditor();
    await editor.open(uri, LARGE);
    await vi.waitFor(() => expect(calls).toHaveLength(1), 10_000);
    const [document, isLatest] = calls[0];
    expect([editor.codes(), isLatest()]).toEqual([findingsOf(document).map(({ code }) => code), true]);
    await editor.client.sendNotification('textDocument/didClose', { textDocument: { uri } });
    await vi.waitFor(() => expect(isLatest()).toBe(false), 10_000);
  });

  it('leaves a short file alone', () => {
    expect(needsRehearsal(readText(HEADER + figure(0)))).toBe(false);
  });
});
