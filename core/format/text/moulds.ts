// An exporter writes all its matrices alike, and samples all bones at the same times. So most objects of a file differ
// from a recent one in nothing but their floats, and what was found out about that one holds for them too.
import { cached, memo } from '../../memo';
import type { ObjectPiece } from '../piece';
import { standardTemplates } from '../standard-templates';
import { areBuiltAlike, type Template } from '../template';
import * as ValueKind from '../value-kind';
import type { RunBuilder } from '../values/run';
import { areSoundNumbers } from '../values/values';
import type { Writing } from './writing';

/** What the values of an object come to. */
export type Contents = Pick<ObjectPiece, 'standard' | 'template' | 'values' | 'writing'>;

interface Mould extends Contents {
  readonly writing: Writing;
  readonly kinds: Uint8Array;
}

/** Keys of scale and of translation take turns, and there may be others of their length among them. */
const MOST_OF_ONE_LENGTH = 4;

/** Recent objects, which lend their skeleton to those that are written as they are. */
export class Moulds {
  /** The latest comes first. */
  private readonly byLength = new Map<number, Mould[]>();

  /** Takes the values out of `run` if they fit a mould, and leaves them alone if not. */
  cast(template: Template | undefined, run: RunBuilder): Contents | undefined {
    const moulds = this.byLength.get(run.length);
    for (let index = 0; moulds && index < moulds.length; index++) {
      const mould = moulds[index];
      if (mould.template !== template || !hasRemarksOf(mould.writing, run) || !hasSkeletonOf(mould, run)) continue;
      const { length, strings, memberStarts, mistypes, miscounts } = mould.values;
      const values = { numbers: run.takeNumbers(), length, strings, memberStarts, mistypes, miscounts };
      return { standard: mould.standard, template, values, writing: mould.writing };
    }
    return undefined;
  }

  /** Makes a mould of an object, unless anything about it may depend on its floats or strings. */
  offer({ standard, template, values, writing }: Contents, kinds: Uint8Array): void {
    if (!writing || writing.giant || !areSoundNumbers(values) || (template && !agreesWithStandard(template))) return;
    const moulds = cached(this.byLength, values.length, (): Mould[] => []);
    if (moulds.length === MOST_OF_ONE_LENGTH) moulds.pop();
    moulds.unshift({ standard, template, values, writing, kinds: kinds.slice() });
  }
}

/** If there is one of its name. The rules take a time or an index for an integer, and a file may declare it a float. */
const agreesWithStandard = memo((template: Template) =>
  areBuiltAlike(template, standardTemplates.find(template.name) ?? template),
);

function hasRemarksOf({ isTidy, hasLargeNumber, firstJoinedZero }: Writing, run: RunBuilder): boolean {
  return run.isTidy === isTidy && run.hasLargeNumber === hasLargeNumber && run.firstJoinedZero === firstJoinedZero;
}

function hasSkeletonOf(mould: Mould, { numbers, kinds, gaps, length }: RunBuilder): boolean {
  const { numbers: itsNumbers } = mould.values;
  const { kinds: itsKinds } = mould;
  const { gaps: itsGaps } = mould.writing;
  for (let at = 0; at < length; at++) {
    const kind = kinds[at];
    if (kind !== itsKinds[at] || gaps[at] !== itsGaps[at]) return false;
    if (kind !== ValueKind.Float && numbers[at] !== itsNumbers[at]) return false;
  }
  return true;
}
