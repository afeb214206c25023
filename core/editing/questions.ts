// What the key tools and an editor say to each other. Nothing here needs a model, so that the client can import it.

export const KEY_TOOL_NAMES = [
  'insertKey',
  'deleteKey',
  'enterRotation',
  'convertToMatrixKeys',
  'convertToSeparateKeys',
  'removeRedundantKeys',
  'retimeSet',
  'reverseSet',
  'closeLoop',
  'extractRange',
  'changeTickRate',
  'copySetFromFile',
] as const;

export type KeyToolName = (typeof KEY_TOOL_NAMES)[number];

/** The server's command. It applies the tool's edit and gives `null`, or gives the question that is still open. */
export const RUN_KEY_TOOL = 'xfile.keyTool.run';
/** The editor's command, which runs the server's until every question has its answer. */
export const ASK_KEY_TOOL = 'xfile.keyTool.ask';

type Position = Readonly<Record<'line' | 'character', number>>;

/** The one argument of both commands. */
export interface KeyToolCall {
  readonly tool: KeyToolName;
  readonly uri: string;
  /** The tool refuses to work on any other. */
  readonly version: number;
  readonly range: Readonly<Record<'start' | 'end', Position>>;
  /** By the `id` of their questions. */
  readonly answers?: Readonly<Partial<Record<string, string>>>;
  /** The `id` of a question whose answer is only to be tried: nothing is edited or shown. */
  readonly check?: string;
}

export interface Question {
  readonly id: string;
  readonly prompt: string;
  readonly default?: string;
  /** If there are any, the answer is one of them. */
  readonly choices?: readonly string[];
  /** Set if the answer is a URI or a path, which may be relative to the model. */
  readonly isFile?: true;
  /** Why the answer that was given will not do. */
  readonly problem?: string;
}
