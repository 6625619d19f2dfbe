//! Which nodes and moves get a shallower search.

use super::alpha_beta::{NodeInfo, Query};
use super::pruning::Trial;
use super::transposition::Entry;

/// Reductions are reckoned in fractions of a ply.
const PLY: i32 = 1_024;
const IIR_MIN_DEPTH: i32 = 4;
const LMR_MIN_DEPTH: i32 = 2;
/// This much of a quiet move's history makes up for one of those fractions.
const LMR_HISTORY_DIVISOR: i32 = 8;
const UNREDUCED_ROOT_MOVES: i32 = 3;

/// Internal iterative reduction (IIR): with no TT move the ordering is poor, so a shallower search goes first.
#[inline(always)]
pub(super) fn internal_iterative(query: Query, is_pv: bool, tt_entry: Option<Entry>) -> i32 {
    let lacks_tt_move = tt_entry.is_none_or(|entry| entry.best.is_none());
    i32::from(query.depth >= IIR_MIN_DEPTH && (is_pv || query.is_cut_node) && lacks_tt_move)
}

/// Late move reduction (LMR): plies to take off a move's first search.
#[inline(always)]
pub(super) fn late_move(trial: &Trial, query: Query, info: &NodeInfo, gives_check: bool) -> i32 {
    if query.depth < LMR_MIN_DEPTH || trial.move_count <= 1 + i32::from(info.is_pv) {
        return 0;
    }
    let for_kind = trial.quiet_history.map_or(-PLY, |history| -history / LMR_HISTORY_DIVISOR);
    let plies = i32::from(query.is_cut_node) + i32::from(!info.improving)
        - i32::from(info.is_pv)
        - i32::from(gives_check);
    (base(query.depth, trial.move_count) + for_kind + plies * PLY) / PLY
}

pub(super) fn late_root_move(depth: i32, move_count: i32) -> i32 {
    if move_count <= UNREDUCED_ROOT_MOVES { 0 } else { base(depth, move_count) / PLY - 1 }
}

/// About the depth that a move would be left with, by which pruning sets its margins.
#[inline(always)]
pub(super) fn lmr_depth(depth: i32, move_count: i32) -> i32 {
    (depth - base(depth, move_count) / PLY).max(0)
}

#[inline(always)]
fn base(depth: i32, move_count: i32) -> i32 {
    PLY * 3 / 4 + log2_in_sixteenths(depth) * log2_in_sixteenths(move_count) * 13 / 16
}

/// Near enough, and in integers so that every processor searches the same tree.
#[inline(always)]
fn log2_in_sixteenths(number: i32) -> i32 {
    let whole = (number | 1).ilog2();
    16 * whole as i32 + ((number << 4) >> whole) - 16
}
