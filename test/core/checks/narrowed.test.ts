// Rules that only look where an edit reaches, held against a fresh read.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { checkDocument } from '../../../core/checks/check';
import { narrowed } from '../../../core/checks/narrowed';
import { readText, type XDocument } from '../../../core/format/document';
import { applyEdits } from '../../../core/format/edit';
import { HEADER } from './marked';

const GUID = '<01234567-0123-0123-0123-0123456789ab>';
const matrix = (x: string) => `1.0,0.0,0.0,0.0, 0.0,1.0,0.0,0.0, 0.0,0.0,1.0,0.0, ${x},0.0,0.0,1.0;;`;
const TURN = 'AnimationKey { 0; 2; 0;4;1.0,0.0,0.0,0.0;;, 9;4;0.0,1.0,0.0,0.0;;; }';
const COLOURS = '1.0;0.0;0.0;1.0;; 1.0; 0.0;0.0;0.0;; 0.0;0.0;0.0;;';

const figure = (n: number) => `Material Red${n} { ${COLOURS} }
Frame Arm${n} {
  FrameTransformMatrix { ${matrix('0.0')} }
  Frame Leg${n} { }
}
Mesh Body${n} {
  3; 0.0;0.0;0.0;, 1.0;0.0;0.0;, 0.0;1.0;0.0;; 1; 3;0,1,2;;
  MeshMaterialList { 1; 1; 0;; { Red${n} } }
  XSkinMeshHeader { 1; 1; 1; }
  SkinWeights { "Leg${n}"; 3; 0,1,2; 1.0,1.0,1.0; ${matrix('0.0')} }
}
AnimationSet Wave${n} {
  Animation { { Arm${n} } ${TURN} }
  Animation { { Leg${n} } ${TURN} }
}
`;

// A scope of more than half the file would be widened to all of it.
const FILLER = `Header { 1; 0; 1; ${'Header { 1; 0; 1; } '.repeat(60)} }\n`;
const MODEL = `${HEADER}template Box { ${GUID} [Frame] }\n${figure(1)}${figure(2)}${FILLER}`;

const NAMES = ['Arm1', 'Leg1', 'Arm2', 'Red1', 'Red2', 'Wave1', 'Body1', 'Loose', 'Turn', '指', ''];
const OBJECTS = [
  ...NAMES.flatMap((name) => [`Frame ${name} { }`, `{ ${name} }`, `} Frame ${name} {`]),
  `Frame { ${GUID} }`,
  `{ ${GUID} }`,
  `Material Arm1 { ${COLOURS} }`,
  `FrameTransformMatrix { ${matrix('2.0')} }`,
  `Animation Loose { { Arm1 } ${TURN} }`,
  'AnimationSet Other { { Loose } }',
  'AnimationSet Turning { Animation { { Leg2 } { Turn } } }',
  TURN.replace('{', 'Turn {'),
  TURN.replace('{ 0', 'Turn { 7'),
  'XSkinMeshHeader Loose { 1; 1; 5; }',
  'Box { Mesh { 0;; 0;; } }',
  'word',
  '// note\n',
  '}',
];

type Edit = (document: XDocument) => { start: number; end: number; text: string };

const among = <Item>(items: readonly Item[], pick: number) => items[pick % items.length];
const objectOf = ({ tree }: XDocument, pick: number) =>
  among(
    tree.objects.filter(({ piece }) => piece.type !== 'Header'),
    pick,
  );
const retyping =
  (pattern: RegExp) =>
  ([pick, text]: [number, string]): Edit =>
  (document) => {
    const { index: start, 0: old } = among([...document.textOf().matchAll(pattern)], pick);
    return { start, end: start + old.length, text };
  };

