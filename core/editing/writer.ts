import { MATRIX_TYPE } from '../checks/animation/playable';
import { referencesIn } from '../checks/objects';
import { objectsOf } from '../format/catalog';
import type { XDocument } from '../format/document';
import type { ObjectNode } from '../format/tree';
import { type Block, PARTS } from './keys';
import { isSound } from './parts';
import { indented, indentOf, spacingOf } from './placing';
import { RowStyle } from './row-style';
import { bare, Rows } from './rows';

export interface NewAnimation {
  readonly target: string;
  readonly blocks: readonly Block[];
  /** The values of its AnimationOptions, if it has any. */
  readonly options?: readonly number[];
}

/** The white space before the type of an AnimationKey, before its count, before each key, and before its end. */
type BlockLayout = Readonly<Record<'type' | 'count' | 'key' | 'end', string>>;

/** Writes new objects as the file writes its own. The text is for the functions of `placing.ts`. */
export class Writer {
  /** One level of indentation. */
  readonly step: string;
  private readonly brace: string;
  private readonly spacing: string = '\n';
  private readonly layout: BlockLayout = { type: '\n', count: '\n', key: '\n', end: '\n' };
  private readonly rowStyle: RowStyle;
  private readonly padding: string = ' ';
  private readonly namesTargetLast: boolean = false;

  /** @param offset The nearest AnimationKey before it is the model, or else the nearest after it. */
  constructor(document: XDocument, offset: number) {
    const { tree } = document;
    const blocks = objectsOf(tree, 'AnimationKey');
    const model = blocks.findLast((node) => node.start <= offset && isSound(node)) ?? blocks.find(isSound);
    const nested = model ?? tree.objects.find((node) => node.parent && indentOf(document, node) !== undefined);
    this.step = stepOf(document, nested);
    const { piece } = nested?.parent ?? tree.objects.at(0) ?? {};
    this.brace = piece && /^[^{]*[\r\n]/.test(piece.text) ? '\n{' : ' {';

    const rows = model && new Rows(model.piece);
    this.rowStyle = new RowStyle(rows);
    if (!model || !rows) return;
    this.layout = layoutOf(model, rows);
    this.spacing = spacingOf(document, model);
    const target = model.parent && referencesIn(model.parent).at(0);
    if (!target) return;
    this.padding = /^\{\s/.test(target.piece.text) ? ' ' : '';
    this.namesTargetLast = target.start > model.start;
  }

  set(name: string, animations: readonly NewAnimation[]): string {
    const texts = animations.map((animation) => this.animation(animation));
    return this.object(`AnimationSet ${name}`, texts.join(this.spacing));
  }

  animation({ target, blocks, options }: NewAnimation): string {
    const reference = `{${this.padding}${target}${this.padding}}`;
    const optionsText = options && this.object('AnimationOptions', options.map((value) => `${value};`).join('\n'));
    const keys = (optionsText ? optionsText + this.spacing : '') + this.blocks(blocks);
    return this.object('Animation', this.namesTargetLast ? `${keys}\n${reference}` : `${reference}\n${keys}`);
  }

  blocks(blocks: readonly Block[]): string {
    return blocks.map((block) => this.block(block)).join(this.spacing);
  }

  rate(ticksPerSecond: number): string {
    return this.object('AnimTicksPerSecond', `${ticksPerSecond};`);
  }

  private block({ kind, keys }: Block): string {
    const { layout, rowStyle } = this;
    const rows = keys.map((key, index) => {
      const row = rowStyle.write(key) + rowStyle.separators[Number(index === keys.length - 1)];
      return layout.key + row.replace(/(?:\r\n|\r|\n)[ \t]*/g, '\n');
    });
    const keyType = kind === 'matrix' ? MATRIX_TYPE : PARTS.indexOf(kind);
    const values = `${layout.type}${keyType};${layout.count}${keys.length};${rows.join('')}`;
    return `AnimationKey${this.brace}${indented(values, this.step)}${layout.end}}`;
  }

  private object(heading: string, contents: string): string {
    return `${heading}${this.brace}${indented(`\n${contents}`, this.step)}\n}`;
  }
}

function stepOf(document: XDocument, node: ObjectNode | undefined): string {
  const [inner, outer] = [node, node?.parent].map((each) => each && indentOf(document, each));
  return inner === undefined ? '  ' : inner.slice(outer?.length ?? 0);
}

function layoutOf({ piece: { text } }: ObjectNode, rows: Rows): BlockLayout {
  const spaceIn = (gap: string): string => (/[\r\n]/.test(gap) ? '\n' : bare(gap).replace(/[;,]/g, ''));
  const type = rows.places.span(0);
  return {
    type: spaceIn(text.slice(text.slice(0, type.start).trimEnd().length, type.start)),
    count: spaceIn(text.slice(type.end, rows.countSpan.start)),
    key: spaceIn(rows.at(rows.length - 1).lead),
    end: spaceIn(text.slice(rows.span.end)),
  };
}
