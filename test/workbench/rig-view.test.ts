// Needs only the browser: each option of the View tab, by the pixels that it changes.
import fs from 'node:fs';
import { decode, encode } from 'fast-png';
import type { Browser } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/lib/chromium.mjs';
import {
  BLUE,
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
  UVS,
  withTexture,
} from '../models';
import { BarePreview } from './bare-preview';

/** Red follows Root, green follows Arm to its right, and blue, above red, is shared by them. The set lifts Arm. */
const RIG =
  'AnimTicksPerSecond { 25; }\n' +
  frame('Root', IDENTITY, frame('Arm', moved(2, 0, 0))) +
  square([0, 0, 0], RED, skinWeights('Root', 1)) +
  square([0, 0, 0], GREEN, skinWeights('Arm', 1)) +
  square([-1, 1.5, 0], BLUE, skinWeights('Root', 0.5) + skinWeights('Arm', 0.5)) +
  set('Lift', 'Arm', keys(2, [0, 2, 1, 0], [50, 2, 3, 0]));
const ROBOT = fs.readFileSync(new URL('../../samples/robot.x', import.meta.url), 'latin1');

type Colour = (r: number, g: number, b: number) => boolean;

const red: Colour = (r, g, b) => r > 150 && g < 40 && b < 40;
const green: Colour = (r, g, b) => g > 150 && r < 40 && b < 40;
const blue: Colour = (r, g, b) => b > 150 && r < 40 && g < 40;
const grey: Colour = (r, g, b) => r > 80 && r < 160 && r === g && g === b;
const orange: Colour = (r, g, b) => r > 220 && g > 140 && g < 180 && b < 70;
const pink: Colour = (r, g, b) => r > 220 && g < 100 && b > 130 && b < 180;
const violet: Colour = (r, g, b) => b > 240 && r > g + 20 && g > 100;
const paleBlue: Colour = (r, g, b) => b > g + 5 && g > r + 5 && r > 100;

let browser: Browser;
let preview: BarePreview;

beforeAll(async () => {
  browser = await launchChromium();
});
afterEach(() => preview.page.close());
afterAll(() => browser.close());

async function open(text: string, state: unknown = { isPlaying: false }) {
  preview = await BarePreview.open(browser, { state, viewport: { width: 420, height: 600 } });
  await preview.send({ type: 'text', text: text.startsWith('xof') ? text : HEADER + text });
  await tab('View');
}

/** From the front, without the grid. */
async function show(text: string) {
  await open(text);
  await toggle('Grid and axes');
  await press('Front');
}

const tab = (name: string) => preview.page.getByRole('tab', { name }).click();
const press = (name: string) => preview.page.getByRole('button', { name, exact: true }).click();
const names = () => preview.page.locator('.joint-name').allInnerTexts();

async function toggle(...labels: string[]) {
  for (const label of labels) await preview.page.locator(`.view-tab vscode-checkbox[label="${label}"]`).click();
  await preview.frames(2);
}

async function pressInTree(name: string) {
  await tab('Frames');
  await press(name);
  await tab('View');
}

async function picture() {
  await preview.frames(2);
  const style = '.tools, .overlay, .notices { display: none !important } canvas { outline: none !important }';
  return decode(await preview.page.locator('main canvas').screenshot({ style }));
}

/** How many pixels have a colour, with their middle and the size of the box around them. */
async function spot(colour: Colour, png?: Uint8Array) {
  const { data, width, channels } = png ? decode(png) : await picture();
  const [xs, ys]: number[][] = [[], []];
  for (let at = 0; at < data.length; at += channels) {
    if (!colour(data[at], data[at + 1], data[at + 2])) continue;
    xs.push((at / channels) % width);
    ys.push(Math.floor(at / channels / width));
  }
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
  return { pixels: xs.length, x: mean(xs), y: mean(ys), width: new Set(xs).size, height: new Set(ys).size };
}

const pixels = async (colour: Colour) => (await spot(colour)).pixels;

async function clickAt({ x, y }: { x: number; y: number }) {
  await preview.page.locator('main canvas').click({ position: { x, y } });
  await preview.frames(2);
}

