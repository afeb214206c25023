import { t } from '../../core/l10n';
import { memo } from '../../core/memo';
import type { Frame } from '../../core/scene/scene';
import { printable } from '../../core/wording';
import { bonesOf } from './counts';
import { type Joint, jointOf, jointsOf, type Screen } from './joints';
import type { Sight } from './sight';
import { marksSelection } from './skeleton';

/** A name beside a joint. Its box is in CSS pixels. */
export interface Label {
  readonly text: string;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly isSelected: boolean;
}

// As in view.css.
const LABEL_HEIGHT = 14;
const LABEL_PADDING = 3;
const FONT_SIZE = 11;

const GAP = 7;
/** Kept free around a label, so that the model can still be seen between them. */
const AIR = 4;
const MOST_LABELS = 40;
const MOST_TRIED = 2000;
const LONGEST_NAME = 32;

/** As many names as fit without covering each other: the selected frame's first, then the bones'. */
export function labelsOf(sight: Sight, screen: Screen): Label[] {
  const { pose, options } = sight;
  const selected = marksSelection(sight) ? jointOf(sight.selected, sight, screen) : undefined;
  const labels = selected ? [labelAt(selected, sight, screen)] : [];
  if (!options.showsNames) return labels;
  const bones = bonesOf(pose.scene);
  const joints = jointsOf(sight, screen).sort((a, b) => Number(bones.has(b.frame)) - Number(bones.has(a.frame)));
  for (const joint of joints.slice(0, MOST_TRIED)) {
    if (labels.length === MOST_LABELS) break;
    if (pose.scene.frames[joint.frame].name === '') continue;
    const label = labelAt(joint, sight, screen);
    if (!labels.some((other) => overlap(label, other))) labels.push(label);
  }
  return labels;
}

function labelFont(): string {
  return `${FONT_SIZE}px ${getComputedStyle(document.body).fontFamily}`;
}

/** On the side away from the middle, where the body usually is, if there is room. */
function labelAt({ frame, x, y }: Joint, { pose, selected }: Sight, screen: Screen): Label {
  const { text, width } = captionOf(pose.scene.frames[frame]);
  const isLeft = x + GAP + width > screen.width || (x < screen.width / 2 - GAP && x - GAP - width > 0);
  const left = Math.max(0, isLeft ? x - GAP - width : x + GAP);
  return {
    text,
    left: Math.round(left),
    top: Math.round(y - LABEL_HEIGHT / 2),
    width,
    isSelected: frame === selected,
  };
}

function overlap(a: Label, b: Label): boolean {
  return (
    Math.abs(a.top - b.top) < LABEL_HEIGHT + AIR && a.left < b.left + b.width + AIR && b.left < a.left + a.width + AIR
  );
}

let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

/** The names of a rig tend to start alike, so a long one loses its start. */
const captionOf = memo(({ name }: Frame): Pick<Label, 'text' | 'width'> => {
  const text = printable(name.length > LONGEST_NAME ? `…${name.slice(1 - LONGEST_NAME)}` : name) || t('Unnamed frame');
  if (ruler === undefined) {
    ruler = new OffscreenCanvas(1, 1).getContext('2d');
    if (ruler) ruler.font = labelFont();
  }
  return { text, width: Math.ceil(ruler?.measureText(text).width ?? 0) + 2 * LABEL_PADDING };
});
