import { t } from '../l10n';
import { cached } from '../memo';
import { allOf, quoted } from '../wording';

const NAMES_LISTED = 5;

/** Each takes the list of the names that it concerns. */
const WORDINGS = {
  shear: (names) =>
    t('glTF has no shear, so each of these frames became two nodes that give the same shape: {0}.', names),
  shearedKeys: (names) => t('glTF has no shear, so it is left out of the matrix keys of these sets: {0}.', names),
  perspective: (names) =>
    t('glTF has no perspective, so the fourth column of the matrix counts as 0, 0, 0, 1 for these frames: {0}.', names),
  changingMirror: (names) =>
    t('Keys switch the mirroring of these frames, and glTF then shows the other side of their faces: {0}.', names),
  flippingLinks: (names) =>
    t(
      'Linked keys change the sign of the scale of these mirrored frames, so their motion is only approximated: {0}.',
      names,
    ),
  negativeWeights: (names) => t('glTF has no negative skin weights, so they are left out of these meshes: {0}.', names),
  manyInfluences: (names) =>
    t(
      'These meshes have vertices with more than four bones. All are exported, but some engines use only the strongest four: {0}.',
      names,
    ),
  missingBones: (names) => t('These bones name no frame, and are left out: {0}.', names),
  emptyMeshes: (names) => t('These meshes have no faces, and are left out: {0}.', names),
  sphereMaps: (names) => t('glTF has no sphere maps, so these are left out: {0}.', names),
  invisibleMaterials: (names) =>
    t('These materials have an alpha of 0, and are made opaque as in the preview: {0}.', names),
  blackMaterials: (names) => t('These materials would be all black, and are made white as in the preview: {0}.', names),
  emptySets: (names) => t('These sets move no frame of the model, and are left out: {0}.', names),
  missingTargets: (names) => t('The model has no frames with these names, so their keys are left out: {0}.', names),
  guessedRates: (names) =>
    t(
      'These sets have no AnimTicksPerSecond and their keys look like frame numbers, so they play at 25 ticks a second: {0}.',
      names,
    ),
} satisfies Record<string, (names: string) => string>;

type Topic = keyof typeof WORDINGS;

/** What the export approximates or leaves out. However many objects a topic concerns, it makes one sentence. */
export class Notes {
  private readonly names = new Map<Topic, Set<string>>();
  private readonly textures: string[] = [];

  add(topic: Topic, name: string): void {
    cached(this.names, topic, () => new Set()).add(name);
  }

  addLostTexture(name: string, reason: string): void {
    this.textures.push(t('The texture {0} is left out. {1}', quoted(name), reason));
  }

  worded(): string[] {
    return [...this.textures, ...Array.from(this.names, ([topic, names]) => WORDINGS[topic](listed([...names])))];
  }
}

function listed(names: readonly string[]): string {
  const shown = names.slice(0, NAMES_LISTED).map((name) => (name ? quoted(name) : t('(no name)')));
  return allOf(names.length > shown.length ? [...shown, t('{0} more', names.length - shown.length)] : shown);
}
