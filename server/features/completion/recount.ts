import { memberOf } from '../../../core/format/members';
import { shift, type TextEdit } from '../../../core/format/span';
import type { ObjectNode } from '../../../core/format/tree';
import { numberText, placesOf } from '../../../core/format/written-values';
import { childrenOf } from '../../../core/scene/names';
import type { Cursor } from '../../../core/symbols/typing';

/** Raises the count of a holder's materials or bones, if one more of `type` at the cursor would exceed it. */
export function recountFor(holder: ObjectNode, type: string, { span }: Cursor): TextEdit | undefined {
  // What is being typed may already have been read as a child.
  const others = holder.children.filter(({ start, piece }) => {
    const end = start + (piece.kind === 'reference' ? piece.nameSpan.end + 1 : 0);
    return span.start < start || span.start > end;
  });
  if (type === 'Material' && holder.piece.standard === 'MeshMaterialList') {
    const materials = others.filter(({ piece }) => piece.kind === 'reference' || piece.standard === type);
    return raised(holder, 'nMaterials', materials.length + 1);
  }
  const header = type === 'SkinWeights' ? childrenOf(holder, 'XSkinMeshHeader').at(0) : undefined;
  const skins = others.filter(({ piece }) => piece.kind === 'object' && piece.standard === type);
  return header && raised(header, 'nBones', skins.length + 1);
}

function raised({ piece, start }: ObjectNode, member: string, count: number): TextEdit | undefined {
  const { start: index, numbers } = memberOf(piece, member);
  if (!(numbers[0] < count) || numberText(piece, index) === undefined) return undefined;
  return { ...shift(placesOf(piece).span(index), start), text: String(count) };
}
