//! The evaluation's inputs and the shape of its weights, for the trainer in `lab`. No stable interface.

use chatur_rules::Position;
use cozy_chess::{Color, Piece};

pub use super::nnue::{HIDDEN, HIDDEN_ONE, INPUTS, OUTPUT_GRAIN};
pub use super::scaling::FULL_CHANCES;
pub use super::terms::{FULL_PHASE, TERMS};
pub use super::weights::{TERM_GRAIN, WEIGHT_COUNT, use_weights};
use super::{mop_up, nnue, scaling, terms};
use crate::board::Board;

/// A position as the evaluation sees it. Each pair is for the side to move and then for the other.
#[derive(Debug, Default)]
pub struct Features {
    /// Each term that a side has, and how often. The first terms count the pieces of each role.
    pub terms: [Vec<(u16, i16)>; 2],
    /// The network's inputs that are on in a side's view.
    pub inputs: [Vec<u16>; 2],
    /// How much of an advantage each side would keep.
    pub chances: [i32; 2],
    pub phase: i32,
}

impl terms::Tally for Vec<(u16, i16)> {
    #[inline(always)]
    fn add(&mut self, term: usize, times: i32) {
        if times != 0 {
            self.push((term as u16, times as i16));
        }
    }
}

impl Features {
    /// Fills in a position's features. False if its evaluation uses no weights.
    pub fn read(&mut self, position: &Position) -> bool {
        match position.board() {
            chatur_rules::Board::Chess(board) => self.read_board(board),
            chatur_rules::Board::Makruk(board) => self.read_board(board),
        }
    }

    fn read_board(&mut self, board: &impl Board) -> bool {
        let sides = [board.turn(), !board.turn()];
        self.terms.iter_mut().for_each(Vec::clear);
        let [white, black] = &mut self.terms;
        terms::tally(board, white, black);
        self.terms.rotate_left(board.turn() as usize);
        for (inputs, viewer) in self.inputs.iter_mut().zip(sides) {
            let flip = terms::orientation(board, viewer);
            inputs.clear();
            for color in Color::ALL {
                for piece in Piece::ALL {
                    for square in board.of(color, piece) {
                        inputs.push(nnue::input(viewer, flip, color, piece, square) as u16);
                    }
                }
            }
        }
        self.chances = sides.map(|side| scaling::scale_factor(board, side));
        self.phase = terms::phase(board);
        mop_up::chaser(board).is_none()
    }
}
