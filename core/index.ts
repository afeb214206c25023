// The library of the npm package. All that it exports is a promise to every later release, so its signatures mention
// only plain data, and never our own classes.
import { MixError, parseMix } from './animation/mix';
import { infoOf } from './answers/info';
import { posed } from './answers/pose';
import { problemOf } from './answers/problems';
import type { CheckResult, Info, Link, Loader, Mix, PoseResult, Severity } from './answers/types';
import { checkDocument } from './checks/check';
import { isCode } from './checks/codes';
import { LOADERS, refusedBy } from './checks/loaders';
import { RULE_LEVELS } from './checks/options';
import { exportModel, writeModel } from './convert-model';
import { readBytes } from './format/bytes';
import type { XDocument } from './format/document';
import { encodingNamed, type TextEncoding } from './format/encoding';
import { ConversionError } from './format/write/remarks';
import { t } from './l10n';
import { sceneOf } from './scene/build';
import { causeOf, printable, quoted } from './wording';

export type * from './answers/types';

declare const opaque: unique symbol;

/** A file that `read` has read. It never changes, and is only good for handing to the other functions. */
export interface Model {
  readonly [opaque]: true;
}

/** The models of the files that links and attachments name, by their `file`. */
export type Files = Readonly<Record<string, Model>>;

/** The options of `read`. */
export interface ReadOptions {
  /** The encoding of text in the bytes, such as `shiftjis` or `gbk`. Without it, that is guessed. */
  readonly encoding?: string;
}

/** The options of `check`. */
export interface CheckOptions {
  /** The loaders that matter. By default all do. */
  readonly targets?: readonly Loader[];
  /** Another severity for some rules, by code. */
  readonly rules?: Readonly<Record<string, Severity | 'off'>>;
}

/** The options of `pose`. */
export interface PoseOptions {
  readonly files?: Files;
}

/** The options of `exportGlb`. */
export interface ExportOptions {
  /** Gives the bytes of an image file, by the name that the model writes. If it throws, the texture is left out. */
  readonly loadTexture?: (name: string) => Uint8Array | undefined | Promise<Uint8Array | undefined>;
  /** Other files whose sets are exported too. Each must be in `files`. */
  readonly links?: readonly Link[];
  readonly files?: Files;
  /** Overrides the rate of every set. */
  readonly ticksPerSecond?: number;
}

/** The four ways to store a .x file: text or binary, and each of them compressed. */
export type Format = 'txt' | 'bin' | 'tzip' | 'bzip';

/** What `write` and `exportGlb` give. */
export interface Written {
  /** The content of the file. */
  readonly bytes: Uint8Array;
  /** What was changed, approximated or left out, and whether the model has errors. */
  readonly notes: readonly Note[];
}

/** A remark for people. In plain text it may have a place, counted from 1. */
export interface Note {
  readonly message: string;
  readonly line?: number;
  readonly column?: number;
}

/** What the library throws for options that are not valid, and for a model that cannot be written or exported. */
export class XFileError extends Error {
  override readonly name = 'XFileError';
}

interface Source {
  readonly document: XDocument;
  /** Writing starts from these, as a document does not keep every bit. */
  readonly bytes: Uint8Array;
  readonly encoding: TextEncoding | undefined;
}

const FORMATS = ['txt', 'bin', 'tzip', 'bzip'];

const sources = new WeakMap<Model, Source>();

/**
 * Reads the bytes of a file in any of the four formats, or its text. Whatever the content, it gives a model with as
 * much as makes sense, and `check` tells what does not.
 */
export function read(content: Uint8Array | string, options: ReadOptions = {}): Model {
  const encoding = options.encoding === undefined ? undefined : encodingNamed(options.encoding);
  if (options.encoding !== undefined && !encoding) {
    throw new XFileError(t('There is no encoding {0}.', quoted(options.encoding)));
  }
  const model = Object.freeze({}) as Model;
  sources.set(model, typeof content === 'string' ? fromText(content) : fromBytes(content, encoding));
  return model;
}

/** Counts what a model holds, and lists its sets and textures. */
export function info(model: Model): Info {
  return infoOf(documentOf(model));
}

