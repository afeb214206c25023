import { t } from '../../l10n';
import { quoted } from '../../wording';
import { HEADER_LENGTH, type Header, headerFaults, parseHeader } from '../header';
import { standardOf } from '../identity';
import { partsOf, TooManyParts } from '../limits';
import { Offsets } from '../offsets';
import { NO_FAULTS, type ObjectPiece, type Piece, type PieceContent, pieceOf } from '../piece';
import { shift, type Span } from '../span';
import { standardTemplates } from '../standard-templates';
import { areDeclaredAlike, type Template, TemplateScope } from '../template';
import { RunBuilder } from '../values/run';
import { Slabs } from '../values/slabs';
import { EMPTY_VALUES, interpret, repairedValues } from '../values/values';
import type { Abridgement } from './abridgement';
import { isTemplateKeyword, peekHeading } from './heading';
import { type Contents, Moulds } from './moulds';
import { readReferenceName, takeUsualName } from './name';
import * as Char from './char';
import { isLineBreak, isSeparator, Scanner } from './scanner';
import { readTemplate } from './template-reader';
import { scanBlock, scanValues } from './value-scan';
import { finishWriting } from './writing';

const BYTE_ORDER_MARK = 0xfeff;
const NO_GAPS = new Uint8Array();

/** These only save time. */
export interface Savings {
  /** What has been left out of the first piece of the text. */
  readonly abridgement?: Abridgement;
  /** Those that the text declared before an edit, in order. One that is declared alike keeps its identity. */
  readonly templates?: readonly Template[];
  /** Memory that values may be kept in. */
  readonly spare?: ArrayBufferLike;
}

/** Cuts text into pieces. Nothing before a piece but the templates has a say in it, so it can start at any. */
export class PieceReader {
  private readonly scanner: Scanner;
  private readonly scope = new TemplateScope(standardTemplates);
  private readonly run: RunBuilder;
  private readonly moulds = new Moulds();
  /** Equal names are made the same string, which the checks can then compare without reading it. */
  private readonly words = new Map<string, string>();
  private expectsHeader: boolean;
  private pieceStart = 0;
  private declared = 0;

  /**
   * @param before The pieces of the file that come before `text`. Its header and its templates are enough.
   */
  constructor(
    text: string,
    before: readonly Piece[] = [],
    private readonly savings: Savings = {},
  ) {
    this.scanner = new Scanner(text);
    this.run = new RunBuilder(new Slabs(savings.spare));
    this.expectsHeader = before.length === 0;
    for (const piece of before) if (piece.kind === 'template' && piece.template) this.scope.declare(piece.template);
  }

  get offset(): number {
    return this.scanner.at;
  }

  get isDone(): boolean {
    return !this.expectsHeader && this.scanner.peek() === Char.End;
  }

  next(): Piece {
    const { scanner } = this;
    const start = (this.pieceStart = scanner.at);
    scanner.forget();
    try {
      const content = this.expectsHeader ? this.header() : this.content();
      scanner.skipSeparators();
      return pieceOf(content, {
        text: scanner.text.slice(start, scanner.at),
        lookahead: scanner.reach - scanner.at,
        faults: scanner.faults.length > 0 ? scanner.faults.map((fault) => shift(fault, -start)) : NO_FAULTS,
        parts: scanner.parts + partsOf(content),
      });
    } catch (error) {
      if (!(error instanceof TooManyParts)) throw error;
      scanner.at = scanner.text.length;
      return { kind: 'stray', text: scanner.text.slice(start), lookahead: 1, faults: NO_FAULTS, parts: Infinity };
    }
  }

