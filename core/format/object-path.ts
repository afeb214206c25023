import { memo } from '../memo';
import { printable } from '../wording';
import type { XDocument } from './document';
import { titleOf } from './piece';
import type { ObjectNode } from './tree';

/** A deeper path keeps its two ends. */
const MOST_STEPS = 12;
const LONGEST_STEP = 80;

/** The number, from 1, of each object among the siblings that it shares its title with. */
const ordinalsOf = memo(({ tree }: XDocument): Map<ObjectNode, number> => {
  const ordinals = new Map<ObjectNode, number>();
  const latest = new Map<string, ObjectNode>();
  for (const node of tree.objects) {
    const key = `${node.parent?.start ?? ''} ${stepOf(node)}`;
    const twin = latest.get(key);
    latest.set(key, node);
    if (!twin) continue;
    const ordinal = ordinals.get(twin) ?? 1;
    ordinals.set(twin, ordinal).set(node, ordinal + 1);
  }
  return ordinals;
});

/**
 * Names the place of `offset` for a file that has no lines to point at, such as
 * "AnimationSet Walk > Animation #3 > AnimationKey #2". It is empty outside all objects.
 */
export function objectPathAt(document: XDocument, offset: number): string {
  const steps: string[] = [];
  for (let node = document.tree.ownerOf(document.pieceIndexAt(offset)); node; node = node.parent) {
    const ordinal = ordinalsOf(document).get(node);
    steps.push(ordinal ? `${stepOf(node)} #${ordinal}` : stepOf(node));
  }
  if (steps.length > MOST_STEPS) steps.splice(MOST_STEPS / 2, steps.length - MOST_STEPS, '…');
  return printable(steps.reverse().join(' > '));
}

function stepOf({ piece }: ObjectNode): string {
  return titleOf(piece).slice(0, LONGEST_STEP);
}
