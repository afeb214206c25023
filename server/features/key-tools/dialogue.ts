import { URI, Utils } from 'vscode-uri';
import type { KeyToolCall, Question } from '../../../core/editing/questions';
import { Refusal } from '../../../core/editing/refusal';
import type { Dialogue } from '../../../core/editing/tools/tool';
import { readBytes } from '../../../core/format/bytes';
import type { XDocument } from '../../../core/format/document';
import { t } from '../../../core/l10n';
import { causeOf, printable } from '../../../core/wording';
import type { Services } from '../../feature';

/** Stops a tool: at a question for the user, or with none when the answer to be checked has passed. */
export class Pause extends Error {
  constructor(readonly question: Question | null) {
    super();
  }
}

/** Answers a tool from what the editor has sent so far. */
export class RecordedDialogue implements Dialogue {
  constructor(
    private readonly call: KeyToolCall,
    private readonly services: Services,
  ) {}

  ask<Answer>(question: Question, parse: (text: string) => Answer): Answer {
    const text = this.call.answers?.[question.id];
    if (typeof text !== 'string') throw new Pause(question);
    let answer: Answer;
    try {
      answer = parse(text);
    } catch (error) {
      throw error instanceof Refusal ? new Pause({ ...question, default: text, problem: error.message }) : error;
    }
    if (this.call.check === question.id) throw new Pause(null);
    return answer;
  }

  async askForModel(question: Question): Promise<XDocument> {
    const { documents, workspace } = this.services;
    const place = this.ask(question, (text) => text.trim());
    try {
      const uri = resolve(place, URI.parse(this.call.uri)).toString();
      // Editors spell one URI in several ways.
      const open = [...documents.uris].find((each) => URI.parse(each).toString() === uri);
      const document = open === undefined ? undefined : documents.get(open)?.document;
      return document ?? readBytes(await workspace.files.read(uri), await workspace.settingsFor(uri));
    } catch (error) {
      throw new Refusal(t('{0} could not be read: {1}', printable(place), causeOf(error)));
    }
  }
}

function resolve(place: string, model: URI): URI {
  // A single letter before the colon is a drive.
  if (/^[a-z][\w+.-]+:\//i.test(place)) return URI.parse(place);
  const path = place.replaceAll('\\', '/');
  if (/^(?:[a-z]:|\/)\//i.test(path)) return URI.file(path);
  return Utils.resolvePath(Utils.dirname(model), path);
}