  private header(): PieceContent {
    const { scanner } = this;
    this.expectsHeader = false;
    scanner.take(BYTE_ORDER_MARK);
    const start = scanner.at;
    const text = scanner.text.slice(start, start + HEADER_LENGTH);
    scanner.noteLookedAt(start + HEADER_LENGTH);
    const header = parseHeader(text);
    if (header) scanner.at += HEADER_LENGTH;
    else this.skipMistypedHeader();
    for (const fault of headerFaults(text)) {
      scanner.fault(
        fault.code,
        { start: start + fault.start, end: Math.min(start + fault.end, scanner.at) },
        fault.message,
      );
    }
    if (header && header.encoding !== 'txt') this.refuseBinaryHeader(header, start);
    return { kind: 'header' };
  }

  /** Binary data that has been through a text editor cannot be read, but a text with the wrong header can. */
  private refuseBinaryHeader({ encoding }: Header, start: number): void {
    const { scanner } = this;
    const body = { start: scanner.at, end: scanner.at + HEADER_LENGTH };
    scanner.noteLookedAt(body.end);
    const isBinary = scanner.slice(body).includes('\0');
    const message = isBinary
      ? t('This is a binary file, and saving it from a text editor would destroy it.')
      : t('The header says {0}, but text follows. Write "txt " in its place.', quoted(encoding));
    scanner.fault('header-invalid', { start, end: scanner.at }, message);
    if (isBinary) scanner.at = scanner.text.length;
  }

  /** Passes over a first line that is no object, so that one bad header is one fault. */
  private skipMistypedHeader(): void {
    const { scanner } = this;
    scanner.skipSeparators();
    const firstWord = scanner.slice(scanner.lookAhead((probe) => probe.word()));
    if (isTemplateKeyword(firstWord) || this.scope.find(firstWord)) return;
    while (scanner.peek() !== Char.End && !isLineBreak(scanner.peek())) scanner.at++;
  }

  private content(): PieceContent {
    const { scanner, scope } = this;
    if (scanner.take(Char.CloseBrace)) return { kind: 'close' };
    if (scanner.peek() === Char.OpenBrace) return this.referenceOrUntypedObject();
    const heading = scanner.peek() > Char.Nine ? peekHeading(scanner, scope) : undefined;
    if (!heading) return this.stray();

    scanner.at = heading.end;
    for (const fault of heading.faults) scanner.noteFault(fault);
    const type = this.wordAt(heading.type);
    if (!heading.hasBrace)
      scanner.fault('brace-missing', heading.type, t('{0} needs a { before its contents.', quoted(type)));
    if (!isTemplateKeyword(type)) return this.object(type, heading.name);
    const declaration = readTemplate(scanner, heading, scope);
    if (!declaration.template) return declaration;
    const old = this.savings.templates?.at(this.declared++);
    const template = old && areDeclaredAlike(old, declaration.template) ? old : declaration.template;
    scope.declare(template);
    return { ...declaration, template };
  }

  private object(type: string, named: Span): PieceContent<ObjectPiece> {
    const { scanner, scope, pieceStart } = this;
    const name = this.acceptName(named);
    const declared = scope.find(type);
    scanner.skipTrivia();
    if (declared?.members.length && scanner.peek() === Char.OpenBrace) this.skipDoubledBrace();
    const guid = scanner.guid();
    const valuesStart = scanner.at - pieceStart;
    const { standard, template, values, writing } = this.readValues(type, declared);
    const nameSpan = { start: named.start - pieceStart, end: named.end - pieceStart };
    return { kind: 'object', type, standard, template, name, nameSpan, guid, valuesStart, values, writing };
  }

  private readValues(type: string, declared: Template | undefined): Contents {
    if (declared?.members.length === 0)
      return { standard: standardOf(declared), template: declared, values: EMPTY_VALUES, writing: undefined };
    this.scanValues();
    return this.moulds.cast(declared, this.run) ?? this.fit(type, declared);
  }

  private fit(type: string, declared: Template | undefined): Contents {
    const { run, writing } = finishWriting(this.run, this.pieceStart);
    const { template, values } = interpret(type, declared, run, (expected) =>
      repairedValues(expected, run, writing?.gaps ?? NO_GAPS),
    );
    const contents = { standard: template && standardOf(template), template, values, writing };
    // Moulds are looked up by the declared template, and these values may only have fitted the standard one.
    if (template === declared) this.moulds.offer(contents, run.kinds);
    return contents;
  }

