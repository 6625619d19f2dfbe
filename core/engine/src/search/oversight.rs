//! The moves that a weaker opponent fails to see. They are those that people miss: a retreat, a move from the far
//! side of the board, a knight's leap, and more of everything the further ahead it lies.

use cozy_chess::{Move, Piece};

use super::Searcher;
use crate::board::{Board, distance};
use crate::value::scramble;

/// How hard a move is to see, for each thing that makes it so.
const ANY_MOVE: u64 = 4;
const BACKWARD: u64 = 9;
const SIDEWAYS: u64 = 3;
const FROM_AFAR: u64 = 7;
const LEAP: u64 = 6;
const FAR: usize = 4;
/// The hardness, times the opponent's oversight, is the chance in so many.
const CERTAIN: u64 = 1_000;

impl<B: Board> Searcher<'_, B> {
    #[inline(always)]
    pub(super) fn overlooks(&self, board: &B, piece: Piece, play: Move, ply: usize) -> bool {
        self.task.conduct.oversight > 0 && self.is_in_blind_spot(board, piece, play, ply)
    }

    /// A move that is missed is missed in every line of this search, and may be seen on the next turn.
    #[inline(never)]
    fn is_in_blind_spot(&self, board: &B, piece: Piece, play: Move, ply: usize) -> bool {
        let us = board.turn();
        // Nobody fails to answer a check, or overlooks a move when one side has only its king.
        if board.in_check() || board.colors(us).len() == 1 || board.colors(!us).len() == 1 {
            return false;
        }
        let [from, to] = [play.from, play.to].map(|square| square.rank().relative_to(us));
        let when = |condition: bool, hardness: u64| u64::from(condition) * hardness;
        let hardness = ANY_MOVE
            + when(to < from, BACKWARD)
            + when(to == from, SIDEWAYS)
            + when(distance(play.from, play.to) >= FAR, FROM_AFAR)
            + when(piece == Piece::Knight, LEAP);
        // In quarters. A player looks hardest at their own next move, and most of all at a pawn's captures.
        let remoteness = match ply as u64 {
            0 if piece == Piece::Pawn => 0,
            0 => 2,
            ply => 3 + ply.min(5),
        };
        let idea = (piece as u64) << 12 | (play.from as u64) << 6 | play.to as u64;
        let luck = (scramble(self.salt ^ scramble(idea)) >> 32) % CERTAIN;
        luck < hardness * remoteness * u64::from(self.task.conduct.oversight) / 4
    }
}
