import { describe, expect, it } from 'vitest';
import 'vscode-languageserver/node';
import { checkDocument } from '../../core/checks/check';
import { readText, type XDocument } from '../../core/format/document';
import { applyEdits } from '../../core/format/edit';
import { needsRehearsal, rehearse } from '../../server/rehearsal';
import { HEADER } from '../core/format/inspect';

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

  it('leaves a short file alone', () => {
    expect(needsRehearsal(readText(HEADER + figure(0)))).toBe(false);
  });
});
