//! The main search: fail-soft principal variation search, with most of its effort spent on the likely moves.

use cozy_chess::{Move, Piece, Square};

use super::history::{Butterfly, PieceTo, Setting};
use super::picker::{Candidate, MovePicker};
use super::pruning::Verdict;
use super::singular::Singularity;
use super::threats::Threats;
use super::transposition::{Bound, Entry};
use super::{Node, Searcher, generate, reductions};
use crate::board::Board;
use crate::value::{DRAW, INFINITE, MAX_PLY, is_loss, is_mate, mated_at};

/// What a node is asked.
#[derive(Clone, Copy)]
pub(super) struct Query {
    pub(super) alpha: i32,
    pub(super) beta: i32,
    pub(super) depth: i32,
    pub(super) ply: usize,
    /// Whether some move is expected to reach beta. A node that is neither this nor a PV node is an all node.
    pub(super) is_cut_node: bool,
}

impl Query {
    /// At a PV node the exact value is wanted. Any other has a null window, which asks only yes or no.
    #[inline(always)]
    pub(super) fn is_pv(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same question, put to the other side after a move.
    #[inline(always)]
    pub(super) fn full_window(self, depth: i32) -> Query {
        let is_cut_node = !self.is_pv() && !self.is_cut_node;
        Query { alpha: -self.beta, beta: -self.alpha, depth, ply: self.ply + 1, is_cut_node }
    }

    /// Asks the other side only whether a move beats alpha.
    #[inline(always)]
    pub(super) fn null_window(self, depth: i32, is_cut_node: bool) -> Query {
        Query { alpha: -self.alpha - 1, beta: -self.alpha, depth, ply: self.ply + 1, is_cut_node }
    }
}

/// What is known of a node before any move is tried.
#[derive(Clone, Copy)]
pub(super) struct NodeInfo {
    pub(super) tt_entry: Option<Entry>,
    /// None in check.
    pub(super) static_eval: Option<i32>,
    /// Whether the side to move stands better than on its last turn.
    pub(super) improving: bool,
    /// As the node was entered. [`Query::is_pv`] can turn false later, as the window narrows.
    pub(super) is_pv: bool,
    /// Whether it is a PV node now, or was in an earlier search.
    pub(super) was_pv: bool,
}

/// How many of the moves that failed low get a history malus for it.
const FAILURES_KEPT: usize = 24;

impl<B: Board> Searcher<'_, B> {
    /// The node's value if it lies between alpha and beta, or else a bound. Meaningless once halted.
    #[inline(always)]
    pub(super) fn alpha_beta(&mut self, node: &Node<B>, query: Query) -> i32 {
        self.pv[query.ply].clear();
        if query.depth <= 0 || query.ply >= MAX_PLY {
            return self.quiescence(node, query.alpha, query.beta, query.ply);
        }
        self.search_node(node, query)
    }

    #[inline(never)]
    fn search_node(&mut self, node: &Node<B>, query: Query) -> i32 {
        self.processor.run(
            #[inline(always)]
            || self.search_node_inline(node, query),
        )
    }

    #[inline(always)]
    fn search_node_inline(&mut self, node: &Node<B>, mut query: Query) -> i32 {
        let (ply, is_pv) = (query.ply, query.is_pv());
        if let Some(value) = self.ending(node, ply) {
            return value;
        }
        // Mate distance pruning: no line from here can better a mate that is already nearer.
        query.alpha = query.alpha.max(mated_at(ply));
        query.beta = query.beta.min(-mated_at(ply + 1));
        if query.alpha >= query.beta {
            return query.alpha;
        }

        let has_all_moves = self.stack[ply].excluded.is_none();
        let (slot, entry) = self.probe_tt(node, ply);
        // A TT cutoff. PV nodes take none, which would cut their lines short.
        if let Some(entry) = entry.filter(|entry| has_all_moves && !is_pv && entry.depth >= query.depth)
            && (entry.at_least(query.beta) || entry.at_most(query.alpha))
        {
            return entry.value;
        }
        let raw_eval = self.raw_eval(node, entry);
        if entry.is_none() {
            slot.store(ply, Entry::of_evaluation(raw_eval));
        }
        let info = self.enter_node(node, ply, raw_eval, entry.filter(|_| has_all_moves), is_pv);
        if has_all_moves {
            if let Some((now, before)) = info.static_eval.zip(self.stack[ply - 1].static_eval) {
                self.learn_from_gain(ply, -now - before);
                query.depth += self.hindsight(query, -now - before);
            }
            if !is_pv && let Some(value) = self.prune_node(node, query, &info) {
                return value;
            }
        }
        query.depth -= reductions::internal_iterative(query, is_pv, entry);

        let (value, best) = self.try_moves(node, query, &info);
        if has_all_moves && !self.halted {
            let bound = match best {
                _ if value >= query.beta => Bound::Lower,
                Some(_) => Bound::Exact,
                None => Bound::Upper,
            };
            let found = Entry { best, value, raw_eval, depth: query.depth, bound, was_pv: info.was_pv };
            slot.store(ply, found);
            self.learn_correction(&node.board, ply, &info, &found);
            if bound == Bound::Upper && (query.is_cut_node || is_pv) {
                self.learn_from_fail_low(query);
            }
        }
        value
    }

