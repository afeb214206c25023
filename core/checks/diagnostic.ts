import { shift, type Span, type TextEdit } from '../format/span';
import { type Code, RULES, type Severity } from './codes';
import type { Effects } from './effects';
import { USUAL_EFFECTS } from './usual-effects';

export interface Fix {
  readonly title: string;
  /** Whether it may be applied in bulk. One that could lose data or guesses at intent is only offered. */
  readonly isSafe: boolean;
  /** The title of making this fix wherever the code is reported. */
  readonly titleForAll?: string;
  /** Worked out on demand, as there may be one for each number of a mesh. */
  readonly edits: () => TextEdit[];
}

export interface Diagnostic extends Span {
  readonly code: Code;
  readonly severity: Severity;
  readonly message: string;
  /** What loaders do about it. None if it is the same for every program. */
  readonly effects?: Effects;
  /** The likeliest comes first, and only that can be safe. Each repairs the repeats too, unless it guesses a value. */
  readonly fixes?: readonly Fix[];
  /** How many other places were folded into this one. */
  readonly more?: number;
  /** The first few of the other places. */
  readonly repeats?: readonly Span[];
}

export const MOST_REPEATS = 5;
/** Shared by the results that are remembered for sound objects. */
export const NO_DIAGNOSTICS: readonly Diagnostic[] = [];

export function diagnostic(code: Code, { start, end }: Span, message: string, fixes?: readonly Fix[]): Diagnostic {
  return { code, severity: RULES[code].severity, start, end, message, effects: USUAL_EFFECTS[code], fixes };
}

/** For a finding whose effects are not the usual ones of its code. */
export function affecting(finding: Diagnostic, effects: Effects): Diagnostic {
  return { ...finding, effects };
}

export function safeFix(title: string, edits: Fix['edits']): Fix {
  return { title, isSafe: true, edits };
}

/** Nearly always both are empty, and then it costs nothing. */
export function joined(some: readonly Diagnostic[], others: readonly Diagnostic[]): readonly Diagnostic[] {
  return others.length === 0 ? some : some.concat(others);
}

export function isError({ severity }: Diagnostic): boolean {
  return severity === 'error';
}

export function replacement(title: string, { start, end }: Span, text: string): Fix {
  return { title, isSafe: false, edits: () => [{ start, end, text }] };
}

/** One diagnostic for all `cases` of a slip, on the first of them; none if there is none. */
export function folded<Case>(
  cases: readonly Case[],
  spanOf: (each: Case) => Span,
  describe: (first: Case, span: Span) => Diagnostic,
): Diagnostic[] {
  if (cases.length === 0) return [];
  const first = describe(cases[0], spanOf(cases[0]));
  if (cases.length === 1) return [first];
  return [{ ...first, more: cases.length - 1, repeats: cases.slice(1, 1 + MOST_REPEATS).map(spanOf) }];
}

/** Moves a diagnostic that counts from the start of its piece to where the piece stands in the file. */
export function placed(local: Diagnostic, pieceStart: number): Diagnostic {
  const move = <T extends Span>(span: T): T => shift(span, pieceStart);
  // Spelt out, as each keystroke moves them all, and spreading takes several times as long.
  return {
    code: local.code,
    severity: local.severity,
    message: local.message,
    effects: local.effects,
    more: local.more,
    start: local.start + pieceStart,
    end: local.end + pieceStart,
    fixes: local.fixes?.map((fix) => ({ ...fix, edits: () => fix.edits().map(move) })),
    repeats: local.repeats?.map(({ start, end }) => ({ start: start + pieceStart, end: end + pieceStart })),
  };
}
