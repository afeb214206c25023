/** Doubles hold these exactly, so that one division gives the double nearest to a decimal. */
const POWERS_OF_TEN = Float64Array.from({ length: 23 }, (_, power) => Number(`1e${power}`));
/** Below this, fewer decimals are fewer digits. */
const LEAST_WITH_GAPS = 2 ** 24;
const MOST_DIGITS = 9;
/** assimp reads the digits before the point into 64 bits, and only 15 after it. */
const LEAST_WITH_EXPONENT = 1e16;
const LEAST_WITHOUT_EXPONENT = 1e-6;

/** The shortest decimal that reads back as the same 32-bit float. */
export function shortestFloat32(value: number): number {
  const float = Math.fround(value);
  if (Math.abs(float) < LEAST_WITH_GAPS) {
    for (const scale of POWERS_OF_TEN) {
      const decimal = Math.round(float * scale) / scale;
      if (Math.fround(decimal) === float) return decimal;
    }
  }
  for (let digits = 1; digits < MOST_DIGITS; digits++) {
    const decimal = Number(float.toPrecision(digits));
    if (Math.fround(decimal) === float) return decimal;
  }
  return Number(float.toPrecision(MOST_DIGITS));
}

/**
 * The shortest text for exactly this float, always with the decimal point that Direct3D needs. NaN and the infinities
 * have no such text, and are spelt as the C runtime of Windows does.
 */
export function floatText(value: number, bits: 32 | 64): string {
  if (Number.isNaN(value)) return '1.#QNAN0';
  if (!Number.isFinite(value)) return value > 0 ? '1.#INF00' : '-1.#INF00';
  if (value === 0) return Object.is(value, -0) ? '-0.0' : '0.0';
  const decimal = bits === 32 ? shortestFloat32(value) : value;
  const size = Math.abs(decimal);
  const isPlain = size >= LEAST_WITHOUT_EXPONENT && size < LEAST_WITH_EXPONENT;
  if (isPlain) return Number.isInteger(decimal) ? `${decimal}.0` : String(decimal);
  return decimal.toExponential().replace(/^-?\d(?=e)/, '$&.0');
}
