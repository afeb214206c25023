import { describe, expect, test } from 'vitest';
import type { Hover } from 'vscode-languageserver';
import { compressedSet } from '../../compressed-sets';
import { frame, keys, moved, RED, scaled, set, skinWeights, square } from '../../models';
import { openMarked } from '../navigation';
import { hover } from './see';

describe('a frame', () => {
  const still = keys(2, [0, 0, 0, 0]);
  const model =
    frame('Body', scaled(2, 2, 2), frame('Arm', moved(1, 2, 3), frame('Hand'))) +
    square([0, 0, 0], RED, skinWeights('Arm', 1)).replace('Mesh', 'Mesh Sleeve') +
    [set('Walk', 'Arm', still), set('Nod', 'Body', still), compressedSet('Arm')].join('');

  test.each([
    ['Frame Arm', 'Frame ‸Arm'],
    ['"Arm"', '"‸Arm"'],
  ])('has its transform, its family and its users, on %s', (word, marked) => {
    const { text } = hover(model.replace(word, marked));
    expect(text).toContain(
      'Parent: Frame Body (line 2)\nChildren: Hand\nMoved by 2 sets: Walk, Wave\nBone in 1 skin: 4 vertices of Mesh Sleeve',
    );
    expect(text).toMatch(/Translation: \(1, 2, 3\).*Position in the model, at rest: \(2, 4, 6\)/s);
  });

  test('that nothing uses says so', () => {
    expect(hover('Frame ‸A { }').text).toMatch(/no parent.*No set moves it.*No skin uses it.*no FrameTransformMatrix/s);
    expect(hover('Frame ‸A { FrameTransformMatrix { 1.0, 0.0;; } }').text).toContain('cannot be read');
  });
});

test('an index says what it points at', () => {
  expect(hover('Mesh { 2; 0.0;0.0;0.0;, 1.0;2.5;3.0;; 1; 3;0,‸1,1;; }').text).toContain('Vertex 1 is at (1, 2.5, 3).');
  expect(hover('MeshMaterialList { 1; 1; ‸0;; Material Red { } }').text).toContain('is Material Red (line 2)');
});

test('a declaration explains its members and their types', () => {
  const declaration = 'template MeshNormals { DWORD nNormals; array Vector normals[nNormals]; }';
  expect(hover(declaration.replace('DWORD', '‸DWORD')).text).toContain('The number of normals.');
  expect(hover(declaration.replace('Vector', '‸Vector')).text).toContain('A position or a direction.');
});

test('an editor without Markdown gets plain text', async () => {
  const { ask } = await openMarked('template T_1 { DWORD a*b; } T_1 { ‸1; }', {
    textDocument: { hover: { contentFormat: ['plaintext'] } },
  });
  expect((await ask<Hover>('hover')).contents).toEqual({ kind: 'plaintext', value: 'T_1 · a*b · DWORD' });
});
