// What the language server offers beyond the protocol, for the client and the server to share.
import type { Loader } from './checks/effects';
import type { Position } from './format/lines';
import type { Translations } from './l10n';

/** Within the package. Each diagnostic links to the heading there that is named after its code. */
export const DIAGNOSTICS_PAGE = 'docs/diagnostics.md';

type Range = Readonly<Record<'start' | 'end', Position>>;

export interface InitializationOptions {
  /** Without them, the server goes by the `locale` of the request. */
  readonly translations?: Translations;
  /** The editor answers the two requests below. */
  readonly servesFiles?: boolean;
  /** This server runs beside that of the open documents, so it announces no feature a second time. */
  readonly isAuxiliary?: boolean;
}

/** From the server, for a file that is not on its disk. The answer is the bytes in base64. */
export const READ_FILE_REQUEST = 'xfile/readFile';

export interface ReadFileParams {
  readonly uri: string;
  /** No more than this many bytes are wanted. */
  readonly length: number;
}

/** From the server, for a folder that is not on its disk. The answer is a list of `Entry`. */
export const LIST_FOLDER_REQUEST = 'xfile/listFolder';

export interface ListFolderParams {
  readonly uri: string;
}

/** Checks a file that has no text document: it is not open, or is binary, or too large for the editor. */
export const CHECK_FILE_REQUEST = 'xfile/checkFile';

export interface CheckFileParams {
  readonly uri: string;
  /** Asks for `null` if the file does not start as a DirectX file does. */
  readonly onlyIfModel?: boolean;
}

/** The part of the protocol's `Diagnostic` that is always filled in. */
export interface FileDiagnostic {
  /** Empty and at 0:0 in a binary file, where the message starts with the path of the object instead. */
  readonly range: Range;
  /** 1 error, 2 warning, 3 information, 4 hint. */
  readonly severity: 1 | 2 | 3 | 4;
  readonly code: string;
  readonly codeDescription: { readonly href: string };
  readonly source: string;
  readonly message: string;
}

export type CheckFileResult = FileDiagnostic[] | null;

/** Tells how an open document is stored, which the protocol leaves out. Some loaders refuse a byte order mark. */
export const ENCODING_NOTIFICATION = 'xfile/didSetEncoding';

export interface EncodingParams {
  readonly uri: string;
  /** VS Code's id, such as `shiftjis` or `utf8bom`. */
  readonly encoding: string;
}

/** Asks which of the target loaders refuse an open document. */
export const LOADERS_REQUEST = 'xfile/loaders';

export interface LoadersParams {
  readonly uri: string;
}

export interface Verdict {
  readonly loader: Loader;
  /** The loader's name for people. */
  readonly label: string;
  /** The first finding that makes it refuse the file; none if it loads it. */
  readonly refusal?: { readonly code: string; readonly message: string; readonly range: Range };
  /** Set if reading stopped before the end of the file, so that having no refusal proves nothing. */
  readonly isPartial?: true;
}

/** One for each target, or `null` if the document is not open. */
export type LoadersResult = Verdict[] | null;
