import { amounts } from '../core/amounts';
import { unmatchedFrames } from '../core/animation/binding';
import type { Mix } from '../core/animation/mix';
import { objectPathAt } from '../core/format/object-path';
import { t, tn } from '../core/l10n';
import type { FromPreview } from '../core/preview-messages';
import { FRAME_NUMBER_RATE } from '../core/scene/likely-rate';
import { isBlackByMistake, isInvisible } from '../core/scene/mesh/hidden-materials';
import type { Material, Scene } from '../core/scene/scene';
import { DEFAULT_TICKS_PER_SECOND } from '../core/scene/sets';
import { parseName } from '../core/textures/paths';
import { isUnnamedTexture } from '../core/textures/picks';
import { quoted, sentences } from '../core/wording';
import type { Files } from './files/files';
import type { Model } from './files/model';
import { releaseAll } from './player/holding';
import type { Player } from './player/player';
import type { Viewport } from './render/viewport';
import { hasFaces, materialsOf } from './scene-content';
import type { Session } from './session';
import type { TextureStore } from './texture-store';

const PROBLEMS_LISTED = 3;

/** Something that the user should know about what the preview shows. */
export interface Notice {
  readonly severity: 'error' | 'warning' | 'info';
  readonly text: string;
  readonly link?: { readonly label: string } & ({ readonly message: FromPreview } | { readonly action: () => void });
}

export function noticesOf(
  { scene, files, player, textures, refusal, remark }: Session,
  view?: Pick<Viewport, 'omission' | 'options'>,
): Notice[] {
  const { model } = files.own;
  if (!model || !scene) return [];
  const materials = materialsOf(scene);
  return [
    errorNotice(model),
    warning(view?.omission),
    view?.options.showsRestPose ? info(t('Showing the rest pose only. The View tab turns that off.')) : undefined,
    warning(refusal),
    remark,
    heldNotice(player),
    glimpseNotice(player),
    ...mixNotices(player.problems),
    unmatchedNotice(scene, files, player.mix),
    companionNotice(files, player.mix),
    textureNotice(textures),
    invisibleNotice(materials.filter(isInvisible)),
    blackNotice(materials.filter(isBlackByMistake)),
    skeletonNotice(scene, files),
    player.lead?.entry.rateSource === 'guess' ? rateNotice() : undefined,
  ].filter((notice) => notice !== undefined);
}

/** Why there is nothing to see, if so. */
export function emptinessOf(scene: Scene): string | undefined {
  if (scene.frames.length > 0 || hasFaces(scene)) return undefined;
  if (scene.meshes.length > 0) return t('There is nothing to draw: no Mesh in this file has a face with an area.');
  if (scene.sets.length > 0)
    return t('This file holds only animations. The frames that they move are in another file.');
  return t('There is nothing to draw: this file has no Mesh and no Frame.');
}

function skeletonNotice(scene: Scene, files: Files): Notice | undefined {
  if (scene.frames.length === 0 || hasFaces(scene)) return undefined;
  const link = { label: t('Choose the model…'), message: { type: 'pickCompanion', role: 'model' } } as const;
  const text = t('This file has no faces to draw, so its frames are shown.');
  return { severity: 'info', text, link: files.isAnimationOnly ? link : undefined };
}

function heldNotice(player: Player): Notice | undefined {
  const count = Object.keys(player.mix.manual).length;
  if (count === 0) return undefined;
  const link = { label: t('Release'), action: releaseAll.bind(undefined, player) };
  return { severity: 'info', text: tn(count, '{0} bone is held by hand.', '{0} bones are held by hand.'), link };
}

function glimpseNotice(player: Player): Notice | undefined {
  if (!player.isGlimpsing || !player.lead) return undefined;
  const link = { label: t('Back to the mix'), action: player.endGlimpse.bind(player) };
  return { severity: 'info', text: t('Showing {0} alone.', quoted(player.lead.name)), link };
}