describe('the skeleton', () => {
  test('is drawn over the mesh, from joint to joint', async () => {
    await show(RIG);
    const [root, arm] = [await spot(red), await spot(green)];
    expect(await pixels(orange)).toBe(0);
    await toggle('Skeleton');
    const bone = await spot(orange);
    expect(Math.abs(bone.x - (root.x + arm.x) / 2)).toBeLessThan((arm.x - root.x) / 3);
    expect(bone.width).toBeGreaterThan((arm.x - root.x) * 0.6);
    expect(await pixels(red)).toBeLessThan(root.pixels);
  });

  test('selects the joint that is clicked, but not at the end of a drag', async () => {
    await show(RIG);
    const arm = await spot(green);
    await clickAt(arm);
    await toggle('Skeleton');
    expect(await names()).toEqual([]);
    await clickAt(arm);
    expect(await names()).toEqual(['Arm']);
    const { mouse } = preview.page;
    await mouse.move(20, 20);
    await mouse.down();
    await mouse.move(40, 20);
    await mouse.up();
    await preview.frames(2);
    expect(await names()).toEqual(['Arm']);
    await clickAt({ x: 20, y: 20 });
    expect(await names()).toEqual([]);
  });

  test('has each name beside its joint', async () => {
    await show(RIG);
    const arm = await spot(green);
    await toggle('Names');
    expect(await names()).toEqual(['Root', 'Arm']);
    const box = (await preview.page.locator('.joint-name').last().boundingBox())!;
    expect(Math.hypot(box.x - arm.x, box.y + box.height / 2 - arm.y)).toBeLessThan(10);
  });

  test('of 500 bones shows only names that do not cover each other', async () => {
    const bones = Array.from({ length: 500 }, (_, i) => frame(`Bone${i}`, moved(i % 25, Math.floor(i / 25), 0)));
    await show(bones.join(''));
    await toggle('Names');
    const boxes = await preview.page
      .locator('.joint-name')
      .evaluateAll((labels) => labels.map((label) => label.getBoundingClientRect().toJSON()));
    const covering = boxes.filter((a, i) =>
      boxes.slice(0, i).some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
    );
    expect(boxes.length).toBeGreaterThan(10);
    expect(boxes.length).toBeLessThanOrEqual(40);
    expect(covering).toEqual([]);
  });
});

describe('a hidden frame', () => {
  test('takes its skin, its joint and its name with it', async () => {
    await show(RIG);
    await toggle('Names');
    const bone = await pixels(orange);
    await pressInTree('Hide Arm');
    expect(await pixels(green)).toBe(0);
    expect(await pixels(red)).toBeGreaterThan(500);
    expect(await pixels(blue)).toBeGreaterThan(500);
    expect(await pixels(orange)).toBeLessThan(bone / 2);
    expect(await names()).toEqual(['Root']);
  });

  test('takes only its own instance of a mesh', async () => {
    const box = square([0, 0, 0], RED).replace('Mesh {', 'Mesh Box {');
    await show(frame('A', IDENTITY, box) + frame('B', moved(2, 0, 0), frame('C', IDENTITY, '{ Box }')));
    const both = await spot(red);
    await pressInTree('Hide B');
    const one = await spot(red);
    expect(one.pixels / both.pixels).toBeCloseTo(0.5, 1);
    expect(one.x).toBeLessThan(both.x);
  });
});

describe('the selected bone', () => {
  test('has its weights in colour: red for all, green for half and grey for none', async () => {
    await show(RIG);
    const [root, arm, shared] = [await spot(red), await spot(green), await spot(blue)];
    await toggle('Weights');
    expect(await spot(red)).toEqual(root);
    expect(await preview.page.locator('.view-tab').innerText()).toContain('Select a bone');
    await pressInTree('Arm');
    const away = async (colour: Colour, from: typeof root) => {
      const { x, y } = await spot(colour);
      return Math.hypot(x - from.x, y - from.y);
    };
    expect(await away(red, arm)).toBeLessThan(5);
    expect(await away(green, shared)).toBeLessThan(5);
    expect(await away(grey, root)).toBeLessThan(5);
    expect(await preview.page.locator('.legend').innerText()).toMatch(/Arm\s+0\s+1/);
  });

  test('has its path, which follows an edit of the keys', async () => {
    await show(RIG);
    const arm = await spot(green);
    await pressInTree('Arm');
    await toggle('Path');
    const path = await spot(pink);
    expect(Math.abs(path.x - arm.x)).toBeLessThan(2);
    expect(path.y).toBeLessThan(arm.y - arm.height);
    await preview.send({ type: 'text', text: HEADER + RIG.replace('2.000000,3.000000', '0.000000,3.000000') });
    expect((await spot(pink)).x).toBeLessThan(path.x - arm.width);
  });
});

