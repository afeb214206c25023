import { t } from '../../l10n';
import { quoted } from '../../wording';
import { declare, type MemberDeclaration } from '../declaration';
import type { PieceContent, TemplatePiece } from '../piece';
import type { Span } from '../span';
import type { Template, TemplateScope } from '../template';
import { type Heading, peekHeading } from './heading';
import * as Char from './char';
import { isSeparator, type Scanner } from './scanner';

/** A bracket after U+FFFD may be the second half of a character that was decoded wrongly. */
const LETTER = String.raw`(?:[^ [\]]|(?<=\uFFFD)[[\]])`;
const DIMENSION = new RegExp(String.raw` ?\[ ?(${LETTER}+) ?\]`, 'g');
const MEMBER = new RegExp(`^(?:array )?(${LETTER}+)(?: (${LETTER}+))?((?:${DIMENSION.source})*)$`, 'i');
const LONGEST_MEMBER = 256;

interface Statement extends Span {
  /** Its words, with one space between them and without comments or GUIDs. */
  readonly text: string;
}

/** Reads the body of a template declaration, closing brace included. A broken one declares nothing. */
export function readTemplate(scanner: Scanner, heading: Heading, scope: TemplateScope): PieceContent<TemplatePiece> {
  scanner.skipTrivia();
  const guid = scanner.guid();
  const statements = readStatements(scanner, scope);
  if (!scanner.take(Char.CloseBrace)) {
    scanner.fault('brace-missing', heading.type, t('This template is never closed. Add a } after its last member.'));
  }
  const members = statements.filter(({ text }) => !text.startsWith('['));
  const restriction = statements.find(({ text }) => text.startsWith('['))?.text ?? '';
  const allowed = restriction.includes('.') ? undefined : restriction.split(/[[\] ]/).filter(Boolean);
  return { kind: 'template', template: templateOf(scanner, heading, members, scope, guid), guid, allowed };
}

function templateOf(
  scanner: Scanner,
  heading: Heading,
  members: readonly Statement[],
  scope: TemplateScope,
  guid: string | undefined,
): Template | undefined {
  const declarations: MemberDeclaration[] = [];
  for (const statement of members) {
    const declaration = parseMember(statement.text);
    if (!declaration) {
      const message = t('{0} is not a member. Write "TYPE name;" or "array TYPE name[size];".', quoted(statement.text));
      scanner.fault('template-invalid', statement, message);
      return undefined;
    }
    declarations.push(declaration);
  }
  const declared = declare(scanner.slice(heading.name), declarations, scope, guid);
  if ('template' in declared) return declared.template;
  scanner.fault('template-invalid', members[declared.member], declared.problem);
  return undefined;
}

function parseMember(text: string): MemberDeclaration | undefined {
  const match = text.length <= LONGEST_MEMBER ? MEMBER.exec(text) : null;
  if (!match) return undefined;
  const dimensions = [...match[3].matchAll(DIMENSION)].map(([, size]) => size);
  return { type: match[1], name: match.at(2) ?? '', dimensions };
}

/** Reads up to the closing brace or, where that is missing, up to the next object. */
function readStatements(scanner: Scanner, scope: TemplateScope): Statement[] {
  const statements: Statement[] = [];
  let words: Span[] = [];
  for (;;) {
    scanner.skipTrivia();
    const char = scanner.peek();
    const isLast = char === Char.End || char === Char.CloseBrace || isAtObject(scanner, scope);
    if ((isLast || char === Char.Semicolon) && words.length > 0) {
      const text = words.map((word) => scanner.slice(word)).join(' ');
      statements.push({ start: words[0].start, end: words[words.length - 1].end, text });
      words = [];
    }
    if (isLast) return statements;
    scanner.spend(2);
    if (isSeparator(char)) scanner.at++;
    else if (scanner.guid() === undefined) words.push(anyWord(scanner));
  }
}

function isAtObject(scanner: Scanner, scope: TemplateScope): boolean {
  const heading = peekHeading(scanner, scope);
  return heading?.hasBrace === true && !scanner.mayBeSecondByte(heading.end - 1);
}

/** A word, or else the one character that is in the way. */
function anyWord(scanner: Scanner): Span {
  return scanner.endsWord(scanner.at) ? { start: scanner.at, end: ++scanner.at } : scanner.word();
}
