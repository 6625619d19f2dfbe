//! Plays out captures at the end of a line, so that nothing is evaluated in the middle of an exchange.

use super::history::Arrival;
use super::picker::{Candidate, Picker};
use super::transposition::{Bound, Entry};
use super::{Node, Searcher, is_quiet};
use crate::board::Board;
use crate::value::{DRAW, MAX_PLY, is_loss, mated_at};

/// What a capture may gain beyond the piece that it takes.
const CAPTURE_MARGIN: i32 = 200;

impl<B: Board> Searcher<'_, B> {
    pub(super) fn quiesce(&mut self, node: &Node<B>, alpha: i32, beta: i32, ply: usize) -> i32 {
        if let Some(value) = self.ending(node, ply) {
            return value;
        }

        let board = &node.board;
        let key = node.tt_key() ^ self.salt;
        let entry = self.probe_tt(node, key, ply);
        if let Some(entry) = entry.filter(|entry| entry.at_least(beta) || entry.at_most(alpha)) {
            return entry.value;
        }
        let raw = entry.map_or_else(|| self.evaluate(node), |entry| entry.evaluation);
        if ply >= MAX_PLY {
            return self.adjust(node, raw);
        }
        let standing = if board.in_check() {
            mated_at(ply)
        } else if board.officers(board.turn()).is_empty() && !board.has_move() {
            return DRAW;
        } else {
            self.adjust(node, raw)
        };
        let (value, best) = if standing >= beta {
            (standing, None)
        } else {
            self.try_captures(node, standing, (alpha, beta), ply, entry)
        };
        if !self.halted && entry.is_none_or(|entry| entry.depth == 0) {
            let bound = if value >= beta { Bound::Lower } else { Bound::Upper };
            self.tt.store(key, ply, Entry { best, value, evaluation: raw, depth: 0, bound });
        }
        value
    }

    /// In check, quiet moves are tried too until one of them escapes mate.
    #[inline(always)]
    fn try_captures(
        &mut self,
        node: &Node<B>,
        standing: i32,
        (alpha, beta): (i32, i32),
        ply: usize,
        entry: Option<Entry>,
    ) -> (i32, Option<cozy_chess::Move>) {
        let board = &node.board;
        let remembered =
            entry.and_then(|entry| entry.best).filter(|best| board.colors(!board.turn()).has(best.to));
        let mut picker = Picker::new(self.frames[ply].list_start, remembered, None, self.context(ply));
        let (mut best_value, mut best) = (standing, None);
        loop {
            picker.skips_quiets = !is_loss(best_value);
            picker.skips_bad_captures = picker.skips_quiets;
            let Some(Candidate { play, piece, .. }) = picker.next(board, self.history, &mut self.list) else {
                break;
            };
            if !board.in_check() && play.promotion.is_none() && !is_quiet(board, piece, play) {
                let gain = board.victim(piece, play).map_or(0, |victim| B::VALUES[victim as usize]);
                let hope = standing + gain * 3 / 2 + CAPTURE_MARGIN;
                // Taking a side's last piece or two changes the kind of ending, and the value with it.
                if hope <= alpha && board.occupied().len() > 8 {
                    best_value = best_value.max(hope);
                    continue;
                }
            }
            self.frames[ply + 1].list_start = picker.end();
            let child = node.after(piece, play);
            let floor = alpha.max(best_value);
            let value = self.visit(node, Arrival::new(board.turn(), piece, play.to), ply, |searcher| {
                -searcher.quiesce(&child, -beta, -floor, ply + 1)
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
