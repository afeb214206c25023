import { type BufferGeometry, type Object3D, Scene as Stage, WebGLRenderer } from 'three';
import type { TextureStore } from '../texture-store';
import { BUDGET, type Budget } from './budget';
import { drawGrid } from './grid';
import type { Screen } from './joints';
import { Lines } from './lines';
import { Meshes } from './meshes';
import { Rig } from './rig';
import type { Framing } from './saved-view';
import type { Sight } from './sight';
import { TABLE_WIDTH } from './table';
import { Watch } from './watch';

/** All that is drawn with WebGL. Each part only redoes the steps whose inputs have changed. */
export class Painter {
  private readonly renderer: WebGLRenderer;
  private readonly stage = new Stage();
  private readonly grid = new Lines();
  private readonly gridWatch = new Watch();
  private readonly meshes: Meshes;
  private readonly rig = new Rig();

  /** Throws if there is no WebGL. */
  constructor(
    private readonly canvas: HTMLCanvasElement,
    textures: TextureStore,
    gizmo: Object3D,
  ) {
    // Transparent, so that the theme's background shows through.
    this.renderer = new WebGLRenderer({ canvas, antialias: true, alpha: true });
    // Of two faces in one plane, the later in the file wins, as in a game.
    this.renderer.setOpaqueSort(() => 0);
    this.stage.matrixWorldAutoUpdate = false;
    this.meshes = new Meshes(textures);
    this.stage.add(this.meshes.group, this.grid.object, this.rig.group, gizmo);
  }

  get hasLostContext(): boolean {
    return this.renderer.getContext().isContextLost();
  }

  get budget(): Budget {
    return { ...BUDGET, tableCells: TABLE_WIDTH * this.renderer.capabilities.maxTextureSize };
  }

  paint(sight: Sight, framing: Framing, screen: Screen): void {
    const { canvas, renderer, grid, meshes, rig } = this;
    grid.object.visible = sight.options.showsGrid;
    if (grid.object.visible && this.gridWatch.seesChange(framing)) drawGrid(grid, framing);
    meshes.update(sight);
    rig.update(sight);
    rig.setSize(screen.width, screen.height);
    const width = Math.round(screen.width * devicePixelRatio);
    const height = Math.round(screen.height * devicePixelRatio);
    if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
    renderer.render(this.stage, screen.camera);
  }

  /** Frees all but the images, which are the store's. three uploads it again for the next picture. */
  release(): void {
    this.stage.traverse((object) => {
      if ('geometry' in object) (object.geometry as BufferGeometry).dispose();
    });
    this.meshes.release();
    this.renderer.setSize(1, 1, false);
  }
}
