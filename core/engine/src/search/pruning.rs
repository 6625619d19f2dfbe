//! Which nodes and moves deserve less than a full search.

use super::alpha_beta::{Outlook, Query};
use super::history::Arrival;
use super::picker::Candidate;
use super::{Node, Searcher, exchange, is_quiet};
use crate::board::Board;
use crate::value::is_mate;

/// The deepest node that is given up or cut on its evaluation alone.
const STATIC_DEPTH: i32 = 8;
const RAZOR_MARGIN_PER_PLY: i32 = 220;
const QUIET_LOSS_PER_PLY: i32 = 45;
const CAPTURE_LOSS_PER_PLY: i32 = 90;
const BAD_HISTORY_PER_PLY: i32 = -2_500;
/// Reductions are reckoned in fractions of a ply.
const PLY: i32 = 1_024;

/// How much a ply of search can be expected to change the value. Makruk is the slower game.
const fn swing_per_ply<B: Board>() -> i32 {
    if B::IS_MAKRUK { 50 } else { 70 }
}

/// A move about to be searched.
pub(super) struct Trial {
    candidate: Candidate,
    /// Its place in the order, from 1.
    number: i32,
    /// None for a capture or a promotion.
    quiet_history: Option<i32>,
}

pub(super) enum Verdict {
    Search,
    Skip,
    SkipAllQuiets,
}

impl<B: Board> Searcher<'_, B> {
    /// A value for a node that is so far outside the window that its moves need not be tried.
    #[inline]
    pub(super) fn cut_early(&mut self, node: &Node<B>, query: Query, outlook: &Outlook) -> Option<i32> {
        let Query { alpha, beta, depth, ply, .. } = query;
        let evaluation = outlook.evaluation.filter(|_| !is_mate(beta))?;
        let estimate = match outlook.entry {
            Some(entry)
                if !is_mate(entry.value) && (entry.at_least(evaluation) || entry.at_most(evaluation)) =>
            {
                entry.value
            }
            _ => evaluation,
        };
        let margin = swing_per_ply::<B>() * (depth - i32::from(outlook.improving));
        if depth <= STATIC_DEPTH && estimate - margin.max(15) >= beta {
            return Some((estimate + beta) / 2);
        }
        if depth <= 3 && estimate + RAZOR_MARGIN_PER_PLY * depth < alpha {
            let value = self.quiesce(node, alpha, beta, ply);
            if value <= alpha {
                return Some(value);
            }
        }
        (depth >= 3 && estimate >= beta).then(|| self.cut_by_passing(node, query, estimate))?
    }

    /// A side that reaches beta even by passing would surely reach it with a move.
    fn cut_by_passing(&mut self, node: &Node<B>, query: Query, estimate: i32) -> Option<i32> {
        let Query { beta, depth, ply, .. } = query;
        let (board, us) = (&node.board, node.board.turn());
        // With few pieces, or against a lone king, having to move can be the very thing that loses.
        let has_spare_moves =
            board.officers(us).len() > u32::from(B::IS_MAKRUK) && board.colors(!us).len() > 1;
        if !has_spare_moves || self.context(ply)[0] == Arrival::NONE {
            return None;
        }
        let child = node.after_pass()?;
        let reduction = 4 + depth / 4 + ((estimate - beta) / 150).min(3);
        self.frames[ply + 1].list_start = self.frames[ply].list_start;
        let value = self.visit(node, Arrival::NONE, ply, |searcher| {
            -searcher.alpha_beta(&child, query.reply(depth - reduction))
        });
        (value >= beta).then_some(if is_mate(value) { beta } else { value })
    }

    #[inline(always)]
    pub(super) fn weigh(&self, board: &B, candidate: Candidate, number: i32, ply: usize) -> Trial {
        let Candidate { play, piece, .. } = candidate;
        let quiet_history = is_quiet(board, piece, play)
            .then(|| self.history.quiet(board.turn(), piece, play, self.context(ply)));
        Trial { candidate, number, quiet_history }
    }
}

/// Whether a move is worth searching, now that another has shown that the node is not lost.
#[inline(always)]
pub(super) fn judge<B: Board>(board: &B, trial: &Trial, query: Query, outlook: &Outlook) -> Verdict {
    let Query { alpha, depth, .. } = query;
    // A proof that a mate is the shortest, or that there is no escape, cannot leave moves out.
    if depth > STATIC_DEPTH || is_mate(alpha) || board.officers(board.turn()).is_empty() {
        return Verdict::Search;
    }
    let mut bearable_loss = CAPTURE_LOSS_PER_PLY * depth;
    let Candidate { play, piece, .. } = trial.candidate;
    // A check can mate however bad the position looks, so it is held only to a capture's standard.
    if let Some(history) = trial.quiet_history.filter(|_| !board.checking_squares(piece).has(play.to)) {
        let likely_depth = (depth - base_reduction(depth, trial.number) / PLY).max(0);
        let patience = if outlook.is_open { 4 } else { 1 + i32::from(outlook.improving) };
        let is_late = trial.number > (3 + depth * depth) * patience / 2;
        let hope = swing_per_ply::<B>() * (3 + 3 * likely_depth) / 2;
        if is_late || outlook.evaluation.is_some_and(|evaluation| evaluation + hope <= alpha) {
            return Verdict::SkipAllQuiets;
        }
        if history < BAD_HISTORY_PER_PLY * depth {
            return Verdict::Skip;
        }
        bearable_loss = QUIET_LOSS_PER_PLY * likely_depth;
    }
    if exchange::gains(board, piece, play, -bearable_loss) { Verdict::Search } else { Verdict::Skip }
}

/// Plies to take off a move's first search.
#[inline(always)]
pub(super) fn reduction(trial: &Trial, query: Query, outlook: &Outlook, gives_check: bool) -> i32 {
    if query.depth < 2 || trial.number <= 1 + i32::from(outlook.is_open) {
        return 0;
    }
    let for_kind = trial.quiet_history.map_or(-PLY, |history| -history / 8);
    let plies = i32::from(query.expects_cut) + i32::from(!outlook.improving)
        - i32::from(outlook.is_open)
        - i32::from(gives_check);
    (base_reduction(query.depth, trial.number) + for_kind + plies * PLY) / PLY
}

pub(super) fn root_reduction(depth: i32, number: i32) -> i32 {
    if number <= 3 { 0 } else { base_reduction(depth, number) / PLY - 1 }
}

#[inline(always)]
fn base_reduction(depth: i32, number: i32) -> i32 {
    PLY * 3 / 4 + log2_in_sixteenths(depth) * log2_in_sixteenths(number) * 13 / 16
}

/// Near enough, and in integers so that every processor searches the same tree.
#[inline(always)]
fn log2_in_sixteenths(number: i32) -> i32 {
    let whole = (number | 1).ilog2();
    16 * whole as i32 + ((number << 4) >> whole) - 16
}
