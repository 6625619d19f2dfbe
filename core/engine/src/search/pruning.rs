//! Forward pruning: which nodes and moves are not searched at all.

use super::alpha_beta::{NodeInfo, Query};
use super::history::PieceTo;
use super::picker::Candidate;
use super::{Node, Searcher, is_quiet, reductions, see};
use crate::board::Board;
use crate::value::is_mate;

/// Reverse futility pruning, and all pruning of single moves, go no deeper than this.
const MAX_PRUNING_DEPTH: i32 = 8;
const REVERSE_FUTILITY_MIN_MARGIN: i32 = 15;
const RAZORING_MAX_DEPTH: i32 = 3;
const RAZORING_MARGIN_PER_PLY: i32 = 220;
const NULL_MOVE_MIN_DEPTH: i32 = 3;
const NULL_MOVE_BASE_REDUCTION: i32 = 4;
/// The null move's reduction grows by a ply for this much depth, and for this much of a lead over beta.
const NULL_MOVE_DEPTH_STEP: i32 = 4;
const NULL_MOVE_LEAD_STEP: i32 = 150;
const NULL_MOVE_MAX_LEAD_STEPS: i32 = 3;
const HISTORY_PRUNING_PER_PLY: i32 = -2_500;
const SEE_QUIET_MARGIN_PER_PLY: i32 = 45;
const SEE_CAPTURE_MARGIN_PER_PLY: i32 = 90;

/// How much a ply of search can be expected to change the value. Makruk is the slower game.
const fn swing_per_ply<B: Board>() -> i32 {
    if B::IS_MAKRUK { 50 } else { 70 }
}

/// A move about to be searched.
pub(super) struct Trial {
    candidate: Candidate,
    /// Its place in the order, from 1.
    pub(super) move_count: i32,
    /// None for a capture or a promotion.
    pub(super) quiet_history: Option<i32>,
}

pub(super) enum Verdict {
    Search,
    Skip,
    SkipAllQuiets,
}

impl<B: Board> Searcher<'_, B> {
    /// A value for a node that is so far outside the window that its moves need not be tried.
    #[inline]
    pub(super) fn prune_node(&mut self, node: &Node<B>, query: Query, info: &NodeInfo) -> Option<i32> {
        let Query { alpha, beta, depth, ply, .. } = query;
        let static_eval = info.static_eval.filter(|_| !is_mate(beta))?;
        let estimate = match info.tt_entry {
            Some(entry)
                if !is_mate(entry.value) && (entry.at_least(static_eval) || entry.at_most(static_eval)) =>
            {
                entry.value
            }
            _ => static_eval,
        };
        // Reverse futility pruning: the few plies left are unlikely to undo such a lead.
        let margin = swing_per_ply::<B>() * (depth - i32::from(info.improving));
        if depth <= MAX_PRUNING_DEPTH && estimate - margin.max(REVERSE_FUTILITY_MIN_MARGIN) >= beta {
            return Some((estimate + beta) / 2);
        }
        // Razoring: this far behind, only a capture is likely to help.
        if depth <= RAZORING_MAX_DEPTH && estimate + RAZORING_MARGIN_PER_PLY * depth < alpha {
            let value = self.quiescence(node, alpha, beta, ply);
            if value <= alpha {
                return Some(value);
            }
        }
        if depth >= NULL_MOVE_MIN_DEPTH && estimate >= beta {
            return self.null_move_pruning(node, query, estimate);
        }
        None
    }

    /// A side that reaches beta even by passing would surely reach it with a move.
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
        let for_lead = ((estimate - beta) / NULL_MOVE_LEAD_STEP).min(NULL_MOVE_MAX_LEAD_STEPS);
        let reduction = NULL_MOVE_BASE_REDUCTION + depth / NULL_MOVE_DEPTH_STEP + for_lead;
        self.stack[ply + 1].list_start = self.stack[ply].list_start;
        let value = self.visit(node, PieceTo::NONE, ply, |searcher| {
            -searcher.alpha_beta(&child, query.full_window(depth - reduction))
        });
        (value >= beta).then_some(if is_mate(value) { beta } else { value })
    }

    #[inline(always)]
    pub(super) fn trial(&self, board: &B, candidate: Candidate, move_count: i32, ply: usize) -> Trial {
        let Candidate { play, piece, .. } = candidate;
        let quiet_history = is_quiet(board, piece, play)
            .then(|| self.history.quiet(board.turn(), piece, play, self.previous_moves(ply)));
        Trial { candidate, move_count, quiet_history }
    }
}

/// Whether a move is worth searching, now that another has shown that the node is not lost.
#[inline(always)]
pub(super) fn prune_move<B: Board>(board: &B, trial: &Trial, query: Query, info: &NodeInfo) -> Verdict {
    let Query { alpha, depth, .. } = query;
    // A proof that a mate is the shortest, or that there is no escape, cannot leave moves out.
    if depth > MAX_PRUNING_DEPTH || is_mate(alpha) || board.officers(board.turn()).is_empty() {
        return Verdict::Search;
    }
    let mut see_margin = SEE_CAPTURE_MARGIN_PER_PLY * depth;
    let Candidate { play, piece, .. } = trial.candidate;
    // A check can mate however bad the position looks, so it is held only to a capture's standard.
    if let Some(history) = trial.quiet_history.filter(|_| !board.checking_squares(piece).has(play.to)) {
        let lmr_depth = reductions::lmr_depth(depth, trial.move_count);
        // Late move pruning: a quiet move this far down the order is seldom the best.
        let patience = if info.is_pv { 4 } else { 1 + i32::from(info.improving) };
        if trial.move_count > (3 + depth * depth) * patience / 2 {
            return Verdict::SkipAllQuiets;
        }
        // Futility pruning: no quiet move is likely to make up the distance to alpha.
        let futility_margin = swing_per_ply::<B>() * (3 + 3 * lmr_depth) / 2;
        if info.static_eval.is_some_and(|static_eval| static_eval + futility_margin <= alpha) {
            return Verdict::SkipAllQuiets;
        }
        // History pruning: this move has kept failing elsewhere.
        if history < HISTORY_PRUNING_PER_PLY * depth {
            return Verdict::Skip;
        }
        see_margin = SEE_QUIET_MARGIN_PER_PLY * lmr_depth;
    }
    // SEE pruning: the move gives away more than the plies left are likely to win back.
    if see::at_least(board, piece, play, -see_margin) { Verdict::Search } else { Verdict::Skip }
}
