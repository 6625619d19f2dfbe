// Where the four seats sit, and how the core's positions and moves map onto the board.
import { piecesFromList } from '../board/placement';
import type { BoardPiece, Edge, Square } from '../board/types';
import type { CardsPosition, CardsSeat, CardsTeam } from '../core/generated';

/** In turn order. */
export const SEATS: CardsSeat[] = ['yellow', 'green', 'red', 'blue'];

export const TEAMS: { team: CardsTeam; seats: CardsSeat[] }[] = [
  { team: 'light', seats: ['yellow', 'red'] },
  { team: 'dark', seats: ['green', 'blue'] },
];

export const PARTNERS: Record<CardsSeat, CardsSeat> = {
  yellow: 'red',
  green: 'blue',
  red: 'yellow',
  blue: 'green',
};

export const EDGES: Record<CardsSeat, Edge> = { yellow: 'south', green: 'north', red: 'west', blue: 'east' };

/** The cards of a hand come before the common ones in the numbering of slots. */
export const HAND_SIZE = 2;

export function teamOf(seat: CardsSeat): CardsTeam {
  return seat === 'yellow' || seat === 'red' ? 'light' : 'dark';
}

export function colourOf(seat: CardsSeat, percent = 100): string {
  return `rgb(var(--rgb-${seat}) / ${percent}%)`;
}

export function piecesOf({ board }: CardsPosition): BoardPiece[] {
  return Object.entries(board).flatMap(([square, piece]) => piecesFromList(piece + square));
}

/** The squares of `b1c2`, `Q@c1` or `pass`. */
export function squaresOfMove(move: string): { from?: Square; to?: Square } {
  if (move === 'pass') return {};
  return { from: move.includes('@') ? undefined : move.slice(0, 2), to: move.slice(2) };
}
