import { readText, type XDocument } from '../../../core/format/document';
import type { ObjectPiece } from '../../../core/format/piece';
import type { ChildNode } from '../../../core/format/tree';
import { ValuePlaces } from '../../../core/format/value-places';

export const HEADER = 'xof 0303txt 0032\n';

/** Reads `body` behind a header, so that its first line is line 1, counting from 0. */
export function read(body: string): XDocument {
  return readText(HEADER + body);
}

export function objectOf(document: XDocument, type: string): ObjectPiece {
  const node = document.tree.objects.find(({ piece }) => piece.type === type);
  if (!node) throw new Error(`No ${type} was read.`);
  return node.piece;
}

export function numbersIn(document: XDocument, type: string): number[] {
  return [...objectOf(document, type).values.numbers];
}

/** The nesting, such as "Frame A(Mesh, {Red}), Frame B". */
export function outline(document: XDocument): string {
  const describe = (node: ChildNode): string => {
    if (node.kind === 'reference') return `{${node.piece.name}}`;
    const title = `${node.piece.type} ${node.piece.name}`.trim();
    return node.children.length > 0 ? `${title}(${node.children.map(describe).join(', ')})` : title;
  };
  return document.tree.objects
    .filter((node) => !node.parent)
    .map(describe)
    .join(', ');
}

/** All that the reader found wrong, each as "what@line". */
export function problems(document: XDocument): string[] {
  const found = document.tree.faults.map(({ code, start }) => ({ what: code as string, start }));
  for (const [index, piece] of document.pieces.entries()) {
    const note = (what: string, start: number) => found.push({ what, start: document.starts[index] + start });
    for (const { code, start } of piece.faults) note(code, start);
    if (piece.kind !== 'object') continue;
    const places = new ValuePlaces(piece);
    for (const mistype of piece.values.mistypes) note('mistype', places.span(mistype.index).start);
    for (const miscount of piece.values.miscounts) {
      const { start } = places.spanOfMiscount(miscount);
      if (miscount.kind === 'count') note(`${miscount.count.name} ${miscount.declared}/${miscount.found}`, start);
      else note(miscount.kind === 'size' ? `size of ${miscount.name}` : miscount.kind, start);
    }
  }
  return found
    .sort((a, b) => a.start - b.start)
    .map(({ what, start }) => `${what}@${document.lines.positionAt(start).line}`);
}

/** A mesh of many blocks, whose vertex n starts with n.25. Every 1,500th face has a zero that makes its block not plain. */
export function giantMesh(vertices: number): string {
  const rows = (count: number, row: (n: number) => string) =>
    `${count};\r\n${Array.from({ length: count }, (_, n) => row(n)).join(',\r\n')};\r\n`;
  const points = rows(vertices, (n) => `${n}.250000;-0.500000;1.000000;`);
  const faces = rows(vertices - 2, (n) => `3;${n % 1500},${n + 1},${n + 2};`);
  return `${HEADER}Mesh Big {\r\n${points}${faces}MeshTextureCoords { 1; 0.5; 0.5;; }\r\n}\r\n`;
}
