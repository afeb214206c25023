// The punctuation after a value. It carries no structure, but shows where the author meant things to end.
import * as GapCode from './gap-code';

export function endsLine(code: number): boolean {
  return (code & GapCode.EndsLine) !== 0;
}

export function semicolonsOf(code: number): number {
  return code >> 2;
}

/** The semicolons and the comma together. A comma is half a semicolon, which is rounded up. */
export function separatorsOf(code: number): number {
  return (code + 2) >> 2;
}
