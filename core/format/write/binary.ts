// Text to binary data.
import { t } from '../../l10n';
import { GUID_GROUPS, Token, TYPE_NAMES } from '../binary/tokens';
import type { Declaration } from '../binary/transcript';
import type { MemberDeclaration } from '../declaration';
import type { Piece } from '../piece';
import * as ValueKind from '../value-kind';
import * as Char from '../text/char';
import { Scanner } from '../text/scanner';
import { readString } from '../text/strings';
import type { ObjectNode } from '../tree';
import type { ValueRun } from '../values/run';
import { ByteWriter } from './byte-writer';
import { declarationIn } from './declarations';
import { refuseBadGuid, refuseLosses } from './losses';
import type { Notes } from './remarks';
import { headerText, type Source } from './source';
import { valuesForBinary } from './text-values';

const TYPE_TOKENS = new Map(Array.from(TYPE_NAMES, ([token, name]) => [name, token]));
const GUID_ORDER = GUID_GROUPS.flat();

/** A text as a `bin` file. It refuses one with errors that would lose data. */
export function writeBinary(source: Source, notes: Notes): Uint8Array {
  refuseLosses(source.document);
  return new BinaryWriter(source, notes).write();
}

class BinaryWriter {
  private readonly out = new ByteWriter();
  /** The innermost object that is still open. */
  private open: ObjectNode | undefined;
  /** Of the piece that is being written. */
  private index = 0;

  constructor(
    private readonly source: Source,
    private readonly notes: Notes,
  ) {}

  write(): Uint8Array {
    const { document, header, codePage } = this.source;
    this.out.bytes(codePage.encode(headerText(header, 'bin')));
    for (const [index, piece] of document.pieces.entries()) {
      this.index = index;
      this.piece(piece);
      const comment = firstCommentIn(piece.text);
      if (comment === undefined) continue;
      const message = t('Binary data cannot hold comments, so this one and any others are left out.');
      this.notes.add(message, document.starts[index] + comment);
    }
    this.closeUpTo(undefined);
    const surplus = document.tree.faults.at(0);
    if (surplus) this.notes.add(t('This } closes nothing, and is left out.'), surplus.start);
    return this.out.written;
  }

  private piece(piece: Piece): void {
    const { source, notes, index } = this;
    if (piece.kind === 'close') return;
    const owner = source.document.tree.ownerOf(index);
    this.closeUpTo(piece.kind === 'object' ? owner?.parent : owner);
    if (piece.kind === 'object') {
      this.name(piece.type);
      this.name(piece.name);
      this.tokens(Token.OpenBrace);
      this.guid(piece.guid);
      this.values(valuesForBinary(piece, index, source, notes));
      this.open = owner;
    } else if (piece.kind === 'reference') {
      this.tokens(Token.OpenBrace);
      this.name(piece.name);
      this.guid(piece.guid);
      this.tokens(Token.CloseBrace);
    } else if (piece.kind === 'template' && piece.template) {
      this.declaration(declarationIn(piece, piece.template));
    }
  }

  /** Objects end where the tree has them end, as it knows which brace is one too many. */
  private closeUpTo(holder: ObjectNode | undefined): void {
    for (; this.open && this.open !== holder; this.open = this.open.parent) this.tokens(Token.CloseBrace);
  }

  /** Each stretch of numbers of one kind is one list, as Direct3D writes them. */
  private values({ numbers, kinds, strings }: ValueRun): void {
    const { out } = this;
    const { floatBits } = this.source.header;
    for (let at = 0; at < numbers.length;) {
      const kind = kinds[at];
      if (kind === ValueKind.String) {
        this.text(Token.String, strings[numbers[at++]]);
        this.tokens(Token.Semicolon);
        continue;
      }
      let end = at;
      while (kinds[end] === kind) end++;
      out.uint16(kind === ValueKind.Float ? Token.FloatList : Token.IntegerList);
      out.uint32(end - at);
      if (kind === ValueKind.Float) for (; at < end; at++) out.float(numbers[at], floatBits);
      else for (; at < end; at++) out.uint32(numbers[at]);
    }
  }

  private declaration({ name, guid, members, children }: Declaration): void {
    this.tokens(Token.Template);
    this.name(name);
    this.tokens(Token.OpenBrace);
    this.guid(guid);
    for (const member of members) this.member(member);
    if (!children) this.tokens(Token.OpenBracket, Token.Dot, Token.Dot, Token.Dot, Token.CloseBracket);
    else if (children.length > 0) {
      this.tokens(Token.OpenBracket);
      for (const child of children) {
        this.name(child.name);
        this.guid(child.guid);
      }
      this.tokens(Token.CloseBracket);
    }
    this.tokens(Token.CloseBrace);
  }

  private member({ type, name, dimensions }: MemberDeclaration): void {
    if (dimensions.length > 0) this.tokens(Token.Array);
    const primitive = TYPE_TOKENS.get(type);
    if (primitive) this.tokens(primitive);
    else this.name(type);
    this.name(name);
    for (const size of dimensions) {
      this.tokens(Token.OpenBracket);
      if (/^\d+$/.test(size)) {
        this.tokens(Token.Integer);
        this.out.uint32(Number(size));
      } else this.name(size);
      this.tokens(Token.CloseBracket);
    }
    this.tokens(Token.Semicolon);
  }

  private guid(guid: string | undefined): void {
    if (guid === undefined) return;
    refuseBadGuid(this.source.document, this.index, guid);
    const record: number[] = [];
    guid.match(/\w\w/g)?.forEach((digits, i) => (record[GUID_ORDER[i]] = parseInt(digits, 16)));
    this.tokens(Token.Guid);
    this.out.bytes(record);
  }

  private name(name: string): void {
    if (name !== '') this.text(Token.Name, name);
  }

  private text(token: number, text: string): void {
    const bytes = this.source.codePage.encode(text);
    this.tokens(token);
    this.out.uint32(bytes.length);
    this.out.bytes(bytes);
  }

  private tokens(...tokens: number[]): void {
    for (const token of tokens) this.out.uint16(token);
  }
}

function firstCommentIn(text: string): number | undefined {
  if (!/#|\/[/*]/.test(text)) return undefined;
  for (const scanner = new Scanner(text); scanner.peek() !== Char.End;) {
    if (scanner.startsComment(scanner.at)) return scanner.at;
    if (scanner.peek() === Char.Quote) readString(scanner);
    else scanner.at++;
  }
  return undefined;
}
