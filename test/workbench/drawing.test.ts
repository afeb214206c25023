// Needs only the browser: what the preview draws, and what it asks of the GPU.
import { encode } from 'fast-png';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/lib/chromium.mjs';
import {
  BLUE,
  floats,
  frame,
  GREEN,
  HEADER,
  IDENTITY,
  keys,
  moved,
  RED,
  scaled,
  set,
  skinWeights,
  square,
  withTexture,
} from '../models';
import { type BareOptions, BarePreview } from './bare-preview';

const BACKWARDS = '3,2,1,0';
/** Green to the right of red, and blue above it. */
const COMPASS = square([0, 0, 0], RED) + square([1, 0, 0], GREEN) + square([0, 1, 0], BLUE);
const MOVING = frame('A', IDENTITY, square([0, 0, 0], RED)) + set('S', 'A', keys(2, [0, 0, 0, 0], [50, 1, 0, 0]));

let browser: Browser;
let preview: BarePreview;

beforeAll(async () => {
  browser = await launchChromium();
});
afterEach(() => preview.page.close());
afterAll(() => browser.close());

async function show(text: string, options?: BareOptions) {
  preview = await BarePreview.open(browser, options);
  await preview.send({ type: 'text', text: HEADER + text });
  return preview;
}

const pixelsOf = async (text: string) => (await show(text)).colours();
const calls = async () => (await preview.probe()).calls;
const words = () => preview.page.locator('main').innerText();

describe('the picture', () => {
  test.each([
    ['as it is', IDENTITY],
    ['tiny', scaled(1e-5, 1e-5, 1e-5)],
    ['huge', scaled(1e12, 1e12, 1e12)],
    ['far from the origin', moved(3e9, -2e9, 1e9)],
  ])('has X to the right and Y up, as in Direct3D, for a model %s', async (_, matrix) => {
    const { red, green, blue } = await pixelsOf(frame('Root', matrix, COMPASS));
    expect(green.x).toBeGreaterThan(red.x + 0.1);
    expect(blue.y).toBeLessThan(red.y - 0.1);
  });

  test.each([
    ['no transform', IDENTITY, 'red', 'green'],
    ['a mirrored root', scaled(-1, 1, 1), 'green', 'red'],
  ] as const)('shows the faces that are clockwise on the screen, under %s', async (_, matrix, seen, culled) => {
    const colours = await pixelsOf(
      frame('Root', matrix, square([0, 0, 0], RED) + square([1, 0, 0], GREEN, '', BACKWARDS)),
    );
    expect(colours[seen].pixels).toBeGreaterThan(5000);
    expect(colours[culled].pixels).toBe(0);
  });

  test('looks at a one-sided model from the side that it has', async () => {
    expect((await pixelsOf(square([0, 0, 0], RED, '', BACKWARDS))).red.pixels).toBeGreaterThan(5000);
  });

  test('skins by every influence, among hundreds of bones', async () => {
    // Only the last and lightest of the bones lifts the blue square above the red one.
    const names = Array.from({ length: 600 }, (_, i) => `B${i}`);
    const bones = names.map((name) => frame(name, name === 'B599' ? moved(0, 1200, 0) : IDENTITY));
    const skin = names.map((name) => skinWeights(name, name === 'B599' ? 0.5 : 1));
    const { red, blue } = await pixelsOf(
      bones.join('') + square([0, 0, 0], RED) + square([0, 0, 0], BLUE, skin.join('')),
    );
    expect(blue.y).toBeLessThan(red.y - 0.2);
    expect(blue.pixels / red.pixels).toBeCloseTo(1, 0);
  });

  test('has every instance of a mesh', async () => {
    const box = square([0, 0, 0], RED).replace('Mesh {', 'Mesh Box {');
    const { red, green } = await pixelsOf(box + frame('Copy', moved(2, 0, 0), '{ Box }') + square([1, 0, 0], GREEN));
    expect(red.pixels / green.pixels).toBeCloseTo(2, 0);
  });

  test('has more than 65,535 vertices', async () => {
    const count = 66_000;
    const vertices = Array.from(
      { length: count },
      (_, i) => `${floats(i < count - 2 ? [0, 0, 0] : [count - 1 - i, 1, 0])};`,
    );
    const faces = Array.from({ length: count / 3 }, (_, i) => `3;${i * 3},${i * 3 + 2},${i * 3 + 1};`);
    const mesh = square([0, 0, 0], RED).replace(/4;\n[^]*?3;;\n/, `${count};${vertices};${faces.length};${faces};`);
    expect((await pixelsOf(mesh)).red.pixels).toBeGreaterThan(5000);
  });

  test('lets what is behind a translucent face show through', async () => {
    const { red, green } = await pixelsOf(square([0, 0, -0.01], [0, 1, 0, 0.05]) + square([0, 0, 0], RED));
    expect(red.pixels).toBeGreaterThan(5000);
    expect(green.pixels).toBe(0);
  });

  test.each([
    ['sph', [1, 1, 1, 1], 'red'],
    ['spa', [0, 0, 0, 1], 'red'],
    ['sph', GREEN, undefined],
  ] as const)('takes a red .%s sphere map on %j as %s', async (extension, rgba, colour) => {
    const name = `shine.${extension}`;
    await show(withTexture(square([0, 0, 0], [...rgba]), name));
    const bytes = encode({ width: 1, height: 1, channels: 3, data: Uint8Array.of(255, 0, 0) });
    await preview.send({ type: 'texture', name, file: { bytes } });
    const seen = async () => Object.entries(await preview.colours()).find(([, { pixels }]) => pixels > 5000)?.[0];
    await expect.poll(seen).toBe(colour);
  });

  test('shows a material with alpha 0, and says why a game would not', async () => {
    expect((await pixelsOf(square([0, 0, 0], [1, 0, 0, 0]))).red.pixels).toBeGreaterThan(5000);
    expect(await words()).toContain('alpha 0');
  });

  test('is a skeleton where there is no mesh', async () => {
    const bones = (tip: number) => frame('A', IDENTITY, frame('B', moved(0, 1, 0), frame('C', moved(tip, 1, 0))));
    const canvas = (await show(bones(1))).page.locator('canvas');
    const before = await canvas.screenshot();
    await preview.send({ type: 'text', text: HEADER + bones(-1) });
    expect(before.equals(await canvas.screenshot())).toBe(false);
    expect(await words()).toContain('its frames are shown');
  });
});

