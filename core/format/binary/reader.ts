// Binary data has no text, so each piece is given a short line in its place, such as "Frame Arm {". Offsets, lines and
// the tree then work as for text. The values are not in that line; a range that would mark one marks the type instead.
import { t } from '../../l10n';
import { printable } from '../../wording';
import { declare, type MemberDeclaration } from '../declaration';
import { standardOf } from '../identity';
import { MOST_PARTS, partsOf, partsOfString, TooManyParts } from '../limits';
import { NO_FAULTS, type Piece, type PieceContent, pieceOf } from '../piece';
import { standardTemplates } from '../standard-templates';
import { TemplateScope } from '../template';
import * as ValueKind from '../value-kind';
import * as GapCode from '../values/gap-code';
import { RunBuilder, type ValueRun } from '../values/run';
import { cutShortValues, interpret, repairedValues } from '../values/values';
import { Token, type Tokens, TYPE_NAMES } from './tokens';
import type { AllowedChild, Declaration, Transcript } from './transcript';

/** A name of ordinary length is paid for with its piece. */
const LONGEST_FREE_NAME = 256;
const PARTS_PER_MEMBER = 4;
const PIECE_STARTS: readonly number[] = [Token.Name, Token.OpenBrace, Token.CloseBrace, Token.Template];

/** Turns tokens into pieces. There is no telling where damaged data resumes, so it throws `BadData` at the first. */
export class BinaryReader {
  private readonly scope = new TemplateScope(standardTemplates);
  private readonly run = new RunBuilder();
  private depth = 0;
  /** How much of `MOST_PARTS` the current piece has used. */
  private parts = 0;

  constructor(
    private readonly tokens: Tokens,
    private readonly decode: (bytes: Uint8Array) => string,
    private readonly transcript?: Transcript,
  ) {}

  /** Gives nothing at the end of the file. */
  next(): Piece | undefined {
    const { tokens } = this;
    this.parts = 0;
    tokens.skipSeparators();
    if (tokens.is(Token.Name)) return this.object();
    if (tokens.take(Token.OpenBrace)) return this.reference();
    if (tokens.take(Token.Template)) return this.template();
    if (tokens.take(Token.CloseBrace)) {
      this.depth = Math.max(0, this.depth - 1);
      return this.piece({ kind: 'close' }, '}\n');
    }
    if (this.depth > 0) throw tokens.badData(t('an object or a }'));
    if (!tokens.isAtPadding) throw tokens.badData(t('an object or a template'));
    return undefined;
  }

  private piece(content: PieceContent, text: string, faults = NO_FAULTS): Piece {
    return pieceOf(content, { text, lookahead: 0, faults, parts: this.parts + partsOf(content) });
  }

  private object(): Piece {
    const { tokens } = this;
    const type = this.name();
    const name = this.name();
    tokens.expect(Token.OpenBrace, '{');
    this.depth++;
    const guid = tokens.takeGuid();
    const run = this.values();
    const isWhole = PIECE_STARTS.includes(tokens.kind);
    const { template, values } = interpret(type, this.scope.find(type), run, (expected) =>
      isWhole ? repairedValues(expected, run, gapsOf(run)) : cutShortValues(expected, run),
    );
    const text = `${printable(name ? `${type} ${name}` : type)} {\n`;
    const nameSpan = { start: type.length + 1, end: type.length + 1 + name.length };
    const standard = template && standardOf(template);
    const valuesStart = text.length;
    const content = { kind: 'object', type, standard, template, name, nameSpan, guid, valuesStart, values } as const;
    const piece = this.piece(content, text);
    this.transcript?.runs.set(piece, { ...run, kinds: run.kinds.slice() });
    return piece;
  }

  /** Lists pay no heed to members, so they are all poured into one run. */
  private values(): ValueRun {
    const { tokens, run } = this;
    for (;;) {
      if (tokens.is(Token.IntegerList) || tokens.is(Token.Integer)) {
        for (let i = 0, { length } = tokens; i < length; i++) run.add(tokens.integer(i), ValueKind.Integer);
      } else if (tokens.is(Token.FloatList) && this.transcript) {
        for (let i = 0, { length } = tokens; i < length; i++) run.add(tokens.float(i), ValueKind.Float);
      } else if (tokens.is(Token.FloatList)) {
        for (let i = 0, { length } = tokens; i < length; i++) run.addFloat(tokens.float(i));
      } else if (tokens.is(Token.String)) {
        this.spend(partsOfString(tokens.length));
        run.addString(this.decode(tokens.bytes));
      } else if (!tokens.is(Token.Semicolon) && !tokens.is(Token.Comma)) return run.finish();
      tokens.advance();
    }
  }

