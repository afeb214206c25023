import { createState, type Mix, MixError, parseMix } from '../../core/animation/mix';
import { t } from '../../core/l10n';
import { isUntouched } from './states';
import type { Player } from './player';

const DEFAULT_STATE = new Map(Object.entries(createState({})));
const DEFAULT_MIX = new Map(Object.entries(parseMix({})));

/** The text of an .xmix.json file: only what differs from the defaults, so that people can read it. */
export function mixText({ mix, clips }: Player): string {
  // The command does not guess rates, and has to play the file as the preview does.
  const isGuessed = clips.length > 0 && clips.every(({ entry }) => entry.rateSource === 'guess');
  const ticksPerSecond = isGuessed ? clips[0].entry.ticksPerSecond : mix.ticksPerSecond;
  const states = mix.states
    .filter((state) => !isUntouched(state))
    .map((state) => ({
      set: state.set,
      ...withoutDefaults({ ...state, time: +state.time.toFixed(6) }, DEFAULT_STATE),
    }));
  const fields = withoutDefaults({ ...mix, ticksPerSecond, states }, DEFAULT_MIX);
  return `${JSON.stringify({ version: mix.version, ...fields }, undefined, 2)}\n`;
}

/** The mix, or why the text is none. */
export function readMixText(text: string): Mix | string {
  try {
    return parseMix(JSON.parse(text));
  } catch (error) {
    if (error instanceof SyntaxError) return t('It is not JSON. {0}.', error.message);
    if (error instanceof MixError) return error.message;
    throw error;
  }
}

function withoutDefaults(fields: object, defaults: ReadonlyMap<string, unknown>): object {
  const differing = Object.entries(fields).filter(
    ([key, value]) => JSON.stringify(value) !== JSON.stringify(defaults.get(key)),
  );
  return Object.fromEntries(differing);
}
