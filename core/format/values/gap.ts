// The punctuation after a value. It carries no structure, but shows where the author meant things to end.

/** A gap is noted as one byte: two flags, and above them the number of semicolons. */
export const GapCode = { EndsLine: 1, HasComma: 2, OneSemicolon: 4, Largest: 0xff } as const;

export function semicolonsOf(code: number): number {
  return code >> 2;
}

/** The semicolons and the comma together. A comma is half a semicolon, which is rounded up. */
export function separatorsOf(code: number): number {
  return (code + 2) >> 2;
}
