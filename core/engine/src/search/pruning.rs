//! Forward pruning: which nodes and moves are not searched at all.

use super::alpha_beta::{NodeInfo, Query};
use super::history::{PieceTo, Setting};
use super::picker::{Candidate, MovePicker};
use super::reductions::PLY;
use super::{Node, Searcher, is_quiet, see};
use crate::board::Board;
use crate::value::is_mate;

/// Reverse futility pruning, and all pruning of single moves, go no deeper than this.
const MAX_PRUNING_DEPTH: i32 = 8;
const RAZORING_MAX_DEPTH: i32 = 3;
const NULL_MOVE_MIN_DEPTH: i32 = 3;
/// The null move's reduction grows by a ply for this much depth.
const NULL_MOVE_DEPTH_STEP: i32 = 4;
const NULL_MOVE_MOST_FOR_LEAD: i32 = 3 * PLY;
const PROBCUT_MIN_DEPTH: i32 = 5;
const PROBCUT_REDUCTION: i32 = 4;

/// A move about to be searched.
pub(super) struct Trial {
    candidate: Candidate,
    /// Its place in the order, from 1.
    pub(super) move_count: i32,
    /// None for a capture or a promotion.
    pub(super) quiet_history: Option<i32>,
    /// Nothing can take the piece.
    is_safe: bool,
}

pub(super) enum Verdict {
    Search,
    Skip,
    SkipAllQuiets,
}

