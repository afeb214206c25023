/** Down to this cosine, four terms of the series are right to eleven places. */
const WIDEST_FOR_FOUR_TERMS = 0.982;
/** Below this one, the series takes longer than the sines. */
const WIDEST_FOR_SERIES = 0.7;
const NEGLIGIBLE = 1e-11;
const FACTORS = Float64Array.from({ length: 24 }, (_, i) => 1 / (i * (2 * i + 1)));

/**
 * How much of each of two rotations goes into the one that is a share of the way between them, at a steady speed.
 * Its numbers are fields, as the engine would put arguments on the heap.
 */
export class Slerp {
  /** The dot product of the two, made positive. */
  cosine = NaN;
  share = NaN;
  ofFirst = NaN;
  ofSecond = NaN;

  /**
   * Each is sin(share × angle) / sin(angle). That is a power series in the cosine less one (Eberly, "A Fast and Accurate
   * Algorithm for Computing SLERP"). For neighbouring keys it is written out, as the end of a loop cannot be predicted.
   */
  solve(): void {
    const { cosine, share } = this;
    if (cosine < WIDEST_FOR_FOUR_TERMS || share > 1) {
      this.solveWide();
      return;
    }
    const rest = 1 - share;
    const gap = cosine - 1;
    const a = rest * rest * gap;
    const b = share * share * gap;
    const gap4 = 4 * gap;
    const gap9 = 9 * gap;
    const gap16 = 16 * gap;
    this.ofFirst =
      rest * (1 + (a - gap) * (1 / 3 + (a - gap4) * (1 / 30 + (a - gap9) * (1 / 630 + (a - gap16) * (1 / 22680)))));
    this.ofSecond =
      share * (1 + (b - gap) * (1 / 3 + (b - gap4) * (1 / 30 + (b - gap9) * (1 / 630 + (b - gap16) * (1 / 22680)))));
  }

  private solveWide(): void {
    const { cosine, share } = this;
    const rest = 1 - share;
    if (cosine < WIDEST_FOR_SERIES || (rest < 0 && cosine < 1)) {
      const angle = Math.acos(cosine);
      const sine = Math.sqrt((1 - cosine) * (1 + cosine));
      this.ofFirst = Math.sin(rest * angle) / sine;
      this.ofSecond = Math.sin(share * angle) / sine;
      return;
    }
    const gap = Math.min(cosine - 1, 0);
    let ofFirst = rest;
    let ofSecond = share;
    for (let i = 1, first = rest, second = share; i < FACTORS.length && first + second > NEGLIGIBLE; i++) {
      const factor = gap * FACTORS[i];
      ofFirst += first *= (rest * rest - i * i) * factor;
      ofSecond += second *= (share * share - i * i) * factor;
    }
    this.ofFirst = ofFirst;
    this.ofSecond = ofSecond;
  }
}
