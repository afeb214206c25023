import * as v from 'valibot';
import { t } from '../l10n';
import { printable, quoted } from '../wording';
import { isJsonObject, type linkSchema, type manualSchema, MIX_VERSION, mixSchema, stateSchema } from './mix-schema';

export { byFrame, MIX_VERSION } from './mix-schema';

/** A mix that cannot be played. The message is for the user. */
export class MixError extends Error {}

export type Mix = v.InferOutput<typeof mixSchema>;
export type MixState = v.InferOutput<typeof stateSchema>;
export type Link = v.InferOutput<typeof linkSchema>;
export type ManualBone = v.InferOutput<typeof manualSchema>;
export type SetReference = Pick<MixState, 'set' | 'link'>;

/** The choices that differ from one engine to the next. */
export type Modes = Pick<Mix, 'blend' | 'interpolation' | 'rotation'>;

export const ENGINES = {
  Ogre: { blend: 'average', interpolation: 'linear', rotation: 'linear' },
  Direct3D: { blend: 'normalized', interpolation: 'linear', rotation: 'direct3d' },
} as const satisfies Record<string, Modes>;

export function createState(fields: Partial<MixState>): MixState {
  return stateWith(v.parse(stateSchema, fields));
}

/** A copy, with changes. */
export function stateWith(state: MixState, changes?: Partial<MixState>): MixState {
  return Object.assign(new UniformState(), state, changes);
}

/**
 * Gives all states one shape, in which the numbers are floats from the start. Where states of many shapes have played,
 * the engine puts each time and weight on the heap.
 */
class UniformState implements MixState {
  set: MixState['set'] = '';
  link: MixState['link'] = undefined;
  enabled = true;
  time = NaN;
  weight = NaN;
  speed = NaN;
  loop = true;
  range: MixState['range'] = undefined;
  priority: MixState['priority'] = 'low';
  mask: MixState['mask'] = undefined;
  base: MixState['base'] = undefined;
}

/** Checks parsed JSON, and fills in the defaults. */
export function parseMix(json: unknown): Mix {
  if (!isJsonObject(json)) throw new MixError(t('A mix is a JSON object, such as {"states": [{"set": "Walk"}]}.'));
  if (typeof json.version === 'number' && json.version > MIX_VERSION) {
    throw new MixError(
      t(
        'The mix has version {0}, but only version {1} is known here. Update the X File Tools extension to open it.',
        json.version,
        MIX_VERSION,
      ),
    );
  }
  const result = v.safeParse(mixSchema, json, { abortEarly: true });
  if (!result.success) throw new MixError(explained(result.issues[0]));
  return { ...result.output, states: result.output.states.map((state) => stateWith(state)) };
}

function explained(issue: v.GenericIssue): string {
  const field = quoted(v.getDotPath(issue) ?? '');
  if (issue.expected === 'never') return t('The mix has a field {0}, which is not supported.', field);
  if (issue.input === undefined) return t('The mix lacks the field {0}.', field);
  return t('{0} in the mix is not valid. {1}.', field, printable(issue.message.replace(/^Invalid \w+: /, '')));
}
