//! The main search: full width in principle, with most of its effort spent on the likely moves.

use cozy_chess::{Move, Piece};

use super::history::Arrival;
use super::picker::{Candidate, Picker};
use super::pruning::{self, Verdict};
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
    /// Whether some move is expected to reach beta.
    pub(super) expects_cut: bool,
}

impl Query {
    /// Whether the exact value is wanted, as along the best line, and not just a yes or no.
    #[inline(always)]
    pub(super) fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// The same question, put to the other side after a move.
    #[inline(always)]
    pub(super) fn reply(self, depth: i32) -> Query {
        let expects_cut = !self.is_open() && !self.expects_cut;
        Query { alpha: -self.beta, beta: -self.alpha, depth, ply: self.ply + 1, expects_cut }
    }

    /// Asks the other side only whether a move beats alpha.
    #[inline(always)]
    pub(super) fn scout(self, depth: i32, expects_cut: bool) -> Query {
        Query { alpha: -self.alpha - 1, beta: -self.alpha, depth, ply: self.ply + 1, expects_cut }
    }
}

/// What is known of a node before any move is tried.
#[derive(Clone, Copy)]
pub(super) struct Outlook {
    pub(super) entry: Option<Entry>,
    /// None in check.
    pub(super) evaluation: Option<i32>,
    /// Whether the side to move stands better than on its last turn.
    pub(super) improving: bool,
    pub(super) is_open: bool,
}

/// How many of the moves that failed are marked down for it.
const FAILURES_KEPT: usize = 24;
const SINGULAR_DEPTH: i32 = 6;

fn cutoff_bonus(depth: i32) -> i32 {
    (160 * depth - 60).min(1_400)
}