const pick = fc.noBias(fc.nat(1e4));
const edit = fc.oneof(
  fc.tuple(pick, fc.constantFrom(...NAMES)).map(retyping(/(?:Arm|Leg|Red|Wave|Body)\d|Loose|Turn\b|指/g)),
  fc.tuple(pick, fc.constantFrom('0', '2', '4')).map(retyping(/(?<=\{ )\d|\d(?=\.0,0\.0,0\.0,1\.0;;)/g)),
  fc.tuple(pick, fc.boolean(), fc.constantFrom(...OBJECTS)).map(([n, isInside, text]): Edit => (document) => {
    const { start, last } = objectOf(document, n);
    const at = isInside ? document.starts[last] : start;
    return { start: at, end: at, text: `${text} ` };
  }),
  pick.map((n): Edit => (document) => {
    const { start, last } = objectOf(document, n);
    return { start, end: document.starts[last + 1], text: '' };
  }),
);

function seenOf(document: XDocument) {
  const diagnostics = checkDocument(document).map((each) => ({
    ...each,
    fixes: each.fixes?.map((fix) => ({ ...fix, edits: fix.edits() })),
  }));
  const nesting = document.pieces.map((_, index) => document.tree.holderOf(index)).map((it) => [it?.index, it?.last]);
  return { diagnostics, nesting };
}

it('finds what a fresh read finds while objects are renamed, added, split and removed', { timeout: 120_000 }, () => {
  const step = fc.record({ edit, isUndone: fc.boolean() });
  const property = fc.property(fc.array(step, { minLength: 2, maxLength: 6 }), (steps) => {
    let document = readText(MODEL);
    checkDocument(document);
    const apply = (change: ReturnType<Edit>) => {
      document = applyEdits(document, [change]);
      assert.deepEqual(seenOf(document), seenOf(readText(document.textOf())));
    };
    for (const { edit: editOf, isUndone } of steps) {
      const change = editOf(document);
      const old = document.slice(change);
      apply(change);
      if (isUndone) apply({ start: change.start, end: change.start + change.text.length, text: old });
    }
  });
  fc.assert(property, { seed: 8, numRuns: 400 });
});

it('finds what a fresh read finds while braces and indentation come and go', { timeout: 120_000 }, () => {
  const slip = fc.oneof(
    fc.tuple(pick, fc.constantFrom('', '}}', '} }\n')).map(retyping(/\}/g)),
    fc.tuple(pick, fc.constantFrom('\n', '\n  ', '\n      ', ' ', '\n}', '\n  Frame Arm2 {\n')).map(retyping(/\n */g)),
    edit,
  );
  const property = fc.property(fc.array(slip, { minLength: 3, maxLength: 8 }), (slips) => {
    let document = readText(MODEL + figure(3));
    checkDocument(document);
    for (const editOf of slips) {
      document = applyEdits(document, [editOf(document)]);
      assert.deepEqual(seenOf(document), seenOf(readText(document.textOf())));
    }
  });
  fc.assert(property, { seed: 8, numRuns: 250 });
});

it.each([
  ['a count', '{ 0; 2;', '{ 0; 3;', ['Wave1']],
  ['the name of a frame', 'Frame Leg2', 'Frame Foot', ['Arm2', 'Body2', 'Wave2']],
  ['a matrix', 'FrameTransformMatrix { 1', 'FrameTransformMatrix { 2', ['Arm1', 'Wave1']],
])('is only shown what bears on %s, and where it has found something', (_, old, text, expected) => {
  let shown: string[] = [];
  const find = narrowed((_, scope) => {
    const objects = scope.objectsWhere(() => true);
    shown = objects.filter(({ parent }) => !parent).map(({ piece }) => piece.name);
    return objects.filter(({ piece }) => piece.name === 'Red1');
  });
  const document = readText(MODEL);
  expect([...find(document)]).toHaveLength(1);
  const start = MODEL.indexOf(old);
  expect([...find(applyEdits(document, [{ start, end: start + old.length, text }]))]).toHaveLength(1);
  expect(shown).toEqual(['Red1', ...expected]);
});

