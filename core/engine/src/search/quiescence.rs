//! Quiescence search: plays out captures at a line's end, so that nothing is evaluated in mid-exchange.

use cozy_chess::Move;

use super::history::{PieceTo, Setting};
use super::picker::{Candidate, MovePicker};
use super::threats::Threats;
use super::transposition::{Bound, Entry};
use super::{Node, Searcher, see};
use crate::board::Board;
use crate::value::{DRAW, MAX_PLY, is_loss, is_mate, mated_at};

/// Taking a side's last piece or two changes the kind of ending, and the value with it.
const DELTA_MIN_PIECES: u32 = 9;

impl<B: Board> Searcher<'_, B> {
    #[inline(never)]
    pub(super) fn quiescence(&mut self, node: &Node<B>, alpha: i32, beta: i32, ply: usize) -> i32 {
        self.processor.run(
            #[inline(always)]
            || self.quiescence_inline(node, alpha, beta, ply),
        )
    }

    #[inline(always)]
    fn quiescence_inline(&mut self, node: &Node<B>, alpha: i32, beta: i32, ply: usize) -> i32 {
        if let Some(value) = self.ending(node, ply) {
            return value;
        }
        let board = &node.board;
        let (slot, entry) = self.probe_tt(node, ply);
        if let Some(entry) = entry.filter(|entry| entry.at_least(beta) || entry.at_most(alpha)) {
            return entry.value;
        }
        let raw_eval = self.raw_eval(node, entry);
        if ply >= MAX_PLY {
            return self.static_eval(node, ply, raw_eval);
        }
        let stand_pat = if board.in_check() {
            mated_at(ply)
        } else if board.officers(board.turn()).is_empty() && !board.has_move() {
            return DRAW;
        } else {
            let static_eval = self.static_eval(node, ply, raw_eval);
            entry.map_or(static_eval, |entry| entry.refine(static_eval))
        };
        let (mut value, best) = if stand_pat >= beta {
            (stand_pat, None)
        } else {
            self.try_captures(node, stand_pat, (alpha, beta), ply, entry)
        };
        // With no quiet move tried, the lead over beta is a rough one.
        if value > beta && !is_mate(value) && !is_mate(beta) && beta - alpha == 1 {
            value = (value + beta) / 2;
        }
        if !self.halted && entry.is_none_or(|entry| entry.depth == 0) {
            let bound = if value >= beta { Bound::Lower } else { Bound::Upper };
            let was_pv = entry.is_some_and(|entry| entry.was_pv);
            slot.store(ply, Entry { best, value, raw_eval, depth: 0, bound, was_pv });
        }
        value
    }

    /// In check, quiet moves are tried too until one of them escapes mate.
    #[inline(always)]
    fn try_captures(
        &mut self,
        node: &Node<B>,
        stand_pat: i32,
        (alpha, beta): (i32, i32),
        ply: usize,
        entry: Option<Entry>,
    ) -> (i32, Option<Move>) {
        let (board, in_check) = (&node.board, node.board.in_check());
        let escaping;
        let setting = if in_check {
            escaping = Setting {
                turn: board.turn(),
                previous_moves: self.previous_moves(ply),
                threats: Threats::of(board),
            };
            &escaping
        } else {
            &Setting::NONE
        };
        let tt_move =
            entry.and_then(|entry| entry.best).filter(|best| board.colors(!board.turn()).has(best.to));
        let mut picker = MovePicker::new(self.stack[ply].list_start, tt_move, None);
        let (mut best_value, mut best) = (stand_pat, None);
        let may_prune = !in_check && board.occupied().len() >= DELTA_MIN_PIECES;
        loop {
            picker.skips_quiets = !is_loss(best_value);
            picker.skips_bad_captures = picker.skips_quiets;
            let Some(Candidate { play, piece }) =
                picker.next(board, (self.history, setting, self.tuning), &mut self.list)
            else {
                break;
            };
            if self.overlooks(board, piece, play, ply) {
                continue;
            }
            if may_prune && play.promotion.is_none() && !board.checking_squares(piece).has(play.to) {
                // Delta pruning: even at its best, this capture would not reach alpha.
                let gain = board.victim(piece, play).map_or(0, |victim| B::VALUES[victim as usize]);
                let hope = stand_pat + self.tuning.delta_margin;
                if hope + gain * 3 / 2 <= alpha || (hope <= alpha && !see::at_least(board, piece, play, 1)) {
                    best_value = best_value.max((hope + gain * 3 / 2).min(alpha));
                    continue;
                }
            }
            let mut child = node.clone();
            self.play(&mut child, piece, play);
            self.stack[ply + 1].list_start = picker.end();
            let floor = alpha.max(best_value);
            self.descend(node, PieceTo::new(board.turn(), piece, play.to), None, ply);
            let value = -self.quiescence(&child, -beta, -floor, ply + 1);
            self.ascend();
            best_value = best_value.max(value);
            if value > floor {
                best = Some(play);
            }
            if value >= beta || self.halted {
                break;
            }
        }
        (best_value, best)
    }
}