impl<B: Board> Searcher<'_, B> {
    /// A value for a node that is so far outside the window that its moves need not be tried.
    #[inline(always)]
    pub(super) fn prune_node(&mut self, node: &Node<B>, query: Query, info: &NodeInfo) -> Option<i32> {
        let (Query { alpha, beta, depth, ply, .. }, tuning) = (query, self.tuning);
        let static_eval = info.static_eval.filter(|_| !is_mate(beta))?;
        let estimate = info.tt_entry.map_or(static_eval, |entry| entry.refine(static_eval));
        // Reverse futility pruning: the few plies left are unlikely to undo such a lead.
        let margin = tuning.reverse_futility_per_ply * depth
            - tuning.reverse_futility_improving * i32::from(info.improving);
        if depth <= MAX_PRUNING_DEPTH && estimate - margin.max(tuning.reverse_futility_least) >= beta {
            return Some((estimate + beta) / 2);
        }
        // Razoring: this far behind, only a capture is likely to help.
        if depth <= RAZORING_MAX_DEPTH && estimate + tuning.razoring_per_ply * depth < alpha {
            let value = self.quiescence(node, alpha, beta, ply);
            if value <= alpha {
                return Some(value);
            }
        }
        if depth >= NULL_MOVE_MIN_DEPTH
            && estimate >= beta
            && static_eval >= beta + tuning.null_move_margin * (5 - depth)
            && let Some(value) = self.null_move_pruning(node, query, estimate)
        {
            return Some(value);
        }
        if depth >= PROBCUT_MIN_DEPTH { self.probcut(node, query, info, static_eval) } else { None }
    }

    /// A side that reaches beta even by passing would surely reach it with a move.
    #[inline(always)]
    fn null_move_pruning(&mut self, node: &Node<B>, query: Query, estimate: i32) -> Option<i32> {
        let Query { beta, depth, ply, .. } = query;
        let (board, us) = (&node.board, node.board.turn());
        // Zugzwang: with few pieces, or against a lone king, having to move can be the very thing that loses.
        let has_spare_moves =
            board.officers(us).len() > u32::from(B::IS_MAKRUK) && board.colors(!us).len() > 1;
        if !has_spare_moves || self.previous_moves(ply)[0] == PieceTo::NONE {
            return None;
        }
        let child = node.after_null_move()?;
        let for_lead = ((estimate - beta) * self.tuning.null_move_per_lead).min(NULL_MOVE_MOST_FOR_LEAD);
        let reduction =
            (self.tuning.null_move_reduction + depth * PLY / NULL_MOVE_DEPTH_STEP + for_lead) / PLY;
        self.stack[ply + 1].list_start = self.stack[ply].list_start;
        self.descend(node, PieceTo::NONE, None, ply);
        let value = -self.alpha_beta(&child, query.full_window(depth - reduction));
        self.ascend();
        (value >= beta).then_some(if is_mate(value) { beta } else { value })
    }

    /// ProbCut: a capture that goes far beyond beta in a shallow search would reach it in a deep one.
    #[inline(never)]
    fn probcut(&mut self, node: &Node<B>, query: Query, info: &NodeInfo, static_eval: i32) -> Option<i32> {
        let (board, ply, margin) = (&node.board, query.ply, self.tuning.probcut_margin);
        let raised = Query { alpha: query.alpha + margin, beta: query.beta + margin, ..query };
        if info.tt_entry.is_some_and(|entry| entry.is_searched() && entry.value < raised.beta) {
            return None;
        }
        let mut picker = MovePicker::new(self.stack[ply].list_start, None, None);
        (picker.skips_quiets, picker.skips_bad_captures, picker.least_see) =
            (true, true, raised.beta - static_eval);
        while let Some(Candidate { play, piece }) =
            picker.next(board, (self.history, &Setting::NONE, self.tuning), &mut self.list)
        {
            if self.overlooks(board, piece, play, ply) {
                continue;
            }
            let mut child = node.clone();
            self.play(&mut child, piece, play);
            self.stack[ply + 1].list_start = picker.end();
            self.descend(node, PieceTo::new(board.turn(), piece, play.to), None, ply);
            let mut value = -self.quiescence(&child, -raised.beta, -raised.alpha, ply + 1);
            if value >= raised.beta {
                value = -self.alpha_beta(&child, raised.full_window(query.depth - PROBCUT_REDUCTION));
            }
            self.ascend();
            if value >= raised.beta {
                return Some(if is_mate(value) { value } else { value - margin });
            }
        }
        None
    }

    #[inline(always)]
    pub(super) fn trial(&self, board: &B, setting: &Setting, candidate: Candidate, move_count: i32) -> Trial {
        let Candidate { play, piece } = candidate;
        let quiet_history = if is_quiet(board, piece, play) {
            Some(self.history.quiets(setting).of(piece, play))
        } else {
            None
        };
        Trial { candidate, move_count, quiet_history, is_safe: setting.threats.spare(play) }
    }

    /// Whether a move is worth searching, now that another has shown that the node is not lost.
    #[inline(always)]
    pub(super) fn prune_move(&self, board: &B, trial: &Trial, query: Query, info: &NodeInfo) -> Verdict {
        let (Query { alpha, depth, .. }, tuning) = (query, self.tuning);
        // A proof that a mate is the shortest, or that there is no escape, cannot leave moves out.
        if depth > MAX_PRUNING_DEPTH || is_mate(alpha) || board.officers(board.turn()).is_empty() {
            return Verdict::Search;
        }
        let mut see_margin = tuning.see_capture_per_ply * depth;
        let Candidate { play, piece } = trial.candidate;
        // A check can mate however bad the position looks, so it is held only to a capture's standard.
        if let Some(history) = trial.quiet_history
            && !board.checking_squares(piece).has(play.to)
        {
            let lmr_depth = self.lmr_depth(depth, trial.move_count);
            // Late move pruning: a quiet move this far down the order is seldom the best.
            let patience = if info.is_pv { 4 } else { 1 + i32::from(info.improving) };
            if 16 * trial.move_count
                > (tuning.late_move_base + tuning.late_move_growth * depth * depth) * patience
            {
                return Verdict::SkipAllQuiets;
            }
            // Futility pruning: no quiet move is likely to make up the distance to alpha.
            let futility_margin = tuning.futility_base + tuning.futility_per_ply * lmr_depth;
            if info.static_eval.is_some_and(|static_eval| static_eval + futility_margin <= alpha) {
                return Verdict::SkipAllQuiets;
            }
            // History pruning: this move has kept failing elsewhere.
            if history < -tuning.history_pruning_per_ply * depth {
                return Verdict::Skip;
            }
            see_margin = tuning.see_quiet_per_ply * lmr_depth;
        }
        // SEE pruning: the move gives away more than the plies left are likely to win back.
        if trial.is_safe || see::at_least(board, piece, play, -see_margin) {
            Verdict::Search
        } else {
            Verdict::Skip
        }
    }
}
