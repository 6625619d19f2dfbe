//! The main search: fail-soft principal variation search, with most of its effort spent on the likely moves.

use cozy_chess::{Move, Piece};

use super::history::{PieceTo, history_bonus};
use super::picker::{Candidate, MovePicker};
use super::pruning::{self, Verdict};
use super::reductions;
use super::singular::Singularity;
use super::transposition::{Bound, Entry};
use super::{Node, Searcher, is_quiet};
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
}

/// How many of the moves that failed low get a history malus for it.
const FAILURES_KEPT: usize = 24;

impl<B: Board> Searcher<'_, B> {
    /// The node's value if it lies between alpha and beta, or else a bound. Meaningless once halted.
    pub(super) fn alpha_beta(&mut self, node: &Node<B>, mut query: Query) -> i32 {
        let (ply, is_pv) = (query.ply, query.is_pv());
        self.pv[ply].clear();
        if query.depth <= 0 || ply >= MAX_PLY {
            return self.quiescence(node, query.alpha, query.beta, ply);
        }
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
        let key = node.tt_key() ^ self.salt;
        let entry = self.probe_tt(node, key, ply);
        // A TT cutoff. PV nodes take none, which would cut their lines short.
        if let Some(entry) = entry.filter(|entry| has_all_moves && !is_pv && entry.depth >= query.depth)
            && (entry.at_least(query.beta) || entry.at_most(query.alpha))
        {
            return entry.value;
        }
        let raw_eval = self.raw_eval(node, entry);
        let info = self.enter_node(node, ply, raw_eval, entry.filter(|_| has_all_moves), is_pv);
        if has_all_moves && !is_pv {
            let pruned = self.prune_node(node, query, &info);
            if let Some(value) = pruned {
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
            let found = Entry { best, value, raw_eval, depth: query.depth, bound };
            self.tt.store(key, ply, found);
            self.update_correction_history(&node.board, &info, &found);
            if best.is_none()
                && query.is_cut_node
                && node.quiet_plies > 0
                && self.stack[ply - 1].played != PieceTo::NONE
            {
                // No answer to the last move was found where one was expected, which speaks for that move.
                self.history.update_continuation(
                    self.stack[ply - 1].played,
                    self.previous_moves(ply - 1),
                    history_bonus(query.depth),
                );
            }
        }
        value
    }

    fn enter_node(
        &mut self,
        node: &Node<B>,
        ply: usize,
        raw_eval: i32,
        tt_entry: Option<Entry>,
        is_pv: bool,
    ) -> NodeInfo {
        let static_eval = (!node.board.in_check()).then(|| self.static_eval(node, raw_eval));
        self.stack[ply].static_eval = static_eval;
        self.stack[ply + 1].killer = None;
        let before = [2, 4].into_iter().find_map(|back| self.stack[ply.checked_sub(back)?].static_eval);
        NodeInfo { tt_entry, static_eval, improving: static_eval > before, is_pv }
    }

    /// Returns the best value, and its move if it beat alpha.
    fn try_moves(&mut self, node: &Node<B>, mut query: Query, info: &NodeInfo) -> (i32, Option<Move>) {
        let (board, ply) = (&node.board, query.ply);
        let here = self.stack[ply];
        let tt_move = info.tt_entry.and_then(|entry| entry.best);
        let mut picker = MovePicker::new(here.list_start, tt_move, here.killer, self.previous_moves(ply));
        let (mut best_value, mut best) = (-INFINITE, None);
        let mut failures = [None; FAILURES_KEPT];
        let (mut move_count, mut failed) = (0, 0);

        while let Some(candidate) = picker.next(board, self.history, &mut self.list) {
            let Candidate { play, piece, .. } = candidate;
            if Some(play) == here.excluded {
                continue;
            }
            move_count += 1;
            let trial = self.trial(board, candidate, move_count, ply);
            if !is_loss(best_value) {
                match pruning::prune_move(board, &trial, query, info) {
                    Verdict::Search => {}
                    Verdict::Skip => continue,
                    Verdict::SkipAllQuiets => {
                        picker.skips_quiets = true;
                        continue;
                    }
                }
            }
            let mut depth = query.depth - 1;
            if Some(play) == tt_move {
                let singularity = self.singular_search(node, query, info);
                match singularity {
                    Singularity::Extension(plies) => depth += plies,
                    Singularity::MultiCut(value) => return (value, None),
                }
            }
            self.stack[ply + 1].list_start = picker.end();
            let child = node.after(piece, play);
            let reduction = reductions::late_move(&trial, query, info, child.board.in_check());
            let value = self.visit(node, PieceTo::new(board.turn(), piece, play.to), ply, |searcher| {
                searcher.principal_variation_search(
                    &child,
                    query,
                    depth,
                    (move_count > 1).then_some(reduction),
                )
            });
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
                    self.update_histories(board, query, (piece, play), &failures[..failed]);
                    break;
                }
                query.alpha = value;
            } else if failed < FAILURES_KEPT {
                failures[failed] = Some((piece, play));
                failed += 1;
            }
        }
        match move_count {
            0 if here.excluded.is_some() => (query.alpha, None),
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
        depth: i32,
        reduction: Option<i32>,
    ) -> i32 {
        if let Some(reduction) = reduction {
            let reduced = (depth - reduction).max(1).min(depth);
            let mut value = INFINITE;
            if reduced < depth {
                value = -self.alpha_beta(child, query.null_window(reduced, true));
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

    /// After a beta cutoff: a bonus for the move that caused it, and a malus for those tried in vain.
    fn update_histories(
        &mut self,
        board: &B,
        query: Query,
        winner: (Piece, Move),
        failures: &[Option<(Piece, Move)>],
    ) {
        let (us, previous_moves) = (board.turn(), self.previous_moves(query.ply));
        let bonus = history_bonus(query.depth);
        let quiet_won = is_quiet(board, winner.0, winner.1);
        if quiet_won {
            self.stack[query.ply].killer = Some(winner.1);
        }
        let losers = failures.iter().flatten().map(|&loser| (loser, -bonus));
        for ((piece, play), bonus) in losers.chain([(winner, bonus)]) {
            if !is_quiet(board, piece, play) {
                let victim = board.victim(piece, play).unwrap_or(Piece::King);
                self.history.update_capture(PieceTo::new(us, piece, play.to), victim, bonus);
            } else if quiet_won {
                self.history.update_quiet(us, piece, play, previous_moves, bonus);
            }
        }
    }

    /// Notes how far the evaluation was out, unless a capture explains it or a bound hides it.
    fn update_correction_history(&mut self, board: &B, info: &NodeInfo, found: &Entry) {
        if let Some(static_eval) = info.static_eval
            && found.best.is_none_or(|best| !board.colors(!board.turn()).has(best.to))
            && (found.at_least(static_eval) || found.at_most(static_eval))
            && !is_mate(found.value)
        {
            self.history.update_correction(board, found.value - static_eval, found.depth);
        }
    }
}
