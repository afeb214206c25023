// The loaders, and the words for what they do about a finding.
import { t, translate } from '../l10n';
import { allOf } from '../wording';

export const LOADERS = ['d3dx', 'assimp', 'irrlicht'] as const;

export type Loader = (typeof LOADERS)[number];

export const LOADER_LABELS: Record<Loader, string> = { d3dx: 'Direct3D', assimp: 'assimp', irrlicht: 'Irrlicht' };

export interface Effect {
  readonly outcome: 'refuses' | 'suffers' | 'copes';
  /** In English. It follows the loader's name, and starts with a verb whose plural is regular: "drops this animation". */
  readonly phrase: string;
}

/** A loader is left out where it is not known what it does. */
export type Effects = Partial<Record<Loader, Effect>>;

export function refuses(phrase: string): Effect {
  return { outcome: 'refuses', phrase };
}

export function suffers(phrase: string): Effect {
  return { outcome: 'suffers', phrase };
}

export function copes(phrase: string): Effect {
  return { outcome: 'copes', phrase };
}

export const REFUSES = refuses('refuses the file');
export const CRASHES = refuses('will crash');
export const LOADS = copes('loads it');
export const PLAYS = copes('plays it');
export const DROPS_ANIMATION = suffers('drops this animation');
export const LOSES_MESH = suffers('loses the mesh');
export const STOPS = suffers('stops reading here');

export function isRefusal(effects: Effects | undefined, loader: Loader): boolean {
  return effects?.[loader]?.outcome === 'refuses';
}

/** "Direct3D drops this animation; assimp and Irrlicht play it." Empty if nothing is known of the `targets`. */
export function describeEffects(effects: Effects, targets: readonly Loader[]): string {
  const byPhrase = new Map<string, string[]>();
  for (const loader of LOADERS) {
    const phrase = targets.includes(loader) ? effects[loader]?.phrase : undefined;
    if (phrase) byPhrase.set(phrase, [...(byPhrase.get(phrase) ?? []), LOADER_LABELS[loader]]);
  }
  const clauses = [...byPhrase].map(([english, labels]) => {
    const phrase = translate(english);
    return `${allOf(labels)} ${labels.length === 1 ? phrase : inPlural(phrase)}`;
  });
  return clauses.length > 0
    ? t(
        '{0}.',
        clauses.reduce((first, next) => t('{0}; {1}', first, next)),
      )
    : '';
}

/** It leaves Japanese and Chinese as they are. */
function inPlural(phrase: string): string {
  return phrase.replace(/^\w+/, (verb) => verb.replace(/ies$/, 'y').replace(/s$/, ''));
}
