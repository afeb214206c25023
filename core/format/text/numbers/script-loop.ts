// The loop over numbers for where WebAssembly is not allowed, as in the preview. wasm-source.ts is its twin.
import { ValueKind } from '../../template';
import { GapCode } from '../../values/gap';
import { Char } from '../scanner';
import { EXACT_DIGITS, LARGE_DIGITS, NONE, Note, type NumberLoop, Tray } from './tray';

/** A closure, because a bundler turns the constants of a module into variables, which the loop would keep reading. */
export function createScriptLoop(): NumberLoop {
  const tray = new Tray();
  const { text, numbers, bounds, kinds, gaps, notes, powersOfTen } = tray;
  const { EndsLine, HasComma, OneSemicolon, Largest } = GapCode;
  const { LineFeed, Return, Space, Comma, Semicolon, Minus, Dot, Zero, Nine } = Char;
  const { Integer, Float } = ValueKind;
  /** Looked up, because a sign is the one branch that a processor cannot predict. */
  const signs = Float64Array.of(1, -1);

  const scan: NumberLoop['scan'] = (at, lastStart, most, gap, origin) => {
    notes[Note.HasLargeNumber] = 0;
    notes[Note.FirstJoinedZero] = NONE;
    let count = 0;
    /** The flags of all gaps that a further separator has followed. */
    let followedGaps = 0;
    for (let char = text[at]; ; gap = 0) {
      for (; ; char = text[++at]) {
        if (char === Comma || char === Semicolon) {
          followedGaps |= gap;
          gap = char === Comma ? gap | HasComma : gap + OneSemicolon;
        } else if (char > Space) break;
        else if (char === LineFeed || char === Return) gap |= EndsLine;
      }
      if (gap > Largest) {
        // More semicolons than a code can count are left to the slow pass of the checks.
        followedGaps |= HasComma;
        gap |= Largest - HasComma - EndsLine;
      }
      gaps[count] = gap;
      if (at > lastStart || count === most) break;

      const minuses = Number(char === Minus);
      const firstDigit = at + minuses;
      let end = firstDigit;
      let mantissa = 0;
      for (char = text[end]; char >= Zero && char <= Nine; char = text[++end]) mantissa = mantissa * 10 + (char - Zero);
      const wholeDigits = end - firstDigit;
      if (wholeDigits === 0 || wholeDigits > EXACT_DIGITS) break;
      if (wholeDigits >= LARGE_DIGITS) notes[Note.HasLargeNumber] = 1;
      if (char === Dot) {
        const firstDecimal = ++end;
        for (char = text[end]; char >= Zero && char <= Nine; char = text[++end])
          mantissa = mantissa * 10 + (char - Zero);
        const decimals = end - firstDecimal;
        if (wholeDigits + decimals > EXACT_DIGITS) break;
        mantissa /= powersOfTen[decimals];
        kinds[count] = Float;
      } else {
        const isJoinedZero = mantissa === 0 && char === Comma && text[end + 1] > Space;
        if (isJoinedZero && notes[Note.FirstJoinedZero] === NONE) notes[Note.FirstJoinedZero] = count;
        kinds[count] = Integer;
      }
      if (char !== Comma && char !== Semicolon && char > Space) break;
      numbers[count] = mantissa * signs[minuses];
      bounds[2 * count] = origin + at;
      bounds[2 * count++ + 1] = origin + end;
      at = end;
    }
    notes[Note.Count] = count;
    notes[Note.IsUntidy] = followedGaps & HasComma;
    return at;
  };
  return { tray, scan };
}
