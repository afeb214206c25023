import { t } from '../l10n';
import { attach } from '../scene/assembly';
import { frameNamed } from '../scene/frame-names';
import { NO_FRAME, type Scene } from '../scene/scene';
import { quoted } from '../wording';
import type { Mix } from './mix';

/** The scene of a file that a mix names, or why there is none. */
export type OpenFile = (file: string) => Scene | string;

/** All that a mix needs from other files. */
export interface Assembly {
  /** The model with its attachments. */
  readonly scene: Scene;
  readonly links: readonly (Scene | undefined)[];
  readonly problems: readonly string[];
}

const MOST_FRAMES = 1_000_000;

export function filesOf({ links, attachments }: Mix): string[] {
  return [...new Set([...links, ...attachments].map(({ file }) => file))];
}

export function assemble(model: Scene, mix: Mix, open: OpenFile): Assembly {
  const problems = new Set<string>();
  function sceneIn(file: string): Scene | undefined {
    const opened = open(file);
    if (typeof opened !== 'string') return opened;
    problems.add(t('The mix needs the file {0}. {1}', quoted(file), opened));
    return undefined;
  }

  const links = mix.links.map(({ file }) => sceneIn(file));
  let scene = model;
  for (const { file, frame: name } of mix.attachments) {
    const part = sceneIn(file);
    const frame = frameNamed(scene, name);
    if (frame === NO_FRAME) {
      problems.add(
        t('The mix attaches {0} to the frame {1}, which the model does not have.', quoted(file), quoted(name)),
      );
    } else if (part && scene.frames.length + part.frames.length > MOST_FRAMES) {
      problems.add(
        t('The mix attaches {0}, which would take the model past the limit of a million frames.', quoted(file)),
      );
    } else if (part) {
      scene = attach(scene, { scene: part, file: file.replaceAll('\\', '/') }, frame);
    }
  }
  return { scene, links, problems: [...problems] };
}
