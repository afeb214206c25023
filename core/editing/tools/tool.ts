import type { XDocument } from '../../format/document';
import type { Position } from '../../format/lines';
import type { TextEdit } from '../../format/span';
import type { Question } from '../questions';
import type { Cursor } from './cursor';

export interface Dialogue {
  /**
   * The user's answer. Until there is one that `parse` takes without a `Refusal`, this throws, and the tool is run anew
   * when the user has been asked.
   */
  ask<Answer>(question: Question, parse: (text: string) => Answer): Answer;
  /** Has the user pick another model. */
  askForModel(question: Question): Promise<XDocument>;
}

export interface Outcome {
  readonly edits: readonly TextEdit[];
  /** What the user cannot see at once: what was approximated or left out, or why there was nothing to do. */
  readonly note?: string;
  /** Where the cursor belongs in the edited text. */
  readonly cursor?: Position;
}

export interface KeyTool {
  /** None where the tool does not suit. This is asked at every move of the cursor, so it reads no keys. */
  titleAt(cursor: Cursor): string | undefined;
  /** Whether it has questions even where it suits. */
  readonly asks: boolean;
  /** Wherever the cursor is: what is unclear is asked or refused. */
  run(cursor: Cursor, dialogue: Dialogue): Outcome | Promise<Outcome>;
}
