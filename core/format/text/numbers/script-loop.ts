// The loop over numbers for where WebAssembly is not allowed, as in the preview. wasm-source.ts is its twin.
import * as ValueKind from '../../value-kind';
import * as GapCode from '../../values/gap-code';
import * as Char from '../char';
import { EXACT_DIGITS, LARGE_DIGITS, NONE, Note, type NumberLoop, Tray } from './tray';

/** A closure, because a bundler turns the objects of a module into variables, which the loop would keep reading. */
export function createScriptLoop(): NumberLoop {
  const tray = new Tray();
  const { text, numbers, bounds, kinds, gaps, notes, powersOfTen } = tray;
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
        if (char === Char.Comma || char === Char.Semicolon) {
          followedGaps |= gap;
          gap = char === Char.Comma ? gap | GapCode.HasComma : gap + GapCode.OneSemicolon;
        } else if (char > Char.Space) break;
        else if (char === Char.LineFeed || char === Char.Return) gap |= GapCode.EndsLine;
      }
      if (gap > GapCode.Largest) {
        // More semicolons than a code can count are left to the slow pass of the checks.
        followedGaps |= GapCode.HasComma;
        gap |= GapCode.Largest - GapCode.HasComma - GapCode.EndsLine;
      }
      gaps[count] = gap;
      if (at > lastStart || count === most) break;

      const minuses = Number(char === Char.Minus);
      const firstDigit = at + minuses;
      let end = firstDigit;
      let mantissa = 0;
      for (char = text[end]; char >= Char.Zero && char <= Char.Nine; char = text[++end])
        mantissa = mantissa * 10 + (char - Char.Zero);
      const wholeDigits = end - firstDigit;
      if (wholeDigits === 0 || wholeDigits > EXACT_DIGITS) break;
      if (wholeDigits >= LARGE_DIGITS) notes[Note.HasLargeNumber] = 1;
      if (char === Char.Dot) {
        const firstDecimal = ++end;
        for (char = text[end]; char >= Char.Zero && char <= Char.Nine; char = text[++end])
          mantissa = mantissa * 10 + (char - Char.Zero);
        const decimals = end - firstDecimal;
        if (wholeDigits + decimals > EXACT_DIGITS) break;
        mantissa /= powersOfTen[decimals];
        kinds[count] = ValueKind.Float;
      } else {
        const isJoinedZero = mantissa === 0 && char === Char.Comma && text[end + 1] > Char.Space;
        if (isJoinedZero && notes[Note.FirstJoinedZero] === NONE) notes[Note.FirstJoinedZero] = count;
        kinds[count] = ValueKind.Integer;
      }
      if (char !== Char.Comma && char !== Char.Semicolon && char > Char.Space) break;
      numbers[count] = mantissa * signs[minuses];
      bounds[2 * count] = origin + at;
      bounds[2 * count++ + 1] = origin + end;
      at = end;
    }
    notes[Note.Count] = count;
    notes[Note.Untidiness] = followedGaps & GapCode.HasComma;
    return at;
  };
  return { tray, scan };
}
