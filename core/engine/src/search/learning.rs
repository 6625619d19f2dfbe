//! What a node's result teaches the histories.

use super::alpha_beta::{NodeInfo, Query};
use super::history::{Butterfly, Likeness, PieceTo, Setting, history_bonus};
use super::picker::Candidate;
use super::transposition::Entry;
use super::{Searcher, is_quiet};
use crate::board::Board;
use crate::value::is_mate;

/// What a quiet move usually gains by having the other side to move, on the scale of a bonus.
const USUAL_GAIN: i32 = 250;
const MOST_GAIN: i32 = 900;

impl<B: Board> Searcher<'_, B> {
    /// After a beta cutoff: a bonus for the move that caused it, and a malus for those tried in vain.
    #[inline(always)]
    pub(super) fn learn_from_cutoff(
        &mut self,
        board: &B,
        (query, setting): (Query, &Setting),
        winner: Candidate,
        failures: &[Candidate],
    ) {
        let quiet_won = is_quiet(board, winner.piece, winner.play);
        if quiet_won {
            self.stack[query.ply].killer = Some(winner.play);
        }
        let bonus = history_bonus(self.tuning.history_bonus_per_ply, query.depth);
        let malus = history_bonus(self.tuning.history_malus_per_ply, query.depth);
        for index in 0..=failures.len() {
            let (Candidate { play, piece }, bonus) =
                failures.get(index).map_or((winner, bonus), |&it| (it, -malus));
            let piece_to = PieceTo::new(setting.turn, piece, play.to);
            if !is_quiet(board, piece, play) {
                self.history.update_capture(piece_to, board.victim(piece, play), bonus);
            } else if quiet_won {
                self.history.update_butterfly(Butterfly::new(setting, play), bonus);
                self.history.update_continuation(piece_to, setting.previous_moves, bonus);
            }
        }
    }

    /// No answer to the last move was found where one was expected, which speaks for that move.
    #[inline(always)]
    pub(super) fn learn_from_fail_low(&mut self, Query { depth, ply, .. }: Query) {
        if let Some(quiet) = self.stack[ply - 1].quiet {
            let bonus =
                history_bonus(self.tuning.history_bonus_per_ply, depth) * self.tuning.history_unanswered / 16;
            self.history.update_continuation(self.stack[ply - 1].played, self.previous_moves(ply - 1), bonus);
            self.history.update_butterfly(quiet, bonus / 2);
        }
    }

    /// A quiet move that raises the evaluation is likely to be good elsewhere too.
    #[inline(always)]
    pub(super) fn learn_from_gain(&mut self, ply: usize, gain: i32) {
        if let Some(quiet) = self.stack[ply - 1].quiet {
            let bonus = (gain * self.tuning.history_per_gain + USUAL_GAIN).clamp(-MOST_GAIN, MOST_GAIN);
            self.history.update_butterfly(quiet, bonus);
        }
    }

    /// Notes how far the evaluation was out, unless a capture explains it or a bound hides it.
    #[inline(always)]
    pub(super) fn learn_correction(&mut self, board: &B, ply: usize, info: &NodeInfo, found: &Entry) {
        if let Some(static_eval) = info.static_eval
            && found.best.is_none_or(|best| !board.colors(!board.turn()).has(best.to))
            && (found.at_least(static_eval) || found.at_most(static_eval))
            && !is_mate(found.value)
        {
            let likeness = Likeness::of(board, self.previous_moves(ply));
            self.history.update_correction(likeness, found.value - static_eval, found.depth);
        }
    }
}
