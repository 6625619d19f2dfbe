import { squaresOf } from '../board/geometry';
import type { Mark } from '../board/types';

/** Both squares of a move such as `e2e4`, or nothing without one. */
export function moveMarks(uci: string | null | undefined, kind: Mark['kind']): Mark[] {
  return uci ? Object.values(squaresOf(uci)).map((square) => ({ square, kind })) : [];
}

export function checkMarks(square: string | null | undefined): Mark[] {
  return square ? [{ square, kind: 'check' }] : [];
}
