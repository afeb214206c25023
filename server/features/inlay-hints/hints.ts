import { roleOf } from '../../../core/format/roles';
import type { Span } from '../../../core/format/span';
import { sliceable } from '../../../core/format/text/excerpts';
import type { Sliceable } from '../../../core/format/text/rope';
import * as ValueKind from '../../../core/format/value-kind';
import type { ObjectNode, Tree } from '../../../core/format/tree';
import type { WalkStep } from '../../../core/format/values/walk';
import { placesOf, visitValues } from '../../../core/format/written-values';
import { printable } from '../../../core/wording';
import type { HintSettings } from '../../settings';
import { KeyLabels } from './key-labels';

/** Fewer rows than this can be counted at a glance. */
const LONG_ARRAY = 10;
const LONGEST_NAME = 40;
const SEPARATORS = /(?:[ \t]*[;,])*/y;

export interface Hint {
  /** From the start of the object. */
  readonly offset: number;
  readonly label: string;
  /** Of the value that it explains. */
  readonly side: 'before' | 'after';
}

/** The hints for the values of an object in `span`, in order. */
export function hintsOf(node: ObjectNode, tree: Tree, span: Span, settings: HintSettings): Hint[] {
  const { piece } = node;
  const places = placesOf(piece);
  const keys = piece.standard === 'AnimationKey' ? new KeyLabels(node, tree) : undefined;
  const hints: Hint[] = [];
  const add = (side: Hint['side'], offset: number, label: string | undefined): void => {
    if (label) hints.push({ offset, label, side });
  };

  visitValues(piece, span, (index, path) => {
    const [row] = path;
    if (settings.memberNames) add('before', places.span(index).start, memberLabel(row, index));
    if (settings.rowNumbers && row.start === index && isLongArray(row)) {
      const { start } = places.span(index);
      if (startsLine(sliceable(piece), start)) add('before', start, rowLabel(row));
    }
    if (settings.memberNames && isRecord(path)) add('before', places.span(index).start, memberLabel(path[1], index));
    if (!keys) return;

    const role = roleOf(path);
    if (role === 'keyType' && settings.keyTypes) {
      add('after', afterSeparators(piece.text, places.span(index).end), keys.type());
    } else if (role === 'time' && settings.keySeconds) {
      add('after', places.span(index).end, keys.seconds(index));
    } else if (role === 'number' && settings.keyDegrees) {
      const { element, length } = path[path.length - 1];
      const label = element === length - 1 ? keys.degrees(index - element, length) : undefined;
      if (label) add('after', afterSeparators(piece.text, places.span(index).end), label);
    }
  });
  return hints;
}

function memberLabel({ member, element, start }: WalkStep, index: number): string | undefined {
  const name = member.name || member.type.name;
  return element === 0 && start === index ? `${printable(name.slice(0, LONGEST_NAME))}:` : undefined;
}

/** A row of whole numbers, such as a VertexElement. Unlike the x, y and z of a vector, they cannot be guessed. */
function isRecord(path: readonly WalkStep[]): boolean {
  return path.length > 1 && path[0].member.type.slots?.every((slot) => slot === ValueKind.Integer) === true;
}

function isLongArray({ member, length }: WalkStep): boolean {
  return member.countedBy.length > 0 && length >= LONG_ARRAY;
}

/** All are of one width, so that the columns stay in line. */
function rowLabel({ element, length }: WalkStep): string {
  return `[${element}]`.padStart(`[${length - 1}]`.length);
}

/** Some exporters start each row with the comma of the one before. */
function startsLine(text: Sliceable, offset: number): boolean {
  let at = offset - 1;
  while (/[ \t,]/.test(text.charAt(at))) at--;
  return /[\r\n]/.test(text.charAt(at));
}

function afterSeparators(text: string, offset: number): number {
  SEPARATORS.lastIndex = offset;
  return offset + (SEPARATORS.exec(text)?.[0].length ?? 0);
}
