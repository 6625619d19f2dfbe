//! Which nodes and moves get a shallower search.

use super::Searcher;
use super::alpha_beta::{NodeInfo, Query};
use super::pruning::Trial;
use super::transposition::Entry;
use crate::board::Board;

/// Reductions are reckoned in fractions of a ply.
pub(super) const PLY: i32 = 1_024;
const IIR_MIN_DEPTH: i32 = 4;
const LMR_MIN_DEPTH: i32 = 2;
/// When more of a node's moves than this have been refuted, so will the next be.
const FEW_CUTOFFS: u32 = 2;
const UNREDUCED_ROOT_MOVES: i32 = 3;

/// Internal iterative reduction (IIR): with no TT move the ordering is poor, so a shallower search goes first.
#[inline(always)]
pub(super) fn internal_iterative(query: Query, is_pv: bool, tt_entry: Option<Entry>) -> i32 {
    let lacks_tt_move = tt_entry.is_none_or(|entry| entry.best.is_none());
    i32::from(query.depth >= IIR_MIN_DEPTH && (is_pv || query.is_cut_node) && lacks_tt_move)
}

impl<B: Board> Searcher<'_, B> {
    /// Late move reduction (LMR): plies to take off a move's first search.
    #[inline(always)]
    pub(super) fn late_move(
        &self,
        board: &B,
        trial: &Trial,
        query: Query,
        info: &NodeInfo,
        gives_check: bool,
    ) -> i32 {
        if query.depth < LMR_MIN_DEPTH || trial.move_count <= 1 + i32::from(info.is_pv) {
            return 0;
        }
        let (tuning, when) = (self.tuning, |condition: bool, amount: i32| i32::from(condition) * amount);
        let tt_move = info.tt_entry.and_then(|entry| entry.best);
        let for_kind = trial
            .quiet_history
            .map_or(tuning.reduction_capture, |history| history * tuning.reduction_history / PLY);
        let more = when(query.is_cut_node, tuning.reduction_cut_node)
            + when(!info.improving, tuning.reduction_worsening)
            + when(
                tt_move.is_some_and(|best| board.colors(!board.turn()).has(best.to)),
                tuning.reduction_noisy_tt_move,
            )
            + when(self.stack[query.ply + 1].cutoffs > FEW_CUTOFFS, tuning.reduction_many_cutoffs);
        let less = when(info.is_pv, tuning.reduction_pv)
            + when(info.was_pv, tuning.reduction_was_pv)
            + when(gives_check, tuning.reduction_check);
        (self.base_reduction(query.depth, trial.move_count) + more - less - for_kind) / PLY
    }

    /// Plies to give back to a reduced move, or to take off, now that its `gain` in the evaluation is known.
    #[inline(always)]
    pub(super) fn hindsight(&self, query: Query, gain: i32) -> i32 {
        let reduction = self.stack[query.ply - 1].reduction;
        i32::from(reduction >= 3 && gain > 0)
            - i32::from(reduction >= 1 && query.depth >= 2 && gain < -self.tuning.hindsight_margin)
    }

    pub(super) fn late_root_move(&self, depth: i32, move_count: i32) -> i32 {
        if move_count <= UNREDUCED_ROOT_MOVES { 0 } else { self.base_reduction(depth, move_count) / PLY - 1 }
    }

    /// About the depth that a move would be left with, by which pruning sets its margins.
    #[inline(always)]
    pub(super) fn lmr_depth(&self, depth: i32, move_count: i32) -> i32 {
        (depth - self.base_reduction(depth, move_count) / PLY).max(0)
    }

    #[inline(always)]
    fn base_reduction(&self, depth: i32, move_count: i32) -> i32 {
        self.tuning.reduction_base
            + log2_in_sixteenths(depth) * log2_in_sixteenths(move_count) * self.tuning.reduction_growth / 64
    }
}

/// Near enough, and in integers so that every processor searches the same tree.
#[inline(always)]
fn log2_in_sixteenths(number: i32) -> i32 {
    let whole = (number | 1).ilog2();
    16 * whole as i32 + ((number << 4) >> whole) - 16
}
