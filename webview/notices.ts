import { unmatchedFrames } from '../core/animation/binding';
import type { Mix } from '../core/animation/mix';
import { objectPathAt } from '../core/format/object-path';
import { t } from '../core/l10n';
import { type FromPreview, isUnnamedTexture } from '../core/preview-messages';
import { FRAME_NUMBER_RATE } from '../core/scene/likely-rate';
import { isBlackByMistake, isInvisible } from '../core/scene/mesh/hidden-materials';
import type { Material, Scene } from '../core/scene/scene';
import { DEFAULT_TICKS_PER_SECOND } from '../core/scene/sets';
import { counted, quoted } from '../core/wording';
import type { Files } from './files/files';
import type { Model } from './files/model';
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
    view?.options.showsRestPose ? REST_POSE_NOTICE : undefined,
    warning(refusal),
    remark,
    glimpseNotice(player),
    ...mixNotices(player.problems),
    unmatchedNotice(scene, files, player.mix),
    companionNotice(files, player.mix),
    textureNotice(textures),
    materialNotice(materials.filter(isInvisible), 'alpha 0, which a game may not draw at all. Shown opaque here.'),
    materialNotice(
      materials.filter(isBlackByMistake),
      'a black colour, which hides any texture in a game. Shown white here.',
    ),
    skeletonNotice(scene, files),
    player.lead?.entry.rateSource === 'guess' ? RATE_NOTICE : undefined,
  ].filter((notice) => notice !== undefined);
}

/** Why there is nothing to see, if so. */
export function emptinessOf(scene: Scene): string | undefined {
  if (scene.frames.length > 0 || hasFaces(scene)) return undefined;
  if (scene.meshes.length > 0) return 'There is nothing to draw: no Mesh in this file has a face with an area.';
  if (scene.sets.length > 0) return 'This file holds only animations. The frames that they move are in another file.';
  return 'There is nothing to draw: this file has no Mesh and no Frame.';
}

function skeletonNotice(scene: Scene, files: Files): Notice | undefined {
  if (scene.frames.length === 0 || hasFaces(scene)) return undefined;
  const link = { label: 'Choose the model…', message: { type: 'pickCompanion', role: 'model' } } as const;
  const text = 'This file has no faces to draw, so its frames are shown.';
  return { severity: 'info', text, link: files.isAnimationOnly ? link : undefined };
}

function glimpseNotice(player: Player): Notice | undefined {
  if (!player.isGlimpsing || !player.lead) return undefined;
  const link = { label: t('Back to the mix'), action: player.endGlimpse.bind(player) };
  return { severity: 'info', text: t('Showing {0} alone.', quoted(player.lead.name)), link };
}

const REST_POSE_NOTICE: Notice = { severity: 'info', text: 'Showing the rest pose only. The View tab turns that off.' };

const RATE_NOTICE: Notice = {
  severity: 'info',
  text:
    `No AnimTicksPerSecond, and the key times look like frame numbers. Playing ${FRAME_NUMBER_RATE} ticks a second; ` +
    `Direct3D would play ${DEFAULT_TICKS_PER_SECOND}.`,
};

function errorNotice({ errors, document, showsLastGood }: Model): Notice | undefined {
  const first = errors.at(0);
  if (!first) return undefined;
  const [start, end] = [first.start, first.end].map((offset) => document.lines.positionAt(offset));
  const label = document.isBinary ? objectPathAt(document, first.start) || 'Problems' : `Line ${start.line + 1}`;
  const more = errors.length > 1 ? ` (${counted(errors.length - 1, 'more error')})` : '';
  const text = first.message + more + (showsLastGood ? ' Showing the last good version.' : '');
  return { severity: 'error', text, link: { label, message: { type: 'reveal', start, end } } };
}

function warning(text: string | undefined): Notice | undefined {
  return text === undefined ? undefined : { severity: 'warning', text };
}

function mixNotices(problems: readonly string[]): (Notice | undefined)[] {
  const left = problems.length - PROBLEMS_LISTED;
  const more =
    left > 0 ? `The mix has ${counted(left, 'more problem')}, to be shown once these are mended.` : undefined;
  return [...problems.slice(0, PROBLEMS_LISTED), more].map(warning);
}

function unmatchedNotice(scene: Scene, files: Files, mix: Mix): Notice | undefined {
  for (const { file } of mix.links) {
    const linked = files.companion(file)?.model?.scene;
    const count = linked ? unmatchedFrames(scene, linked).length : 0;
    if (count > 0)
      return warning(`${quoted(file)} moves ${counted(count, 'frame')} that the model lacks. See the Mix tab.`);
  }
  return undefined;
}

function companionNotice(files: Files, mix: Mix): Notice | undefined {
  for (const file of files.pathsIn(mix)) {
    const error = files.companion(file)?.model?.errors.find(({ code }) => code !== 'header-invalid');
    if (error) return { severity: 'warning', text: `${quoted(file)} has an error: ${error.message}` };
  }
  return undefined;
}

function textureNotice({ problems: failed }: TextureStore): Notice | undefined {
  if (failed.length === 0) return undefined;
  const [[name, problem]] = failed;
  const subject = isUnnamedTexture(name) || problem.includes(quoted(name)) ? '' : `${quoted(name)}: `;
  const more = failed.length > 1 ? ` (${counted(failed.length - 1, 'more texture')})` : '';
  const link = { label: 'Choose image…', message: { type: 'pickTexture', name } } as const;
  return { severity: 'warning', text: subject + problem + more, link };
}

function materialNotice(materials: readonly Material[], trait: string): Notice | undefined {
  if (materials.length === 0) return undefined;
  const [{ name }] = materials;
  const one = name ? `Material ${quoted(name)} has` : 'A material has';
  return { severity: 'info', text: `${materials.length > 1 ? `${materials.length} materials have` : one} ${trait}` };
}
