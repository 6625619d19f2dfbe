// Gives pieces an identity from one position to the next, which is what lets them glide.
import { distance, pointOf } from './geometry';
import type { BoardPiece, PieceKind } from './types';

export interface TrackedPiece extends BoardPiece {
  id: number;
}

let nextId = 0;

export function sameKind(a: PieceKind, b: PieceKind): boolean {
  return a.role === b.role && a.colour === b.colour && !a.promoted === !b.promoted;
}

export function trackPieces(before: TrackedPiece[], now: BoardPiece[]): TrackedPiece[] {
  const unclaimed = new Set(before);
  const origins = new Map<BoardPiece, TrackedPiece>();
  const standing = new Map(before.map((old) => [old.square, old]));
  for (const piece of now) {
    const old = standing.get(piece.square);
    if (old && sameKind(old, piece) && unclaimed.delete(old)) origins.set(piece, old);
  }
  const passes: ((old: BoardPiece, piece: BoardPiece) => boolean)[] = [
    sameKind,
    (old, piece) => old.colour === piece.colour && old.role === 'pawn' && gap(old, piece) < 2,
  ];
  for (const fits of passes) {
    for (const piece of now.filter((candidate) => !origins.has(candidate))) {
      const [nearest] = [...unclaimed]
        .filter((old) => fits(old, piece))
        .sort((a, b) => gap(a, piece) - gap(b, piece));
      if (!nearest) continue;
      unclaimed.delete(nearest);
      origins.set(piece, nearest);
    }
  }
  // A piece that stayed keeps its object, so that nothing draws it again.
  const tracked = now.map((piece) => {
    const old = origins.get(piece);
    return old?.square === piece.square && sameKind(old, piece) ? old : { ...piece, id: old?.id ?? nextId++ };
  });
  // In a steady order, because an element that is moved in the document loses its transition.
  return tracked.sort((a, b) => a.id - b.id);
}

function gap(a: BoardPiece, b: BoardPiece): number {
  return distance(pointOf(a.square, 'south'), pointOf(b.square, 'south'));
}