describe('instead of a blank panel', () => {
  test.each([
    ['', 'no Mesh and no Frame'],
    ['Mesh { 1; 0.0;0.0;0.0;; 1; 3;0,0,0;; }', 'a face with an area'],
    [set('S', 'A', keys(2, [0, 0, 0, 0])), 'holds only animations'],
  ])('%j is explained', async (text, reason) => {
    await show(text);
    expect(await words()).toContain(reason);
  });

  test('a missing WebGL is explained', async () => {
    await show(MOVING, { hasWebGl: false });
    expect(await words()).toContain('needs WebGL 2');
  });
});

describe('the GPU', () => {
  async function drawsOverTime() {
    await preview.frames(3);
    const before = (await calls()).drawElementsInstanced;
    await preview.frames(5);
    return (await calls()).drawElementsInstanced - before;
  }

  test('idles while paused or hidden', async () => {
    await show(MOVING);
    expect(await drawsOverTime()).toBeGreaterThan(0);
    await preview.send({ type: 'visibility', isVisible: false });
    expect(await drawsOverTime()).toBe(0);
    await preview.send({ type: 'visibility', isVisible: true });
    expect(await drawsOverTime()).toBeGreaterThan(0);
    await preview.page.getByRole('button', { name: 'Pause' }).click();
    expect(await drawsOverTime()).toBe(0);
  });

  async function typeOver(old: string, digits: string) {
    const start = (HEADER + MOVING).indexOf(old) + old.length - 1;
    for (const text of digits) await preview.send({ type: 'edits', edits: [{ start, end: start + 1, text }] });
  }

  test('is given nothing new when a key is edited', async () => {
    await show(MOVING);
    const before = await calls();
    await typeOver('50;3;1', '2345');
    expect(await calls()).toEqual({ ...before, drawElementsInstanced: expect.any(Number) });
  });

  test('frees the buffers of a mesh that is edited, and keeps its shaders', async () => {
    await show(MOVING);
    const before = await calls();
    await typeOver('4;\n-0.5', '6789');
    const after = await calls();
    expect(after.createBuffer).toBeGreaterThan(before.createBuffer);
    expect(after.createBuffer - after.deleteBuffer).toBe(before.createBuffer - before.deleteBuffer);
    expect(after.createTexture - after.deleteTexture).toBe(before.createTexture - before.deleteTexture);
    expect(after.createProgram).toBe(before.createProgram);
  });
});

test('the keyboard turns, zooms, fits and pauses', async () => {
  const { page } = await show(MOVING);
  const after = async (...presses: string[]) => {
    for (const key of presses) await page.locator('canvas').press(key);
    await preview.frames(2);
    return (await preview.colours()).red;
  };
  const fitted = await after('Space', 'f');
  expect(await after()).toEqual(fitted);
  expect((await after('+', '+')).pixels).toBeGreaterThan(fitted.pixels * 1.3);
  expect((await after('f', 'Shift+ArrowRight')).x).toBeGreaterThan(fitted.x + 0.02);
  expect(await after('f')).toEqual(fitted);
  expect((await after('ArrowUp', 'ArrowUp', 'ArrowUp')).pixels).not.toBe(fitted.pixels);
});

test('names from the file stay text', async () => {
  const name = '<img src=x onerror=alert(1)>';
  const { page } = await show(withTexture(square([0, 0, 0], RED), `${name}.png`));
  await preview.send({ type: 'texture', name: `${name}.png`, file: { problem: 'Not found.' } });
  expect(await words()).toContain(name);
  expect(await page.locator('img').count()).toBe(0);
});
