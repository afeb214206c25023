// All that the extension host and the preview say to each other.
import type { TextEncoding } from './format/encoding';
import type { Position } from './format/lines';
import type { TextEdit } from './format/span';

/** Takes the URI of a file, and the index and name of one of its sets. */
export const PLAY_SET_COMMAND = 'xfile.playSet';

/** A file, or a change to it. `version` is that of the editor's document afterwards. */
export type FileUpdate =
  | { readonly type: 'text'; readonly text: string; readonly version: number; readonly encoding?: TextEncoding }
  /** Offsets are into the text as it was before any of them. */
  | { readonly type: 'edits'; readonly edits: readonly TextEdit[]; readonly version: number }
  /** A file that has no text document: a binary one, or one too large for VS Code to share. */
  | { readonly type: 'bytes'; readonly bytes: Uint8Array; readonly encoding: TextEncoding | undefined }
  | { readonly type: 'loading' }
  | { readonly type: 'unreadable'; readonly reason: string };

export type ToPreview =
  | FileUpdate
  | { readonly type: 'companion'; readonly file: string; readonly update: FileUpdate }
  | { readonly type: 'companionPicked'; readonly role: CompanionRole; readonly file: string }
  /** The old path and the new one of each. */
  | { readonly type: 'companionsMoved'; readonly renames: readonly (readonly [string, string])[] }
  /** What was last remembered for this model. It comes before the model does. */
  | { readonly type: 'remembered'; readonly state: unknown }
  | { readonly type: 'mixFile'; readonly name: string; readonly text: string }
  | { readonly type: 'texture'; readonly name: string; readonly file: TextureFile }
  | { readonly type: 'visibility'; readonly isVisible: boolean }
  | { readonly type: 'following'; readonly isOn: boolean }
  /** Only when the user has moved it, and never for the preview's own `point` or `write`. */
  | ({ readonly type: 'cursor' } & Cursor)
  | { readonly type: 'playSet'; readonly index: number; readonly name: string }
  /** The answer to `write`. It comes after the edits that it has caused. */
  | { readonly type: 'wrote'; readonly outcome: WriteOutcome };

export interface Cursor {
  /** A companion, or else it is in the model. */
  readonly file: string | undefined;
  readonly position: Position;
}

/** Edits are stale if the text has changed since they were made. */
export type WriteOutcome = 'written' | 'stale' | 'refused';

/** A companion is another .x file that the preview needs, named by its path from the model. */
export type CompanionRole = 'link' | 'attachment' | 'model';

export type TextureFile = { readonly bytes: Uint8Array } | { readonly problem: string };

export type FromPreview =
  | { readonly type: 'ready' }
  /** Every texture now in use. Each new one is answered, and again whenever its file changes. */
  | { readonly type: 'textures'; readonly names: readonly string[] }
  /** Asks the user for an image to go by this name. */
  | { readonly type: 'pickTexture'; readonly name: string }
  | { readonly type: 'unpickTexture'; readonly name: string }
  /** Every companion now in use. Each new one is sent, and then each change to it. */
  | { readonly type: 'companions'; readonly files: readonly string[] }
  | { readonly type: 'pickCompanion'; readonly role: CompanionRole }
  /** `files` are the companions that `state` names. */
  | { readonly type: 'remember'; readonly state: unknown; readonly files: readonly string[] }
  | { readonly type: 'saveMix'; readonly text: string }
  | { readonly type: 'loadMix' }
  | { readonly type: 'savePicture'; readonly png: Uint8Array }
  | { readonly type: 'reveal'; readonly start: Position; readonly end: Position }
  /** Selects text in the model or a companion, and leaves the keyboard where it is. */
  | { readonly type: 'point'; readonly file: string | undefined; readonly start: Position; readonly end: Position }
  | { readonly type: 'write'; readonly version: number; readonly edits: readonly TextEdit[] }
  | { readonly type: 'undoWrite' }
  | { readonly type: 'editAsText' }
  | { readonly type: 'toggleFollowing' };
