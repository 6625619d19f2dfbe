// Straight lines and circles, in white and slate.
import { circle, crowned, mirrored, type Art, type PieceSet } from './shapes';

const FINISH = { edgeWidth: 3.6, white: '#ffffff', black: '#2c3440' };

const PAWN: Art = { shapes: ['M50 40l19 47H31z', circle(50, 38, 13)] };
const HORSE: Art = {
  shapes: ['M28 87l23-38-23 10-9-14 25-24V9l13 11c14 6 17 20 17 34v33z'],
  lines: circle(46, 34, 1.4),
};

// prettier-ignore
export const chess: PieceSet = {
  ...FINISH,
  art: {
    pawn: PAWN,
    promoted: crowned(PAWN),
    knight: HORSE,
    bishop: { shapes: ['M50 58l22 29H28z', 'M50 9l21 36-21 27-21-27z'], lines: 'M50 33v20M42 42h16' },
    rook: { shapes: ['M26 20h12v12h6V20h12v12h6V20h12v24l-7 7v22l7 7v7H26v-7l7-7V51l-7-7z'] },
    queen: { shapes: ['M29 87L14 35l23 20 13-35 13 35 23-20-15 52z', circle(50, 17, 7)], lines: 'M36 75h28' },
    king: { shapes: ['M45 7h10v9h9v10h-9v16H45V26h-9V16h9z', mirrored([0, 36], [30, 45], [21, 87])], lines: 'M36 75h28' },
  },
};

// prettier-ignore
export const makruk: PieceSet = {
  ...FINISH,
  art: {
    pawn: { shapes: [circle(50, 53, 25)], lines: circle(50, 53, 16) + circle(50, 53, 7) },
    promoted: { shapes: [circle(50, 53, 25)] },
    knight: HORSE,
    bishop: { shapes: [mirrored([5, 76], [17, 88]), mirrored([0, 17], [20, 62], [7, 78])] },
    rook: { shapes: [mirrored([0, 33], [16, 54]), mirrored([38, 54], [18, 86])] },
    queen: { shapes: [mirrored([4, 76], [13, 88]), mirrored([0, 51], [20, 66], [5, 79]), circle(50, 45, 7)] },
    king: {
      shapes: [mirrored([0, 6], [12, 32]), mirrored([12, 30], [22, 44]), mirrored([10, 76], [23, 88]), mirrored([20, 43], [36, 57], [12, 77])],
      lines: 'M26 57h48',
    },
  },
};
