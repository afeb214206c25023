import type { XDocument } from '../../format/document';
import { t } from '../../l10n';
import { namesOf } from '../../scene/names';
import { quoted } from '../../wording';
import { type Diagnostic, replacement } from '../diagnostic';

/** The reader only sees that a word belongs to no object. Its place often tells what it was meant to be. */
export function explainStray(local: Diagnostic, document: XDocument, index: number): Diagnostic {
  const { pieces } = document;
  const { kind, text } = pieces[index];
  if (kind !== 'stray' || local.code !== 'text-unexpected' || local.start > 0 || local.fixes?.length) return local;
  const { tree } = document;
  const word = text.slice(0, local.end);
  const owner = tree.ownerOf(index);
  const isTarget = owner?.piece.standard === 'Animation' && namesOf(tree).named('Frame', word).length > 0;
  if (!isTarget) {
    // A number in an object is a value in the wrong place, as the reader says.
    if (owner && !/^[a-z_]/i.test(word)) return local;
    const message = owner
      ? t('{0} is not expected here. An object is written as Type Name { ... }.', quoted(word))
      : t('{0} belongs to no object. An object is written as Type Name { ... }.', quoted(word));
    return { ...local, message };
  }
  const isClosed = pieces.at(index + 1)?.kind === 'close' && !/[\r\n]/.test(text);
  const fix = replacement(t('Put the name in braces'), local, isClosed ? `{ ${word}` : `{ ${word} }`);
  return {
    ...local,
    message: t('The name of a target stands in braces. Put {0} between { and }.', quoted(word)),
    fixes: [fix],
  };
}
