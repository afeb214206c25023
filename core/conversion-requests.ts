// How the client has the server convert models. Bytes travel as base64.
import type { TextEncoding } from './format/encoding';
import type { Encoding } from './format/header';
import type { Storage } from './format/write/editing';
import type { TexturePick } from './textures/picks';

export type Target = Encoding | 'glb';

/** Why there is no result, for the user. */
export interface Refusal {
  readonly refusal: string;
}

export interface Written {
  readonly bytes: string;
  /** What was left out, changed or approximated. */
  readonly notes: readonly string[];
}

/** Gives a file in another encoding, or as glTF. */
export const CONVERT_REQUEST = 'xfile/convert';

export interface ConvertParams {
  readonly uri: string;
  readonly to: Target;
  /** For glTF, the files whose sets play on the model too. */
  readonly links?: readonly { readonly uri: string; readonly scale: number; readonly retarget: boolean }[];
  /** For glTF, the rate of every set. */
  readonly ticksPerSecond?: number;
  /** For glTF, the images that were chosen in the preview. */
  readonly picks?: readonly TexturePick[];
}

export type ConvertResult = Written | Refusal;

/** Gives the bytes of a model as text to edit. */
export const TO_TEXT_REQUEST = 'xfile/toText';

export interface ToTextParams {
  readonly bytes: string;
  readonly codePage?: TextEncoding;
}

export type ToTextResult = { readonly text: string; readonly storage: Storage } | Refusal;

/** Gives such a text as the bytes to store. It answers with a `ConvertResult`. */
export const FROM_TEXT_REQUEST = 'xfile/fromText';

export interface FromTextParams {
  readonly text: string;
  readonly storage: Storage;
  /** For text from binary data that is stored as text, where Direct3D needs a second byte 0x5C escaped. */
  readonly escapesSecondBytes?: boolean;
}

/** Writes a file all at once, if it is on the server's disk. */
export const STORE_REQUEST = 'xfile/store';

export interface StoreParams {
  readonly uri: string;
  readonly bytes: string;
  readonly overwrite: boolean;
}

export type StoreResult = { readonly isStored: boolean } | Refusal;
