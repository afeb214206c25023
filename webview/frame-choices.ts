import { type Material, type Mesh, NO_FRAME, type Scene } from '../core/scene/scene';
import { renamedPlaces } from './renames';

/** What the picture points out, whatever the view's options are. */
export interface Mark {
  /** These two are about the selected frame. */
  readonly showsFrame?: boolean;
  readonly showsWeights?: boolean;
  /** One vertex, or the corners of a face. */
  readonly outline?: { readonly mesh: Mesh; readonly vertices: readonly number[] };
  readonly materials?: ReadonlySet<Material>;
}

/** The frame that is selected, those that are hidden, and what is marked. */
export class FrameChoices {
  /** Goes up with every change. */
  version = 0;
  selected = NO_FRAME;
  mark: Mark | undefined;
  /** Hidden by the user. Their branches are hidden with them. */
  private hidden = new Set<number>();
  private frames: Scene['frames'] = [];
  private invisible = new Uint8Array();

  /** Choices follow their frames through edits. */
  setScene({ frames }: Scene): void {
    const before = this.frames;
    const [oldNames, names] = [before, frames].map((list) => list.map(({ name }) => name));
    const renamed = new Set(renamedPlaces(oldNames, names));
    const follow = (frame: number): number => {
      const stays = frame === NO_FRAME || names[frame] === oldNames[frame] || renamed.has(frame);
      return stays ? frame : names.indexOf(oldNames[frame]);
    };
    this.selected = follow(this.selected);
    this.hidden = new Set([...this.hidden].map(follow));
    this.frames = frames;
    this.noteChange();
  }

  /** Empty if it has none, or no frame is selected. */
  get selectedName(): string {
    return this.frames[this.selected]?.name ?? '';
  }

  select(frame: number): void {
    this.selected = frame;
    this.setMark(undefined);
  }

  setMark(mark: Mark | undefined): void {
    this.mark = mark;
    this.version++;
  }

  toggleHidden(frame: number): void {
    if (!this.hidden.delete(frame)) this.hidden.add(frame);
    this.noteChange();
  }

  isHidden(frame: number): boolean {
    return this.hidden.has(frame);
  }

  /** False if the frame or one above it is hidden. */
  isVisible(frame: number): boolean {
    return this.invisible[frame] !== 1;
  }

  private noteChange(): void {
    this.invisible = new Uint8Array(this.frames.length);
    for (const [frame, { parent }] of this.frames.entries()) {
      if (this.hidden.has(frame) || !this.isVisible(parent)) this.invisible[frame] = 1;
    }
    this.version++;
  }
}
