// The ColorRGB and ColorRGBA values of an object.
import { clamp } from '../math/clamp';
import { memo } from '../memo';
import { standardOf } from './identity';
import type { ObjectPiece } from './piece';
import type { MemberType, Template } from './template';
import * as ValueKind from './value-kind';
import { walkValues } from './values/walk';

/** Where a colour lies among the numbers of its object. */
export interface ColorValues {
  readonly start: number;
  /** 3, or 4 with alpha. */
  readonly size: number;
}

/** A picker has this many steps, and three decimals tell them apart. */
const STEPS = 255;
const LEAST_DECIMALS = 3;
const MOST_DECIMALS = 20;

function sizeAsColor(type: MemberType): number | undefined {
  if (type.kind === 'primitive' || !standardOf(type)?.startsWith('ColorRGB')) return undefined;
  const { slots = [] } = type;
  const isUsable = (slots.length === 3 || slots.length === 4) && slots.every((slot) => slot === ValueKind.Float);
  return isUsable ? slots.length : undefined;
}

export const holdsColors = memo(
  (template: Template): boolean =>
    sizeAsColor(template) !== undefined ||
    template.members.some(({ type }) => type.kind === 'template' && holdsColors(type)),
);

/** The colours that start among the values from `from` up to `to`. */
export function colorsIn({ template, values }: ObjectPiece, from: number, to: number): ColorValues[] {
  if (!template || !holdsColors(template)) return [];
  const own = sizeAsColor(template);
  if (own) return from === 0 && values.memberStarts.at(-1) === own ? [{ start: 0, size: own }] : [];
  const colors: ColorValues[] = [];
  walkValues(template, values, from, to, (index, path) => {
    for (const { member, start } of path) {
      const size = start === index && sizeAsColor(member.type);
      if (size) colors.push({ start, size });
    }
  });
  return colors;
}

/** New channels, spelt like the `written` ones. One that a picker cannot tell from the old keeps its text. */
export function respelledChannels(written: readonly string[], channels: readonly number[]): string[] {
  const decimals = written.map((text) => Math.min(MOST_DECIMALS, /\.(\d*)/.exec(text)?.[1].length ?? 0));
  const most = Math.max(LEAST_DECIMALS, ...decimals);
  // Direct3D takes a number without a point for raw bits.
  const spareZeros = new RegExp(`0{0,${most - Math.max(1, Math.min(...decimals))}}$`);
  return written.map((text, i) =>
    stepOf(Number(text)) === stepOf(channels[i])
      ? text
      : clamp(channels[i], 0, 1).toFixed(most).replace(spareZeros, ''),
  );
}

function stepOf(channel: number): number {
  return Math.round(clamp(channel, 0, 1) * STEPS);
}
