// The plain data of the library and of the command's JSON. This file imports nothing, as it is part of the
// package's type declarations.

/** A program that loads .x files: Direct3D 9's D3DX, assimp or Irrlicht. */
export type Loader = 'd3dx' | 'assimp' | 'irrlicht';

/** How much a problem matters. Only an `error` makes `xfile check` fail. */
export type Severity = 'error' | 'warning' | 'info' | 'hint';

/** What a model holds, as `xfile info --format json` prints it. */
export interface Info {
  /** A frame that is referenced counts once for each use. */
  readonly frames: number;
  readonly meshes: number;
  readonly vertices: number;
  readonly triangles: number;
  readonly sets: readonly SetInfo[];
  /** File names, as the model writes them. */
  readonly textures: readonly string[];
}

/** An animation set. It lasts `ticks / ticksPerSecond` seconds. */
export interface SetInfo {
  readonly name: string;
  readonly ticks: number;
  readonly ticksPerSecond: number;
}

/** What is wrong with a model, as `xfile check --format json` prints it. */
export interface CheckResult {
  /** In file order. */
  readonly diagnostics: readonly Problem[];
  /** The targets that will not load the file at all. */
  readonly refusedBy: readonly Loader[];
}

/** A stretch of a file. Lines and columns count from 1, and are all 1 in a binary or compressed file. */
export interface Place {
  readonly line: number;
  /** In UTF-16 code units. */
  readonly column: number;
  readonly endLine: number;
  /** Just past the last character. */
  readonly endColumn: number;
  /** Only in a binary or compressed file: the object, such as `Frame Crate > Mesh`. */
  readonly path?: string;
}

/** One thing that is wrong with a model. */
export interface Problem extends Place {
  /** The rule, such as `key-time-order`. A code keeps its meaning, while the message may be reworded. */
  readonly code: string;
  readonly severity: Severity;
  readonly message: string;
}

/** A model at one moment, in its own left-handed coordinates, as `xfile pose --format json` prints it. */
export interface PoseResult {
  /** By name. Of several frames with one name, it is the first. */
  readonly frames: Readonly<Record<string, FramePose>>;
  /** The box around all faces, or `null` if there are none. */
  readonly bounds: { readonly min: readonly number[]; readonly max: readonly number[] } | null;
  /** What the mix names and is not there. The rest of it plays all the same. */
  readonly problems: readonly string[];
}

/** Each matrix is 16 numbers in the order of a .x file, with the translation at 12, 13 and 14. */
export interface FramePose {
  readonly local: readonly number[];
  readonly world: readonly number[];
}

/** What to play: the content of an `.xmix.json` file. */
export interface Mix {
  readonly version?: 1;
  /** How states combine: as in Ogre (`average`, the default, and `cumulative`) or as in Direct3D. */
  readonly blend?: 'average' | 'cumulative' | 'normalized';
  readonly interpolation?: 'linear' | 'spline';
  readonly rotation?: 'spherical' | 'linear' | 'direct3d';
  /** In the `normalized` blend, the share of the high priority, from 0 to 1. */
  readonly priorityBlend?: number;
  /** Overrides the rate of every set. */
  readonly ticksPerSecond?: number;
  readonly links?: readonly Link[];
  /** What plays, in the order that it is applied. */
  readonly states?: readonly MixState[];
  /** Values that override the animation, by frame name, written as keys write them. */
  readonly manual?: Readonly<Record<string, Partial<Record<'position' | 'rotation' | 'scale', readonly number[]>>>>;
  /** Other models that frames carry. */
  readonly attachments?: readonly { readonly file: string; readonly frame: string }[];
}

/** Another file whose sets play on the model, by frame name. */
export interface Link {
  readonly file: string;
  /** Multiplies the changes in position and scale that its sets make. */
  readonly scale?: number;
  /** Whether its keys count from its own rest pose, not from the model's. */
  readonly retarget?: boolean;
}

/** One set at one moment. Times are in seconds. */
export interface MixState {
  /** A name, or an index from 0 that counts the model's sets and then each link's. */
  readonly set?: string | number;
  /** The `file` of a link. With it, `set` is looked up in that file alone. */
  readonly link?: string;
  readonly enabled?: boolean;
  readonly time?: number;
  readonly weight?: number;
  /** Only the preview uses it. */
  readonly speed?: number;
  /** Whether the time wraps around, as it does by default, rather than stops at the ends. */
  readonly loop?: boolean;
  /** The start and end of the part that plays. */
  readonly range?: readonly number[];
  readonly priority?: 'low' | 'high';
  /** Multiplies the weight, frame by frame. */
  readonly mask?: { readonly default?: number; readonly frames?: Readonly<Record<string, number>> };
  /** Adds only how the set differs from this pose. */
  readonly base?: { readonly set?: string | number; readonly link?: string; readonly time?: number };
}
