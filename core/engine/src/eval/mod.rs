//! What a position is worth without searching it: a network that sees the pieces, and some terms about them.

mod mop_up;
mod nnue;
mod scaling;
pub(crate) mod simd;
mod style;
mod terms;
pub mod training;
mod weights;

use std::marker::PhantomData;

use cozy_chess::Color;

pub(crate) use mop_up::around;
use nnue::Nnue;
pub use simd::kernels;
use simd::{Kernel, Processor, Vector};
pub use style::Style;
use terms::Tally;
use weights::{TERM_SLOTS, Weights};

use crate::board::Board;
use crate::search::Node;

/// No evaluation goes beyond this, however many queens a set-up has.
const MAX_EVALUATION: i32 = 10_000;

pub(crate) struct Evaluator<B> {
    weights: &'static Weights,
    nnue: Nnue,
    processor: Processor,
    game: PhantomData<B>,
}

struct Sum<K: Kernel> {
    kernel: K,
    weights: &'static [Vector; TERM_SLOTS],
    lanes: K::Lanes,
}

impl<K: Kernel> Tally for Sum<K> {
    #[inline(always)]
    fn add(&mut self, term: usize, times: i32) {
        let Sum { kernel, weights, lanes } = *self;
        self.lanes = kernel.add(lanes, kernel.times(kernel.load(&weights[term % TERM_SLOTS]), times as i16));
    }
}

impl<B: Board> Evaluator<B> {
    pub(crate) fn new() -> Self {
        let weights = Weights::of(B::VARIANT);
        Evaluator { weights, nnue: Nnue::new(weights), processor: Processor::detect(), game: PhantomData }
    }

    /// Centipawns for the side to move, off by `error` unless only the mate is left to find.
    #[inline(never)]
    pub(crate) fn evaluate(&mut self, board: &B, error: i32) -> i32 {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = self.processor.avx2 {
            return avx2.run(
                #[inline(always)]
                || self.evaluate_with(avx2, board, error),
            );
        }
        self.processor.run(
            #[inline(always)]
            || self.evaluate_with(simd::BuiltIn, board, error),
        )
    }

    #[inline(always)]
    fn evaluate_with(&mut self, kernel: impl Kernel, board: &B, error: i32) -> i32 {
        if let Some(chaser) = mop_up::chaser(board) {
            return for_mover(board, chaser, mop_up::evaluate(board, chaser));
        }
        let mut white = Sum { kernel, weights: &self.weights.terms, lanes: kernel.zero() };
        let mut black = Sum { ..white };
        let lead = terms::tally(board, &mut white, &mut black);
        let value = for_mover(board, Color::White, lead)
            + self.nnue.evaluate(kernel, board, self.weights, [white.lanes, black.lanes]);
        let leader = if value > 0 { board.turn() } else { !board.turn() };
        (value * scaling::scale_factor(board, leader) / scaling::FULL_CHANCES + error)
            .clamp(-MAX_EVALUATION, MAX_EVALUATION)
    }
}

#[inline(always)]
fn for_mover(board: &impl Board, owner: Color, value: i32) -> i32 {
    if board.turn() == owner { value } else { -value }
}

/// An advantage shrinks as a draw by the rules comes nearer, which also makes the leader get on with it.
#[inline(always)]
pub(crate) fn fade<B: Board>(node: &Node<B>, evaluation: i32) -> i32 {
    match (node.plies_left(), node.count) {
        (Some(plies), Some(count)) if node.board.colors(count.side.into()).0.is_power_of_two() => {
            mop_up::fade(&node.board, (!count.side).into(), plies as i32 / 2, evaluation)
        }
        (Some(plies), Some(_)) => evaluation * (plies.min(112) as i32 + 16) / 128,
        _ => evaluation * (200 - node.quiet_plies.min(140) as i32) / 200,
    }
}

#[cfg(test)]
mod tests {
    use chatur_rules::{Action, Game, Position};

    use super::*;
    use crate::value::scramble;

    fn check_along_a_game<B: Board>(board_of: impl Fn(&Position) -> Option<&B>) {
        let mut running = Evaluator::<B>::new();
        for seed in 0..20 {
            let mut game = Game::new(B::VARIANT);
            for ply in 0..200 {
                let (board, moves) = (board_of(game.position()).unwrap(), game.legal_moves());
                let fresh = Evaluator::new().evaluate_with(simd::Scalar, board, 0);
                assert_eq!(running.evaluate(board, 0), fresh, "{}", game.fen());
                let Some(index) = (scramble(seed << 8 | ply) as usize).checked_rem(moves.len()) else {
                    break;
                };
                game.apply(Action::Move(moves[index])).unwrap();
            }
        }
    }

    #[test]
    fn the_incremental_vector_evaluation_equals_a_fresh_scalar_one() {
        use chatur_rules::Board::{Chess, Makruk};
        check_along_a_game(|position| if let Chess(board) = position.board() { Some(board) } else { None });
        check_along_a_game(|position| if let Makruk(board) = position.board() { Some(board) } else { None });
    }
}
