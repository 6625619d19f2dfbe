//! Counts the move tree, to check and to time the move generators.

use crate::eval::simd::Processor;
use chatur_rules::Position;
use cozy_chess::BitBoard;

use crate::board::Board;

/// The number of ways to play `depth` plies from a position. Only mate and stalemate end a line.
pub fn perft(position: &Position, depth: u8) -> u64 {
    match position.board() {
        chatur_rules::Board::Chess(board) => count(board, depth),
        chatur_rules::Board::Makruk(board) => count(board, depth),
    }
}

fn count<B: Board>(board: &B, depth: u8) -> u64 {
    match depth {
        0 => 1,
        1 => count_moves(board),
        2 => count_replies(board),
        _ => sum_over_moves(board, |next| count(next, depth - 1)),
    }
}

/// Nearly all of the time goes here, where counting bits in one instruction tells.
fn count_replies<B: Board>(board: &B) -> u64 {
    Processor::detect().run(
        #[inline(always)]
        || {
            sum_over_moves(
                board,
                #[inline(always)]
                |next| count_moves(next),
            )
        },
    )
}

#[inline(always)]
fn sum_over_moves<B: Board>(board: &B, value: impl Fn(&B) -> u64) -> u64 {
    let mut sum = 0;
    board.for_each_move(
        BitBoard::FULL,
        #[inline(always)]
        |piece, play| {
            let mut next = board.clone();
            next.play(piece, play);
            sum += value(&next);
        },
    );
    sum
}

#[inline(always)]
fn count_moves(board: &impl Board) -> u64 {
    board.count_moves().into()
}
