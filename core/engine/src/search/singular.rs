//! Singular extensions: a search without the TT move shows how much depends on that move.

use super::alpha_beta::{NodeInfo, Query};
use super::{Node, Searcher};
use crate::board::Board;
use crate::value::is_mate;

const MIN_DEPTH: i32 = 5;
/// How much shallower than the node its TT entry may be, and still be trusted.
const TT_DEPTH_SLACK: i32 = 3;

pub(super) enum Singularity {
    /// Plies to add to the TT move's search. Negative when another move would do as well.
    Extension(i32),
    /// Another move reaches beta too, so the node is cut with this value.
    MultiCut(i32),
}

impl<B: Board> Searcher<'_, B> {
    #[inline(always)]
    pub(super) fn singular_search(&mut self, node: &Node<B>, query: Query, info: &NodeInfo) -> Singularity {
        let Query { depth, ply, .. } = query;
        let Some(entry) = info.tt_entry.filter(|entry| {
            depth >= MIN_DEPTH
                // Without a bound, extensions could keep a line from ever getting shallower.
                && (ply as i32) < 2 * self.root_depth
                && entry.depth >= depth - TT_DEPTH_SLACK
                && entry.at_least(entry.value)
                && !is_mate(entry.value)
        }) else {
            return Singularity::Extension(0);
        };
        let singular_beta = entry.value - (depth * self.tuning.singular_margin / 16).max(1);
        let test = Query { alpha: singular_beta - 1, beta: singular_beta, depth: (depth - 1) / 2, ..query };
        self.stack[ply].excluded = entry.best;
        let others = self.alpha_beta(node, test);
        self.stack[ply].excluded = None;
        if others < singular_beta {
            let is_double = !info.is_pv && others < singular_beta - self.tuning.double_extension_margin;
            Singularity::Extension(if is_double { 2 } else { 1 })
        } else if singular_beta >= query.beta {
            Singularity::MultiCut(singular_beta)
        } else if entry.value >= query.beta || query.is_cut_node {
            Singularity::Extension(-2)
        } else {
            Singularity::Extension(0)
        }
    }
}
