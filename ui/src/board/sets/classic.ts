// The first sets: round, bold and flat.
import type { Role } from '../../core/generated';
import { bar, circle, crowned, type Art, type PieceSet } from './shapes';

const BASE = bar(77, 56, 11);

const CHESS: Record<Role, Art> = {
  pawn: {
    shapes: [
      'M33 78c7-7 10-16 10-27h14c0 11 3 20 10 27z',
      circle(50, 34, 12.5),
      bar(45, 30, 8),
      bar(77, 48, 11),
    ],
  },
  knight: {
    shapes: [
      'M30 78c0-13 10-18 16-28-5 2-9 2-12 5-3 4-7 6-12 3-4-2-7-6-5-10 2-4 7-9 10-15 2-6 6-10 11-12l2-11 9 9c20 2 28 23 25 59z',
      BASE,
    ],
    lines: `${circle(38, 33, 1.2)}M55 28c8 6 11 18 11 33`,
  },
  bishop: {
    shapes: [
      'M33 78c6-4 9-8 9-14h16c0 6 3 10 9 14z',
      'M50 20c11 8 19 17 19 27 0 7-4 11-8 14H39c-4-3-8-7-8-14 0-10 8-19 19-27z',
      circle(50, 15, 5.5),
      bar(60, 34, 8),
      BASE,
    ],
    lines: 'M57 35L48 47',
  },
  rook: {
    shapes: ['M31 78l4-38h30l4 38z', 'M26 17h11v9h7v-9h12v9h7v-9h11v18l-8 8H34l-8-8z', BASE],
    lines: 'M38 69h24',
  },
  queen: {
    shapes: [
      'M29 78L14 33l18 20-1-31 13 28 6-33 6 33 13-28-1 31 18-20-15 45z',
      ...[circle(13, 31, 5), circle(30, 19, 5), circle(50, 14, 5), circle(70, 19, 5), circle(87, 31, 5)],
      BASE,
    ],
    lines: 'M33 68c11-3 23-3 34 0',
  },
  king: {
    shapes: [
      'M46 6h8v7h7v8h-7v12h-8V21h-7v-8h7z',
      'M50 58c-5-8-10-14-10-20s4-9 10-9 10 3 10 9-5 12-10 20z',
      'M30 78l-1-10C21 62 14 56 14 48c0-8 7-13 15-13 10 0 17 8 21 19 4-11 11-19 21-19 8 0 15 5 15 13s-7 14-15 20l-1 10z',
      BASE,
    ],
    lines: 'M35 69c10-3 20-3 30 0M50 55v11',
  },
};

const MAKRUK: Record<Role, Art> = {
  pawn: { shapes: [circle(50, 52, 28)], lines: circle(50, 52, 18) + circle(50, 52, 7.5) },
  knight: {
    shapes: [
      'M31 80c-3-14 5-24 13-34-5 1-7 5-9 10-2 6-9 8-14 5-4-2-5-6-4-10l8-22c2-6 7-10 12-12l1-11 10 9c22 0 32 27 24 65z',
      'M24 91l5-12h45l5 12z',
    ],
    lines: `${circle(35, 32, 1.2)}M54 25l7-3M60 35l8-2M63 46l9-1M63 58l9 1`,
  },
  bishop: {
    shapes: [
      'M32 91h36l-8-12H40z',
      'M41 80c-9-4-14-11-14-20 0-16 18-21 23-43 5 22 23 27 23 43 0 9-5 16-14 20z',
    ],
    lines: 'M34 60c10 4 22 4 32 0',
  },
  rook: {
    shapes: [
      'M41 45c2-6 6-9 9-14 3 5 7 8 9 14z',
      'M25 54l8-11h34l8 11z',
      'M33 86C22 80 13 71 11 58c0-4 2-6 6-6h66c4 0 6 2 6 6-2 13-11 22-22 28z',
    ],
    lines: 'M19 64h62',
  },
  queen: {
    shapes: [
      'M37 88h26l-6-10H43z',
      'M45 56l2-10h6l2 10z',
      circle(50, 41, 7),
      'M42 79L27 66c3-8 12-12 23-12s20 4 23 12L58 79z',
    ],
    lines: 'M37 66h26',
  },
  king: {
    shapes: [
      'M43 31l7-26 7 26z',
      'M36 40c0-7 6-10 14-10s14 3 14 10z',
      'M28 50c0-8 9-12 22-12s22 4 22 12z',
      'M27 92h46l-8-12H35z',
      'M36 81C22 76 14 68 14 60c0-8 13-13 36-13s36 5 36 13c0 8-8 16-22 21z',
    ],
    lines: 'M22 61c18 6 38 6 56 0',
  },
};

const FLIPPED_BIA: Art = { shapes: [circle(50, 52, 28)], lines: circle(50, 52, 21.5) };
const FINISH = { edgeWidth: 3.2, white: '#fffaf0', black: '#38302a' };

export const chess: PieceSet = { ...FINISH, art: { ...CHESS, promoted: crowned(CHESS.pawn) } };
export const makruk: PieceSet = { ...FINISH, art: { ...MAKRUK, promoted: FLIPPED_BIA } };
