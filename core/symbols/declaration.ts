import type { TemplatePiece } from '../format/piece';
import type { Span } from '../format/span';
import { readName } from '../format/text/name';
import * as Char from '../format/text/char';
import { Scanner } from '../format/text/scanner';
import { memo } from '../memo';

export interface Word extends Span {
  readonly text: string;
}

/** Where the parts of a template declaration stand in its piece, whether or not the declaration is sound. */
export interface DeclarationLayout {
  readonly name: Word;
  /** In the order of the template's members. */
  readonly members: readonly Span[];
  /** The types of the members, and those that the restriction allows. */
  readonly types: readonly Word[];
  /** After the closing brace or, without one, after the last word. */
  readonly end: number;
}

export const layoutOf = memo(({ text }: TemplatePiece): DeclarationLayout => {
  const scanner = new Scanner(text, 'template'.length);
  scanner.skipTrivia();
  const name = wordAt(scanner, readName(scanner, Char.OpenBrace));
  scanner.take(Char.OpenBrace);
  const statements = readStatements(scanner);
  const end = scanner.take(Char.CloseBrace) ? scanner.at : (statements.at(-1)?.at(-1) ?? name).end;
  const members = statements
    .filter((words) => !isRestriction(words))
    .map((words) => ({ start: words[0].start, end: words[words.length - 1].end }));
  return { name, members, types: statements.flatMap(typesIn), end };
});

/** The words between semicolons, up to the closing brace. */
function readStatements(scanner: Scanner): Word[][] {
  const statements: Word[][] = [[]];
  for (scanner.skipTrivia(); scanner.peek() !== Char.End && scanner.peek() !== Char.CloseBrace; scanner.skipTrivia()) {
    if (scanner.take(Char.Semicolon)) statements.push([]);
    else if (!scanner.endsWord(scanner.at)) statements[statements.length - 1].push(wordAt(scanner, scanner.word()));
    else if (scanner.guid() === undefined) scanner.at++;
  }
  return statements.filter((words) => words.length > 0);
}

function wordAt(scanner: Scanner, span: Span): Word {
  return { ...span, text: scanner.slice(span) };
}

function isRestriction(words: readonly Word[]): boolean {
  return words[0].text.startsWith('[');
}

function typesIn(words: readonly Word[]): Word[] {
  if (isRestriction(words)) return words.flatMap(namesIn);
  const type = words.at(words[0].text.toLowerCase() === 'array' ? 1 : 0);
  return type ? namesIn(type).slice(0, 1) : [];
}

/** Brackets and dots do not end a word. */
function namesIn({ text, start }: Word): Word[] {
  return Array.from(text.matchAll(/[^[\].]+/g), ({ 0: name, index }) => ({
    text: name,
    start: start + index,
    end: start + index + name.length,
  }));
}
