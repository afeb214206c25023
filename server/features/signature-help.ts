import type { SignatureHelp, SignatureHelpClientCapabilities, SignatureHelpParams } from 'vscode-languageserver';
import type { XDocument } from '../../core/format/document';
import type { ObjectPiece } from '../../core/format/piece';
import { roleOf } from '../../core/format/roles';
import type { Template } from '../../core/format/template';
import { headOf, sliceable } from '../../core/format/text/excerpts';
import type { Sliceable } from '../../core/format/text/rope';
import { describePath, type PathStep } from '../../core/format/values/path';
import { upcomingAt } from '../../core/format/values/upcoming';
import { walkValues } from '../../core/format/values/walk';
import { indexUpTo, placesOf } from '../../core/format/written-values';
import { t } from '../../core/l10n';
import { keysOf, type KeyType } from '../../core/scene/keys';
import { cursorAt } from '../../core/symbols/typing';
import { printable } from '../../core/wording';
import { type Feature, forDocument } from '../feature';
import { code, lines, markup } from './hover/markdown';
import { declarationOf, meaningOf, summaryOf } from './hover/template';

type Abilities = SignatureHelpClientCapabilities['signatureInformation'];

export const signatureHelp: Feature = ({ connection, documents, client }) => {
  const abilities = client.textDocument?.signatureHelp?.signatureInformation;
  connection.onSignatureHelp(
    forDocument(documents, (document, { position }: SignatureHelpParams) =>
      helpAt(document, document.lines.offsetAt(position), abilities),
    ),
  );
  return { signatureHelpProvider: { triggerCharacters: ['{', ';', ','] } };
};

function helpAt(document: XDocument, offset: number, abilities: Abilities): SignatureHelp | undefined {
  const index = document.pieceIndexAt(Math.max(0, offset - 1));
  const piece = document.pieces[index];
  const local = offset - document.starts[index];
  if (piece.kind !== 'object' || !piece.template || !isPastBrace(piece, local)) return undefined;
  const isInComment = !cursorAt(document, offset);
  const path = isInComment ? [] : pathAt(piece, piece.template, local);
  return path.length > 0 ? describe(piece, piece.template, path, abilities) : undefined;
}

function isPastBrace(piece: ObjectPiece, offset: number): boolean {
  return headOf(piece).slice(piece.nameSpan.end, offset).includes('{');
}

/** The value at the cursor or, after its separator, the next. */
function pathAt(piece: ObjectPiece, template: Template, offset: number): readonly PathStep[] {
  const before = indexUpTo(piece, offset);
  const span = before < 0 ? undefined : placesOf(piece).span(before);
  const isOnValue = span !== undefined && !/[;,\n]/.test(sliceable(piece).slice(span.end, offset));
  if (piece.values.miscounts.length > 0) {
    const start = isOnValue ? span.start : startOfWord(sliceable(piece), offset);
    const upcoming = upcomingAt(piece, start);
    if (upcoming) return upcoming.path;
  }
  const index = isOnValue ? before : before + 1;
  let found: readonly PathStep[] = [];
  walkValues(template, piece.values, index, index + 1, (_, path) => (found = [...path]));
  return found;
}

function startOfWord(text: Sliceable, offset: number): number {
  let start = offset;
  while (start > 0 && !/[\s;,{]/.test(text.charAt(start - 1))) start--;
  return start;
}

function describe(
  piece: ObjectPiece,
  template: Template,
  path: readonly PathStep[],
  abilities: Abilities,
): SignatureHelp {
  const formats = abilities?.documentationFormat;
  const activeParameter = template.members.indexOf(path[0].member);
  let label = `${printable(template.name)} {`;
  const parameters = template.members.map((member, index) => {
    const declaration = printable(declarationOf(template, member));
    const offsets: [number, number] = [label.length + 1, label.length + 1 + declaration.length];
    label += ` ${declaration};`;
    return {
      label: abilities?.parameterInformation?.labelOffsetSupport ? offsets : declaration,
      ...(index === activeParameter && { documentation: markup(describeValue(piece, path), formats) }),
    };
  });
  const signature = { label: `${label} }`, documentation: markup(summaryOf(template), formats), parameters };
  return { signatures: [signature], activeSignature: 0, activeParameter };
}

/** Such as "keys[3].tfkeys.values[0] · FLOAT · w", and what that means. */
function describeValue(piece: ObjectPiece, path: readonly PathStep[]): string {
  const { owner, member, element } = path[path.length - 1];
  const keyType = piece.standard === 'AnimationKey' && roleOf(path) === 'number' ? keysOf(piece).type : undefined;
  const title = [code(describePath(path)), member.type.name, keyType && keyValueName(keyType, element)];
  return lines(title.filter(Boolean).join(' · '), meaningOf(owner, member));
}

/** What the value at `index` of a key is, if a key of its type has one there. */
function keyValueName({ name, size }: KeyType, index: number): string | undefined {
  if (index >= size) return undefined;
  if (name === 'matrix') return t('row {0}, column {1}', Math.floor(index / 4) + 1, (index % 4) + 1);
  return (name === 'rotation' ? 'wxyz' : 'xyz')[index];
}
