import { type Fault, NO_FAULTS } from '../piece';
import type { Span } from '../span';
import type { TemplateScope } from '../template';
import { opensObject, readName, takeQuotedName } from './name';
import * as Char from './char';
import { isSeparator, type Scanner } from './scanner';

/** The `Type name {` that opens an object or a template declaration. */
export interface Heading {
  readonly type: Span;
  readonly name: Span;
  readonly hasBrace: boolean;
  readonly end: number;
  /** False spaces and block comments between its parts. */
  readonly faults: readonly Fault[];
}

const KEYWORD = 'template';

export function isTemplateKeyword(word: string): boolean {
  return word.length === KEYWORD.length && word.toLowerCase() === KEYWORD;
}

function isKnown(span: Span, scanner: Scanner, scope: TemplateScope): boolean {
  const word = scanner.slice(span);
  return isTemplateKeyword(word) || scope.find(word) !== undefined;
}

/** The heading at the cursor, which stays where it is; none if the word there is only a bad value. */
export function peekHeading(scanner: Scanner, scope: TemplateScope): Heading | undefined {
  return peekUsualHeading(scanner, scope) ?? peekAnyHeading(scanner, scope);
}

const USUAL_HEADING = /(\w{1,64})(?: ([\w.-]{1,256}))? {0,4}\{/y;

/** Nearly all are a known type, perhaps a plain name, and a brace, on one line. Then there is nothing to weigh up. */
function peekUsualHeading(scanner: Scanner, scope: TemplateScope): Heading | undefined {
  const { text, at } = scanner;
  USUAL_HEADING.lastIndex = at;
  const match = USUAL_HEADING.exec(text);
  if (!match || !scope.find(match[1])) return undefined;
  const end = USUAL_HEADING.lastIndex;
  const type = { start: at, end: at + match[1].length };
  const nameStart = match[2] ? type.end + 1 : end - 1;
  scanner.noteLookedAt(end);
  return {
    type,
    name: { start: nameStart, end: nameStart + (match[2] || '').length },
    hasBrace: true,
    end,
    faults: NO_FAULTS,
  };
}

export function peekAnyHeading(scanner: Scanner, scope: TemplateScope): Heading | undefined {
  return scanner.lookAhead((probe) => {
    const type = probe.word();
    if (type.start === type.end) return undefined;
    const nameIsBelow = probe.skipTrivia();
    const firstWord = probe.lookAhead((next) => next.word());
    const isFollowedByHeading = isKnown(firstWord, probe, scope) && (nameIsBelow || !isKnown(type, probe, scope));
    const noName = { start: type.end, end: type.end };
    const template = scope.find(scanner.slice(type));
    // Without a space before them, removing the quotes would join the name to the type.
    const mayBeQuoted = template && !nameIsBelow && probe.at > type.end;
    const quotedName = mayBeQuoted ? takeQuotedName(probe, Char.OpenBrace) : undefined;
    const name = quotedName ?? (isFollowedByHeading ? noName : readName(probe, Char.OpenBrace));
    // An object that has no values cannot be opened by a `{ name }` on the next line.
    const isReferenceBelow = nameIsBelow && template?.members.length === 0 && !opensObject(probe);
    if (!isReferenceBelow && probe.take(Char.OpenBrace)) {
      probe.forgiveSpacesIn(name);
      return { type, name, hasBrace: true, end: probe.at, faults: probe.faults };
    }
    if (!isKnown(type, probe, scope) || isSeparator(probe.peek(type.end))) return undefined;
    // Without its brace, what follows the type may as well be the first value.
    const keptName = nameIsBelow || isSeparator(probe.peek(name.end)) || name.start === name.end ? noName : name;
    return { type, name: keptName, hasBrace: false, end: keptName.end, faults: NO_FAULTS };
  });
}
