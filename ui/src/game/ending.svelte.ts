// Whether a finished game shows its result's card, or has moved it aside for the board.

/** A tap on the board this soon after the end was meant as a move, and leaves the card alone. */
const SETTLE_MS = 1000;

export class Ending {
  /** `fresh` until it is first moved aside, if the game ended on this screen. */
  card = $state<'fresh' | 'open' | 'aside'>('open');
  #endedAt = -Infinity;

  begin(): void {
    this.card = 'fresh';
    this.#endedAt = performance.now();
  }

  moveAside(): void {
    this.card = 'aside';
  }

  bringBack(): void {
    this.card = 'open';
  }

  followTap(): void {
    if (performance.now() - this.#endedAt > SETTLE_MS) this.moveAside();
  }
}
