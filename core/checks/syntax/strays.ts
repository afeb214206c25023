import type { XDocument } from '../../format/document';
import { type ObjectPiece, titleOf } from '../../format/piece';
import type { Miscount } from '../../format/values/miscount';
import { t } from '../../l10n';
import { namesOf } from '../../scene/names';
import { quoted } from '../../wording';
import { type Diagnostic, replacement } from '../diagnostic';

/** The reader only sees that a word belongs to no object. Its place often tells what it was meant to be. */
export function explainStray(local: Diagnostic, document: XDocument, index: number): Diagnostic {
  const { pieces, tree } = document;
  const { text } = pieces[index];
  if (local.code !== 'text-unexpected' || local.start > 0 || local.fixes?.length) return local;
  const word = text.slice(0, local.end);
  const closed = /^[-+.\d"]/.test(word) && closedEarly(document, index);
  if (closed) {
    const brace = -pieces[index - 1].text.length;
    return {
      ...local,
      message: t('The } before this value ends {0} too early. Remove that }.', quoted(titleOf(closed))),
      fixes: [replacement(t('Remove the } before this value'), { start: brace, end: brace + 1 }, '')],
    };
  }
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

/** The object that lacks values and ends just before a stray, as when an editor has paired up a { that was retyped. */
function closedEarly({ pieces, tree }: XDocument, stray: number): ObjectPiece | undefined {
  const hasSurplus = !tree.isBalanced && !tree.faults.some(({ code }) => code === 'brace-missing');
  if (!hasSurplus || pieces[stray - 1].kind !== 'close') return undefined;
  const piece = pieces[stray - 2];
  return piece.kind === 'object' && piece.values.miscounts.some(isShortfall) ? piece : undefined;
}

function isShortfall(miscount: Miscount): boolean {
  if (miscount.kind === 'size') return miscount.to - miscount.from < miscount.expected;
  return miscount.kind === 'count' ? !(miscount.found >= miscount.declared) : miscount.member !== undefined;
}
