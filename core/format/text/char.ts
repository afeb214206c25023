// Imported as `* as Char`, which the bundler turns into plain numbers. The fields of an object would be looked up each
// time, until the engine has optimised the reader.
export const LineFeed = 0x0a;
export const Return = 0x0d;
export const Space = 0x20;
export const Quote = 0x22;
export const Hash = 0x23;
export const Star = 0x2a;
export const Plus = 0x2b;
export const Comma = 0x2c;
export const Minus = 0x2d;
export const Dot = 0x2e;
export const Slash = 0x2f;
export const Zero = 0x30;
export const Nine = 0x39;
export const Semicolon = 0x3b;
export const Less = 0x3c;
export const Backslash = 0x5c;
export const OpenBrace = 0x7b;
export const CloseBrace = 0x7d;
export const Undecodable = 0xfffd;
export const End = -1;
