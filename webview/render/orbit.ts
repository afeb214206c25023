import { type Camera, MathUtils, OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import type { SavedView } from './saved-view';

const FIELD_OF_VIEW = 35;
const HALF_FIELD = MathUtils.degToRad(FIELD_OF_VIEW / 2);
/** Less than the lean of the top view, so that a drag up to the pole does not end in it. */
const STRAIGHT = 1e-6;
const KEY_TURN = Math.PI / 24;
const KEY_PAN_PIXELS = 20;
const KEY_ZOOM = 0.85;
const ARROWS: Partial<Record<string, readonly [number, number]>> = {
  ArrowLeft: [1, 0],
  ArrowRight: [-1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

/** Where on the stage the camera stands for each straight view. The top leans a hair, so that the front is below. */
export const SIDES = { front: new Vector3(0, 0, 1), side: new Vector3(1, 0, 0), top: new Vector3(0, 1, 1e-5) };

export type Side = keyof typeof SIDES;

type SavedCamera = Pick<SavedView, 'eye' | 'target'>;

/** The camera on the stage, steered by pointer or keyboard. */
export class Orbit {
  /** Goes up whenever the camera moves. */
  version = 0;
  private readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
  private readonly straightCamera = new OrthographicCamera();
  private readonly controls: OrbitControls;

  constructor(canvas: HTMLCanvasElement, onChange: () => void) {
    this.camera.position.z = 1;
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.zoomToCursor = true;
    this.controls.minDistance = 1e-3;
    this.controls.maxDistance = 1e3;
    this.controls.addEventListener('change', () => {
      this.version++;
      onChange();
    });
    canvas.addEventListener('keydown', (event) => {
      if (!event.ctrlKey && !event.metaKey && !event.altKey && this.steer(event)) event.preventDefault();
    });
  }

  get saved(): SavedCamera {
    return { eye: this.camera.position.toArray(), target: this.controls.target.toArray() };
  }

  /** What the picture is seen through. `prepare` brings it up to date. */
  get lens(): Camera {
    return this.isStraight ? this.straightCamera : this.camera;
  }

  setSteerable(isSteerable: boolean): void {
    this.controls.enabled = isSteerable;
  }

  restore({ eye, target }: SavedCamera): void {
    this.camera.position.fromArray(eye);
    this.controls.target.fromArray(target);
    this.controls.update();
    this.version++;
  }

  /** Brings the unit sphere into view; by default, without turning. */
  fit(direction = this.camera.getWorldDirection(new Vector3()).negate()): void {
    const distance = 1 / Math.sin(HALF_FIELD);
    this.restore({ eye: direction.clone().setLength(distance).toArray(), target: [0, 0, 0] });
  }

  /** The field of view goes to the narrower side, so that what fits stays in view whatever shape the panel takes. */
  prepare(aspect: number): void {
    const { camera } = this;
    camera.aspect = aspect;
    camera.zoom = Math.min(1, aspect);
    camera.near = this.controls.getDistance() / 50;
    camera.far = camera.position.length() + 100;
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
    if (!this.isStraight) return;
    const top = (this.controls.getDistance() * Math.tan(HALF_FIELD)) / camera.zoom;
    const { straightCamera } = this;
    Object.assign(straightCamera, { left: -top * aspect, right: top * aspect, top, bottom: -top });
    Object.assign(straightCamera, { near: -camera.far, far: camera.far });
    straightCamera.position.copy(camera.position);
    straightCamera.quaternion.copy(camera.quaternion);
    straightCamera.updateProjectionMatrix();
    straightCamera.updateMatrixWorld();
  }

  /** A straight view has no perspective, until it is turned. */
  private get isStraight(): boolean {
    const { x, y, z } = this.camera.position.clone().sub(this.controls.target).normalize();
    const distanceTo = (side: Vector3): number => Math.hypot(side.x - x, side.y - y, side.z - z);
    return Object.values(SIDES).some((side) => distanceTo(side) < STRAIGHT);
  }

  private steer({ key, shiftKey }: KeyboardEvent): boolean {
    const { controls } = this;
    const arrow = ARROWS[key];
    if (arrow && shiftKey) {
      controls.pan(-arrow[0] * KEY_PAN_PIXELS, -arrow[1] * KEY_PAN_PIXELS);
    } else if (arrow) {
      controls.rotateLeft(arrow[0] * KEY_TURN);
      controls.rotateUp(arrow[1] * KEY_TURN);
    } else if (key === '+' || key === '=') controls.dollyIn(KEY_ZOOM);
    else if (key === '-') controls.dollyOut(KEY_ZOOM);
    else return false;
    return true;
  }
}
