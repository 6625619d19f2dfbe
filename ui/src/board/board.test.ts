import { describe, expect, it } from 'vitest';
import { pointOf, squareAt, SQUARES, targetsOf } from './geometry';
import { piecesFromFen, piecesFromList, placementOf } from './placement';
import { PointerTracker } from './pointer';
import { trackPieces } from './tracking';

describe('geometry', () => {
  it.each([
    ['south', 'a1'],
    ['west', 'a8'],
    ['north', 'h8'],
    ['east', 'h1'],
  ] as const)('with %s at the bottom, %s is the near left corner', (bottom, corner) => {
    expect(squareAt({ x: 0.5, y: 7.5 }, bottom)).toBe(corner);
    expect(SQUARES.map((square) => squareAt(pointOf(square, bottom), bottom))).toEqual(SQUARES);
  });

  it('lists a promotion square once', () => {
    expect(targetsOf(['a7a8q', 'a7a8n', 'e1e2'])).toEqual({ a7: ['a8'], e1: ['e2'] });
  });
});

describe('placement', () => {
  it('keeps a flipped Bia apart from a Met', () => {
    const field = '4k3/8/M~1M4s/8/8/8/8/3K4';
    expect(piecesFromFen(`${field} w - - 0 1`).filter((piece) => piece.promoted)).toMatchObject([
      { square: 'a6' },
    ]);
    expect(placementOf(piecesFromFen(field), 'makruk')).toBe(field);
  });

  it('reads a card chess picture', () => {
    expect(piecesFromList('bBh5')).toEqual([{ square: 'h5', role: 'bishop', colour: 'blue' }]);
  });
});

describe('tracking', () => {
  it('follows both pieces of a castling, and a pawn that promotes', () => {
    const before = trackPieces([], piecesFromFen('8/P7/8/8/8/8/8/R3K2R'));
    const after = trackPieces(before, piecesFromFen('Q7/8/8/8/8/8/8/R4RK1'));
    const journeys = after.map((piece) => before.find((old) => old.id === piece.id)?.square + piece.square);
    expect(journeys.sort()).toEqual(['a1a1', 'a7a8', 'e1g1', 'h1f1']);
  });
});

describe('pointer', () => {
  const e2 = { x: 4.9, y: 6.5 };
  const e4 = { x: 4.5, y: 4.5 };

  function record(gesture: (tracker: PointerTracker) => void) {
    const seen: string[] = [];
    const tracker = new PointerTracker({
      bottom: () => 'south',
      press: () => true,
      drag: () => {},
      tap: (square) => seen.push(`tap ${square}`),
      drop: (from, to) => seen.push(`drop ${from} ${to}`),
    });
    tracker.down(1, e2);
    gesture(tracker);
    return seen;
  }

  it('takes a wobble for a tap, inside the square or just over its edge', () => {
    expect(record((tracker) => tracker.up(1, { x: 4.1, y: 6.1 }))).toEqual(['tap e2']);
    expect(record((tracker) => tracker.up(1, { x: 5.05, y: 6.5 }))).toEqual(['tap e2']);
  });

  it('ignores a second finger', () => {
    const seen = record((tracker) => {
      tracker.down(2, { x: 0, y: 0 });
      tracker.up(2, { x: 0, y: 0 });
      tracker.up(1, e4);
    });
    expect(seen).toEqual(['drop e2 e4']);
  });

  it('gives no target to a drag that is interrupted or ends off the board', () => {
    const interrupted = record((tracker) => {
      tracker.move(1, e4);
      tracker.cancel(1);
      tracker.up(1, e4);
    });
    expect(interrupted).toEqual([]);
    expect(record((tracker) => tracker.up(1, { x: 8.2, y: 3 }))).toEqual(['drop e2 undefined']);
  });
});
