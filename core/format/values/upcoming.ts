// Which member the cursor is in, also in an object that is half typed.
import type { ObjectPiece } from '../piece';
import { type Template, TemplateScope } from '../template';
import { sliceable } from '../text/excerpts';
import { Scanner } from '../text/scanner';
import { scanValues } from '../text/value-scan';
import { type PathStep, pathTo } from './path';
import { RunBuilder } from './run';
import { fittingPart } from './values';

/** Nobody is half way through typing an object that is longer than this, and reading it again would be felt. */
export const LONGEST_TYPED = 65_536;

export interface Upcoming {
  /** Empty if the template has no place for another value. */
  readonly path: readonly PathStep[];
  /** Whether the values so far are all that their counts ask for. The path then makes the last array longer. */
  readonly isComplete: boolean;
}

/**
 * The member that a value written at `offset` would be. Only the text before it counts, as a repair of the whole
 * object can but guess at what is not typed yet. None if that text is too long, or its counts make no sense.
 */
export function upcomingAt(piece: ObjectPiece, offset: number): Upcoming | undefined {
  const { template, valuesStart } = piece;
  if (!template || offset > LONGEST_TYPED) return undefined;
  const builder = new RunBuilder();
  scanValues(
    new Scanner(sliceable(piece).slice(0, offset), Math.min(valuesStart, offset)),
    new TemplateScope(),
    builder,
  );
  const run = builder.finish();
  const { length } = run.numbers;
  const values = fittingPart(template, run);
  const isComplete = values.memberStarts.length > template.members.length;
  if (!isComplete && values.miscounts[0].from < length - 1) return undefined;

  // Some of these are taken for counts.
  const numbers = run.numbers.map((value) => Math.max(0, Math.floor(value)));
  const lastCount = isComplete ? lastCountOf(template) : undefined;
  if (lastCount !== undefined) numbers[values.memberStarts[lastCount]] = length + 1;
  return { path: pathTo(template, { ...values, numbers, memberStarts: [0, length + 1] }, length), isComplete };
}

/** The member that counts the last one, and no other. */
function lastCountOf({ members }: Template): number | undefined {
  const count = members.at(-1)?.countedBy.at(0);
  return members.slice(0, -1).some(({ countedBy }) => countedBy.some((each) => each === count)) ? undefined : count;
}
