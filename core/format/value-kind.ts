// What a value looks like in the file. A slot of a template is never `Malformed`. Imported as `* as ValueKind`.
export const Integer = 0;
export const Float = 1;
export const String = 2;
export const Malformed = 3;
