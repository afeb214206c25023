import { readBytes } from '../../core/format/bytes';
import { plainTextIn, readText } from '../../core/format/document';
import { t } from '../../core/l10n';
import type { FileUpdate } from '../../core/preview-messages';
import { Model } from './model';

/** The preview's copy of a file. It has neither a model nor a problem while it loads. */
export class LiveFile {
  model: Model | undefined;
  problem: string | undefined;
  /** That of the editor's document. None for a file that was read from the disk. */
  version: number | undefined;

  apply(update: FileUpdate): void {
    const { model } = this;
    if (update.type === 'edits' && !model) return;
    // Should an update fail, no later edit may land on the text from before it.
    this.model = undefined;
    this.problem = t('The preview has lost track of this file. Close it and open it again.');
    this.model = updated(model, update);
    this.problem = update.type === 'unreadable' ? update.reason : undefined;
    this.version = 'version' in update ? update.version : undefined;
  }
}

function updated(model: Model | undefined, update: FileUpdate): Model | undefined {
  switch (update.type) {
    case 'text':
      return new Model(readText(update.text).storedAs(update.encoding && plainTextIn(update.encoding)));
    case 'bytes':
      return new Model(readBytes(update.bytes, { encoding: update.encoding }));
    case 'edits':
      return model?.edited(update.edits);
    case 'loading':
    case 'unreadable':
      return undefined;
  }
}
