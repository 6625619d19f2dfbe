// The two courses of each game. Each lesson is one move, and the core says which moves are legal.
import type { Variant } from '../core/generated';

interface Lesson {
  /** What progress is stored under, so it is never used twice in one game. */
  name: string;
  fen: string;
  /** The first is shown after a miss. */
  answers: readonly [string, ...string[]];
}

type Course = Record<Variant, readonly [Lesson, ...Lesson[]]>;

export const LESSONS = {
  chess: [
    { name: 'rook', fen: '4k3/8/3p4/8/8/8/8/3R2K1 w', answers: ['d1d6'] },
    { name: 'bishop', fen: '4k3/p7/7p/8/8/8/8/2B1K3 w', answers: ['c1h6'] },
    { name: 'queen', fen: '6k1/p7/8/1r6/8/8/4Q3/4K3 w', answers: ['e2b5'] },
    { name: 'knight', fen: '4k3/7p/8/8/8/2r5/P1P5/1N2K3 w', answers: ['b1c3'] },
    { name: 'king', fen: '4k3/p7/8/8/8/3pK3/8/8 w', answers: ['e3d3'] },
    { name: 'pawn', fen: '4k3/8/8/8/8/8/4P3/4K3 w', answers: ['e2e4'] },
    { name: 'pawnTakes', fen: '4k3/8/8/3np3/4P3/8/8/4K3 w', answers: ['e4d5'] },
    { name: 'promotion', fen: '8/1P6/7k/8/8/8/8/4K3 w', answers: ['b7b8q'] },
    { name: 'check', fen: '4r1k1/7p/8/1B6/8/8/3P1P2/4K3 w', answers: ['b5e8', 'b5e2', 'e1d1', 'e1f1'] },
    { name: 'castling', fen: 'r3k2r/pppppppp/8/8/8/8/PPPPPPPP/R3K2R w KQkq', answers: ['e1g1', 'e1c1'] },
    { name: 'enPassant', fen: '4k3/8/8/3pP3/8/8/8/4K3 w - d6', answers: ['e5d6'] },
    { name: 'mate', fen: '6k1/5ppp/8/8/8/8/8/R3K3 w', answers: ['a1a8'] },
    { name: 'stalemate', fen: '7k/8/6K1/8/8/8/8/5Q2 w', answers: ['f1f8'] },
  ],
  makruk: [
    { name: 'ruea', fen: '4k3/8/3p3p/8/8/8/8/3R2K1 w', answers: ['d1d6'] },
    { name: 'ma', fen: '4k3/8/7p/8/2p5/8/3N4/3K4 w', answers: ['d2c4'] },
    { name: 'khun', fen: '4k3/8/7p/8/3p4/3K4/8/8 w', answers: ['d3d4'] },
    { name: 'met', fen: '4k3/8/7p/4p3/3M4/8/8/3K4 w', answers: ['d4e5'] },
    { name: 'khon', fen: '4k3/8/7p/3p4/3S4/8/8/3K4 w', answers: ['d4d5'] },
    { name: 'bia', fen: '4k3/8/8/3pp3/4P3/8/8/3K4 w', answers: ['e4d5'] },
    { name: 'flip', fen: '4k3/8/7p/2P5/8/8/8/3K4 w', answers: ['c5c6m'] },
    {
      name: 'check',
      fen: '3rk3/8/2N4p/8/8/8/8/3K4 w',
      answers: ['c6d8', 'c6d4', 'd1c1', 'd1c2', 'd1e1', 'd1e2'],
    },
    { name: 'mate', fen: '4k3/R7/7p/8/8/8/8/1R1K4 w', answers: ['b1b8'] },
    { name: 'count', fen: '8/8/8/7k/8/8/R7/3K2R1 w - 16 15', answers: ['a2h2'] },
  ],
} as const satisfies Course;

