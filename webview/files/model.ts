import { checkDocument } from '../../core/checks/check';
import type { Diagnostic } from '../../core/checks/diagnostic';
import type { XDocument } from '../../core/format/document';
import { applyEdits } from '../../core/format/edit';
import type { TextEdit } from '../../core/format/span';
import { type Spot, spotAt } from '../../core/pointing/spot';
import type { Scene } from '../../core/scene/scene';
import { FirstCheck } from './first-check';
import { LastGood } from './last-good';
import { Scenes } from './scenes';

/** One version of the file, as the preview shows it. Nothing is worked out for a version that is never shown. */
export class Model {
  private mended: XDocument | undefined;
  private builtScene: Scene | undefined;
  private foundErrors: Diagnostic[] | undefined;

  constructor(
    readonly document: XDocument,
    private readonly lastGood = new LastGood(),
    private readonly scenes = new Scenes(),
    readonly firstCheck = new FirstCheck(document),
  ) {}

  edited(edits: readonly TextEdit[]): Model {
    const document = applyEdits(this.document, edits).storedLike(this.document);
    this.lastGood.noteEdit(this.document, document);
    return new Model(document, this.lastGood, this.scenes, this.firstCheck);
  }

  get scene(): Scene {
    return (this.builtScene ??= this.scenes.of(this.shown));
  }

  /** What a place in the text is about, as the text is now. */
  spotAt(offset: number): Spot {
    return spotAt(this.document, offset, this.showsLastGood ? undefined : this.scene);
  }

  /** None until the first check is done. */
  get errors(): readonly Diagnostic[] {
    if (!this.firstCheck.isDone) return [];
    return (this.foundErrors ??= checkDocument(this.document).filter(({ severity }) => severity === 'error'));
  }

  /** Whether a broken object is shown as it was before it broke. */
  get showsLastGood(): boolean {
    return this.shown !== this.document;
  }

  private get shown(): XDocument {
    return (this.mended ??= this.lastGood.mend(this.document));
  }
}
