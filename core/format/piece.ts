import { Remembering } from '../memo';
import type { Span } from './span';
import type { StandardName } from './standard-templates';
import type { Template } from './template';
import { tailOf } from './text/excerpts';
import type { Writing } from './text/writing';
import type { Values } from './values/values';

export type FaultCode =
  | 'header-invalid'
  | 'header-version'
  | 'brace-missing'
  | 'brace-extra'
  | 'comment-block'
  | 'string-unclosed'
  | 'template-invalid'
  | 'text-unexpected'
  | 'data-truncated'
  | 'data-corrupt'
  | 'limit-size'
  | 'limit-depth';

/** The kinds of `text-unexpected` that the reader recognises. */
export type Oddity = 'false-space' | 'quoted-name' | 'lone-brace';

/** Something that the reader could not make sense of. */
export interface Fault extends Span {
  readonly code: FaultCode;
  readonly message: string;
  readonly oddity?: Oddity;
}

/** Shared by all sound pieces, of which there can be millions. */
export const NO_FAULTS: readonly Fault[] = [];

/**
 * A file is a flat list of pieces, each running up to the start of the next. A piece is immutable and knows nothing
 * of its place, so all its spans count from its own start, and it survives every edit that does not touch it.
 */
export type Piece = ObjectPiece | ReferencePiece | TemplatePiece | PlainPiece;

export interface PieceSource {
  readonly text: string;
  /** How far past its end the reader looked to decide on this piece. An edit there has it read again. */
  readonly lookahead: number;
  readonly faults: readonly Fault[];
  /** How much of `MOST_PARTS` this piece uses up. */
  readonly parts: number;
}

/** `Type name { values`, up to the first child or the closing brace. */
export interface ObjectPiece extends PieceSource {
  readonly kind: 'object';
  /** The template's name as written. */
  readonly type: string;
  readonly standard: StandardName | undefined;
  /** The template that the values were read by; none if it is neither standard nor declared. */
  readonly template: Template | undefined;
  readonly name: string;
  readonly nameSpan: Span;
  readonly guid: string | undefined;
  readonly valuesStart: number;
  readonly values: Values;
  /** None for binary data, and where there are no values. */
  readonly writing?: Writing;
}

/** `{ name }`, `{ <guid> }` or both. */
export interface ReferencePiece extends PieceSource {
  readonly kind: 'reference';
  readonly name: string;
  readonly nameSpan: Span;
  readonly guid: string | undefined;
}

export interface TemplatePiece extends PieceSource {
  readonly kind: 'template';
  /** None if the declaration is broken. */
  readonly template: Template | undefined;
  readonly guid: string | undefined;
  /** The types of the children that it allows; none if it is open to all. */
  readonly allowed: readonly string[] | undefined;
}

/** The file's header, a closing brace, or text that belongs to no object. */
export interface PlainPiece extends PieceSource {
  readonly kind: 'header' | 'close' | 'stray';
}

/** What a piece says, apart from the text it was read from. */
export type PieceContent<P extends Piece = Piece> = P extends Piece ? Omit<P, keyof PieceSource> : never;

/** Spelt out, because an object made by spreading takes several times the time and memory. */
export function pieceOf(content: PieceContent, source: PieceSource): Piece {
  if (content.kind === 'object') return new RememberingPiece(content, source);
  const { text, lookahead, faults, parts } = source;
  if (content.kind === 'reference') {
    const { kind, name, nameSpan, guid } = content;
    return { kind, name, nameSpan, guid, text, lookahead, faults, parts };
  }
  if (content.kind === 'template') {
    const { kind, template, guid, allowed } = content;
    return { kind, template, guid, allowed, text, lookahead, faults, parts };
  }
  return { kind: content.kind, text, lookahead, faults, parts };
}

class RememberingPiece extends Remembering implements ObjectPiece {
  readonly kind = 'object';
  readonly type: string;
  readonly standard: StandardName | undefined;
  readonly template: Template | undefined;
  readonly name: string;
  readonly nameSpan: Span;
  readonly guid: string | undefined;
  readonly valuesStart: number;
  readonly values: Values;
  readonly writing: Writing | undefined;
  readonly text: string;
  readonly lookahead: number;
  readonly faults: readonly Fault[];
  readonly parts: number;

  constructor(content: PieceContent<ObjectPiece>, source: PieceSource) {
    super();
    this.type = content.type;
    this.standard = content.standard;
    this.template = content.template;
    this.name = content.name;
    this.nameSpan = content.nameSpan;
    this.guid = content.guid;
    this.valuesStart = content.valuesStart;
    this.values = content.values;
    this.writing = content.writing;
    this.text = source.text;
    this.lookahead = source.lookahead;
    this.faults = source.faults;
    this.parts = source.parts;
  }
}

export function typeSpan(piece: ObjectPiece): Span {
  return { start: 0, end: Math.max(1, piece.type.length) };
}

/** The indentation of the next piece. None unless that starts its line. */
export function indentAfter(piece: Piece): string | undefined {
  const text = tailOf(piece);
  let start = text.length;
  while (text[start - 1] === ' ' || text[start - 1] === '\t') start--;
  return text[start - 1] === '\n' || text[start - 1] === '\r' ? text.slice(start) : undefined;
}

/** "Frame Arm", or just "Frame". */
export function titleOf(piece: ObjectPiece): string {
  return `${piece.type} ${piece.name}`.trim();
}
