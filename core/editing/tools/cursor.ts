import type { XDocument } from '../../format/document';
import { numberOf } from '../../format/members';
import type { Span } from '../../format/span';
import type { ObjectNode } from '../../format/tree';
import { placesOf } from '../../format/written-values';
import { t } from '../../l10n';
import { KEY_TYPES, keysOf } from '../../scene/keys';
import { setNodesOf } from '../../scene/sets';
import { lastAtMost } from '../../search';
import { pastIndentation, within } from '../../symbols/surroundings';
import { printable } from '../../wording';
import type { KeyKind } from '../keys';
import { Refusal } from '../refusal';
import type { Dialogue } from './tool';

/** A selection, and the objects that it starts in. */
export class Cursor {
  readonly owner: ObjectNode | undefined;

  constructor(
    readonly document: XDocument,
    private readonly span: Span,
  ) {
    const start = pastIndentation(document, span.start);
    this.span = { start, end: Math.max(start, span.end) };
    this.owner = document.tree.ownerOf(document.pieceIndexAt(start));
  }

  get set(): ObjectNode | undefined {
    return within(this.owner, 'AnimationSet');
  }

  get compressedSet(): ObjectNode | undefined {
    return within(this.owner, 'CompressedAnimationSet');
  }

  get animation(): ObjectNode | undefined {
    return within(this.owner, 'Animation');
  }

  get block(): ObjectNode | undefined {
    return within(this.owner, 'AnimationKey');
  }

  /** The first and the last key of `block` that the selection touches; none on its heading. */
  get keys(): readonly [number, number] | undefined {
    const { block, span } = this;
    if (!block || span.start >= block.start + block.piece.text.length) return undefined;
    const keyAt = (offset: number): number =>
      lastAtMost(keysOf(block.piece).starts, placesOf(block.piece).indexBefore(offset - block.start));
    const last = keyAt(Math.max(span.start, span.end - 1));
    return last < 0 ? undefined : [Math.max(0, keyAt(span.start)), last];
  }

  /** The set around the cursor, or else the one that the user picks. */
  chooseSet(dialogue: Dialogue): ObjectNode {
    return this.set ?? this.compressedSet ?? askForSet(this.document, dialogue);
  }
}

export function kindOf({ piece }: ObjectNode): KeyKind | undefined {
  return KEY_TYPES[numberOf(piece, 'keyType') ?? -1]?.name;
}

export function askForSet({ tree }: XDocument, dialogue: Dialogue): ObjectNode {
  const sets = setNodesOf(tree);
  if (sets.length === 0) throw new Refusal(t('The file has no AnimationSet.'));
  if (sets.length === 1) return sets[0];
  // Numbered, as sets may have one name, or none.
  const choices = sets.map(({ piece }, index) => `${index + 1}. ${printable(piece.name)}`.trim());
  return dialogue.ask({ id: 'set', prompt: t('Which set?'), choices }, (text) => {
    const set = sets.find(({ piece }, index) => text === choices[index] || text === piece.name);
    if (!set) throw new Refusal(t('Choose one of the sets.'));
    return set;
  });
}
