// A move in the making. It may start from a card, a piece or the tray; the core's choices say what fits.
import { targetsOf } from '../board/geometry';
import type { Square } from '../board/types';
import type { CardsChoice } from '../core/generated';
import { squaresOfMove } from './seats';

export class Draft {
  selected = $state<Square>();
  /** The move that waits to be confirmed. */
  choice = $state.raw<CardsChoice>();
  /** Why the last touch led to nothing. */
  refusal = $state<string>();
  #picked = $state<number>();

  constructor(readonly choices: CardsChoice[]) {}

  get targets(): Record<Square, Square[]> {
    return targetsOf(this.choices.map(({ move }) => move).filter((move) => squaresOfMove(move).from));
  }

  /** The cards that can pay for the piece in hand, the cheapest first. `undefined` with no piece in hand. */
  get payers(): number[] | undefined {
    if (this.choice) return this.choice.slots;
    const { selected } = this;
    return selected ? this.choices.find(({ move }) => move.startsWith(selected))?.slots : undefined;
  }

  /** The card that will be spent. */
  get slot(): number | undefined {
    const { payers } = this;
    if (!payers) return this.#picked;
    return payers.find((slot) => slot === this.#picked) ?? payers[0];
  }

  /** The moves that a picked card pays for, while no piece is in hand. */
  get lit(): CardsChoice[] {
    const picked = this.#picked;
    if (picked === undefined || this.payers) return [];
    return this.choices.filter(({ slots }) => slots.includes(picked));
  }

  /** Says whether the card was taken up. One that cannot pay for a previewed move is not. */
  pickCard(slot: number): boolean {
    this.refusal = undefined;
    if (this.payers?.includes(slot)) {
      this.#picked = slot;
      return true;
    }
    if (this.choice) return false;
    this.#picked = this.slot === slot ? undefined : slot;
    this.selected = undefined;
    this.choice = this.choices.find(({ move }) => move === 'pass');
    return true;
  }

  propose(move: string): void {
    this.selected = this.refusal = undefined;
    this.choice = this.choices.find((choice) => choice.move === move);
  }

  clear(): void {
    this.selected = this.choice = this.refusal = this.#picked = undefined;
  }
}