/** Finds what is wrong with a model. It does not look for the files of textures. */
export function check(model: Model, { targets = LOADERS, rules = {} }: CheckOptions = {}): CheckResult {
  const document = documentOf(model);
  for (const target of targets) {
    if (!LOADERS.includes(target)) throw new XFileError(t('There is no target {0}.', quoted(target)));
  }
  for (const [code, level] of Object.entries(rules)) {
    if (!isCode(code)) throw new XFileError(t('There is no rule {0}.', quoted(code)));
    if (!RULE_LEVELS.some((each) => each === level))
      throw new XFileError(t('There is no severity {0}.', quoted(level)));
  }
  const options = { targets: LOADERS.filter((loader) => targets.includes(loader)), severities: rules };
  return {
    diagnostics: checkDocument(document, options).map((each) => problemOf(each, document)),
    refusedBy: refusedBy(document).filter((loader) => targets.includes(loader)),
  };
}

/** Works out the matrices of each frame and the bounds of the model: as a mix plays it or, without one, at rest. */
export function pose(model: Model, mix: Mix = {}, { files = {} }: PoseOptions = {}): PoseResult {
  const scene = sceneOf(documentOf(model));
  try {
    const { frames, bounds, problems } = posed(scene, parseMix(mix), (file) =>
      Object.hasOwn(files, file) ? sceneOf(documentOf(files[file])) : t('It is not among the files that were given.'),
    );
    const plain = Object.entries(frames).map(([name, frame]) => [name, frame.toJSON()] as const);
    return { frames: Object.fromEntries(plain), bounds, problems };
  } catch (error) {
    throw asPublic(error);
  }
}

/**
 * Writes a model as a .x file. One that was read from a string is written in UTF-8. It rejects where errors in the
 * model would lose data.
 */
export async function write(model: Model, format: Format = 'txt'): Promise<Written> {
  const { bytes, encoding } = sourceOf(model);
  if (!FORMATS.includes(format)) throw new XFileError(t('There is no format {0}.', quoted(format)));
  try {
    const written = await writeModel(bytes, format, { encoding });
    return { bytes: written.bytes.slice(), notes: written.notes };
  } catch (error) {
    throw asPublic(error);
  }
}

/**
 * Exports a model as binary glTF, with its textures embedded and every set as an animation. A model with errors is
 * exported as far as it could be read.
 */
export async function exportGlb(model: Model, options: ExportOptions = {}): Promise<Written> {
  const { files = {}, ticksPerSecond } = options;
  const links = options.links?.map((link) => {
    if (Object.hasOwn(files, link.file)) return { ...link, document: documentOf(files[link.file]) };
    throw new XFileError(t('The link {0} is not among the files that were given.', quoted(link.file)));
  });
  async function loadTexture(name: string): Promise<Uint8Array | string> {
    try {
      const image = await options.loadTexture?.(name);
      // As in `read`, the copy also takes the ArrayBuffer that `fetch` gives.
      return image ? new Uint8Array(image) : t('It is not among the files that were given.');
    } catch (error) {
      return printable(causeOf(error));
    }
  }

  try {
    const { bytes, notes } = await exportModel(documentOf(model), { links, ticksPerSecond, loadTexture });
    return { bytes, notes };
  } catch (error) {
    throw asPublic(error);
  }
}

/** Node leaves a byte order mark in the text that it reads. */
function fromText(text: string): Source {
  return fromBytes(new TextEncoder().encode(text.replace(/^\uFEFF/, '')), 'utf8');
}

/** The bytes are copied, as the caller may use their array again. */
function fromBytes(content: Uint8Array, encoding: TextEncoding | undefined): Source {
  const bytes = new Uint8Array(content);
  return { document: readBytes(bytes, { encoding }), bytes, encoding };
}

function sourceOf(model: Model): Source {
  const source = sources.get(model);
  if (!source) throw new XFileError(t('This is not a model. Pass the result of read().'));
  return source;
}

function documentOf(model: Model): XDocument {
  return sourceOf(model).document;
}

function asPublic(error: unknown): unknown {
  const isForUser = error instanceof MixError || error instanceof ConversionError;
  return isForUser ? new XFileError(error.message) : error;
}
