// Needs only the browser: the transport bar and the timeline, worked as a user would.
import type { Browser, Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { launchChromium } from '../../scripts/lib/chromium.mjs';
import type { SavedState } from '../../webview/saved-state';
import { frame, HEADER, keys } from '../models';
import { BarePreview } from './bare-preview';

const MODEL = `${HEADER}AnimTicksPerSecond { 25; }
${frame('Hip')}${frame('Arm')}${frame('Still')}
AnimationSet All {
  Animation { { Hip } ${keys(2, [0, 0, 0, 0], [100, 10, 0, 0], [200, 0, 0, 0])} }
  Animation { { Arm } ${keys(0, [0, 1, 0, 0, 0], [40, 0.6, 0.8, 0, 0])} ${keys(1, [0, 1, 1, 1], [150, 4, 1, 1])} }
}`;

let browser: Browser;
let preview: BarePreview;
let page: Page;

beforeAll(async () => {
  browser = await launchChromium();
});
afterEach(() => page.close());
afterAll(() => browser.close());

async function show({ text = MODEL, showsTimeline = true } = {}) {
  const state = { isPlaying: false, showsTimeline };
  preview = await BarePreview.open(browser, { state, viewport: { width: 400, height: 600 } });
  page = preview.page;
  await preview.send({ type: 'text', text });
  await preview.frames(2);
}

const button = (name: string) => page.getByRole('button', { name });
const field = (name: string) => page.getByRole('textbox', { name });
const chooseBone = (label: string) => page.getByRole('combobox', { name: 'Bone' }).selectOption({ label });

async function texts(selector: string) {
  await preview.frames(2);
  return page.locator(`.timeline ${selector}`).allTextContents();
}

const tick = async () => Number.parseFloat((await texts('.clock > span'))[0]);
const rulerLabels = () => texts('.ruler text');

async function ticksAfter(...presses: string[]) {
  const ticks = [];
  for (const key of presses) {
    await page.keyboard.press(key);
    ticks.push(await tick());
  }
  return ticks;
}

async function type(name: string, text: string) {
  await field(name).fill(text);
  await field(name).press('Enter');
}

/** In seconds, as it is kept. */
async function savedRange() {
  await preview.frames(2);
  return ((await preview.probe()).state as SavedState).mix?.states[0].range;
}

/** Where a tick is on the ruler, while the whole set is in view. */
async function placeOf(at: number): Promise<[number, number]> {
  const { x, y, width } = (await page.locator('.plot').boundingBox())!;
  return [x + 10 + ((width - 20) * at) / 200, y + 15];
}

async function drag([x, y]: number[], by: number) {
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + by, y, { steps: 2 });
  await page.mouse.up();
}

