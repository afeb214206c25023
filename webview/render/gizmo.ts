import { CylinderGeometry, Group, Mesh, Object3D, PerspectiveCamera, TorusGeometry } from 'three';
import { TransformControls, type TransformControlsMode } from 'three/addons/controls/TransformControls.js';
import type { ManualBone } from '../../core/animation/mix';
import { asManual, canBeHeld, hold, transformIn } from '../player/holding';
import type { Player } from '../player/player';
import { Grip, placeHandle } from './grip';
import type { Screen } from './joints';
import type { Orbit } from './orbit';
import type { Sight } from './sight';
import { AXIS_COLORS } from './stage';

export type GizmoMode = TransformControlsMode;

const PARTS: Record<GizmoMode, keyof ManualBone> = { rotate: 'rotation', translate: 'position', scale: 'scale' };
const ACTIVE_COLOR = '#f5b800';
/** The library's size counts in heights of the picture. This keeps the rings 120 pixels across. */
const SIZE_IN_PIXELS = 480;
/** The library's rings and shafts have this radius, which is under a pixel. */
const THIN = 0.0075;
const THICK = 0.016;

/** The handles that turn, move and scale the selected bone. What they change is held by hand in the mix. */
export class Gizmo {
  readonly group = new Group();
  /** Goes up whenever it looks different. */
  version = 0;
  private readonly controls: TransformControls;
  private readonly handle = new Object3D();
  /** What it was last drawn in, while it is on a bone. */
  private sight: Sight | undefined;
  private drag: { readonly grip: Grip; readonly name: string } | undefined;

  constructor(
    canvas: HTMLCanvasElement,
    private readonly player: Player,
    orbit: Orbit,
    onChange: () => void,
  ) {
    const controls = (this.controls = new TransformControls(new PerspectiveCamera(), canvas));
    Object.assign(controls, { mode: 'rotate', space: 'local', showE: false, enabled: false });
    controls.setColors(AXIS_COLORS[0], AXIS_COLORS[1], AXIS_COLORS[2], ACTIVE_COLOR);
    controls.getHelper().traverse(thicken);
    this.group.add(this.handle, controls.getHelper());
    this.group.renderOrder = Number.MAX_SAFE_INTEGER;
    controls.addEventListener('change', () => {
      this.version++;
      canvas.classList.toggle('over-gizmo', this.isUnderPointer);
      onChange();
    });
    controls.addEventListener('dragging-changed', () => {
      orbit.setSteerable(!controls.dragging);
      this.drag = controls.dragging ? this.pickUp() : undefined;
    });
    controls.addEventListener('objectChange', this.pose);
  }

  get mode(): GizmoMode {
    return this.controls.mode;
  }

  get isUnderPointer(): boolean {
    return this.controls.axis !== null;
  }

  setMode(mode: GizmoMode): void {
    this.controls.setMode(mode);
  }

  update(sight: Sight, { camera, height }: Screen): void {
    const { controls, handle } = this;
    const { options, pose, choices, selected } = sight;
    const isShown = options.showsGizmo && canBeHeld(pose.scene, selected) && choices.isVisible(selected);
    this.sight = isShown ? sight : undefined;
    // A drag that has lost its bone still has to end.
    controls.enabled = isShown || controls.dragging;
    if (!isShown) {
      controls.detach();
      return;
    }
    if (!this.drag) placeHandle(handle, sight, selected);
    Object.assign(controls.attach(handle), { camera, size: SIZE_IN_PIXELS / height });
    this.group.updateMatrixWorld();
  }

  private pickUp(): Gizmo['drag'] {
    if (!this.sight) return undefined;
    const { pose, bound, selected } = this.sight;
    this.player.pause();
    const grip = new Grip(this.sight, selected, transformIn(pose.scene, bound, selected));
    return { grip, name: pose.scene.frames[selected].name };
  }

  private readonly pose = (): void => {
    const transform = this.drag?.grip.transformFor(this.handle);
    const part = PARTS[this.mode];
    if (this.drag && transform?.every(Number.isFinite)) {
      hold(this.player, this.drag.name, { [part]: asManual(transform)[part] });
    }
  };
}

function thicken(object: Object3D): void {
  const geometry: unknown = object instanceof Mesh && object.geometry;
  const isRing = geometry instanceof TorusGeometry && geometry.parameters.tube === THIN;
  const isShaft = geometry instanceof CylinderGeometry && geometry.parameters.radiusTop === THIN;
  if (!isRing && !isShaft) return;
  const { position, normal } = geometry.attributes;
  for (const [i, outwards] of normal.array.entries()) position.array[i] += outwards * (THICK - THIN);
}
