import { clamp } from '../math/clamp';

/** Direct3D's colours are what the screen shows, which is sRGB. glTF's factors and vertex colours are linear. */
export function linear(channel: number): number {
  const value = clamp(channel, 0, 1);
  return value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4;
}
