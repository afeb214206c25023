// The objects that may be written at the cursor.
import { CompletionItemKind } from 'vscode-languageserver';
import { freeName } from '../../../core/editing/add-set';
import { objectsOf } from '../../../core/format/catalog';
import type { ObjectPiece, TemplatePiece } from '../../../core/format/piece';
import { type StandardName, standardTemplates } from '../../../core/format/standard-templates';
import { PieceReader } from '../../../core/format/text/piece-reader';
import type { ObjectNode } from '../../../core/format/tree';
import { LONGEST_TYPED } from '../../../core/format/values/upcoming';
import { IDENTITY } from '../../../core/math/matrix';
import { childrenOf } from '../../../core/scene/names';
import type { Cursor } from '../../../core/symbols/typing';
import { summaryOf } from '../hover/template';
import { newAnimations, newKeys } from './animations';
import { blankObject, declaredObjects } from './declared';
import { meshParts, type NewObject } from './mesh-parts';
import { recountFor } from './recount';
import { countedRows, END, field, literal, matrix, object, oneLine } from './snippet';
import type { Suggestion } from './suggestion';

/** Of all others, an object holds one at most. */
const REPEATABLE: readonly string[] = [
  ...['Frame', 'Mesh', 'Material', 'SkinWeights', 'AnimationSet', 'Animation', 'AnimationKey'],
  ...['EffectParamFloats', 'EffectParamString', 'EffectParamDWord', 'StringProperty'],
];

/** The standard templates that allow any child. */
const OPEN: readonly StandardName[] = ['Frame', 'Mesh', 'Material', 'Animation', 'PatchMesh', 'PatchMesh9'];

export function objectSuggestions(cursor: Cursor, holder: ObjectNode | undefined): Suggestion[] {
  const { document, span, after } = cursor;
  const declarations = document.pieces
    .slice(0, document.pieceIndexAt(span.start - 1) + 1)
    .filter((piece) => piece.kind === 'template');
  const siblings = holder?.children ?? document.tree.objects.filter(({ parent }) => !parent);
  const present = new Set<string | undefined>(
    siblings.map((node) => (node.kind === 'object' && node.start !== span.start ? node.piece.standard : undefined)),
  );
  const usual = usualIn(holder, cursor).filter(({ type }) => REPEATABLE.includes(type) || !present.has(type));
  const offered = [...usual, ...unusualIn(holder, declarations, cursor)];

  // In a heading that is there already, only the type is being changed.
  const hasBody = span.end > span.start && /^\s*[^\s{};]*\s*\{/.test(after);
  const bare = (): NewObject[] =>
    [...new Set(offered.map(({ type }) => type))].map((type) => ({ type, snippet: literal(type) }));
  return (hasBody ? bare() : offered).map(({ type, label = type, snippet, detail }) => {
    const template = standardTemplates.find(type);
    const recount = holder && !hasBody ? recountFor(holder, type, cursor) : undefined;
    return {
      label,
      kind: CompletionItemKind.Struct,
      snippet,
      detail,
      markdown: template && summaryOf(template),
      recount,
    };
  });
}

function usualIn(holder: ObjectNode | undefined, cursor: Cursor): NewObject[] {
  const { tree } = cursor.document;
  const line = (type: StandardName, values: string): NewObject => ({ type, snippet: oneLine(type, values) });
  const named = (type: StandardName, ...contents: string[]): NewObject => ({
    type,
    snippet: object(`${type} ${field(freeName(cursor.document, `New${type}`))}`, ...contents),
  });
  const transform = object('FrameTransformMatrix', `${matrix(IDENTITY)};;`);
  const frame = (): NewObject => named('Frame', transform, END);
  const triangle = ['0.0;0.0;0.0;', '0.0;1.0;0.0;', '1.0;0.0;0.0;'];
  const mesh = (): NewObject => named('Mesh', countedRows(triangle), countedRows(['3;0,1,2;']), END);
  const black = (): string => `${field('0.0;0.0;0.0')};;`;
  const material = (): NewObject =>
    named('Material', `${field('1.0;1.0;1.0;1.0')};;`, `${field('5.0')};`, black(), black());
  const parameter = `"${field('Name')}";`;

  if (!holder)
    return [frame(), mesh(), material(), named('AnimationSet', END), line('AnimTicksPerSecond', `${field(30)};`)];
  switch (holder.piece.standard) {
    case 'Frame':
      return [frame(), { type: 'FrameTransformMatrix', snippet: transform }, mesh()];
    case 'Mesh': {
      const bone = objectsOf(tree, 'Frame').find(({ piece }) => piece.name)?.piece.name ?? 'Bone';
      return meshParts({ node: holder, mesh: withoutWord(holder, cursor), bone, material: material().snippet });
    }
    case 'MeshMaterialList':
      return [material()];
    case 'Material':
      return [
        line('TextureFilename', `"${field('')}";`),
        { type: 'EffectInstance', snippet: object('EffectInstance', `"${field('effect.fx')}";`, END) },
      ];
    case 'EffectInstance':
      return [
        line('EffectParamFloats', `${parameter} 1; ${field('0.0')};`),
        line('EffectParamString', `${parameter} "${field('')}";`),
        line('EffectParamDWord', `${parameter} ${field(0)};`),
      ];
    case 'PropertyBag':
      return [line('StringProperty', `${parameter} "${field('')}";`)];
    case 'AnimationSet':
      return newAnimations(holder, tree);
    case 'Animation': {
      const hasKeys = childrenOf(holder, 'AnimationKey').length > 0;
      return newKeys(holder, tree).concat(hasKeys ? line('AnimationOptions', `${field(0)}; ${field(1)};`) : []);
    }
    default:
      return [];
  }
}

/** The file's own templates where any child may stand, and what the declaration of a holder of its own lists. */
function unusualIn(
  holder: ObjectNode | undefined,
  declarations: readonly TemplatePiece[],
  cursor: Cursor,
): NewObject[] {
  const own = declaredObjects(declarations);
  if (!holder) return own;
  const { standard, template } = holder.piece;
  if (standard) return OPEN.includes(standard) ? own : [];
  const allowed = declarations.findLast((piece) => piece.template === template)?.allowed;
  const anywhere = [...own, ...usualIn(undefined, cursor)];
  return (
    allowed?.flatMap((name) => {
      const listed = standardTemplates.find(name);
      return (
        anywhere.find(({ type }) => type.toLowerCase() === name.toLowerCase()) ?? (listed ? blankObject(listed) : [])
      );
    }) ?? anywhere
  );
}

/** The reader takes a word after the values for one more of them, and may change a count to suit it. */
function withoutWord({ piece, start }: ObjectNode, { document, span }: Cursor): ObjectPiece {
  const length = span.start - start;
  if (length >= piece.text.length || length > LONGEST_TYPED) return piece;
  const before = document.pieces.slice(0, document.pieceIndexAt(start));
  const reread = new PieceReader(piece.text.slice(0, length), before).next();
  return reread.kind === 'object' ? reread : piece;
}