  /** Where values have to come first, the second brace of `{ {` opens nothing. */
  private skipDoubledBrace(): void {
    const { scanner } = this;
    const opensNothing = (probe: Scanner): boolean =>
      probe.take(Char.OpenBrace) && (probe.lookAhead(startsWithValue) || !this.isReference(probe));
    if (!scanner.lookAhead(opensNothing)) return;
    scanner.oddity('lone-brace', { start: scanner.at, end: ++scanner.at }, t('This { is one too many. Remove it.'));
    scanner.skipTrivia();
  }

  /** Notes quotes as a fault and leaves them out, so that the uses of the name still find it. */
  private acceptName(span: Span): string {
    if (span.start === span.end || this.scanner.peek(span.start) !== Char.Quote) return this.wordAt(span);
    this.scanner.oddity('quoted-name', span, t('A name is written without quotes. Remove them.'));
    return this.wordAt({ start: span.start + 1, end: span.end - 1 });
  }

  private wordAt(span: Span): string {
    if (span.start === span.end) return '';
    const word = this.scanner.slice(span);
    const known = this.words.get(word);
    if (known === undefined) this.words.set(word, word);
    return known ?? word;
  }

  private scanValues(): void {
    const { scanner, scope, run } = this;
    const { abridgement } = this.savings;
    if (abridgement && this.pieceStart === 0) abridgement.scanValues(scanner, scope, run);
    else scanValues(scanner, scope, run);
  }

  private referenceOrUntypedObject(): PieceContent {
    const { scanner } = this;
    const brace = { start: scanner.at, end: ++scanner.at };
    const usual = takeUsualName(scanner);
    if (usual) return this.reference(usual, undefined);
    const isReference = scanner.lookAhead((probe) => this.isReference(probe));
    if (!isReference) {
      scanner.oddity('lone-brace', brace, t('This { opens an object, but no template name stands before it.'));
      return this.object('', { start: brace.start, end: brace.start });
    }
    scanner.skipTrivia();
    const name = readReferenceName(scanner);
    scanner.forgiveSpacesIn(name);
    const guid = scanner.guid();
    scanner.skipSeparators();
    if (!scanner.take(Char.CloseBrace)) {
      scanner.fault('brace-missing', brace, t('This reference is never closed. Add a } after the name.'));
    }
    return this.reference(name, guid);
  }

  private reference(named: Span, guid: string | undefined): PieceContent {
    const nameSpan = { start: named.start - this.pieceStart, end: named.end - this.pieceStart };
    return { kind: 'reference', name: this.acceptName(named), nameSpan, guid };
  }

  /** Whether the brace before `probe` holds a name, rather than values or objects. */
  private isReference(probe: Scanner): boolean {
    const startsBelow = probe.skipTrivia();
    const name = readReferenceName(probe);
    probe.guid();
    const isValue = isSeparator(probe.peek());
    probe.skipSeparators();
    if (probe.peek() === Char.CloseBrace) return true;
    return name.end > name.start && !startsBelow && !isValue && !this.scope.find(probe.slice(name).split(' ')[0]);
  }

  private stray(): PieceContent {
    const { scanner } = this;
    const bounds = new Offsets();
    if (scanBlock(scanner, this.scope, this.run, undefined, bounds)) scanValues(scanner, this.scope, this.run);
    this.run.clear();
    const first = { start: bounds.all[0], end: bounds.all[1] };
    const message = t(
      '{0} is not expected here. Values come first in an object, before its children.',
      quoted(scanner.slice(first)),
    );
    scanner.fault('text-unexpected', first, message);
    return { kind: 'stray' };
  }
}

/** Tells `{ 30; }` from a reference. */
function startsWithValue(probe: Scanner): boolean {
  probe.skipTrivia();
  return /^[-+.\d]/.test(probe.slice(probe.word())) && isSeparator(probe.peek());
}
