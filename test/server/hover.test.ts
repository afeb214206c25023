import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { MarkupContent } from 'vscode-languageserver';
import { readText } from '../../core/format/document';
import { hoverAt } from '../../server/features/hover';
import { animated, frameMatrix, hover, rotationKey } from './hover/see';

const SAMPLES = new URL('../../samples/', import.meta.url);

describe('key types', () => {
  test.each([
    ['AnimationKey', 'Animation‸Key { 2; 0;; }'],
    ['2', 'AnimationKey { ‸2; 0;; }'],
  ])('%s shows all types, with its own marked and laid out', (on, body) => {
    const seen = hover(body);
    expect(seen.on).toBe(on);
    expect(seen.html).toContain('<table>');
    expect(seen.text).toMatch(/0 rotation.*1 scale.*\[2 translation\].*3 matrix.*drops.*4 matrix/s);
    expect(seen.text).toContain('// time; 3; x, y, z;;');
  });

  test('rotations are said to be w first and conjugated', () => {
    expect(hover('AnimationKey { ‸0; 0;; }').text).toContain('w first and conjugated');
    expect(rotationKey('1.0,0.0,0.0,0.0')).toContain('w first and conjugated');
  });

  test.each([
    [0, 'Rotation: 90° about the axis (0, 1, 0)'],
    [1, 'x = 1, y = 2, z = 1'],
    [2, 'x = 0, y = 5, z = 0'],
    [4, 'Translation: (0, 5, 0)'],
  ])('the example for type %i is a key that does what it says', (type, meaning) => {
    const [example] = /^10;.*;;/ms.exec(hover(`AnimationKey { ‸${type}; 0;; }`).text)!;
    expect(hover(animated(`${type}; 1; ‸${example};`)).text).toContain(meaning);
  });

  test.each(['‸AnimationKey { 7; 0;; }', '‸AnimationKey { zero; 0;; }', '‸AnimationKey { }'])(
    'no type is marked in %s',
    (body) => {
      const { text } = hover(body);
      expect(text).not.toContain('[');
      expect(text).toContain('Set keyType to 0, 1, 2 or 4.');
    },
  );
});

describe('a key', () => {
  test('has its index, its time and its values, with the one under the pointer marked', () => {
    const { on, text, html } = hover(animated('2; 2;\n0;3;0.0,0.0,0.0;;,\n15;3;1.0,2.‸5,3.0;;;'));
    expect(on).toBe('2.5');
    expect(text).toContain('Key 2 of 2 · keys[1] · translation · 3 values');
    expect(text).toContain('tick 15 = 0.5 s, at 30 ticks per second\n');
    expect(html).toContain('x = 1, <strong>[y = 2.5]</strong>, z = 3');
  });

  test.each([
    ['‸15;3;1.0,2.0,3.0;;;', '[tick 15]'],
    ['15;‸3;1.0,2.0,3.0;;;', '[3 values]'],
    ['15;3;1.0,2.0,3.0‸;;;', '[z = 3]'],
  ])('%s marks only %s', (key, mark) => {
    expect(hover(animated(`1; 1; ${key}`)).text.match(/(?<!keys)\[.*?\]/g)).toEqual([mark]);
  });

  test.each([
    ['no rate', animated('1; 1; ‸2400;3;1.0,1.0,1.0;;;', '')],
    ['a rate of 0', animated('1; 1; ‸2400;3;1.0,1.0,1.0;;;', 'AnimTicksPerSecond { 0; }')],
    ['a rate after the set', `${animated('1; 1; ‸2400;3;1.0,1.0,1.0;;;', '')} AnimTicksPerSecond { 30; }`],
  ])('with %s goes by the default', (_, body) => {
    expect(hover(body).text).toContain("= 0.5 s, at 4800 ticks per second (Direct3D's default)");
  });

  test('goes by the rate of its own set', () => {
    const second = animated('1; 1; ‸1;3;1.0,1.0,1.0;;;', 'AnimTicksPerSecond { 4800; }');
    expect(hover(animated('1; 0;;') + second).text).toContain('= 0.000208 s, at 4800 ticks per second\n');
  });

  test('plays only if a set holds its Animation or refers to it', () => {
    const animation = 'Animation Grow { { Arm } AnimationKey { 1; 1; ‸4800;3;1.0,1.0,1.0;;; } }';
    expect(hover(animation).text).toContain('does not play');
    expect(hover(`${animation} AnimationSet { { Grow } }`).text).toContain('= 1 s');
  });

  test('of type 3 or 4 is a grid', () => {
    for (const type of [3, 4]) {
      const values = '2.0,0.0,0.0,0.0,0.0,2.0,0.0,0.0,0.0,0.0,2.0,0.0,-10.5,‸0.25,3.0,1.0';
      const { text } = hover(animated(`${type}; 1; 0;16;${values};;;`));
      expect(text).toContain(
        [
          '   2     0      0   0   X axis',
          '   0     2      0   0   Y axis',
          '   0     0      2   0   Z axis',
          ' -10.5  [0.25]  3   1   translation',
        ].join('\n'),
      );
      expect(text).toContain('Scale: (2, 2, 2) · Translation: (-10.5, 0.25, 3)');
    }
  });
});

