// A gap is noted as one byte: two flags, and above them the number of semicolons. Imported as `* as GapCode`.
export const EndsLine = 1;
export const HasComma = 2;
export const OneSemicolon = 4;
export const Largest = 0xff;
