import { NO_FRAME } from '../../core/scene/scene';
import type { Point } from './joints';

/** A press that moves farther than this many pixels turns the camera. */
const LONGEST_CLICK = 4;

export interface Pickable {
  frameAt(point: Point): number;
  click(point: Point): void;
}

/** Tells clicks from drags, and shows where a bone can be clicked. */
export function listenForPicks(canvas: HTMLCanvasElement, picture: Pickable): void {
  const pointOf = ({ offsetX, offsetY }: MouseEvent): Point => ({ x: offsetX, y: offsetY });
  let press: MouseEvent | undefined;
  // A press on the gizmo is meant for it, unless it is on a bone too.
  const isOnGizmo = (event: MouseEvent): boolean =>
    canvas.classList.contains('over-gizmo') && picture.frameAt(pointOf(event)) === NO_FRAME;
  canvas.addEventListener('pointerdown', (event) => (press = isOnGizmo(event) ? undefined : event));
  canvas.addEventListener('pointermove', (event) => {
    if (press && Math.hypot(event.x - press.x, event.y - press.y) > LONGEST_CLICK) press = undefined;
    canvas.classList.toggle('over-joint', event.buttons === 0 && picture.frameAt(pointOf(event)) !== NO_FRAME);
  });
  canvas.addEventListener('click', (event) => {
    if (press) picture.click(pointOf(event));
  });
}
