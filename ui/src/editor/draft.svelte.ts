// The position being edited. The core checks each version of it, and keeps the latest for each game.
import { piecesFromFen, placementOf } from '../board/placement';
import { sameKind } from '../board/tracking';
import type { BoardPiece, PieceKind, Square } from '../board/types';
import type { Castling, PerSide, PositionCheck, Side, Variant } from '../core/generated';
import { attempt } from '../core/notices.svelte';
import { router } from '../core/router.svelte';
import { call } from '../core/transport';
import { lastGame } from '../core/usual';

interface Parts {
  pieces: BoardPiece[];
  turn: Side;
  castling: PerSide<Castling>;
}

const NO_CASTLING = { white: { short: false, long: false }, black: { short: false, long: false } };

function fenOf({ pieces, turn, castling: { white, black } }: Parts, variant: Variant): string {
  const rights = [white.short && 'K', white.long && 'Q', black.short && 'k', black.long && 'q'];
  return `${placementOf(pieces, variant)} ${turn.charAt(0)} ${rights.filter(Boolean).join('') || '-'} - 0 1`;
}

export class Draft {
  variant = $state<Variant>('chess');
  parts = $state.raw<Parts>({ pieces: [], turn: 'white', castling: NO_CASTLING });
  check = $state.raw<PositionCheck>();
  #requests = 0;
  #stored: Promise<unknown> = Promise.resolve();

  /** Shows a position that was brought here, or else the one last built. That is kept until the first edit. */
  async open(variant?: Variant, fen?: string): Promise<void> {
    const drafts = await call('games.drafts', {});
    const chosen = variant ?? drafts.latest ?? lastGame();
    await this.#show(chosen, fen ?? drafts[chosen] ?? undefined);
  }

  async switchTo(variant: Variant): Promise<void> {
    await this.#stored;
    await this.load(variant, (await call('games.drafts', {}))[variant] ?? undefined);
  }

  /** Takes a FEN, or without one the starting position. Text that is no FEN is refused and changes nothing. */
  async load(variant: Variant, fen?: string): Promise<void> {
    const shown = await this.#show(variant, fen);
    if (shown)
      this.#stored = this.#stored.then(() => attempt(call('games.keepDraft', { variant, fen: shown })));
  }

  /** Gives the position's FEN, unless a later one has overtaken it. */
  async #show(variant: Variant, fen?: string): Promise<string | undefined> {
    const request = ++this.#requests;
    const check = await call('games.checkPosition', { variant, fen });
    if (request !== this.#requests) return undefined;
    this.variant = variant;
    this.parts = { pieces: piecesFromFen(check.fen), turn: check.turn, castling: check.castling };
    this.check = check;
    router.amend(`/editor?${this.query}`);
    return check.fen;
  }

  get query(): string {
    return `variant=${this.variant}&fen=${encodeURIComponent(this.check?.fen ?? '')}`;
  }

  edit(changes: Partial<Parts>): void {
    this.parts = { ...this.parts, ...changes };
    void attempt(this.load(this.variant, fenOf(this.parts, this.variant)));
  }

  clear(): void {
    this.edit({ pieces: [], castling: NO_CASTLING });
  }

  /** Puts a piece on a square. With no piece, or the one that is there already, it empties the square. */
  place(square: Square, kind: PieceKind | undefined): void {
    const there = this.#pieceOn(square);
    const others = this.parts.pieces.filter((piece) => piece !== there);
    this.edit({
      pieces: !kind || (there && sameKind(there, kind)) ? others : [...others, { ...kind, square }],
    });
  }

  move(from: Square, to: Square): void {
    const moved = this.#pieceOn(from);
    const others = this.parts.pieces.filter(({ square }) => square !== from && square !== to);
    if (moved) this.edit({ pieces: [...others, { ...moved, square: to }] });
  }

  allowCastling(side: Side, wing: keyof Castling, allowed: boolean): void {
    this.edit({
      castling: { ...this.parts.castling, [side]: { ...this.parts.castling[side], [wing]: allowed } },
    });
  }

  #pieceOn(square: Square): BoardPiece | undefined {
    return this.parts.pieces.find((piece) => piece.square === square);
  }
}
