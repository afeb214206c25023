import { namer } from '../checks/names/bindings';
import { isValidName } from '../checks/names/spelling';
import { objectsOf } from '../format/catalog';
import type { XDocument } from '../format/document';
import type { TextEdit } from '../format/span';
import { t } from '../l10n';
import type { Track } from '../scene/scene';
import { DEFAULT_TICKS_PER_SECOND } from '../scene/sets';
import { quoted } from '../wording';
import { blocksFrom } from './keys';
import { requireEditable } from './parts';
import { insertionAtEnd } from './placing';
import { rateAtEnd } from './rates';
import { Refusal } from './refusal';
import { canMove } from './targets';
import { countRounded, scaled } from './ticks';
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
  const plain = stem.replace(/^[^\w-]+/, 'Set').replace(/[^\w-]+/g, '_');
  return namer(tree)(isValidName(plain) ? plain : `Set_${plain}`);
}

export function requireFreeName(document: XDocument, name: string): string {
  const free = freeName(document, name);
  if (free === name) return name;
  throw new Refusal(t('The name {0} is taken, or a loader would reject it. {1} would do.', quoted(name), quoted(free)));
}

/**
 * Adds a set at the end of the file, where every frame is known. Its times are brought to the file's rate if they stay
 * whole ticks; otherwise it gets an AnimTicksPerSecond of its own.
 */
export function addSet(document: XDocument, { name, ticksPerSecond, tracks }: NewSet): TextEdit[] {
  requireEditable(document);
  const { tree } = document;
  requireFreeName(document, name);
  const missing = tracks.find(({ target }) => !canMove(tree, target));
  if (missing) throw new Refusal(t('This file has no frame {0} for the set to move.', quoted(missing.target)));

  const animations = tracks.map((track) =>
    'blocks' in track ? track : { target: track.target, blocks: blocksFrom(track.channels) },
  );
  const fileRate =
    rateAtEnd(tree) ?? (objectsOf(tree, 'AnimationSet').length > 0 ? DEFAULT_TICKS_PER_SECOND : undefined);
  const writer = new Writer(document, Infinity);
  if (ticksPerSecond === undefined) return [insertionAtEnd(document, writer.set(name, animations))];
  const converted = fileRate === undefined ? undefined : inWholeTicks(animations, fileRate / ticksPerSecond);
  const text = converted
    ? writer.set(name, converted)
    : `${writer.rate(ticksPerSecond)}\n\n${writer.set(name, animations)}`;
  return [insertionAtEnd(document, text)];
}

function inWholeTicks(animations: readonly NewAnimation[], factor: number): readonly NewAnimation[] | undefined {
  if (animations.some(({ blocks }) => countRounded(blocks, factor) > 0)) return undefined;
  return animations.map((animation) => ({
    ...animation,
    blocks: animation.blocks.map((block) => scaled(block, factor)),
  }));
}
