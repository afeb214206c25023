import type { MixState } from '../../core/animation/mix';
import type { Player } from '../player/player';

/** Where the next key goes: at the playhead, or at a tick that was typed and that the playhead cannot reach. */
export class KeyTick {
  /** It holds for as long as the playhead stays where the typing has put it. */
  private typed: { readonly tick: number; readonly state: MixState; readonly time: number } | undefined;

  constructor(private readonly player: Player) {}

  get value(): number {
    const { lead } = this.player;
    if (this.typed?.state !== lead?.state || this.typed?.time !== lead?.state.time) this.typed = undefined;
    return this.typed?.tick ?? Math.round(lead?.tick ?? 0);
  }

  moveTo(tick: number): void {
    this.player.seek(tick);
    const state = this.player.lead?.state;
    this.typed = state && { tick, state, time: state.time };
  }
}