describe('a set', () => {
  const animation = (target: string, tick: number): string =>
    `Animation { { ${target} } AnimationKey { 1; 1; ${tick};3;1.0,1.0,1.0;;; } }`;

  test.each(['‸AnimationSet Walk', 'AnimationSet Wa‸lk'])('%s has its length, rate and frames', (heading) => {
    const animations = [animation('Leg', 10), animation('Arm', 45), animation('Tail', 0)].join(' ');
    const { text } = hover(`Frame Leg { } Frame Arm { } AnimTicksPerSecond { 30; } ${heading} { ${animations} }`);
    expect(text).toContain('AnimationSet Walk');
    expect(text).toContain('Length: 45 ticks = 1.5 s\nRate: 30 ticks per second\nMoves 2 frames: Leg, Arm\n');
    expect(text).toContain('Names 1 frame not in this file: Tail');
  });

  test('lists only the first of many frames', () => {
    const names = [...'ABCDEFGHIJ'];
    const frames = names.map((name) => `Frame ${name} { }`).join(' ');
    const { text } = hover(`${frames} ‸AnimationSet { ${names.map((name) => animation(name, 1)).join(' ')} }`);
    expect(text).toContain('Moves 10 frames: A, B, C, D, E, F and 4 more');
  });

  test('without a rate says how to give it one', () => {
    expect(hover('‸AnimationSet { }').text).toMatch(/Direct3D's default.*Moves no frames.*AnimTicksPerSecond/s);
  });
});

describe('references', () => {
  const target = 'AnimationSet { Animation { { A‸rm } } }';

  test.each([
    [`Frame Body {\nFrame Arm { } }\n${target}`, /moves Frame Arm \(line 3\).*parent, Frame Body\.\n$/s],
    [`Frame Arm { }\nFrame Arm { }\n${target}`, /\(line 3\).*2 frames have this name/s],
    [`${target}\nFrame Arm { }`, /only finds a frame that is written before/],
    [`Frame arm { }\n${target}`, /No Frame in this file is called "Arm"/],
    [`Mesh Arm { 0;;0;; }\n${target}`, /belongs to Mesh Arm \(line 2\)/],
    ['Frame Arm { }\nMaterial Arm { }\nMeshMaterialList { 1;0;; { ‸Arm } }', /Reference to Material Arm \(line 3\)/],
    ['Frame { { ‸Arm } }', /"Arm", which was not found/],
  ])('%s', (body, meaning) => {
    const { on, text } = hover(body);
    expect(on).toBe('Arm');
    expect(text).toMatch(meaning);
  });

  test('a GUID names a frame too', () => {
    const guid = '11111111-2222-3333-4444-555555555555';
    expect(hover(`Frame Arm { <${guid}> } Animation { { <‸${guid}> } }`).text).toContain('moves Frame Arm');
  });
});

describe('broken objects', () => {
  test.each([
    ['a count that is too high', '2; 9;\n0;3;0.0,0.0,0.0;;,\n15;3;1.0,‸2.0,3.0;;;'],
    ['a count that is too low', '2; 1;\n0;3;0.0,0.0,0.0;;,\n15;3;1.0,‸2.0,3.0;;;'],
    ['a missing value', '2; 2;\n0;3;0.0,0.0;;,\n15;3;1.0,‸2.0,3.0;;;'],
    ['a surplus value', '2; 2;\n0;3;0.0,0.0,0.0,0.0;;,\n15;3;1.0,‸2.0,3.0;;;'],
    ['a missing value count', '2; 2;\n0;0.0,0.0,0.0;;,\n15;3;1.0,‸2.0,3.0;;;'],
  ])('the key after %s is still right', (_, keys) => {
    const { on, text } = hover(animated(keys));
    expect(on).toBe('2.0');
    expect(text).toMatch(/Key 2 of 2.*tick 15 = 0.5 s.*x = 1, \[y = 2\], z = 3/s);
  });

  test('a vertex after a short one is still right', () => {
    const { on, text } = hover('Mesh {\n2;\n0.0;0.0;,\n1.0;‸2.0;3.0;;\n1;\n3;0,1,1;;\n}');
    expect(on).toBe('2.0');
    expect(text).toContain('vertices[1].y');
  });

  test.each(['Vector { 1.0; 2.0; 3.0; ‸4.0; }', 'Mesh {\n2;\n0.0;0.0;0.0;‸4.0;,\n1.0;2.0;3.0;;\n0;;\n}'])(
    'the surplus value in %j is called so',
    (body) => {
      const { on, text } = hover(body);
      expect(on).toContain('4.0');
      expect(text).toContain('fits no member');
    },
  );

  test('no meaning is made up for values that are not there', () => {
    expect(rotationKey('1.0,0.0,0.0')).toContain('A rotation key needs 4 values');
    expect(rotationKey('1.0,-1.#IND00,0.0,0.0')).toMatch(/w = 1, x = \?, y = 0, z = 0\nEach \? is/);
    expect(hover(animated('9; 1; ‸0;1;1.0;;;')).text).toContain('meaning is unknown');
    const short = frameMatrix([1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 1]);
    expect(short).toMatch(/\? +translation/);
    expect(short).not.toContain('Scale');
  });
});

describe('text from the file', () => {
  const names = [
    '*a*_b_~~c~~',
    '[a](https:evil.example)',
    '![a](x)',
    'www.example.com',
    'me@example.com',
    '`a``b`',
    'a|b\\',
    '&amp&lt',
    'a>b',
  ];

  test.each(names)('%s stays text', (name) => {
    const keys = 'AnimationKey { 1; 1; 0;3;1.0,1.0,1.0;;; }';
    const member = name.replace(/[[\]]/g, '');
    for (const [body, shown] of [
      [`Frame ${name} { } ‸AnimationSet ${name} { Animation { { ${name} } ${keys} } }`, name],
      [`Frame ${name} { } Animation { { ‸${name} } }`, name],
      [`template T${member} { DWORD ${member}; } T${member} { ‸1; }`, `T${member} · ${member} · DWORD`],
      [`template ‸T { DWORD ${member}; }`, `DWORD ${member}`],
    ]) {
      const { html, text } = hover(body);
      expect(html).not.toMatch(/<(?!\/?(p|br|strong|code)>)/);
      expect(text).toContain(shown);
    }
  });

  test('makes no icon, reorders no line and fills no screen', () => {
    expect(hover('‸AnimationSet $(zap) { }').text).toContain('$\u2060(zap)');
    expect(hover('template T { DWORD $(zap); } T { ‸1; }').text).toContain('$\u2060(zap)');
    expect(hover('‸AnimationSet a\u202Eb { }').text).toContain('a\uFFFDb');
    expect(hover(`‸AnimationSet ${'a'.repeat(100_000)} { }`).text.length).toBeLessThan(400);
  });
});

describe('positions', () => {
  test.each(['\r\n', '\r'])('are the same when lines end in %j', (lineEnd) => {
    const text = readFileSync(new URL('rotation-keys.x', SAMPLES), 'utf8').replaceAll('\r', '');
    const [usual, other] = [readText(text), readText(text.replaceAll('\n', lineEnd))];
    const positions = Array.from(text, (_, offset) => usual.lines.positionAt(offset));
    const hovers = positions.map((position) => hoverAt(usual, position));
    expect(hovers.filter(Boolean).length).toBeGreaterThan(500);
    expect(positions.map((position) => hoverAt(other, position))).toEqual(hovers);
  });

  test('in a mutated sample never throw, and lie in the range of their hover', () => {
    const samples = readdirSync(SAMPLES)
      .filter((name) => name.endsWith('-keys.x'))
      .map((name) => readFileSync(new URL(name, SAMPLES), 'utf8'));
    const insertions = [
      ...['', ';', ',', '{', '}', '"', '\n', '-', '9', '1.0e300', '1.0e-320', '1.#QNAN0', '<', '//', ' Frame '],
      '} template AnimationKey { array FLOAT keys[3]; } AnimationKey {',
      '} template Matrix4x4 { array FLOAT m[2]; } Matrix4x4 {',
    ];
    const edit = fc.tuple(fc.nat(), fc.nat(12), fc.constantFrom(...insertions));
    fc.assert(
      fc.property(fc.constantFrom(...samples), fc.array(edit, { minLength: 1, maxLength: 5 }), (sample, edits) => {
        const text = edits.reduce((edited, [place, length, inserted]) => {
          const at = place % edited.length;
          return edited.slice(0, at) + inserted + edited.slice(at + length);
        }, sample);
        const document = readText(text);
        const { lines } = document;
        const wrong = Array.from({ length: text.length + 1 }, (_, offset) => offset).filter((offset) => {
          const found = hoverAt(document, lines.positionAt(offset));
          if (!found) return false;
          const isInRange = lines.offsetAt(found.range!.start) <= offset && offset <= lines.offsetAt(found.range!.end);
          return !isInRange || /NaN|Infinity|undefined/.test((found.contents as MarkupContent).value);
        });
        expect(wrong).toEqual([]);
      }),
      { seed: 2, numRuns: 60 },
    );
  });
});
