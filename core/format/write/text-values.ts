// The values of an object in text, as binary data has to hold them: each of the kind that its slot asks for.
import { bitsOf } from '../../checks/values/retype';
import { t } from '../../l10n';
import { quoted } from '../../wording';
import { memberOf } from '../members';
import type { ObjectPiece } from '../piece';
import * as ValueKind from '../value-kind';
import { writtenKinds } from '../text/value-scan';
import { ValuePlaces } from '../value-places';
import type { ValueRun } from '../values/run';
import { shortestFloat32 } from './floats';
import { refuseValues } from './losses';
import { type Notes, refusalAt } from './remarks';
import { forEachSlot } from './slots';
import type { Source } from './source';

/** @param index That of `piece`, whose counts must add up. */
export function valuesForBinary(piece: ObjectPiece, index: number, source: Source, notes: Notes): ValueRun {
  const { document, header } = source;
  const { template, values } = piece;
  const start = document.starts[index];
  const written = !template || values.mistypes.length > 0 ? writtenKinds(piece) : undefined;
  const numbers = written ? values.numbers.slice() : values.numbers;
  const kinds = new Uint8Array(numbers.length);
  const isPacked = piece.standard === 'DeclData' || piece.standard === 'FVFData';
  const packedStart = isPacked ? memberOf(piece, 'data').start : Infinity;
  let retyped = 0;

  function refuse(at: number, explain: (text: string) => string): never {
    const places = new ValuePlaces(piece);
    const span = places.span(at);
    throw refusalAt(document, start + span.start, explain(quoted(places.text(span))));
  }

  function put(at: number, kind: number, isDouble = false): void {
    const found = written?.[at] ?? kind;
    if (found === ValueKind.Malformed && !template) refuse(at, (text) => t('{0} is not a number.', text));
    if (found === ValueKind.Malformed || (found === ValueKind.String) !== (kind === ValueKind.String)) {
      refuseValues(document, index, t('A value of this object is not of the type that its template asks for.'));
    }
    kinds[at] = kind;
    if (found !== kind && numbers[at] !== 0) retyped++;
    if (found === ValueKind.Float && at >= packedStart) numbers[at] = bitsOf(numbers[at]);
    const value = numbers[at];
    if (kind === ValueKind.Integer && value !== value >>> 0 && value !== (value | 0)) {
      refuse(at, (text) => t('{0} is not an integer of 32 bits, which binary data needs here.', text));
    }
    if (kind !== ValueKind.Float || header.floatBits === 64) return;
    if (!Number.isFinite(Math.fround(value)) || (isDouble && shortestFloat32(value) !== value)) {
      refuse(at, (text) => t('{0} does not fit into the 32-bit floats that the header asks for.', text));
    }
  }

  if (template) {
    forEachSlot(template, numbers, (type, at) => {
      put(at, type.slots[0], type.name === 'DOUBLE');
    });
  } else {
    written?.forEach((kind, at) => {
      put(at, kind);
    });
  }
  if (retyped > 0) {
    notes.add(
      t('Integers that stood for floats, and floats that stood for integers, now have their right type.'),
      start,
    );
  }
  return { numbers, kinds, strings: values.strings };
}