  private reference(): Piece {
    const { tokens } = this;
    const name = this.name();
    const guid = tokens.takeGuid();
    tokens.skipSeparators();
    if (!tokens.take(Token.CloseBrace)) throw tokens.badData(t('the } of a reference'));
    const nameSpan = { start: '{ '.length, end: '{ '.length + name.length };
    return this.piece({ kind: 'reference', name, nameSpan, guid }, `{ ${printable(name)} }\n`);
  }

  private template(): Piece {
    const { tokens } = this;
    const name = this.name();
    tokens.expect(Token.OpenBrace, '{');
    const guid = tokens.takeGuid();
    const members: MemberDeclaration[] = [];
    while (tokens.is(Token.Array) || tokens.is(Token.Name) || TYPE_NAMES.has(tokens.kind)) members.push(this.member());
    const children = tokens.is(Token.OpenBracket) ? this.restriction() : [];
    if (!tokens.take(Token.CloseBrace)) throw tokens.badData(t('a member or a }'));
    const declaration = { name, guid, members, children };
    const piece = this.declared(declaration);
    this.transcript?.declarations.set(piece, declaration);
    return piece;
  }

  private declared({ name, guid, members, children }: Declaration): Piece {
    const { scope } = this;
    const allowed = children?.map((child) => child.name);
    const text = `template ${printable(name)} {}\n`;
    const declared = declare(name, members, scope, guid);
    if ('problem' in declared) {
      const fault = { code: 'template-invalid', start: 0, end: 'template'.length, message: declared.problem } as const;
      return this.piece({ kind: 'template', template: undefined, guid, allowed }, text, [fault]);
    }
    scope.declare(declared.template);
    return this.piece({ kind: 'template', template: declared.template, guid, allowed }, text);
  }

  /** Gives nothing for `[...]`. */
  private restriction(): AllowedChild[] | undefined {
    const { tokens } = this;
    const children: AllowedChild[] = [];
    while (tokens.isKnown && !tokens.is(Token.CloseBrace)) {
      if (tokens.is(Token.Name)) {
        this.spend(1);
        children.push({ name: this.name(), guid: tokens.takeGuid() });
      } else tokens.advance();
    }
    return children.length > 0 ? children : undefined;
  }

  private member(): MemberDeclaration {
    const { tokens } = this;
    this.spend(PARTS_PER_MEMBER);
    tokens.take(Token.Array);
    const primitive = TYPE_NAMES.get(tokens.kind);
    if (primitive) tokens.advance();
    const type = primitive ?? this.name();
    const name = this.name();
    const dimensions: string[] = [];
    while (tokens.take(Token.OpenBracket)) {
      this.spend(1);
      dimensions.push(tokens.is(Token.Integer) ? String(tokens.integer()) : this.name());
      tokens.take(Token.Integer);
      tokens.expect(Token.CloseBracket, ']');
    }
    tokens.expect(Token.Semicolon, ';');
    return { type, name, dimensions };
  }

  /** Empty if there is none here. */
  private name(): string {
    const { tokens } = this;
    if (!tokens.is(Token.Name)) return '';
    if (tokens.length > LONGEST_FREE_NAME) this.spend(partsOfString(tokens.length));
    const name = this.decode(tokens.bytes);
    tokens.advance();
    return name;
  }

  private spend(parts: number): void {
    this.parts += parts;
    if (this.parts > MOST_PARTS) throw new TooManyParts();
  }
}

/** There are no separators to guide a repair, but a member ends where the kind changes, and a row after its floats. */
function gapsOf({ kinds }: ValueRun): Uint8Array {
  return kinds.map((kind, index) => {
    const endsRow = kind === ValueKind.Float || index === kinds.length - 1;
    return kind === kinds[index + 1] ? 0 : (1 + Number(endsRow)) * GapCode.OneSemicolon;
  });
}
