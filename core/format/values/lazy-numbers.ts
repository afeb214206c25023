type Change = readonly [index: number, value: number];

/** Numbers of which a few have been changed. The checks do not look at them, so no keystroke waits for their copy. */
export class LazyNumbers {
  constructor(
    private base: Float64Array,
    private changes: readonly Change[] = [],
  ) {}

  get all(): Float64Array {
    if (this.changes.length > 0) this.base = this.base.slice();
    for (const [index, value] of this.changes) this.base[index] = value;
    this.changes = [];
    return this.base;
  }

  with(index: number, value: number): LazyNumbers {
    return new LazyNumbers(this.base, [...this.changes.filter(([other]) => other !== index), [index, value]]);
  }
}
