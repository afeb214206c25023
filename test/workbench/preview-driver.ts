import { decode } from 'fast-png';
import type { Frame } from 'playwright-core';
import { expect } from 'vitest';
import type { Workbench } from './driver';

type IsOfColour = (red: number, green: number, blue: number) => boolean;

/** The preview in a real workbench, as a user sees it. */
export class PreviewDriver {
  private constructor(readonly frame: Frame) {}

  static async open(workbench: Workbench) {
    await workbench.runCommand('X File: Open Preview to the Side');
    return PreviewDriver.find(workbench);
  }

  static async find(workbench: Workbench) {
    return new PreviewDriver(await workbench.webviewFrame('.tools'));
  }

  button(name: string) {
    return this.frame.getByRole('button', { name, exact: true });
  }

  slider(name: string) {
    return this.frame.getByRole('slider', { name, exact: true });
  }

  tab(name: string) {
    return this.frame.getByRole('tab', { name });
  }

  notices() {
    return this.frame.locator('.notices').innerText();
  }

  /** Expects of the number of pixels that differ from an earlier picture, until it holds. */
  changeFrom(before: Picture) {
    return expect.poll(async () => (await this.picture()).differenceFrom(before));
  }

  /** The picture once two in a row are the same. */
  async stillPicture(): Promise<Picture> {
    for (let last = await this.picture(); ;) {
      const next = await this.picture();
      if (next.differenceFrom(last) === 0) return next;
      last = next;
    }
  }

  /** Where in the window the pixels of a colour are, on average. */
  async middleOf(isOfColour: IsOfColour) {
    const { x, y } = (await this.stillPicture()).middleOf(isOfColour);
    const canvas = (await this.frame.locator('canvas').first().boundingBox())!;
    return { x: canvas.x + x, y: canvas.y + y };
  }

  async picture(): Promise<Picture> {
    const canvas = this.frame.locator('canvas').first();
    const showNotices = (visibility: string) =>
      this.frame.locator('.notices').evaluate((notices, value) => (notices.style.visibility = value), visibility);
    // Neither the notices nor the focus ring are part of the picture.
    await canvas.blur();
    await showNotices('hidden');
    const { data, width, height, channels } = decode(await canvas.screenshot());
    await showNotices('');
    const colourOf = (_: unknown, pixel: number) => [0, 1, 2].map((channel) => data[pixel * channels + channel]);
    return new Picture(Array.from({ length: width * height }, colourOf), width);
  }
}

export class Picture {
  constructor(
    private readonly pixels: number[][],
    private readonly width: number,
  ) {}

  middleOf(isOfColour: IsOfColour) {
    const found = this.pixels.flatMap(([red, green, blue], pixel) => (isOfColour(red, green, blue) ? [pixel] : []));
    const mean = (of: (pixel: number) => number) => found.reduce((sum, pixel) => sum + of(pixel), 0) / found.length;
    return { x: mean((pixel) => pixel % this.width), y: mean((pixel) => Math.floor(pixel / this.width)) };
  }

  /** How many pixels are of a colour. */
  count(isOfColour: IsOfColour) {
    return this.pixels.filter(([red, green, blue]) => isOfColour(red, green, blue)).length;
  }

  /** How many pixels differ enough to see. */
  differenceFrom(other: Picture) {
    return this.pixels.filter((pixel, i) => pixel.some((value, c) => !(Math.abs(value - other.pixels[i]?.[c]) < 24)))
      .length;
  }
}
