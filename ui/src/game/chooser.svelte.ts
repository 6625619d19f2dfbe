// The way from a touch to a played move: premove, promotion choice, preview and confirmation.
import { squaresOf, targetsOf } from '../board/geometry';
import type { Gesture, Square } from '../board/types';
import type { GameView, LegalMove, Side } from '../core/generated';
import { settings } from '../core/settings.svelte';
import { afterPaint } from '../kit/paint';

export interface Seat {
  readonly game: GameView;
  /** The side that this device plays. With none, it plays both. */
  readonly mine: Side | null;
  send(uci: string): Promise<unknown>;
}

export class MoveChooser {
  selected = $state<Square>();
  /** The moves that a pawn on its last step is choosing between. */
  promotions = $state.raw<LegalMove[]>([]);
  premove = $state<string>();
  /** Sent, and not yet known to be stored. */
  sending = $state.raw<LegalMove>();
  #previewed = $state<string>();

  constructor(private readonly seat: Seat) {}

  get myTurn(): boolean {
    return !this.seat.game.outcome && (this.seat.mine ?? this.seat.game.turn) === this.seat.game.turn;
  }

  get confirms(): boolean {
    return this.seat.game.variant === 'chess'
      ? settings.current.confirmChess
      : settings.current.confirmMakruk;
  }

  /** Looked up afresh, as stopping a count changes what a previewed mate would mean. */
  get preview(): LegalMove | undefined {
    return this.seat.game.legal.find((move) => move.uci === this.#previewed);
  }

  get targets(): Record<Square, Square[]> {
    if (this.sending) return {};
    if (this.myTurn) return targetsOf(this.seat.game.legal.map((move) => move.uci));
    return settings.current.premoves && !this.confirms ? targetsOf(this.seat.game.premoves) : {};
  }

  /** `move` is two squares, or a whole move with its promotion. */
  choose(move: string, gesture: Gesture): void {
    this.cancel();
    if (!this.myTurn) return void (this.premove = move);
    const [only, ...others] = this.seat.game.legal.filter((legal) => legal.uci.startsWith(move));
    if (!only) return;
    const swiped = gesture === 'drag' && this.seat.game.variant === 'makruk';
    if (others.length > 0) this.promotions = [only, ...others];
    else if (this.confirms || swiped || only.mateOnlyDraws) this.show(only.uci);
    else void this.#send(only);
  }

  /** Previews a move. Its piece stays picked, so that one tap tries another square. */
  show(uci: string): void {
    this.#previewed = uci;
    this.selected = squaresOf(uci).from;
  }

  confirm(): void {
    if (this.preview) void this.#send(this.preview);
  }

  cancel(): void {
    this.#previewed = this.premove = undefined;
    if (this.promotions.length > 0) this.promotions = [];
  }

  /** Drops what was chosen for the old position, and plays the premove if `advanced` and it is now legal. */
  positionChanged(advanced: boolean): void {
    const queued = this.premove;
    if (advanced && !this.myTurn && !this.seat.game.outcome) return;
    if (this.#previewed) this.selected = undefined;
    this.cancel();
    const move = this.seat.game.legal.find(({ uci }) => uci === queued || uci === `${queued}q`);
    if (move && advanced) void this.#send(move, { isPremove: true });
  }

  /** A finger's move is shown first, or sending it and drawing the answer would hold its first frame up. */
  async #send(move: LegalMove, { isPremove = false } = {}): Promise<void> {
    this.cancel();
    this.selected = undefined;
    this.sending = move;
    try {
      const { fen } = this.seat.game;
      if (!isPremove) await afterPaint();
      if (this.seat.game.fen === fen) await this.seat.send(move.uci);
    } finally {
      if (this.sending === move) this.sending = undefined;
    }
  }
}
