import { Range, type SymbolKind } from 'vscode-languageserver';
import { nameSpanOf } from '../../../core/checks/objects';
import type { XDocument } from '../../../core/format/document';
import { memo } from '../../../core/memo';
import { rangeOf } from '../../documents';
import { asLabel, kindOf } from '../outline/entry';
import { tierOf } from '../outline/prominence';

const MOST_IN_A_FILE = 10_000;

/** A frame, mesh, material or set that has a name. */
export interface Landmark {
  readonly name: string;
  readonly kind: SymbolKind;
  readonly containerName: string | undefined;
  readonly range: Range;
}

export const landmarksOf = memo((document: XDocument): readonly Landmark[] =>
  document.tree.objects
    .filter((node) => node.piece.name !== '' && tierOf(node) === 0)
    .slice(0, MOST_IN_A_FILE)
    .map((node) => ({
      name: asLabel(node.piece.name),
      kind: kindOf(node.piece),
      containerName: node.parent?.piece.name ? asLabel(node.parent.piece.name) : undefined,
      // Binary data has no lines to go to.
      range: document.isBinary ? Range.create(0, 0, 0, 0) : rangeOf(document, nameSpanOf(node)),
    })),
);
