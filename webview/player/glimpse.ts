import { byFrame, createState, type Mix, type MixState, type SetReference, stateWith } from '../../core/animation/mix';

/** One set that stands still in place of the mix. Its state is no part of the mix, which so stays as it is. */
export class Glimpse {
  /** It does not loop, or its last key would show as its first. */
  readonly state: MixState;
  private readonly heldBefore: ReadonlySet<unknown>;

  constructor(reference: SetReference, time: number, { manual }: Mix) {
    this.state = stateWith(createState(reference), { time, loop: false });
    this.heldBefore = new Set(Object.values(manual));
  }

  /** Bones that were held by hand before would hide the keys. Those that are posed meanwhile are meant to. */
  over(mix: Mix): Mix {
    const manual = byFrame(Object.entries(mix.manual).filter(([, bone]) => !this.heldBefore.has(bone)));
    return { ...mix, states: [this.state], manual };
  }
}
