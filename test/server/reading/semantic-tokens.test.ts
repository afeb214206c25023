import { expect, it } from 'vitest';
import type { SemanticTokens, SemanticTokensDelta } from 'vscode-languageserver';
import { LEGEND } from '../../../server/features/semantic-tokens/tokens';
import { longMesh, openFile } from './file';

const asking = (requests: object) => ({
  capabilities: { textDocument: { semanticTokens: { requests, tokenTypes: [], tokenModifiers: [], formats: [] } } },
});

function decoded(text: string, data: number[]) {
  const lines = text.split(/\r?\n/);
  const tokens: string[] = [];
  for (let i = 0, line = 0, character = 0; i < data.length; i += 5) {
    line += data[i];
    character = data[i + 1] + (data[i] === 0 ? character : 0);
    tokens.push(`${lines[line].slice(character, character + data[i + 2])}:${LEGEND.tokenTypes[data[i + 3]]}`);
  }
  return tokens.join(' ');
}

async function tokensIn(text: string, first?: number, end?: number) {
  const file = await openFile(text, asking({ range: true, full: { delta: true } }));
  const { data } = await file.ask<SemanticTokens>('semanticTokens/range', { range: file.lines(first, end) });
  return decoded(file.text, data);
}

it('tells counts, times, key types and values apart', async () => {
  expect(await tokensIn('Animation Up { { Arm }\r\nAnimationKey { 2; 1;\r\n7; 3; 1.0, nan, 3.0;;; } }')).toBe(
    'Animation:type Up:variable Arm:variable AnimationKey:type 2:enumMember 1:keyword 7:property 3:keyword 1.0:number 3.0:number',
  );
});

it("knows the counts of a file's own template", async () => {
  expect(await tokensIn('template T { DWORD id; DWORD n; array STRING s[n]; }\nT { 5; 2; "a", "b\nc"; }')).toBe(
    'T:type 5:number 2:keyword "a":string',
  );
});

it('gives only the lines that are asked for', async () => {
  expect(await tokensIn(longMesh(1000), 1705, 1706)).toBe('4:keyword 701:number 0:number 1:number 2:number');
});

it('sends only what an edit has changed to an editor that asks for whole files', async () => {
  const file = await openFile(longMesh(20).repeat(3), asking({ full: { delta: true } }));
  const before = await file.ask<SemanticTokens>('semanticTokens/full');
  await file.editor.change(file.uri, file.lines(45, 45), 'Frame A {}\n');
  const { edits } = await file.ask<SemanticTokensDelta>('semanticTokens/full/delta', {
    previousResultId: before.resultId,
  });
  const after = await file.ask<SemanticTokens>('semanticTokens/full/delta', { previousResultId: 'forgotten' });
  const [{ start, deleteCount, data = [] }] = edits;
  expect(data.length).toBeLessThan(20);
  expect(before.data.toSpliced(start, deleteCount, ...data)).toEqual(after.data);
  expect(
    decoded(
      file
        .edited([])
        .replace(/^|(?<=\}\n)/, '\n')
        .replace('}\n', '}\nFrame A {}\n'),
      after.data,
    ),
  ).toContain('2:number Frame:type A:variable Mesh:type 20:keyword');
});

it('leaves tokens for what follows a giant array', async () => {
  const file = await openFile(`${longMesh(20_000)}Frame Last {}`, asking({ full: true }));
  const { data } = await file.ask<SemanticTokens>('semanticTokens/full');
  expect(data.length / 5).toBeLessThan(10_000);
  expect(decoded(file.text, data)).toMatch(/Last:variable$/);
});
