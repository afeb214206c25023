import { rootOf } from '../../checks/objects';
import { isIntact } from '../../checks/subject';
import { objectsOf } from '../../format/catalog';
import type { XDocument } from '../../format/document';
import { shift, type TextEdit } from '../../format/span';
import type { ObjectNode } from '../../format/tree';
import { placesOf } from '../../format/written-values';
import { t } from '../../l10n';
import { setNodesOf, setsOf } from '../../scene/sets';
import { lineOf, ownBlocksOf } from '../parts';
import { insertionAbove } from '../placing';
import { guessedRate, rateAtEnd } from '../rates';
import { Refusal } from '../refusal';
import { rewriteKeys } from '../rewrite';
import { countRounded, roundingNote, scaled } from '../ticks';
import { Writer } from '../writer';
import { wholeNumberIn } from './answers';
import type { Dialogue, KeyTool } from './tool';

/** Gives the whole file one rate, as some loaders only know one. Compressed sets keep their own. */
export const changeTickRate: KeyTool = {
  titleAt: ({ owner, set }) =>
    set || owner?.piece.standard === 'AnimTicksPerSecond' ? t('Change the tick rate, keeping durations…') : undefined,
  asks: true,
  run({ document }, dialogue) {
    const { tree } = document;
    const played = setsOf(tree);
    const sets = setNodesOf(tree)
      .map((node, i) => ({ node, ...played[i] }))
      .filter(({ piece }) => piece.standard === 'AnimationSet');
    if (sets.length === 0) throw new Refusal(t('The file has no AnimationSet.'));
    const blocks = sets.map(({ node }) => ownBlocksOf(document, node));
    const assumed = sets.every(({ hasRate }) => hasRate) ? undefined : askForOldRate(document, dialogue);
    const rates = sets.map(({ hasRate, ticksPerSecond }) => (hasRate ? undefined : assumed) ?? ticksPerSecond);

    const question = { id: 'rate', prompt: t('New number of ticks in a second'), default: String(rates[0]) };
    const { rate, retimed } = dialogue.ask(question, (text) => {
      const wanted = wholeNumberIn(text, 1);
      return { rate: wanted, retimed: blocks.map((own, i) => own.map((block) => scaled(block, wanted / rates[i]))) };
    });
    const keyEdits = blocks.flatMap((own, i) =>
      own.flatMap((old, k) => rewriteKeys(document, old, retimed[i][k].keys)),
    );
    return {
      edits: [...rateEdits(document, sets[0].node, rate), ...keyEdits],
      note: roundingNote(blocks.reduce((sum, own, i) => sum + countRounded(own, rate / rates[i]), 0)),
    };
  },
};

/** Loaders disagree about a set that has no rate, so only the user knows how long it is. */
function askForOldRate({ tree }: XDocument, dialogue: Dialogue): number {
  const prompt = t('No AnimTicksPerSecond comes before the keys. How many of their ticks make a second now?');
  const question = { id: 'oldRate', prompt, default: String(rateAtEnd(tree) ?? guessedRate(tree)) };
  return dialogue.ask(question, (text) => wholeNumberIn(text, 1));
}

function rateEdits(document: XDocument, firstSet: ObjectNode, rate: number): TextEdit[] {
  const written = objectsOf(document.tree, 'AnimTicksPerSecond');
  const edits = written.map((node) => {
    if (isIntact(node.piece)) return { ...shift(placesOf(node.piece).span(0), node.start), text: String(rate) };
    throw new Refusal(t('The AnimTicksPerSecond on line {0} has an error. Fix that first.', lineOf(document, node)));
  });
  if (written.some(({ parent, start }) => !parent && start < firstSet.start)) return edits;
  return [insertionAbove(document, rootOf(firstSet), new Writer(document, firstSet.start).rate(rate)), ...edits];
}