describe('the rest pose', () => {
  test('stands in for the animated one', async () => {
    await show(RIG);
    const root = await spot(red);
    expect((await spot(green)).y).toBeLessThan(root.y - root.height / 2);
    await toggle('Rest pose only');
    expect((await spot(green)).y).toBeCloseTo(root.y, 0);
  });

  test('is a ghost where the model has moved, and only there', async () => {
    await show(RIG);
    const root = await spot(red);
    expect(await pixels(paleBlue)).toBe(0);
    await toggle('Rest pose ghost');
    expect(await pixels(paleBlue)).toBeGreaterThan(root.pixels);
    expect(await pixels(red)).toBeGreaterThan(root.pixels * 0.95);
  });
});

describe('the mesh', () => {
  test('has a wireframe with the diagonal of a square', async () => {
    await show(square([0, 0, 0], RED));
    const { width } = await spot(red);
    await toggle('Wireframe');
    expect(await pixels((r, g, b) => b > g + 8)).toBeGreaterThan(width * 4.5);
    expect(await pixels((r, g) => r > g + 50)).toBeGreaterThan(width * width * 0.8);
  });

  test('has normals that turn with their bone', async () => {
    const facingRight = keys(0, [0, Math.SQRT1_2, 0, Math.SQRT1_2, 0]);
    const marker = square([0, 0, 0], RED, skinWeights('A', 1));
    await show(frame('A') + marker + set('Turn', 'A', facingRight));
    await toggle('Normals');
    const normals = await spot(violet);
    expect(normals.pixels).toBeGreaterThan(5);
    expect(normals.x).toBeGreaterThan((await picture()).width / 2 + 1);
  });

  test('shows its back faces', async () => {
    await show(square([0, 0, 0], RED) + square([1, 0, 0], GREEN, '', '3,2,1,0'));
    expect(await pixels(green)).toBe(0);
    await toggle('Back faces');
    expect((await pixels(green)) / (await pixels(red))).toBeCloseTo(1, 1);
  });

  test('shows the pixels of its texture sharply', async () => {
    await show(withTexture(square([0, 0, 0], [1, 1, 1, 1], UVS), 'a.png'));
    const bytes = encode({ width: 2, height: 1, channels: 3, data: Uint8Array.of(255, 0, 0, 0, 255, 0) });
    await preview.send({ type: 'texture', name: 'a.png', file: { bytes } });
    const mixed: Colour = (r, g, b) => r > 60 && g > 60 && b < 10;
    await expect.poll(() => pixels(mixed)).toBeGreaterThan(3000);
    await toggle('Pixel art');
    expect(await pixels(mixed)).toBeLessThan(500);
    const [left, right] = [await spot(red), await spot(green)];
    expect(left.x).toBeLessThan(right.x);
    expect(left.pixels / right.pixels).toBeCloseTo(1, 1);
  });

  test.each([
    ['the robot', ROBOT],
    [
      'a mirrored and stretched rig',
      RIG.replace(/Frame Root[^]*?}\n}\n/, (rig) => frame('Top', scaled(1, 2, -1), rig)),
    ],
  ])('is the same picture when %s is skinned in software', async (_, text) => {
    await open(text);
    const gpu = await picture();
    const before = (await preview.probe()).calls.createBuffer;
    // By way of another pose, so that the vertices have to be skinned twice.
    await toggle('Rest pose only', 'CPU skinning', 'Rest pose only');
    const cpu = await picture();
    expect((await preview.probe()).calls.createBuffer).toBeGreaterThan(before);
    expect(await pixels((r, g, b) => r + g + b < 550)).toBeGreaterThan(3000);
    expect(cpu.data.filter((value, i) => Math.abs(value - gpu.data[i]) > 2).length).toBeLessThan(30);
  });
});