export const SECOND_LESSONS = {
  chess: [
    { name: 'values', fen: '4k3/8/2r3p1/4N3/8/8/5P2/4K3 w', answers: ['e5c6'] },
    { name: 'trades', fen: '4k3/1p6/2r5/8/8/5B2/5P2/4K3 w', answers: ['f3c6'] },
    { name: 'loose', fen: '6k1/8/4p3/3p4/n7/8/8/3QK3 w', answers: ['d1a4'] },
    {
      name: 'rescue',
      fen: '4k3/8/3p4/4p3/3N4/8/5P2/4K3 w',
      answers: ['d4f5', 'd4b3', 'd4b5', 'd4c2', 'd4c6', 'd4e2', 'd4e6', 'd4f3'],
    },
    { name: 'defend', fen: '4k3/8/5n2/8/4P3/8/3P4/4K3 w', answers: ['d2d3'] },
    { name: 'centre', fen: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq', answers: ['e2e4', 'd2d4'] },
    {
      name: 'develop',
      fen: 'rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq',
      answers: ['g1f3', 'b1c3'],
    },
    {
      name: 'safety',
      fen: 'r1bqk1nr/pppp1ppp/2n5/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq',
      answers: ['e1g1'],
    },
    { name: 'fork', fen: 'r3k3/7p/8/3N4/8/8/7P/4K3 w', answers: ['d5c7'] },
    { name: 'pin', fen: '4k3/7p/2q5/8/P7/8/7P/4KB2 w', answers: ['f1b5'] },
    { name: 'skewer', fen: '8/8/8/2k4q/8/8/8/RK6 w', answers: ['a1a5'] },
    { name: 'discovery', fen: '4k3/7p/q7/8/4N3/8/5PPP/4R1K1 w', answers: ['e4c5'] },
  ],
  makruk: [
    { name: 'values', fen: '4k3/8/2r3p1/4N3/8/5P2/8/3K4 w', answers: ['e5c6'] },
    { name: 'trades', fen: '4k3/8/2p5/3n4/4M3/6P1/8/3K4 w', answers: ['e4d5'] },
    { name: 'loose', fen: '4k3/8/4p3/3p4/8/5P2/3R3n/3K4 w', answers: ['d2h2'] },
    {
      name: 'rescue',
      fen: '4k3/8/3p4/4p3/3N4/5P2/8/3K4 w',
      answers: ['d4f5', 'd4b3', 'd4b5', 'd4c2', 'd4c6', 'd4e2', 'd4e6'],
    },
    { name: 'defend', fen: '4k3/8/5n1p/8/4P3/8/4S3/3K4 w', answers: ['e2e3', 'e2d3', 'e2f3'] },
    { name: 'centre', fen: 'rnsmksnr/8/ppp2ppp/3pp3/4P3/PPPP1PPP/5M2/RNSK1SNR w', answers: ['f2e3'] },
    { name: 'maThiam', fen: 'rnsmks1r/4n3/pppppppp/8/8/PPPPPPPP/4N3/RNSKMS1R w', answers: ['b1d2'] },
    { name: 'maPhuk', fen: 'r1smks1r/3nn3/pppppppp/8/5P2/PPPPP1PP/3N4/R1SKMSNR w', answers: ['g1f3'] },
    { name: 'fork', fen: 'r3k3/8/7p/3N4/8/7P/8/3K4 w', answers: ['d5c7'] },
    { name: 'biaFork', fen: '4k3/8/7p/2n1r3/8/2PP4/8/3K4 w', answers: ['d3d4'] },
    { name: 'skewer', fen: '8/8/4p3/2k4r/8/5P2/8/RK6 w', answers: ['a1a5'] },
  ],
} as const satisfies Course;

export function lessonsOf(variant: Variant, isSecond: boolean): Course[Variant] {
  return (isSecond ? SECOND_LESSONS : LESSONS)[variant];
}

/** `chess.rook`, and so on: what a lesson's messages are named by. */
export type LessonKey = {
  [V in Variant]: `${V}.${(typeof LESSONS | typeof SECOND_LESSONS)[V][number]['name']}`;
}[Variant];
