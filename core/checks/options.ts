import { t } from '../l10n';
import { sentences } from '../wording';
import type { Code, Severity } from './codes';
import { type Diagnostic, isError } from './diagnostic';
import { describeEffects, type Loader, LOADERS } from './effects';

/** What a rule can be set to, in `xfile.rules` and with `--rule`. */
export const RULE_LEVELS = ['error', 'warning', 'info', 'hint', 'off'] as const;

export interface CheckOptions {
  /** The loaders that matter to the user. */
  readonly targets: readonly Loader[];
  readonly severities: Partial<Record<Code, Severity | 'off'>>;
}

export const DEFAULT_OPTIONS: CheckOptions = { targets: LOADERS, severities: {} };

/** Warnings that concern every target, although only some loaders have been seen to meet them. */
const WRONG_ANYWHERE: readonly Code[] = ['key-time-order', 'fvfdata-size'];

/** The findings that the user wants, as they are shown. `checkDocument` has done this to its own. */
export function applyOptions(findings: readonly Diagnostic[], { targets, severities }: CheckOptions): Diagnostic[] {
  return findings.flatMap((finding) => {
    const severity = severities[finding.code] ?? finding.severity;
    if (severity === 'off' || !concerns(finding, targets)) return [];
    const more = finding.more ? t('({0} more like this)', finding.more) : undefined;
    const message = sentences(finding.message, more, describeEffects(finding.effects ?? {}, targets));
    return [{ ...finding, severity, message }];
  });
}

function concerns(finding: Diagnostic, targets: readonly Loader[]): boolean {
  const { effects } = finding;
  if (!effects || isError(finding) || WRONG_ANYWHERE.includes(finding.code)) return true;
  return targets.some((loader) => effects[loader] !== undefined && effects[loader].outcome !== 'copes');
}
