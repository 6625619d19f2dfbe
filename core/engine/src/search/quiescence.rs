//! Quiescence search: plays out captures at a line's end, so that nothing is evaluated in mid-exchange.

use super::history::PieceTo;
use super::picker::{Candidate, MovePicker};
use super::transposition::{Bound, Entry};
use super::{Node, Searcher, is_quiet};
use crate::board::Board;
use crate::value::{DRAW, MAX_PLY, is_loss, mated_at};

/// For delta pruning: what a capture may gain beyond the piece that it takes.
const DELTA_MARGIN: i32 = 200;
/// Taking a side's last piece or two changes the kind of ending, and the value with it.
const DELTA_MIN_PIECES: u32 = 9;

impl<B: Board> Searcher<'_, B> {
    pub(super) fn quiescence(&mut self, node: &Node<B>, alpha: i32, beta: i32, ply: usize) -> i32 {
        if let Some(value) = self.ending(node, ply) {
            return value;
        }

        let board = &node.board;
        let key = node.tt_key() ^ self.salt;
        let entry = self.probe_tt(node, key, ply);
        if let Some(entry) = entry.filter(|entry| entry.at_least(beta) || entry.at_most(alpha)) {
            return entry.value;
        }
        let raw_eval = self.raw_eval(node, entry);
        if ply >= MAX_PLY {
            return self.static_eval(node, raw_eval);
        }
        let stand_pat = if board.in_check() {
            mated_at(ply)
        } else if board.officers(board.turn()).is_empty() && !board.has_move() {
            return DRAW;
        } else {
            self.static_eval(node, raw_eval)
        };
        let (value, best) = if stand_pat >= beta {
            (stand_pat, None)
        } else {
            self.try_captures(node, stand_pat, (alpha, beta), ply, entry)
        };
        if !self.halted && entry.is_none_or(|entry| entry.depth == 0) {
            let bound = if value >= beta { Bound::Lower } else { Bound::Upper };
            self.tt.store(key, ply, Entry { best, value, raw_eval, depth: 0, bound });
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
    ) -> (i32, Option<cozy_chess::Move>) {
        let board = &node.board;
        let tt_move =
            entry.and_then(|entry| entry.best).filter(|best| board.colors(!board.turn()).has(best.to));
        let mut picker = MovePicker::new(self.stack[ply].list_start, tt_move, None, self.previous_moves(ply));
        let (mut best_value, mut best) = (stand_pat, None);
        loop {
            picker.skips_quiets = !is_loss(best_value);
            picker.skips_bad_captures = picker.skips_quiets;
            let Some(Candidate { play, piece, .. }) = picker.next(board, self.history, &mut self.list) else {
                break;
            };
            if !board.in_check() && play.promotion.is_none() && !is_quiet(board, piece, play) {
                let gain = board.victim(piece, play).map_or(0, |victim| B::VALUES[victim as usize]);
                let best_case = stand_pat + gain * 3 / 2 + DELTA_MARGIN;
                // Delta pruning: even at its best, this capture would not reach alpha.
                if best_case <= alpha && board.occupied().len() >= DELTA_MIN_PIECES {
                    best_value = best_value.max(best_case);
                    continue;
                }
            }
            self.stack[ply + 1].list_start = picker.end();
            let child = node.after(piece, play);
            let floor = alpha.max(best_value);
            let value = self.visit(node, PieceTo::new(board.turn(), piece, play.to), ply, |searcher| {
                -searcher.quiescence(&child, -beta, -floor, ply + 1)
            });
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
