// Boxwood and rosewood, turned on a lathe. The Bia are cowrie shells, as they once were.
import { circle, crowned, turned, type Art, type PieceSet, type Profile } from './shapes';

const FINISH = { edgeWidth: 2.6, white: '#fbe9c2', black: '#58301f' };

// prettier-ignore
const foot = (radius: number): Profile =>
  [[radius - 8, 76], [radius - 2, 83, radius - 1, 77], [radius, 86, radius, 83], [radius, 90]];
// prettier-ignore
const stem = (top: number, neck: number, hip: number): Profile => [[neck, top], [hip, 76, neck, 68]];
// prettier-ignore
const collar = (top: number, radius: number): Profile =>
  [[radius - 3, top], [radius, top + 3, radius, top], [radius - 3, top + 6, radius, top + 6]];
// prettier-ignore
const ball = (top: number, radius: number): Profile =>
  [[0, top], [radius, top + radius, radius * 0.94, top + radius * 0.06], [0, top + 2 * radius, radius * 0.94, top + radius * 1.94]];

/** A turned base, with carved shapes behind it. */
function carved(shapes: string[], shade: string, lines: string | undefined, ...parts: Profile[]): Art {
  const base = turned(...parts);
  return { shapes: [...shapes, ...base.shapes], shade: shade + base.shade, lines };
}

const PAWN = turned(stem(52, 6, 14), ball(24, 12), collar(46, 14), foot(22));

// prettier-ignore
export const chess: PieceSet = {
  ...FINISH,
  art: {
    pawn: PAWN,
    promoted: crowned(PAWN),
    knight: carved(
      ['M33 76c-1-12 9-19 14-30-4 3-9 3-13 6l-5 5c-6 1-11-4-10-9l11-18c3-6 8-9 13-11l1-9 8 7c22 1 27 29 16 59z'],
      'M52 17c22 1 27 29 16 59h-9c9-24 9-49-7-59z',
      `${circle(39, 31, 1)}M24 52l5-4M60 26l5-3M64 36l6-2M66 47h6M65 58l6 2`,
      foot(26),
    ),
    bishop: {
      ...turned(stem(57, 6, 16), [[0, 18], [14, 42, 15, 31], [7, 52, 13, 49]], ball(9, 5), collar(51, 16), foot(24)),
      lines: 'M58 29l-9 12',
    },
    rook: carved(
      ['M29 19h9v8h8v-8h8v8h8v-8h9v17l-5 5H34l-5-5z'],
      'M62 19h9v17l-5 5h-8V27h4z',
      undefined,
      [[14, 41], [19, 76, 14, 66]],
      foot(27),
    ),
    queen: carved(
      ['M41 43c-1-9-7-17-14-23l13 5 2-11 8 9 8-9 2 11 13-5c-7 6-13 14-14 23z', circle(50, 11, 4.5)],
      'M60 25l13-5c-7 6-13 14-14 23h-5z',
      undefined,
      stem(48, 7, 18),
      collar(42, 18),
      foot(27),
    ),
    king: carved(
      ['M46.5 4h7v6h7v7h-7v9h-7v-9h-7v-7h7z'],
      '',
      undefined,
      [[6, 24], [18, 30, 18, 24], [11, 45, 12, 37]],
      stem(50, 9, 19),
      collar(44, 20),
      foot(27),
    ),
  },
};

const SHELL: Profile = [
  [0, 22],
  [22, 57, 21, 30],
  [0, 82, 21, 80],
];

// prettier-ignore
export const makruk: PieceSet = {
  ...FINISH,
  art: {
    pawn: { ...turned(SHELL), lines: 'M50 39c9 4 11 12 11 17s-4 12-11 12-11-7-11-12 2-13 11-17z' },
    promoted: { ...turned(SHELL), lines: 'M50 23v58M41 38h18M37 47h26M36 56h28M37 65h26M42 73h16' },
    knight: carved(
      ['M34 76c-4-12 5-22 14-33-7 0-9 6-11 13l-3 7c-6 3-13 0-14-5l5-26c2-8 8-12 14-14l2-12 9 9c24 0 31 32 17 61z'],
      'M50 15c24 0 31 32 17 61h-9c10-24 10-52-8-61z',
      `${circle(36, 31, 1)}M27 57v5M58 24l6-4M63 34l7-2M65 45h8M64 56l8 2`,
      foot(25),
    ),
    bishop: turned(
      [[0, 17], [7, 42, 2, 34]],
      [[7, 42], [19, 61, 19, 50], [9, 76, 19, 71]],
      foot(19),
    ),
    rook: turned(
      [[0, 33], [11, 46, 3, 43]],
      [[11, 46], [36, 58, 34, 47]],
      [[36, 58], [19, 82, 36, 76]],
      [[19, 82], [21, 89]],
    ),
    queen: turned(
      ball(42, 6),
      [[4, 54], [18, 66, 17, 57], [7, 81, 16, 75]],
      [[7, 81], [14, 89, 13, 83]],
    ),
    king: turned(
      [[0, 5], [6, 27, 2, 21]],
      [[6, 27], [14, 36, 14, 28]],
      [[14, 36], [23, 45, 23, 37]],
      [[23, 45], [35, 57, 35, 47], [14, 76, 33, 69]],
      foot(25),
    ),
  },
};