impl<B: Board> Searcher<'_, B> {
    /// The node's value if it lies between alpha and beta, or else a bound. Meaningless once halted.
    pub(super) fn alpha_beta(&mut self, node: &Node<B>, mut query: Query) -> i32 {
        let (ply, is_open) = (query.ply, query.is_open());
        self.best_lines[ply].clear();
        if query.depth <= 0 || ply >= MAX_PLY {
            return self.quiesce(node, query.alpha, query.beta, ply);
        }
        if let Some(value) = self.ending(node, ply) {
            return value;
        }
        // No line from here can better a mate that is already nearer.
        query.alpha = query.alpha.max(mated_at(ply));
        query.beta = query.beta.min(-mated_at(ply + 1));
        if query.alpha >= query.beta {
            return query.alpha;
        }

        let is_whole = self.frames[ply].excluded.is_none();
        let key = node.tt_key() ^ self.salt;
        let entry = self.probe_tt(node, key, ply);
        if let Some(entry) = entry.filter(|entry| is_whole && !is_open && entry.depth >= query.depth)
            && (entry.at_least(query.beta) || entry.at_most(query.alpha))
        {
            return entry.value;
        }
        let raw = entry.map_or_else(|| self.evaluate(node), |entry| entry.evaluation);
        let outlook = self.look(node, ply, raw, entry.filter(|_| is_whole), is_open);
        if is_whole
            && !is_open
            && let Some(value) = self.cut_early(node, query, &outlook)
        {
            return value;
        }
        // With no move remembered the ordering is poor, so a shallower search goes first.
        if query.depth >= 4
            && (is_open || query.expects_cut)
            && entry.is_none_or(|entry| entry.best.is_none())
        {
            query.depth -= 1;
        }

        let (value, best) = self.try_moves(node, query, &outlook);
        if is_whole && !self.halted {
            let bound = match best {
                _ if value >= query.beta => Bound::Lower,
                Some(_) => Bound::Exact,
                None => Bound::Upper,
            };
            let found = Entry { best, value, evaluation: raw, depth: query.depth, bound };
            self.tt.store(key, ply, found);
            self.learn_error(&node.board, &outlook, &found);
            if best.is_none()
                && query.expects_cut
                && node.quiet_plies > 0
                && self.frames[ply - 1].played != Arrival::NONE
            {
                // No answer to the last move was found where one was expected, which speaks for that move.
                self.history.reward_arrival(
                    self.frames[ply - 1].played,
                    self.context(ply - 1),
                    cutoff_bonus(query.depth),
                );
            }
        }
        value
    }

    fn look(&mut self, node: &Node<B>, ply: usize, raw: i32, entry: Option<Entry>, is_open: bool) -> Outlook {
        let evaluation = (!node.board.in_check()).then(|| self.adjust(node, raw));
        self.frames[ply].evaluation = evaluation;
        self.frames[ply + 1].killer = None;
        let before = [2, 4].into_iter().find_map(|back| self.frames[ply.checked_sub(back)?].evaluation);
        Outlook { entry, evaluation, improving: evaluation > before, is_open }
    }

    /// Returns the best value, and its move if it beat alpha.
    fn try_moves(&mut self, node: &Node<B>, mut query: Query, outlook: &Outlook) -> (i32, Option<Move>) {
        let (board, ply) = (&node.board, query.ply);
        let frame = self.frames[ply];
        let remembered = outlook.entry.and_then(|entry| entry.best);
        let mut picker = Picker::new(frame.list_start, remembered, frame.killer, self.context(ply));
        let (mut best_value, mut best) = (-INFINITE, None);
        let mut failures = [None; FAILURES_KEPT];
        let (mut number, mut failed) = (0, 0);

        while let Some(candidate) = picker.next(board, self.history, &mut self.list) {
            let Candidate { play, piece, .. } = candidate;
            if Some(play) == frame.excluded {
                continue;
            }
            number += 1;
            let trial = self.weigh(board, candidate, number, ply);
            if !is_loss(best_value) {
                match pruning::judge(board, &trial, query, outlook) {
                    Verdict::Search => {}
                    Verdict::Skip => continue,
                    Verdict::SkipAllQuiets => {
                        picker.skips_quiets = true;
                        continue;
                    }
                }
            }
            let mut depth = query.depth - 1;
            if Some(play) == remembered {
                match self.extension(node, query, outlook) {
                    Ok(plies) => depth += plies,
                    Err(value) => return (value, None),
                }
            }
            self.frames[ply + 1].list_start = picker.end();
            let child = node.after(piece, play);
            let reduction = pruning::reduction(&trial, query, outlook, child.board.in_check());
            let value = self.visit(node, Arrival::new(board.turn(), piece, play.to), ply, |searcher| {
                searcher.search_move(&child, query, depth, (number > 1).then_some(reduction))
            });
            if self.halted {
                return (DRAW, None);
            }
            best_value = best_value.max(value);
            if value > query.alpha {
                best = Some(play);
                if outlook.is_open {
                    self.extend_best_line(ply, play);
                }
                if value >= query.beta {
                    self.learn_cutoff(board, query, (piece, play), &failures[..failed]);
                    break;
                }
                query.alpha = value;
            } else if failed < FAILURES_KEPT {
                failures[failed] = Some((piece, play));
                failed += 1;
            }
        }
        match number {
            0 if frame.excluded.is_some() => (query.alpha, None),
            0 if board.in_check() => (mated_at(ply), None),
            0 => (DRAW, None),
            _ => (best_value, best),
        }
    }

    /// Any move but the first must show in a cheap search, less `reduction` plies, that it earns a full one.
    #[inline(always)]
    pub(super) fn search_move(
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
                value = -self.alpha_beta(child, query.scout(reduced, true));
            }
            if value > query.alpha {
                value = -self.alpha_beta(child, query.scout(depth, !query.expects_cut));
            }
            if value <= query.alpha || !query.is_open() {
                return value;
            }
        }
        -self.alpha_beta(child, query.reply(depth))
    }

    /// Plies to add to the remembered move: more when no other comes close to it. The error is a
    /// value for the node, when even the other moves reach beta.
    fn extension(&mut self, node: &Node<B>, query: Query, outlook: &Outlook) -> Result<i32, i32> {
        let Query { depth, ply, .. } = query;
        let Some(entry) = outlook.entry.filter(|entry| {
            depth >= SINGULAR_DEPTH
                && (ply as i32) < 2 * self.root_depth
                && entry.depth >= depth - 3
                && entry.at_least(entry.value)
                && !is_mate(entry.value)
        }) else {
            return Ok(0);
        };
        let bar = entry.value - depth;
        self.frames[ply].excluded = entry.best;
        let others =
            self.alpha_beta(node, Query { alpha: bar - 1, beta: bar, depth: (depth - 1) / 2, ..query });
        self.frames[ply].excluded = None;
        if others < bar {
            Ok(1 + i32::from(!outlook.is_open && others < bar - 20))
        } else if bar >= query.beta {
            Err(bar)
        } else {
            Ok(-i32::from(entry.value >= query.beta || query.expects_cut))
        }
    }

    fn learn_cutoff(
        &mut self,
        board: &B,
        query: Query,
        winner: (Piece, Move),
        failures: &[Option<(Piece, Move)>],
    ) {
        let (us, context) = (board.turn(), self.context(query.ply));
        let bonus = cutoff_bonus(query.depth);
        let quiet_won = is_quiet(board, winner.0, winner.1);
        if quiet_won {
            self.frames[query.ply].killer = Some(winner.1);
        }
        let losers = failures.iter().flatten().map(|&loser| (loser, -bonus));
        for ((piece, play), bonus) in losers.chain([(winner, bonus)]) {
            if !is_quiet(board, piece, play) {
                let victim = board.victim(piece, play).unwrap_or(Piece::King);
                self.history.reward_capture(Arrival::new(us, piece, play.to), victim, bonus);
            } else if quiet_won {
                self.history.reward_quiet(us, piece, play, context, bonus);
            }
        }
    }

    /// Notes how far the evaluation was out, unless a capture explains it or a bound hides it.
    fn learn_error(&mut self, board: &B, outlook: &Outlook, found: &Entry) {
        if let Some(evaluation) = outlook.evaluation
            && found.best.is_none_or(|best| !board.colors(!board.turn()).has(best.to))
            && (found.at_least(evaluation) || found.at_most(evaluation))
            && !is_mate(found.value)
        {
            self.history.correct(board, found.value - evaluation, found.depth);
        }
    }
}
