import type { BoundMix } from '../../core/animation/binding';
import { NO_FRAME, type Scene } from '../../core/scene/scene';
import type { FrameChoices } from '../frame-choices';
import type { Session } from '../session';
import { affordable } from './budget';
import { triangleAt } from './face-picking';
import { Gizmo } from './gizmo';
import { boneAt, frameAt, jointsOf, type Point, type Screen } from './joints';
import { Orbit, type Side, SIDES } from './orbit';
import { Overlay } from './overlay';
import { Painter } from './painter';
import { listenForPicks } from './picker';
import { pictureOf } from './picture';
import { type Framing, optionsOf, type SavedView, type ViewOptions } from './saved-view';
import { type Sight, Sights } from './sight';
import { frame, stageMatrix } from './stage';
import { bestDirection } from './viewpoint';
import { Watch } from './watch';

const UNFRAMED: Framing = { centre: [0, 0, 0], radius: 1, floor: 0, isZUp: false };

/** The picture of a scene, and the choices of how to look at it. It draws when asked to, if anything has changed. */
export class Viewport {
  options: ViewOptions;
  scene: Scene | undefined;
  readonly choices: FrameChoices;
  readonly gizmo: Gizmo;
  private readonly painter: Painter;
  private readonly captions = new Overlay();
  private readonly orbit: Orbit;
  private framing: Framing;
  private sights: Sights | undefined;
  /** A new one makes the next `draw` paint, whatever has changed. */
  private watch = new Watch();

  /** Throws if there is no WebGL. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly session: Session,
    saved: SavedView | undefined,
    onChange: () => void,
  ) {
    this.choices = session.choices;
    this.orbit = new Orbit(canvas, onChange);
    this.gizmo = new Gizmo(canvas, session.player, this.orbit, onChange);
    this.painter = new Painter(canvas, session.textures, this.gizmo.group);
    this.options = optionsOf(saved);
    this.framing = saved?.framing ?? UNFRAMED;
    if (saved) this.orbit.restore(saved);
    listenForPicks(canvas, { frameAt: this.frameAt.bind(this), click: this.click.bind(this) });
    const repaint = (): void => {
      this.watch = new Watch();
      onChange();
    };
    new ResizeObserver(repaint).observe(canvas);
    canvas.addEventListener('webglcontextlost', repaint);
    canvas.addEventListener('webglcontextrestored', repaint);
  }

  /** Goes over the canvas. */
  get overlay(): HTMLElement {
    return this.captions.element;
  }

  get saved(): SavedView | undefined {
    const { framing, options } = this;
    return framing === UNFRAMED ? undefined : { ...this.orbit.saved, framing, ...options };
  }

  /** A sentence about what is not drawn, if the scene is too large. */
  get omission(): string | undefined {
    return this.sights?.drawn.omission;
  }

  get hasOnlySkeleton(): boolean {
    return this.sights?.hasFaces === false;
  }

  get isZUp(): boolean {
    return this.framing.isZUp;
  }

  get hasLostContext(): boolean {
    return this.painter.hasLostContext;
  }

  setScene(scene: Scene): void {
    this.scene = scene;
    this.sights = new Sights(affordable(scene, this.painter.budget), this.session.player, this.choices);
    if (this.framing === UNFRAMED && (scene.frames.length > 0 || this.sights.hasFaces)) this.lookAfresh();
  }

  change(options: Partial<ViewOptions>): void {
    this.options = { ...this.options, ...options };
  }

  toggle(option: keyof ViewOptions): void {
    this.change({ [option]: !this.options[option] });
  }

  toggleZUp(): void {
    this.lookAfresh(!this.isZUp);
  }

  fit(): void {
    this.reframe(this.isZUp);
    this.orbit.fit();
  }

  lookFrom(side: Side): void {
    this.reframe(this.isZUp);
    this.orbit.fit(SIDES[side]);
  }

  draw(): void {
    const { sight, screen, orbit, gizmo } = this;
    const { width, height } = screen;
    if (!sight || width === 0 || height === 0) return;
    const versions = [this.session.textures.version, orbit.version, gizmo.version];
    if (!this.watch.seesChange(sight, ...versions, width, height, devicePixelRatio)) return;
    orbit.prepare(width / height);
    gizmo.update(sight, screen);
    this.painter.paint(sight, this.framing, screen);
    this.captions.update(sight, screen, orbit.version);
  }

  /** Frees GPU memory while the picture is not seen. */
  release(): void {
    this.painter.release();
    this.watch = new Watch();
  }

  picture(): Promise<Uint8Array> {
    this.watch = new Watch();
    this.draw();
    return pictureOf(this.canvas, this.overlay);
  }

  private get sight(): Sight | undefined {
    return this.sights?.now(this.options, stageMatrix(this.framing));
  }

  private get screen(): Screen {
    return { camera: this.orbit.lens, width: this.canvas.clientWidth, height: this.canvas.clientHeight };
  }

  /** Bones can only be picked while they are drawn. */
  private frameAt(point: Point): number {
    const { sight } = this;
    if (!sight?.options.showsSkeleton) return NO_FRAME;
    const joints = jointsOf(sight, this.screen);
    const frame = frameAt(joints, point, sight.selected);
    return frame === NO_FRAME ? boneAt(joints, sight.pose.scene.frames, point) : frame;
  }

  private click(point: Point): void {
    const { sight, choices } = this;
    const { revealer } = this.session;
    if (!sight) return;
    const frame = this.frameAt(point);
    const hit = frame === NO_FRAME ? triangleAt(point, sight, this.screen) : undefined;
    choices.select(sight.options.showsSkeleton ? frame : choices.selected);
    if (frame !== NO_FRAME) revealer.frame(frame);
    else if (hit) revealer.face(hit.mesh, hit.triangle);
  }

  private lookAfresh(isZUp?: boolean): void {
    this.reframe(isZUp);
    const { sight } = this;
    if (sight) this.orbit.fit(bestDirection(sight.pose, sight.toStage));
  }

  private reframe(isZUp: boolean | undefined): void {
    if (!this.sights) return;
    const { bound, drawn } = this.sights;
    const shown: BoundMix = this.options.showsRestPose ? { ...bound, states: [], manual: [] } : bound;
    this.framing = frame(drawn.scene, shown, isZUp);
  }
}
