/** Values are scanned in blocks of up to this many, so that a part of a giant object can be found and read by itself. */
export const BLOCK = 1024;

/** Where the blocks meet depends on the edits that a piece has been through, and nothing else may depend on it. */
export interface Block {
  /** Its offset in the text. */
  readonly start: number;
  /** The index of its first value. */
  readonly first: number;
  /** How far past its end the reader looked. */
  readonly lookahead: number;
  /** Whether it has only numbers about which there is nothing to remark, so that copying it is as good as reading it. */
  readonly isPlain: boolean;
}
