// --target and --rule.
import { type Code, CODES, isCode } from '../../../core/checks/codes';
import { type Loader, LOADER_LABELS, LOADERS } from '../../../core/checks/loaders';
import { type CheckOptions, RULE_LEVELS } from '../../../core/checks/options';
import { nearestName } from '../../../core/checks/spelling';
import { quoted } from '../../../core/wording';
import { UsageError } from '../command';

const MOST_TYPOS = 3;

/** Each flag may be repeated, or list several values with commas. Of two for one rule, the last counts. */
export function parseCheckOptions({ target, rule = [] }: { target?: string[]; rule?: string[] }): CheckOptions {
  const targets = target ? itemsOf(target).map(parseTarget) : LOADERS;
  return {
    targets: LOADERS.filter((loader) => targets.includes(loader)),
    severities: Object.fromEntries(itemsOf(rule).map(parseRule)),
  };
}

function itemsOf(values: readonly string[]): string[] {
  return values.flatMap((value) => value.split(',')).map((item) => item.trim());
}

function parseTarget(name: string): Loader {
  const loader = LOADERS.find((each) => [each, LOADER_LABELS[each].toLowerCase()].includes(name.toLowerCase()));
  if (loader) return loader;
  throw new UsageError(`There is no target ${quoted(name)}. Use ${LOADERS.join(', ')}.`);
}

function parseRule(setting: string): [Code, (typeof RULE_LEVELS)[number]] {
  const [code, ...rest] = setting.split('=');
  if (!isCode(code)) {
    const nearest = nearestName(code, CODES, MOST_TYPOS);
    throw new UsageError(`There is no rule ${quoted(code)}.${nearest ? ` Did you mean ${nearest}?` : ''}`);
  }
  const level = RULE_LEVELS.find((each) => each === rest.join('='));
  if (level) return [code, level];
  throw new UsageError(`--rule ${quoted(setting)} needs "=" and one of ${RULE_LEVELS.join(', ')} after the code.`);
}