    #[inline(always)]
    fn enter_node(
        &mut self,
        node: &Node<B>,
        ply: usize,
        raw_eval: i32,
        tt_entry: Option<Entry>,
        is_pv: bool,
    ) -> NodeInfo {
        let static_eval =
            if node.board.in_check() { None } else { Some(self.static_eval(node, ply, raw_eval)) };
        self.stack[ply].static_eval = static_eval;
        self.stack[ply + 1].killer = None;
        self.stack[ply + 2].cutoffs = 0;
        let earlier = |back: usize| self.stack.get(ply.wrapping_sub(back))?.static_eval;
        let before = earlier(2).or(earlier(4));
        let was_pv = is_pv || tt_entry.is_some_and(|entry| entry.was_pv);
        NodeInfo { tt_entry, static_eval, improving: static_eval > before, is_pv, was_pv }
    }

    /// Returns the best value, and its move if it beat alpha.
    #[inline(always)]
    fn try_moves(&mut self, node: &Node<B>, mut query: Query, info: &NodeInfo) -> (i32, Option<Move>) {
        let (board, ply) = (&node.board, query.ply);
        let here = self.stack[ply];
        let setting = Setting {
            turn: board.turn(),
            previous_moves: self.previous_moves(ply),
            threats: Threats::of(board),
        };
        let tt_move = info.tt_entry.and_then(|entry| entry.best);
        let mut picker = MovePicker::new(here.list_start, tt_move, here.killer);
        let (mut best_value, mut best) = (-INFINITE, None);
        let mut failures =
            [Candidate { play: generate::plain(Square::A1, Square::A1), piece: Piece::Pawn }; FAILURES_KEPT];
        let (mut move_count, mut failed, mut has_unseen_move) = (0, 0, false);

        while let Some(candidate) = picker.next(board, (self.history, &setting, self.tuning), &mut self.list)
        {
            let Candidate { play, piece } = candidate;
            if Some(play) == here.excluded {
                continue;
            }
            if self.overlooks(board, piece, play, ply) {
                has_unseen_move = true;
                continue;
            }
            move_count += 1;
            let trial = self.trial(board, &setting, candidate, move_count);
            if !is_loss(best_value) {
                match self.prune_move(board, &trial, query, info) {
                    Verdict::Search => {}
                    Verdict::Skip => continue,
                    Verdict::SkipAllQuiets => {
                        picker.skips_quiets = true;
                        continue;
                    }
                }
            }
            let mut child = node.clone();
            self.play(&mut child, piece, play);
            let mut depth = query.depth - 1;
            if Some(play) == tt_move {
                match self.singular_search(node, query, info) {
                    Singularity::Extension(plies) => depth += plies,
                    Singularity::MultiCut(value) => return (value, None),
                }
            }
            self.stack[ply + 1].list_start = picker.end();
            let reduction = (move_count > 1).then(
                #[inline(always)]
                || self.late_move(board, &trial, query, info, child.board.in_check()),
            );
            let quiet = trial.quiet_history.map(|_| Butterfly::new(&setting, play));
            self.descend(node, PieceTo::new(board.turn(), piece, play.to), quiet, ply);
            let value = self.principal_variation_search(&child, query, depth, reduction);
            self.ascend();
            if self.halted {
                return (DRAW, None);
            }
            best_value = best_value.max(value);
            if value > query.alpha {
                best = Some(play);
                if info.is_pv {
                    self.update_pv(ply, play);
                }
                if value >= query.beta {
                    self.stack[ply].cutoffs += 1;
                    self.learn_from_cutoff(board, (query, &setting), candidate, &failures[..failed]);
                    // A shallow search overstates its lead over beta.
                    if !is_mate(value) && !is_mate(query.beta) && !info.is_pv {
                        best_value = (value * query.depth + query.beta) / (query.depth + 1);
                    }
                    break;
                }
                query.alpha = value;
            } else if failed < FAILURES_KEPT {
                failures[failed] = candidate;
                failed += 1;
            }
        }
        match move_count {
            0 if here.excluded.is_some() => (query.alpha, None),
            0 if has_unseen_move => (info.static_eval.unwrap_or(DRAW), None),
            0 if board.in_check() => (mated_at(ply), None),
            0 => (DRAW, None),
            _ => (best_value, best),
        }
    }

    /// Any move but the first must beat alpha in a null window, at first less `reduction` plies, to earn a
    /// re-search with the full one.
    #[inline(always)]
    pub(super) fn principal_variation_search(
        &mut self,
        child: &Node<B>,
        query: Query,
        mut depth: i32,
        reduction: Option<i32>,
    ) -> i32 {
        if let Some(reduction) = reduction {
            let reduced = (depth - reduction).max(1).min(depth);
            let mut value = INFINITE;
            if reduced < depth {
                self.stack[query.ply].reduction = depth - reduced;
                value = -self.alpha_beta(child, query.null_window(reduced, true));
                self.stack[query.ply].reduction = 0;
                depth +=
                    i32::from(query.ply > 0 && value > query.alpha + self.tuning.deeper_margin + 2 * depth);
            }
            if value > query.alpha {
                value = -self.alpha_beta(child, query.null_window(depth, !query.is_cut_node));
            }
            if value <= query.alpha || !query.is_pv() {
                return value;
            }
        }
        -self.alpha_beta(child, query.full_window(depth))
    }
}
