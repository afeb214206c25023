import type { XDocument } from '../../format/document';
import { involvesStrings, Keeper } from '../../format/keeper';
import type { ObjectPiece } from '../../format/piece';
import { type TextureUse, textureUsesOf } from '../../scene/mesh/texture-names';

const keeper = new Keeper<readonly { name: string; piece: ObjectPiece; index: number }[]>(involvesStrings);

/** As `textureUsesOf`, but it needs no tree while only numbers change. */
export function currentTextureUses(document: XDocument): TextureUse[] {
  const kept = keeper.recall(document);
  if (kept) return kept.map(({ name, piece, index }) => ({ name, node: { piece, start: document.starts[index] } }));
  const uses = textureUsesOf(document.tree);
  keeper.keep(
    document,
    uses.map(({ name, node: { piece, start } }) => ({ name, piece, index: document.pieceIndexAt(start) })),
  );
  return uses;
}
