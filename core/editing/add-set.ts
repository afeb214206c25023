import { namer } from '../checks/names/bindings';
import { objectsOf } from '../checks/objects';
import type { XDocument } from '../format/document';
import { numberOf } from '../format/members';
import type { TextEdit } from '../format/span';
import type { Tree } from '../format/tree';
import { t } from '../l10n';
import type { Track } from '../scene/scene';
import { DEFAULT_TICKS_PER_SECOND } from '../scene/sets';
import { quoted } from '../wording';
import { blocksFrom } from './keys';
import { requireEditable, setNodesOf } from './parts';
import { insertionAtEnd } from './placing';
import { Refusal } from './refusal';
import { canMove } from './targets';
import { type NewAnimation, Writer } from './writer';

export interface NewSet {
  readonly name: string;
  /** None where the times count as those of the file's last set do. */
  readonly ticksPerSecond: number | undefined;
  /** Ready to play, or with their keys as a file writes them. */
  readonly tracks: readonly (Pick<Track, 'target' | 'channels'> | NewAnimation)[];
}

/** `stem` if no object has that name, else with a number. What a name may not hold is replaced. */
export function freeName({ tree }: XDocument, stem: string): string {
  return namer(tree)(stem.replace(/[^\w-]+/g, '_').replace(/^(?![a-z_])/i, '_'));
}

/** The rate that a set at the end of the file would have; none if the file leaves that open. */
export function rateAtEnd(tree: Tree): number | undefined {
  const last = objectsOf(tree, 'AnimTicksPerSecond').findLast(({ parent }) => !parent);
  const rate = last && numberOf(last.piece, 'AnimTicksPerSecond');
  return rate !== undefined && rate > 0 ? rate : undefined;
}

/**
 * Adds a set at the end of the file, where every frame is known. Its times are brought to the file's rate if they stay
 * whole ticks; otherwise it gets an AnimTicksPerSecond of its own.
 */
export function addSet(document: XDocument, { name, ticksPerSecond, tracks }: NewSet): TextEdit[] {
  requireEditable(document);
  const { tree } = document;
  if (freeName(document, name) !== name) throw new Refusal(t('The name {0} is taken or not valid.', quoted(name)));
  const missing = tracks.find(({ target }) => !canMove(tree, target));
  if (missing) throw new Refusal(t('This file has no frame {0} for the set to move.', quoted(missing.target)));

  const animations = tracks.map((track) =>
    'blocks' in track ? track : { target: track.target, blocks: blocksFrom(track.channels) },
  );
  const fileRate = rateAtEnd(tree) ?? (setNodesOf(tree).length > 0 ? DEFAULT_TICKS_PER_SECOND : undefined);
  const writer = new Writer(document, Infinity);
  if (ticksPerSecond === undefined) return [insertionAtEnd(document, writer.set(name, animations))];
  const converted = fileRate === undefined ? undefined : inWholeTicks(animations, fileRate / ticksPerSecond);
  const text = converted
    ? writer.set(name, converted)
    : `${writer.rate(ticksPerSecond)}\n\n${writer.set(name, animations)}`;
  return [insertionAtEnd(document, text)];
}

function inWholeTicks(animations: readonly NewAnimation[], factor: number): readonly NewAnimation[] | undefined {
  if (factor === 1) return animations;
  const isWhole = ({ time }: { time: number }): boolean => Math.abs(time * factor - Math.round(time * factor)) < 1e-6;
  if (!animations.every(({ blocks }) => blocks.every(({ keys }) => keys.every(isWhole)))) return undefined;
  return animations.map(({ target, blocks }) => ({
    target,
    blocks: blocks.map(({ kind, keys }) => ({
      kind,
      keys: keys.map(({ time, values }) => ({ time: Math.round(time * factor), values })),
    })),
  }));
}
