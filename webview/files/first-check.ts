import { checkAhead } from '../../core/checks/check';
import type { XDocument } from '../../core/format/document';
import type { Piece } from '../../core/format/piece';

/** A shorter file is checked in the blink of an eye. */
const SLOW_LENGTH = 1_000_000;

/** Checks a large file bit by bit, so that its first picture waits for no check, and then plays on. */
export class FirstCheck {
  /** From the last to the first. */
  private readonly left: Piece[];

  constructor({ pieces, starts }: XDocument) {
    this.left = starts[pieces.length] < SLOW_LENGTH ? [] : pieces.toReversed();
  }

  get isDone(): boolean {
    return this.left.length === 0;
  }

  /** @param deadline As `performance.now` counts. At least one piece is checked, however late it is. */
  workUntil(deadline: number): void {
    for (let piece = this.left.pop(); piece; piece = this.left.pop()) {
      checkAhead(piece);
      if (performance.now() >= deadline) return;
    }
  }
}
