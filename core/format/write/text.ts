// Binary data to text.
import { t } from '../../l10n';
import type { Declaration, Transcript } from '../binary/transcript';
import type { ObjectPiece, Piece } from '../piece';
import * as ValueKind from '../value-kind';
import { NO_VALUES } from '../values/run';
import { valuesForText } from './binary-values';
import { refuseOversize } from './byte-writer';
import { floatText } from './floats';
import { refuseValues } from './losses';
import { refusalAt } from './remarks';
import { looseRowsOf, rowsOf } from './rows';
import { headerText, type Source } from './source';

const INDENT = '  ';

/** Text for a loader and text for an editor differ in these. */
export interface TextStyle {
  name(name: string): string;
  /** What goes between the quotes. */
  string(text: string): string;
  /** Whether NaN and values of the wrong type are shown as the errors that they are, rather than refused. */
  readonly showsErrors: boolean;
}

/** It has a piece for each that the binary data has. */
export function writeText(source: Source, transcript: Transcript, style: TextStyle): string {
  return new TextWriter(source, transcript, style).write();
}

class TextWriter {
  private readonly chunks: string[] = [];
  private length = 0;
  private depth = 0;

  constructor(
    private readonly source: Source,
    private readonly transcript: Transcript,
    private readonly style: TextStyle,
  ) {}

  write(): string {
    const { header, document } = this.source;
    this.lines([headerText(header, 'txt')]);
    for (const [index, piece] of document.pieces.entries()) {
      if (this.depth === 0 && index > 0) this.lines(['']);
      this.piece(piece, index);
    }
    return this.chunks.join('');
  }

  private piece(piece: Piece, index: number): void {
    const declaration = this.transcript.declarations.get(piece);
    if (declaration) this.declaration(declaration);
    else if (piece.kind === 'reference')
      this.lines([spaced('{', this.style.name(piece.name), guidText(piece.guid), '}')]);
    else if (piece.kind === 'close') this.close();
    else if (piece.kind === 'object') {
      this.open(this.style.name(piece.type), piece.name, piece.guid);
      this.lines(this.values(piece, index));
    }
  }

  private values(piece: ObjectPiece, index: number): Iterable<string> {
    const { document, header } = this.source;
    const { style } = this;
    const written = this.transcript.runs.get(piece) ?? NO_VALUES;
    const template = piece.values.miscounts.length === 0 ? piece.template : undefined;
    const typed = template && valuesForText(template, written, header.floatBits);
    const run = typed ?? written;
    const { numbers, kinds, strings } = run;
    if (!style.showsErrors && !numbers.every(Number.isFinite)) {
      const reason = t('A value is NaN or infinite, which text cannot hold. Change it with "Edit as Text".');
      throw refusalAt(document, document.starts[index], reason);
    }
    if (!style.showsErrors && template && !typed) {
      refuseValues(document, index, t('A value of this object is not of the type that its template asks for.'));
    }
    const spell = (at: number): string => {
      if (kinds[at] === ValueKind.Float) return floatText(numbers[at], header.floatBits);
      return kinds[at] === ValueKind.String ? `"${style.string(strings[numbers[at]])}"` : String(numbers[at]);
    };
    return template && typed ? rowsOf(template, typed, spell) : looseRowsOf(run, spell);
  }

  private declaration({ name, guid, members, children }: Declaration): void {
    const { style } = this;
    this.open('template', name, guid);
    for (const member of members) {
      const sizes = member.dimensions.map((size) => `[${style.name(size)}]`).join('');
      this.lines([`${spaced(sizes && 'array', style.name(member.type), style.name(member.name))}${sizes};`]);
    }
    const allowed = children?.map((child) => spaced(style.name(child.name), guidText(child.guid))).join(', ') ?? '...';
    if (allowed) this.lines([`[${allowed}]`]);
    this.close();
  }

  private open(type: string, name: string, guid: string | undefined): void {
    this.lines([spaced(type, this.style.name(name), '{')]);
    this.depth++;
    if (guid) this.lines([guidText(guid)]);
  }

  private close(): void {
    this.depth = Math.max(0, this.depth - 1);
    this.lines(['}']);
  }

  private lines(lines: Iterable<string>): void {
    const indent = INDENT.repeat(this.depth);
    const all: string[] = [];
    for (const line of lines) {
      refuseOversize((this.length += indent.length + line.length + 1));
      all.push(line);
    }
    if (all.length > 0) this.chunks.push(`${indent}${all.join(`\n${indent}`)}\n`);
  }
}

function spaced(...words: string[]): string {
  return words.filter(Boolean).join(' ');
}

function guidText(guid: string | undefined): string {
  return guid ? `<${guid}>` : '';
}
