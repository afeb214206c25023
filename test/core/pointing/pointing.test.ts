import { describe, expect, test } from 'vitest';
import { readText } from '../../../core/format/document';
import type { Span } from '../../../core/format/span';
import { faceWith } from '../../../core/pointing/faces';
import { placeOfFace, placeOfFrame, placeOfKey, placeOfSet } from '../../../core/pointing/places';
import { spotAt } from '../../../core/pointing/spot';
import { sceneOf } from '../../../core/scene/build';
import { floats, frame, HEADER, IDENTITY, keys, moved, RED, set, square } from '../../models';

const TEXT = `${HEADER}Material Paint { 1;0;0;1;; 0; 0;0;0;; 0;0;0;; TextureFilename { "a.png"; } }
${frame('Root', IDENTITY, frame('Arm', moved(7, 0, 0)) + square([0, 0, 0], RED))}
Frame Copier { { Arm } }
Mesh Sheet {
  5;
  0;0;0;,
  0;1;0;,
  1;1;0;,
  1;0;0;,
  9;9;9;;
  3;
  4;0,1,2,3;,
  4;3,2,1,0;,
  3;0,1,4;;
  MeshTextureCoords { 5; 0;0;, 0;0;, 0.25;0;, 0;0;, 0;0;; }
  MeshMaterialList { 2; 3; 0, 00, 1; Material { 0;0;1;1;; 0; 0;0;0;; 0;0;0;; } { Paint } }
  SkinWeights { "Root"; 2; 3,4; 0.5,0.75; ${floats(IDENTITY)};; }
}
${set('Idle', 'Root', keys(4, [0, ...IDENTITY], [5, ...moved(1, 2, 3)]))}
AnimationSet Walk { Animation { { Root }
  AnimationKey { 2; 3;
    0;3;0,0,0;;,
    20;3;2,0,0;;,
    10;3;1,0,0;;;
  }
} }`;

describe.each([
  ['LF', TEXT],
  ['CRLF', TEXT.replaceAll('\n', '\r\n')],
])('with %s', (_, text) => {
  const document = readText(text);
  const scene = sceneOf(document);
  const spot = (part: string, shift = 0) => spotAt(document, text.indexOf(part) + shift);
  const textOf = (span?: Span) => span && text.slice(span.start, span.end);
  const root = { index: 0, name: 'Root' };

  test('all of the line of a key means that key', () => {
    const line = '    20;3;2,0,0;;,';
    for (let column = 0; column <= line.length; column++) {
      expect(spot(line, column)).toEqual({ frame: root, key: { set: 1, tick: 20 } });
    }
    expect(spot('5;16;', 30)).toEqual({ frame: root, key: { set: 0, tick: 5 } });
  });

  test('the rest of an Animation means its frame, and a set nothing', () => {
    expect(spot('  AnimationKey { 2')).toEqual({ frame: root });
    expect(spot('AnimationSet Walk')).toEqual({});
    expect(spotAt(document, 0)).toEqual({});
  });

  test('a blank line after an object is not in it', () => {
    const spaced = text.replace(/\r?\n(?=Frame Root)/, '$&$&');
    const lineEnd = spaced.indexOf('} }') + 3;
    expect(spotAt(readText(spaced), lineEnd).materials).toHaveLength(1);
    expect(spotAt(readText(spaced), spaced.indexOf('\n', lineEnd) + 1)).toEqual({});
  });

  test('a Frame and its matrix mean the frame', () => {
    expect(spot('Frame Root')).toEqual({ frame: root });
    expect(spot('7.000000').frame?.name).toBe('Arm');
  });

  test('rows that go by vertex or by face mean those', () => {
    expect(spot('  9;9;9').outline).toEqual({ mesh: 1, vertices: [4] });
    expect(spot('0.25').outline).toEqual({ mesh: 1, vertices: [2] });
    expect(spot('4;3,2,1,0').outline).toEqual({ mesh: 1, vertices: [3, 2, 1, 0] });
    expect(spot('00, 1;').outline).toEqual({ mesh: 1, vertices: [3, 2, 1, 0] });
  });

  test('SkinWeights mean the weights of their bone, and one weight its vertex too', () => {
    expect(spot('"Root"')).toEqual({ frame: root, isSkin: true });
    expect(spot('0.75')).toEqual({ frame: root, isSkin: true, outline: { mesh: 1, vertices: [4] } });
  });

  test('a Material, its texture and a reference to it mean its uses', () => {
    for (const part of ['Material Paint', 'a.png', '{ Paint }']) {
      expect(spot(part)).toEqual({ materials: [{ mesh: 1, material: 1 }] });
    }
  });

  test('the colours of a Material are left unmarked, to be seen', () => {
    expect(spot('1;0;0;1;;')).toEqual({});
  });

  test('no offset throws, even in a file that is cut short', () => {
    for (let end = 0; end <= text.length; end += 7) {
      const cut = readText(text.slice(0, end));
      expect(() => [end, Math.max(0, end - 9)].map((offset) => spotAt(cut, offset))).not.toThrow();
    }
  });

  test('frames, their copies, sets, faces and keys lead to their text', () => {
    const names = scene.frames.map((_, index) => textOf(placeOfFrame(document, index)));
    expect(names).toEqual(['Root', 'Arm', 'Copier', 'Arm']);
    expect(textOf(placeOfSet(document, 1))).toBe('Walk');
    expect(textOf(placeOfFace(document, 1, 2))).toBe('3;0,1,4');
    const channel = scene.sets[1].tracks[0].channels.translation!;
    expect(textOf(placeOfKey(document, channel, 10))).toBe('10;3;1,0,0');
    expect(placeOfKey(document, channel, 11)).toBeUndefined();
    expect(placeOfKey(document, scene.sets[0].tracks[0].channels.scale!, 5)?.row).toBe('keys[1]');
  });

  test('each triangle finds its face, on either side of a sheet', () => {
    const { piece, geometry } = scene.meshes[1].mesh;
    const vertices = Array.from(geometry.indices, (index) => geometry.sourceVertices[index]);
    expect([0, 3, 6, 9, 12].map((at) => faceWith(piece, vertices.slice(at, at + 3)))).toEqual([0, 0, 1, 1, 2]);
  });
});

test('the target of an Animation is its frame, though a material has that name too', () => {
  const text = `${HEADER}${frame('Arm')}Material Arm { }\n${set('Wave', 'Arm', keys(2, [0, 1, 2, 3]))}`;
  expect(spotAt(readText(text), text.lastIndexOf('Arm'))).toEqual({ frame: { index: 0, name: 'Arm' } });
});