describe('the timeline', () => {
  test('is a bar that unfolds by about 150 px, and fits into 400', async () => {
    await show({ showsTimeline: false });
    const size = () => page.locator('.timeline').evaluate((it) => [it.scrollWidth, it.scrollHeight]);
    const [, folded] = await size();
    expect(folded).toBeLessThan(40);
    await page.getByRole('switch', { name: 'Timeline' }).click();
    expect(await rulerLabels()).toEqual(['0', '50', '100', '150', '200']);
    const [width, height] = await size();
    expect(width).toBe(400);
    expect(height - folded).toBeLessThanOrEqual(155);
  });

  test('is not there for a model without sets', async () => {
    await show({ text: HEADER + frame('Hip') });
    expect(await page.locator('.timeline > *').count()).toBe(0);
  });

  test('steps by tick, by the keys of the set, and by those of a bone', async () => {
    await show();
    expect(await ticksAfter('ArrowRight', '.', 'Shift+ArrowRight', 'End', ',', 'Home')).toEqual([
      1, 40, 100, 200, 150, 0,
    ]);
    await chooseBone('Hip');
    await button('Next Key').click();
    expect(await ticksAfter('ArrowLeft', '.', '.', '.')).toEqual([99, 100, 200, 200]);
    await page.getByRole('slider', { name: 'Time' }).focus();
    expect(await ticksAfter('Shift+ArrowLeft', 'ArrowLeft')).toEqual([100, 99]);
  });

  test('scrubs, and shows the values of the chosen curves', async () => {
    await show();
    await chooseBone('Arm');
    await page.mouse.click(...(await placeOf(41)));
    expect(await tick()).toBe(40);
    expect(await texts('dd')).toEqual(['0.600', '0.800', '0.000', '0.000']);
    await button('Scale').click();
    expect(await texts('dd')).toEqual(['1.800', '1.000', '1.000']);
    expect(await page.locator('.curves polyline').count()).toBe(3);
  });

  test('still names the chosen bone when the set does not move it', async () => {
    await show();
    await chooseBone('Arm');
    await preview.send({ type: 'text', text: MODEL.replace('{ Arm }', '{ Still }') });
    await expect.poll(() => texts('option:checked')).toEqual(['Arm (no keys)']);
  });

  test('zooms and pans by wheel, button and key, and counts in seconds', async () => {
    await show();
    await page.mouse.move(...(await placeOf(200)));
    await page.mouse.wheel(0, -240);
    await expect.poll(rulerLabels).toContain('180');
    await button('Show Whole Set').click();
    await page.keyboard.press('+');
    expect(await rulerLabels()).toEqual(['0', '20', '40', '60', '80', '100']);
    await page.keyboard.press('PageDown');
    expect(await rulerLabels()).toEqual(['60', '80', '100', '120', '140']);
    await page.keyboard.press('End');
    await button('Ruler in ticks').click();
    expect(await rulerLabels()).toEqual(['4', '5', '6', '7', '8']);
  });

  test('touches no lane or curve while it plays', async () => {
    await show();
    await chooseBone('Hip');
    await page.locator('.plot').press('Space');
    await button('Pause').waitFor();
    const changed = await page.locator('.plot').evaluate(async (plot) => {
      const targets = new Set<string>();
      const note = (records: MutationRecord[]) => {
        for (const { target } of records) targets.add((target as Element).className);
      };
      new MutationObserver(note).observe(plot, { subtree: true, attributes: true, childList: true });
      for (let i = 0; i < 20; i++) await new Promise(requestAnimationFrame);
      return [...targets];
    });
    expect(changed).toEqual(['playhead']);
  });

  test('follows the theme', async () => {
    await show();
    await page.addStyleTag({ content: ':root { --vscode-descriptionForeground: rgb(1, 2, 3) }' });
    const lane = page.locator('.lane path').first();
    expect(await lane.evaluate((path) => getComputedStyle(path).fill)).toBe('rgb(1, 2, 3)');
  });
});

describe('the loop range', () => {
  test('can be typed over an earlier one, start first', async () => {
    await show();
    await type('Loop start', '10');
    await type('Loop end', '20');
    await field('Loop start').fill('50');
    await page.keyboard.press('Tab');
    await preview.frames(2);
    await page.keyboard.type('75\n');
    expect(await savedRange()).toEqual([2, 3]);
  });

  test('is typed in ticks, holds the playhead, shows on the bar and is cleared', async () => {
    await show();
    await type('Loop start', '168');
    await type('Loop end', '１８７');
    expect(await savedRange()).toEqual([168 / 25, 187 / 25]);
    expect(await page.getByRole('img', { name: 'Plays ticks 168 to 187' }).count()).toBe(1);
    await page.locator('.plot').focus();
    expect(await ticksAfter('ArrowLeft', 'End', 'ArrowRight', 'Home')).toEqual([168, 187, 187, 168]);
    await button('Clear Loop Range').click();
    expect(await savedRange()).toBeUndefined();
    expect(await field('Loop end').inputValue()).toBe('200');
  });

  test('is not changed by what is no number, and ends with the set', async () => {
    await show();
    await type('Loop start', '20');
    await type('Loop start', 'walk');
    await type('Loop end', '9999');
    expect([await field('Loop start').inputValue(), await field('Loop end').inputValue()]).toEqual(['20', '200']);
  });

  test('is set by its handles, with the pointer and with keys', async () => {
    await show();
    const [[end, y], [middle]] = [await placeOf(200), await placeOf(100)];
    await drag([end + 5, y], middle - end);
    expect(await savedRange()).toEqual([0, 4]);
    await page.getByRole('slider', { name: 'Loop start' }).focus();
    expect(await ticksAfter('ArrowRight', 'ArrowRight')).toEqual([1, 2]);
    expect(await savedRange()).toEqual([2 / 25, 4]);
  });

  test('is set at the playhead by I and O', async () => {
    await show();
    await ticksAfter('.', 'i', '.', 'o');
    expect(await savedRange()).toEqual([40 / 25, 4]);
  });
});

test('in a narrow panel, the Frames tab under the timeline keeps its tree beside a selection', async () => {
  await show();
  await chooseBone('Arm');
  await page.getByRole('tab', { name: 'Frames' }).click();
  await page.getByText('Set Arm by hand').waitFor();
  const row = await page.locator('.branch').first().boundingBox();
  const tree = await page.locator('.columns > :first-child').boundingBox();
  expect(tree!.height).toBeGreaterThanOrEqual(3 * row!.height);
});
