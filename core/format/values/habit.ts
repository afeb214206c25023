// Several cursors, or a replace all, make one slip in many rows. Counted row by row, that would lose against any wrong
// count that makes the values fit by luck.
import { Cost, MOST_SLIPS, type Reading } from './reading';

/** The slip of an array's first broken row. Its repeats cost next to nothing, if the rows then agree with their count. */
export class Habit {
  /** What has been let off so far. */
  rebates = 0;
  private first: { readonly length: number; readonly cost: number } | undefined;
  private repeats = 0;

  /** Whether a broken row of so many values may be a repeat. */
  isOfLength(length: number): boolean {
    return this.first?.length === length && this.repeats < MOST_SLIPS;
  }

  /** How much of a broken row's cost is let off. */
  rebateFor({ cost, miscounts }: Reading, length: number, mayRepeat: boolean): number {
    const isOneSlip = miscounts.length === 1 && miscounts[0].kind !== 'unreadable' && cost < Infinity;
    if (isOneSlip) this.first ??= { length, cost };
    if (!isOneSlip || !mayRepeat || cost !== this.first?.cost) return 0;
    const rebate = this.repeats++ === 0 ? cost - Cost.Repeats : cost;
    this.rebates += rebate;
    return rebate;
  }
}