describe('the camera', () => {
  test('looks from the front without perspective', async () => {
    await show(square([0, 0, 0], RED) + square([2, 0, 3], GREEN));
    expect((await pixels(green)) / (await pixels(red))).toBeCloseTo(1, 1);
  });

  test('looks from the side and from the top', async () => {
    const facingX = [0, 0, 1, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 0, 1];
    const facingY = [1, 0, 0, 0, 0, 0, 1, 0, 0, -1, 0, 0, 0, 0, 0, 1];
    const at = (colour: number[]) => square([0, 0, -0.5], colour);
    await show(at(RED) + frame('Side', facingX, at(GREEN)) + frame('Lid', facingY, at(BLUE)));
    const seen = async () => [await pixels(red), await pixels(green), await pixels(blue)].map((count) => count > 0);
    expect(await seen()).toEqual([true, false, false]);
    await press('Side');
    expect(await seen()).toEqual([false, true, false]);
    await press('Top');
    expect(await seen()).toEqual([false, false, true]);
  });

  test('stands a model up along Z', async () => {
    const lying = [1, 0, 0, 0, 0, 0, 1, 0, 0, 1, 0, 0, 0, 0, 0, 1];
    await show(frame('Root', lying, square([0, 0, 0], RED) + square([0, 2, 0], BLUE)));
    await toggle('Back faces', 'Z up');
    await press('Front');
    const [low, high] = [await spot(red), await spot(blue)];
    expect(high.y).toBeCloseTo(low.y - 2 * low.height, -1);
  });
});

test('the counts are those of the file', async () => {
  await open(RIG);
  expect(await preview.page.locator('.view-counts').innerText()).toBe('12 vertices · 6 triangles · 2 bones · 2 frames');
});

test('the saved picture is the one on the screen', async () => {
  await show(RIG);
  await press('Save PNG…');
  const saved = async () => (await preview.probe()).posted.find((message) => message.type === 'savePicture');
  await expect.poll(saved).toBeDefined();
  const [inFile, onScreen] = [await spot(green, (await saved())!.png), await spot(green)];
  expect(inFile.pixels / onScreen.pixels).toBeCloseTo(1, 0);
  expect(Math.hypot(inFile.x - onScreen.x, inFile.y - onScreen.y)).toBeLessThan(2);
});

const LAYERS = ['Skeleton', 'Wireframe', 'Normals', 'Rest pose ghost', 'CPU skinning'];

test('the options come back after a reload', async () => {
  await show(RIG);
  await toggle(...LAYERS);
  const before = await picture();
  await expect.poll(async () => (await preview.probe()).state).toMatchObject({ view: { skinsOnCpu: true } });
  const { state } = await preview.probe();
  await preview.page.close();
  await open(RIG, state);
  expect(Buffer.from((await picture()).data).equals(Buffer.from(before.data))).toBe(true);
});

describe('the GPU', () => {
  async function held() {
    const { calls } = await preview.probe();
    return { buffers: calls.createBuffer - calls.deleteBuffer, textures: calls.createTexture - calls.deleteTexture };
  }

  test('gets back all that an option took', async () => {
    await show(RIG);
    const before = await held();
    await toggle(...LAYERS);
    expect((await held()).buffers).toBeGreaterThan(before.buffers);
    await toggle(...LAYERS);
    expect(await held()).toEqual(before);
  });

  test('is left alone by a click that changes nothing', async () => {
    await show(RIG);
    await toggle(...LAYERS);
    const before = (await preview.probe()).calls;
    await preview.page.locator('.view-counts').click();
    await preview.frames(3);
    expect((await preview.probe()).calls).toEqual(before);
  });

  test('is emptied while the preview is hidden', async () => {
    await show(RIG);
    await toggle(...LAYERS);
    const before = await spot(orange);
    await preview.send({ type: 'visibility', isVisible: false });
    expect((await held()).buffers).toBe(0);
    await preview.send({ type: 'visibility', isVisible: true });
    expect(await spot(orange)).toEqual(before);
  });
});
