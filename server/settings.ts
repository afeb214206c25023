import * as v from 'valibot';
import { CODES } from '../core/checks/codes';
import { LOADERS } from '../core/checks/loaders';
import { type CheckOptions, RULE_LEVELS } from '../core/checks/options';
import { encodingNamed, type TextEncoding } from '../core/format/encoding';

export const SETTINGS_SECTION = 'xfile';

const hintSchema = v.object({
  keySeconds: v.fallback(v.boolean(), true),
  keyDegrees: v.fallback(v.boolean(), true),
  keyTypes: v.fallback(v.boolean(), true),
  rowNumbers: v.fallback(v.boolean(), true),
  memberNames: v.fallback(v.boolean(), false),
});

/** Which kinds of inlay hint are shown. */
export type HintSettings = Readonly<v.InferOutput<typeof hintSchema>>;

export interface Settings {
  /** None if it is to be detected. */
  readonly encoding: TextEncoding | undefined;
  readonly textureFolders: readonly string[];
  readonly options: CheckOptions;
  readonly inlayHints: HintSettings;
}

const schema = v.object({
  encoding: v.fallback(v.string(), 'auto'),
  textures: v.fallback(v.object({ folders: v.array(v.string()) }), { folders: [] }),
  targets: v.fallback(v.array(v.unknown()), [...LOADERS]),
  rules: v.fallback(v.record(v.string(), v.unknown()), {}),
  inlayHints: v.fallback(hintSchema, v.getFallbacks(hintSchema)),
});

/** Reads the section `xfile`. Users write it by hand, so whatever is absent, unknown or of the wrong type is left out. */
export function parseSettings(section: unknown): Settings {
  const { encoding, textures, targets, rules, inlayHints } = v.parse(schema, v.is(schema, section) ? section : {});
  const severities: CheckOptions['severities'] = {};
  for (const code of CODES) {
    const level = RULE_LEVELS.find((each) => each === rules[code]);
    if (level) severities[code] = level;
  }
  return {
    encoding: encodingNamed(encoding),
    textureFolders: textures.folders.filter(Boolean),
    options: { targets: LOADERS.filter((loader) => targets.includes(loader)), severities },
    inlayHints,
  };
}
