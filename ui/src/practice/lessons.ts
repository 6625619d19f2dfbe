// The two courses. Each lesson is one move, and the core says which moves are legal.
import type { Variant } from '../core/generated';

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
} as const satisfies Record<Variant, readonly { name: string; fen: string; answers: readonly string[] }[]>;

/** `chess.rook`, and so on: what a lesson's messages are named by. */
export type LessonKey = { [V in Variant]: `${V}.${(typeof LESSONS)[V][number]['name']}` }[Variant];
