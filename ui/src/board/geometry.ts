import type { Side } from '../core/generated';
import type { Edge, Square } from './types';

/** A place on the screen in squares, from the board's top left corner. */
export interface Point {
  x: number;
  y: number;
}

const FILES = 'abcdefgh';

export const SQUARES: Square[] = [...'12345678'].flatMap((rank) => [...FILES].map((file) => file + rank));

export function edgeOf(side: Side): Edge {
  return side === 'white' ? 'south' : 'north';
}

/** The top left corner of a square. */
export function pointOf(square: Square, bottom: Edge): Point {
  const file = FILES.indexOf(square.charAt(0));
  const rank = Number(square.charAt(1)) - 1;
  switch (bottom) {
    case 'south':
      return { x: file, y: 7 - rank };
    case 'north':
      return { x: 7 - file, y: rank };
    case 'west':
      return { x: 7 - rank, y: 7 - file };
    case 'east':
      return { x: rank, y: file };
  }
}

const readingOrders: Partial<Record<Edge, Square[]>> = {};

/** The squares from the top left to the bottom right. */
export function readingOrder(bottom: Edge): Square[] {
  const place = (square: Square): number => pointOf(square, bottom).y * 8 + pointOf(square, bottom).x;
  return (readingOrders[bottom] ??= [...SQUARES].sort((a, b) => place(a) - place(b)));
}

/** The square under a point, or `undefined` off the board. */
export function squareAt({ x, y }: Point, bottom: Edge): Square | undefined {
  return x >= 0 && x < 8 ? readingOrder(bottom)[Math.floor(y) * 8 + Math.floor(x)] : undefined;
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

/** The CSS transform that puts a square-sized element on a point. */
export function translate({ x, y }: Point): string {
  return `translate(${x * 100}%, ${y * 100}%)`;
}

/** The two squares of a move such as `e2e4` or `e7e8q`. */
export function squaresOf(uci: string): { from: Square; to: Square } {
  return { from: uci.slice(0, 2), to: uci.slice(2, 4) };
}

/** Moves such as `e2e4`, gathered into each piece's targets as the board takes them. */
export function targetsOf(moves: string[]): Record<Square, Square[]> {
  const targets: Record<Square, Square[]> = {};
  for (const { from, to } of moves.map(squaresOf)) {
    if (!targets[from]?.includes(to)) (targets[from] ??= []).push(to);
  }
  return targets;
}
