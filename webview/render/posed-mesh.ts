import { Vector3 } from 'three';
import { paletteLength, writePalette } from '../../core/animation/palette';
import { MATRIX_SIZE, multiply, transformed } from '../../core/math/matrix';
import type { PlacedMesh } from '../../core/scene/scene';
import type { Sight } from './sight';

/** Where single vertices are on the stage, and whether they are seen. It agrees with the placing shader. */
export class PosedMesh {
  private readonly palette: Float64Array;
  private readonly sum = new Vector3();

  constructor(
    private readonly placed: PlacedMesh,
    private readonly sight: Sight,
  ) {
    const palette = (this.palette = new Float64Array(paletteLength(placed) * MATRIX_SIZE));
    writePalette(palette, placed, sight.pose);
    for (let at = 0; at < palette.length; at += MATRIX_SIZE) multiply(palette, at, sight.toStage, 0, palette, at);
  }

  /** Those of the mesh's instances that are not hidden. */
  get instances(): number[] {
    return this.placed.holders.flatMap((frame, instance) => (this.sight.choices.isVisible(frame) ? [instance] : []));
  }

  /** Moves `point`, which counts from the geometry's origin, as the file's vertex `source` moves. */
  place(point: Vector3, source: number, instance: number): Vector3 {
    const { mesh, boneFrames } = this.placed;
    const { skin } = mesh;
    this.sum.setScalar(0);
    if (!skin || skin.starts[source] === skin.starts[source + 1]) this.add(point, boneFrames.length + instance, 1);
    else {
      for (let i = skin.starts[source]; i < skin.starts[source + 1]; i++) {
        this.add(point, skin.influenceBones[i], skin.influenceWeights[i]);
      }
    }
    return point.copy(this.sum);
  }

  /** Skin goes with the bones that carry most of it. */
  isHidden(source: number): boolean {
    const { mesh, boneFrames } = this.placed;
    const { skin } = mesh;
    if (!skin) return false;
    let hidden = 0;
    for (let i = skin.starts[source]; i < skin.starts[source + 1]; i++) {
      if (!this.sight.choices.isVisible(boneFrames[skin.influenceBones[i]])) hidden += skin.influenceWeights[i];
    }
    return hidden > 0.501;
  }

  private add({ x, y, z }: Vector3, entry: number, weight: number): void {
    const { palette, sum } = this;
    sum.x += transformed(palette, entry * MATRIX_SIZE, 0, x, y, z) * weight;
    sum.y += transformed(palette, entry * MATRIX_SIZE, 1, x, y, z) * weight;
    sum.z += transformed(palette, entry * MATRIX_SIZE, 2, x, y, z) * weight;
  }
}
