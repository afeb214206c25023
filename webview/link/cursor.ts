import { isBroken } from '../../core/checks/check';
import type { Spot } from '../../core/pointing/spot';
import type { Cursor } from '../../core/preview-messages';
import { frameMovedAs } from '../../core/scene/frame-names';
import { type Mesh, NO_FRAME, type Scene } from '../../core/scene/scene';
import type { Files } from '../files/files';
import type { Part } from '../files/parts';
import type { FrameChoices, Mark } from '../frame-choices';
import type { Player } from '../player/player';

/** Shows what the editor's cursor is on. */
export class CursorFollower {
  isOn = true;
  private cursor: Cursor | undefined;
  private hasMoved = false;
  /** The key that the cursor was last seen on. */
  private key: Spot['key'];

  constructor(
    private readonly files: Files,
    private readonly player: Player,
    private readonly choices: FrameChoices,
  ) {}

  setOn(isOn: boolean): void {
    this.isOn = isOn;
    if (isOn) return;
    this.forget();
    this.player.endGlimpse();
    this.choices.setMark(undefined);
  }

  moveTo(cursor: Cursor): void {
    if (!this.isOn) return;
    this.cursor = cursor;
    this.hasMoved = true;
  }

  /** For when the picture takes the lead. Nothing follows until the user moves the cursor again. */
  forget(): void {
    this.cursor = undefined;
  }

  update(isNewScene: boolean): void {
    const { cursor, hasMoved, files, player, choices } = this;
    const scene = files.assembly?.scene;
    const model = cursor && files.modelOf(cursor.file);
    if (!model || !scene || !(hasMoved || isNewScene)) return;
    this.hasMoved = false;
    const { document } = model;
    const offset = document.lines.offsetAt(cursor.position);
    // Half-typed values may be read as those of another row.
    if (model.showsLastGood && isBroken(document.pieces[document.pieceIndexAt(offset)])) return;

    const spot = model.spotAt(offset);
    // An edit alone does not take back a playhead that the user has moved, or a mix that was played again.
    if (hasMoved || (player.isGlimpsing && spot.key?.tick !== this.key?.tick)) this.showKey(cursor, spot);
    this.key = spot.key;
    const isLinked = spot.key !== undefined && player.isGlimpsing && cursor.file !== undefined;
    const part = isLinked ? undefined : files.parts.find(({ file }) => file === cursor.file);
    const frame = frameOf(spot, scene, part);
    if (hasMoved && frame !== NO_FRAME) choices.select(frame);
    // Stripes would hide what an edit does to a material, as with the colour picker.
    const marked = hasMoved ? spot : { ...spot, materials: undefined };
    choices.setMark(markOf(marked, scene, part, frame !== NO_FRAME && frame === choices.selected));
  }

  private showKey({ file }: Cursor, { key }: Spot): void {
    const entry = key && this.player.entriesIn(file).at(key.set);
    if (entry) this.player.glimpseAt(entry, key.tick);
    else this.player.endGlimpse();
  }
}

/** The frames of a file that only lends its sets are matched by name. */
function frameOf({ frame }: Spot, scene: Scene, part: Part | undefined): number {
  if (!frame) return NO_FRAME;
  if (!part) return frameMovedAs(scene, frame.name);
  const index = part.firstFrame + frame.index;
  return frame.index === NO_FRAME || index >= scene.frames.length ? NO_FRAME : index;
}

function markOf(
  { isSkin, outline, materials }: Spot,
  { meshes }: Scene,
  part: Part | undefined,
  hasFrame: boolean,
): Mark {
  const meshAt = (index: number): Mesh | undefined => part && meshes.at(part.firstMesh + index)?.mesh;
  const mesh = outline && meshAt(outline.mesh);
  return {
    showsFrame: hasFrame,
    showsWeights: hasFrame && isSkin,
    outline: mesh && { mesh, vertices: outline.vertices },
    materials: materials && new Set(materials.flatMap((use) => meshAt(use.mesh)?.materials[use.material] ?? [])),
  };
}
