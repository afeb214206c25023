import fc from 'fast-check';
import { expect, it } from 'vitest';
import type { CompletionList, InlayHint, SemanticTokens } from 'vscode-languageserver';
import { frame, IDENTITY, keys, RED, set, skinWeights, square } from '../../models';
import { openFile } from './file';

const MODEL =
  frame('A', IDENTITY, square([0, 0, 0], RED, skinWeights('A', 1))) +
  set('Turn', 'A', keys(0, [0, 1, 0, 0, 0], [5, 0, 1, 0, 0]));
const TYPED = ['', '{', '}', '"', ';', '-1;', '4000000000;', '0.5;', 'Mesh', 'template ', '\\', '/*', '\r\n'];

it('answers at any edit, with places in order', async () => {
  const edits = fc.tuple(fc.nat(MODEL.length), fc.nat(12), fc.constantFrom(...TYPED));
  await fc.assert(
    fc.asyncProperty(edits, async ([at, removed, typed]) => {
      const file = await openFile(`${MODEL.slice(0, at)}${typed}‸${MODEL.slice(at + removed)}`);
      const [list, hints, tokens] = await Promise.all([
        file.ask<CompletionList | null>('completion'),
        file.ask<InlayHint[]>('inlayHint', { range: file.lines() }),
        file.ask<SemanticTokens>('semanticTokens/full'),
        file.ask('signatureHelp'),
        file.ask('documentColor'),
      ]);
      for (const { textEdit } of list?.items ?? []) {
        expect(textEdit).toMatchObject({ range: { start: { line: file.position.line } } });
      }
      const lines = hints.map(({ position }) => position.line);
      expect(lines).toEqual(lines.toSorted((a, b) => a - b));
      // A step backwards would have wrapped round.
      expect(Math.max(...tokens.data)).toBeLessThan(MODEL.length);
    }),
    { seed: 6, numRuns: 60 },
  );
});
