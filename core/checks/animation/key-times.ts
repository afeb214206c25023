import { skeletonMemo } from '../../format/skeleton';
import { t } from '../../l10n';
import { type KeyList, keysOf } from '../../scene/keys';
import type { Code } from '../codes';
import { type Diagnostic, diagnostic, type Fix, folded, NO_DIAGNOSTICS } from '../diagnostic';
import type { Subject } from '../subject';
import { wholeKeys } from './whole-keys';

/** A key, and the time of the last sound key before it. */
interface Step {
  readonly key: number;
  readonly before: number;
}

export function checkKeyTimes(subject: Subject, keys: KeyList): readonly Diagnostic[] {
  return hasRisingTicks(subject.piece) ? NO_DIAGNOSTICS : reportTimes(subject, keys);
}

const hasRisingTicks = skeletonMemo((piece) => areRisingTicks(piece.values.numbers, keysOf(piece).starts));

function areRisingTicks(numbers: Float64Array, starts: readonly number[]): boolean {
  for (let key = 0, before = -1; key < starts.length; key++) {
    const time = numbers[starts[key]];
    if (time <= before || !Number.isInteger(time)) return false;
    before = time;
  }
  return true;
}

function reportTimes(subject: Subject, keys: KeyList): Diagnostic[] {
  const negative: Step[] = [];
  const fractional: Step[] = [];
  const repeated: Step[] = [];
  const backwards: Step[] = [];
  let before = -Infinity;
  for (const key of wholeKeys(subject, keys)) {
    if (!subject.isNumber(keys.starts[key])) continue;
    const time = keys.time(key);
    if (time < 0) negative.push({ key, before });
    else if (!Number.isInteger(time)) fractional.push({ key, before });
    else {
      if (time <= before) (time === before ? repeated : backwards).push({ key, before });
      before = time;
    }
  }
  const report = (
    code: Code,
    steps: Step[],
    explain: (time: number, before: number) => string,
    fixes?: Fix[],
  ): Diagnostic[] =>
    folded(
      steps,
      ({ key }) => subject.places.span(keys.starts[key]),
      (step, span) => diagnostic(code, span, explain(keys.time(step.key), step.before), fixes),
    );
  const retime = (title: string, steps: Step[], change: (time: number) => number): Fix[] => [
    {
      title,
      isSafe: false,
      edits: () =>
        steps.map(({ key }) => ({ ...subject.places.span(keys.starts[key]), text: String(change(keys.time(key))) })),
    },
  ];
  return [
    ...report(
      'key-time-negative',
      negative,
      explainNegative,
      retime(t('Change the time to 0'), negative, () => 0),
    ),
    ...report(
      'key-time-fractional',
      fractional,
      explainFractional,
      retime(t('Round the time'), fractional, Math.round),
    ),
    ...report('key-time-repeated', repeated, explainRepeated),
    ...report('key-time-order', backwards, explainBackwards),
  ];
}

function explainNegative(time: number): string {
  return t('A time is a DWORD, so {0} is read as tick {1}. Use 0 or more.', time, time >>> 0);
}

function explainFractional(time: number): string {
  return t(
    'A time is a whole number of ticks, but this is {0}. Round it, or raise AnimTicksPerSecond and all the times.',
    time,
  );
}

function explainRepeated(time: number): string {
  return t('The key before this one is at tick {0} too. Remove one of them, or give this one a later time.', time);
}

function explainBackwards(time: number, before: number): string {
  return t('Tick {0} comes after tick {1}. Correct one of the two, or put the keys in time order.', time, before);
}
