// The values of an object in binary data, as text has to show them: each of the kind that its slot asks for.
import { bitsOf, floatOf } from '../../checks/values/retype';
import type { Template } from '../template';
import * as ValueKind from '../value-kind';
import type { ValueRun } from '../values/run';
import { forEachSlot } from './slots';

const SIGNED = ['CHAR', 'SWORD', 'SDWORD'];

/**
 * Loaders take the bits of a number for whatever its slot holds, whichever list it is in, so those are what is kept.
 * Gives nothing if a value cannot be of the right kind.
 */
export function valuesForText(template: Template, written: ValueRun, floatBits: 32 | 64): ValueRun | undefined {
  const numbers = written.numbers.slice();
  const kinds = written.kinds.slice();
  forEachSlot(template, written.numbers, ({ name, slots: [kind] }, at) => {
    const found = kinds[at];
    if (found !== kind) {
      const isNumber = found !== ValueKind.String && kind !== ValueKind.String && !Number.isNaN(numbers[at]);
      const hasSameBits = floatBits === 32 || Object.is(numbers[at], 0);
      kinds[at] = isNumber && hasSameBits ? kind : ValueKind.Malformed;
      numbers[at] = kind === ValueKind.Float ? floatOf(numbers[at]) : bitsOf(numbers[at]);
    }
    if (kind === ValueKind.Integer && SIGNED.includes(name)) numbers[at] |= 0;
  });
  return kinds.includes(ValueKind.Malformed) ? undefined : { numbers, kinds, strings: written.strings };
}