it.each(['\n  Animation {', '\n    }'])('passes over the rest of a file while %j is typed and taken back', (text) => {
  const shown: string[][] = [];
  const find = narrowed((_, scope) => {
    shown.push(scope.objectsWhere((_, holder) => !holder).map(({ piece }) => piece.name));
    return [];
  });
  const model = HEADER + figure(1) + figure(2) + figure(3);
  const start = model.indexOf('Wave2 {') + 'Wave2 {'.length;
  const sound = readText(model);
  const broken = applyEdits(sound, [{ start, end: start, text }]);
  const mended = applyEdits(broken, [{ start, end: start + text.length, text: '' }]);
  for (const document of [sound, broken, mended]) expect([...find(document)]).toEqual([]);
  expect(broken.tree.faults).toHaveLength(1);
  const [all, whileBroken, afterwards] = shown;
  expect(all).toHaveLength(12);
  // The object before a change is looked at too.
  expect(whileBroken.filter((name) => name !== 'Body2')).toEqual(['Wave2']);
  expect(afterwards.length).toBeLessThanOrEqual(2);
});

it.each(['word ', '} '])('passes over all between the slip %j and the typing', (slip) => {
  let shown: string[] = [];
  const find = narrowed((_, scope) => {
    shown = scope.objectsWhere((_, holder) => !holder).map(({ piece }) => piece.name);
    return [];
  });
  let document = readText(HEADER + figure(1) + figure(2) + figure(3));
  for (const [before, text] of [
    ['AnimationSet Wave1', ''],
    ['AnimationSet Wave1', slip],
    ['Wave3', 'A'],
  ]) {
    const start = document.textOf().indexOf(before);
    document = applyEdits(document, [{ start, end: start, text }]);
    expect([...find(document)]).toEqual([]);
  }
  expect(shown.filter((name) => name !== 'Body3')).toEqual(['AWave3']);
});

const BY_GUID = `Animation { { Arm ${GUID} } ${TURN} }`;
const LOOSE = `Frame Arm { }\nAnimation Loose { { Arm } ${TURN} }\n${FILLER}`;
const SKIN = `XSkinMeshHeader Head { 1; 1; 5; }\nMesh { 0;; 0;; { Head } }\n${FILLER}`;

it.each([
  ['the set that referred to it no longer does', `${LOOSE}AnimationSet { «{ Loose }» }`, '', 'animation-outside-set'],
  ['a mesh still refers to it', `${SKIN}Frame «Arm» { }`, 'Leg', 'skin-bone-count'],
  ['stray text is gone', `Frame Arm { ${TURN} }\n${FILLER}Frame Leg { «word» }`, '', 'object-misplaced'],
  ['the file has got its first frame', `${TURN}\nHeader { 1; 0; 1; }\n«»`, 'Frame { }', 'object-misplaced'],
  [
    'its template allows less',
    `template Box { ${GUID} [«...»] }\n${FILLER}Box { Frame { } }`,
    'Mesh',
    'child-restricted',
  ],
  ['what it names by GUID has lost that', `Frame { «${GUID}» }\n${FILLER}${BY_GUID}`, '', 'target-unknown'],
])('reports on an object that an edit has not touched when %s', (_, marked, text, code) => {
  const [before, old, after] = `${HEADER}${FILLER}${marked}`.split(/[«»]/);
  const document = readText(before + old + after);
  checkDocument(document);
  const edited = applyEdits(document, [{ start: before.length, end: before.length + old.length, text }]);
  expect(checkDocument(edited).map((each) => each.code)).toContain(code);
});

it('does not take a bone that is spelt as a GUID for the frame that has it', () => {
  const skin = `SkinWeights { "${GUID.toUpperCase()}"; 0;;; ${matrix('0.0')} }`;
  const document = readText(`${HEADER}Frame { ${GUID} }\nMesh { 0;; 0;; ${skin} }`);
  expect(checkDocument(document).map(({ code }) => code)).toContain('bone-unknown');
});
