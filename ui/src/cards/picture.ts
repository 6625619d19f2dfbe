// What the board shows for a view and a move in the making.
import type { Arrow, BoardPiece, Mark } from '../board/types';
import type { CardsChoice, CardsTurn, CardsView } from '../core/generated';
import { colourOf, piecesOf, squaresOfMove } from './seats';

/** The three turns since the player to move last played. */
export function markedTurns({ recent }: CardsView): CardsTurn[] {
  return recent.slice(-3);
}

export function piecesAfter(view: CardsView, preview: CardsChoice | undefined): BoardPiece[] {
  const pieces = piecesOf(view.position);
  const { from, to } = squaresOfMove(preview?.move ?? 'pass');
  if (!to || !preview?.role) return pieces;
  const others = pieces.filter(({ square }) => square !== from && square !== to);
  return [...others, { square: to, role: preview.role, colour: view.position.turn }];
}

export function marksOn(move: string, kind: Mark['kind'], colour?: string): Mark[] {
  return Object.values(squaresOfMove(move)).flatMap((square) => (square ? [{ square, kind, colour }] : []));
}

export function arrowsOn(move: string, colour?: string): Arrow[] {
  const { from, to } = squaresOfMove(move);
  return from && to ? [{ from, to, colour }] : [];
}

export function turnMarks(view: CardsView): Mark[] {
  return markedTurns(view).flatMap((turn) => marksOn(turn.move, 'last', colourOf(turn.seat, 45)));
}

export function turnArrows(view: CardsView): Arrow[] {
  return markedTurns(view).flatMap((turn) => arrowsOn(turn.move, colourOf(turn.seat, 62)));
}

export function checkMarks(view: CardsView, pieces: BoardPiece[]): Mark[] {
  return pieces
    .filter(({ role, colour }) => role === 'king' && view.checks.some(({ seat }) => seat === colour))
    .map(({ square }) => ({ square, kind: 'check' }));
}

/** Rings each piece that can make one of these moves, or the square where it would re-enter. */
export function litMarks(choices: CardsChoice[]): Mark[] {
  const squares = choices.map(({ move }) => squaresOfMove(move)).flatMap(({ from, to }) => from ?? to ?? []);
  return [...new Set(squares)].map((square) => ({ square, kind: 'hint' }));
}
