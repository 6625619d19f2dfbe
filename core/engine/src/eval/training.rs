//! The evaluation's inputs and weights, and the search's parameters, for `lab`. No stable interface.

use chatur_rules::Game;
use cozy_chess::{Color, Piece};

pub use super::nnue::{BUCKETS, DIRECT_GRAIN, HIDDEN, HIDDEN_ONE, INPUTS, OUTPUT_GRAIN, TERM_BITS};
pub use super::simd::LANES;
pub use super::terms::TERMS;
pub use super::weights::{WEIGHT_COUNT, use_weights};
use super::{Evaluator, fade, for_mover, mop_up, nnue, scaling, terms};
use crate::board::Board;
use crate::search::Node;
pub use crate::search::Tuning;

/// A position as the evaluation sees it. Each pair is for the side to move and then for the other.
#[derive(Debug, Default)]
pub struct Features {
    /// Each term that a side has, and how often.
    pub terms: [Vec<(u16, i16)>; 2],
    /// The input that each piece switches on, in either side's view.
    pub inputs: Vec<[u16; 2]>,
    /// The share of an advantage that each side would keep, for the kind of ending and the count's state.
    pub kept: [f32; 2],
    pub bucket: usize,
    /// The lead of the side to move, by the pieces' customary values. The network adds to it.
    pub material: i32,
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
    /// Fills in the features of a game's position. False if its evaluation uses no weights.
    pub fn read(&mut self, game: &Game) -> bool {
        match game.position().board() {
            chatur_rules::Board::Chess(board) => self.read_node(&Node::new(board, game)),
            chatur_rules::Board::Makruk(board) => self.read_node(&Node::new(board, game)),
        }
    }

    fn read_node<B: Board>(&mut self, node: &Node<B>) -> bool {
        const FINE: i32 = 1 << 12;
        let board = &node.board;
        let sides = [board.turn(), !board.turn()];
        self.terms.iter_mut().for_each(Vec::clear);
        let [white, black] = &mut self.terms;
        self.material = for_mover(board, Color::White, terms::tally(board, white, black));
        self.terms.rotate_left(board.turn() as usize);
        let views = sides.map(|viewer| (viewer, nnue::orientation(board, viewer)));
        self.inputs.clear();
        for color in Color::ALL {
            for piece in Piece::ALL {
                for square in board.of(color, piece) {
                    self.inputs.push(
                        views.map(|(viewer, flip)| nnue::input(viewer, flip, color, piece, square) as u16),
                    );
                }
            }
        }
        let kept = |side| fade(node, FINE * scaling::scale_factor(board, side) / scaling::FULL_CHANCES);
        self.kept = sides.map(|side| kept(side) as f32 / FINE as f32);
        self.bucket = nnue::bucket(board);
        mop_up::chaser(board).is_none()
    }
}

/// The engine's own evaluation, for the side to move.
pub fn evaluate(game: &Game) -> i32 {
    fn on<B: Board>(board: &B, game: &Game) -> i32 {
        fade(&Node::new(board, game), Evaluator::new().evaluate(board, 0))
    }
    match game.position().board() {
        chatur_rules::Board::Chess(board) => on(board, game),
        chatur_rules::Board::Makruk(board) => on(board, game),
    }
}