function rateNotice(): Notice {
  return info(
    t(
      'No AnimTicksPerSecond, and the key times look like frame numbers. Playing {0} ticks a second; Direct3D would play {1}.',
      FRAME_NUMBER_RATE,
      DEFAULT_TICKS_PER_SECOND,
    ),
  );
}

function errorNotice({ errors, document, showsLastGood }: Model): Notice | undefined {
  const first = errors.at(0);
  if (!first) return undefined;
  const [start, end] = [first.start, first.end].map((offset) => document.lines.positionAt(offset));
  const label = document.isBinary
    ? objectPathAt(document, first.start) || t('Problems')
    : t('Line {0}', start.line + 1);
  const more = errors.length > 1 ? tn(errors.length - 1, '({0} more error)', '({0} more errors)') : undefined;
  const text = sentences(first.message, more, showsLastGood ? t('Showing the last good version.') : undefined);
  return { severity: 'error', text, link: { label, message: { type: 'reveal', start, end } } };
}

function info(text: string): Notice {
  return { severity: 'info', text };
}

function warning(text: string | undefined): Notice | undefined {
  return text === undefined ? undefined : { severity: 'warning', text };
}

function mixNotices(problems: readonly string[]): (Notice | undefined)[] {
  const left = problems.length - PROBLEMS_LISTED;
  const more =
    left > 0
      ? tn(
          left,
          'The mix has {0} more problem, to be shown once these are mended.',
          'The mix has {0} more problems, to be shown once these are mended.',
        )
      : undefined;
  return [...problems.slice(0, PROBLEMS_LISTED), more].map(warning);
}

function unmatchedNotice(scene: Scene, files: Files, mix: Mix): Notice | undefined {
  for (const { file } of mix.links) {
    const linked = files.companion(file)?.model?.scene;
    const count = linked ? unmatchedFrames(scene, linked).length : 0;
    if (count > 0)
      return warning(t('{0} moves {1} that the model lacks. See the Mix tab.', quoted(file), amounts.frames(count)));
  }
  return undefined;
}

function companionNotice(files: Files, mix: Mix): Notice | undefined {
  for (const file of files.pathsIn(mix)) {
    const error = files.companion(file)?.model?.errors.find(({ code }) => code !== 'header-invalid');
    if (error) return { severity: 'warning', text: t('{0} has an error: {1}', quoted(file), error.message) };
  }
  return undefined;
}

function textureNotice({ problems: failed }: TextureStore): Notice | undefined {
  if (failed.length === 0) return undefined;
  const [[name, problem]] = failed;
  const fileName = parseName(name).parts.at(-1) ?? name;
  const isNamed = [name, fileName].some((each) => problem.includes(quoted(each)));
  const subject = isUnnamedTexture(name) || isNamed ? '' : `${quoted(name)}: `;
  const more = failed.length > 1 ? tn(failed.length - 1, '({0} more texture)', '({0} more textures)') : undefined;
  const link = { label: t('Choose image…'), message: { type: 'pickTexture', name } } as const;
  return { severity: 'warning', text: sentences(subject + problem, more), link };
}

function invisibleNotice(materials: readonly Material[]): Notice | undefined {
  if (materials.length === 0) return undefined;
  return info(
    tn(
      materials.length,
      '{1} has alpha 0, which a game may not draw at all. Shown opaque here.',
      '{0} materials have alpha 0, which a game may not draw at all. Shown opaque here.',
      subjectOf(materials[0]),
    ),
  );
}

function blackNotice(materials: readonly Material[]): Notice | undefined {
  if (materials.length === 0) return undefined;
  return info(
    tn(
      materials.length,
      '{1} has a black colour, which hides any texture in a game. Shown white here.',
      '{0} materials have a black colour, which hides any texture in a game. Shown white here.',
      subjectOf(materials[0]),
    ),
  );
}

function subjectOf({ name }: Material): string {
  return name ? t('Material {0}', quoted(name)) : t('A material');
}
