import { t } from '../l10n';
import { quoted } from '../wording';
import type { Distances } from './distances';
import { isCutShort } from './limits';
import type { Evidence } from './nester';
import type { Nesting } from './nesting';
import { attemptNesting } from './nesting-attempt';
import { type Fault, type Piece, titleOf, typeSpan } from './piece';
import { shift } from './span';

interface Guess extends Distances {
  /** Its slips, and the children that it leaves in strange places. */
  readonly oddities: number;
  /** The indexes of the pieces at fault. */
  readonly culprits: readonly number[];
}

const MOST_FAULTS = 10_000;

/**
 * For a file whose braces do not pair up. It is nested with the help of its indentation and of what objects may hold,
 * to blame the brace at fault and keep the rest in its place.
 */
export function guessNesting(pieces: readonly Piece[], starts: readonly number[]): Nesting {
  const plain = guess(pieces, 'none');
  // The braces that would pair up are in the part that was not read, or their loss has been reported already.
  if (isCutShort(pieces) || plain.culprits.length === 0)
    return { rises: plain.rises, spans: plain.spans, faults: [], isBalanced: false };
  const indented = guess(pieces, 'indentation');
  // No nesting gets by with less than one slip.
  const rivals = indented.oddities > 1 ? [guess(pieces, 'nesting'), plain] : [];
  const best = rivals.reduce((a, b) => (isLikelier(b, a) ? b : a), indented);
  const blamesSurplus = ({ culprits }: Guess): boolean => culprits.length > 0 && pieces[culprits[0]].kind === 'close';
  // Indentation finds a surplus brace, but where nothing else speaks against it, objects stay where loaders put them.
  const followsLoaders = blamesSurplus(plain) && !isLikelier(best, plain);
  const { rises, spans } = followsLoaders ? plain : best;
  const { culprits } = followsLoaders && !blamesSurplus(best) ? plain : best;
  return { rises, spans, faults: culprits.map((index) => faultOf(pieces[index], starts[index])), isBalanced: false };
}

function isLikelier(a: Guess, b: Guess): boolean {
  return (a.oddities - b.oddities || a.culprits.length - b.culprits.length) < 0;
}

function guess(pieces: readonly Piece[], evidence: Evidence): Guess {
  const { rises, spans, slips, strangers, leftOpen } = attemptNesting(pieces, evidence);
  const culprits = slips.filter((index) => !isReportedAlready(pieces, index)).slice(0, MOST_FAULTS);
  return { rises, spans, culprits, oddities: slips.length + leftOpen + strangers.length };
}

/** As a heading without its brace is, a brace without its heading, and the stray values of an object that has lost both. */
function isReportedAlready(pieces: readonly Piece[], index: number): boolean {
  const piece = pieces[index];
  if (piece.kind !== 'object') return pieces[index - 1].kind === 'stray';
  return piece.type === '' || piece.faults.some(({ code }) => code === 'brace-missing');
}

function faultOf(piece: Piece, start: number): Fault {
  if (piece.kind !== 'object')
    return { code: 'brace-extra', start, end: start + 1, message: t('This } closes nothing. Remove it.') };
  const message = t('{0} is never closed. Add a } after its contents.', quoted(titleOf(piece)));
  return { code: 'brace-missing', ...shift(typeSpan(piece), start), message };
}
