import type { MemberDeclaration } from '../declaration';
import type { Piece } from '../piece';
import type { ValueRun } from '../values/run';

/** A template as a file declares it. */
export interface Declaration {
  readonly name: string;
  readonly guid: string | undefined;
  readonly members: readonly MemberDeclaration[];
  /** None if it is open to all. */
  readonly children: readonly AllowedChild[] | undefined;
}

export interface AllowedChild {
  readonly name: string;
  readonly guid: string | undefined;
}

/** What binary data says beyond what its pieces keep. Only a writer asks for it; in text it is scanned again. */
export class Transcript {
  /** Without repairs, and with NaN and the infinities as they are. */
  readonly runs = new Map<Piece, ValueRun>();
  readonly declarations = new Map<Piece, Declaration>();
}
