//! Iterative deepening at the root, with aspiration windows and MultiPV.

use std::cmp::Reverse;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;

use cozy_chess::{BitBoard, Move, Piece};

use super::alpha_beta::Query;
use super::history::PieceTo;
use super::mate::Proof;
use super::{History, Node, Searcher, Task, Team, TranspositionTable};
use crate::board::Board;
use crate::tablebase::Tablebase;
use crate::value::{INFINITE, MATE, MAX_PLY, is_mate};
use crate::{Analysis, Line, Score};

const MAX_DEPTH: i32 = MAX_PLY as i32 - 20;
/// From this depth on, a search starts with an aspiration window: a narrow one around the last value.
const ASPIRATION_DEPTH: i32 = 4;
/// Each fail high takes a ply off the re-search, up to this many.
const MAX_FAIL_HIGH_REDUCTION: i32 = 3;
/// Reductions can hide a shorter mate for a while, so a mate is believed only this far past twice its length.
const MATE_PROOF_PLIES: i32 = 8;

const LONGEST_PROOF: u8 = (MAX_PLY / 2) as u8;
const LAST_PROOF_NODES: u64 = 1_000_000;
/// When there is no such mate, the move that is given in its place should still be a good one.
const DEPTH_WITHOUT_MATE: i32 = 12;

/// A solved ending is searched only to notice repetitions.
const TABLEBASE_DEPTH: i32 = 4;

#[derive(Clone)]
struct RootMove {
    piece: Piece,
    /// Starts with the move itself.
    line: Vec<Move>,
    /// From the last search in which this was the best of the moves tried.
    value: i32,
    nodes: u64,
}

/// Searches a game in progress by Lazy SMP: one thread for each of `histories`, all sharing the TT.
pub(crate) fn search<B: Board>(
    board: &B,
    task: &Task<'_>,
    tt: &TranspositionTable,
    histories: &mut [History],
    report: &mut dyn FnMut(&Analysis),
) -> Analysis {
    let (mut root, team) = (Node::new(board, task.game), Team::default());
    if let Some(count) = &mut root.count {
        count.limit += task.conduct.spare_moves;
    }
    let Some((history, helpers)) = histories.split_first_mut() else {
        return Analysis::default();
    };
    thread::scope(|scope| {
        for history in helpers {
            // Helpers only fill the table, so one that cannot be started is merely missed.
            let _ = thread::Builder::new().spawn_scoped(scope, || {
                Searcher { is_helper: true, ..Searcher::new(task, &team, tt, history) }
                    .iterative_deepening(&root, &mut |_| {})
            });
        }
        let _dismiss = Dismissal(&team);
        Searcher::new(task, &team, tt, history).iterative_deepening(&root, report)
    })
}

/// Ends the helpers when the main search ends, even by a panic in the caller's callback.
struct Dismissal<'a>(&'a Team);

impl Drop for Dismissal<'_> {
    fn drop(&mut self) {
        self.0.finished.store(true, Relaxed);
    }
}

impl<B: Board> Searcher<'_, B> {
    fn iterative_deepening(&mut self, root: &Node<B>, report: &mut dyn FnMut(&Analysis)) -> Analysis {
        let raw_eval = self.raw_eval(root, None);
        let value = self.static_eval(root, 0, raw_eval);
        self.stack[0].static_eval = (!root.board.in_check()).then_some(value);
        let mut moves = Vec::new();
        root.board.for_each_move(BitBoard::FULL, |piece, play| {
            moves.push(RootMove { piece, line: vec![play], value, nodes: 0 });
        });
        let Task { root_moves, game, .. } = self.task;
        moves.retain(|it| {
            root_moves.is_empty() || root_moves.contains(&game.position().player_move(it.line[0]))
        });
        let is_seen = |it: &RootMove| {
            let after = root.after(it.piece, it.line[0]).board;
            !self.overlooks(&root.board, it.piece, it.line[0], 0) || (after.in_check() && !after.has_move())
        };
        if self.task.conduct.oversight > 0 && moves.iter().any(is_seen) {
            moves.retain(is_seen);
        }
        let multi_pv = if self.is_helper { 1 } else { self.task.limits.lines.clamp(1, moves.len()) };
        let last_depth =
            self.task.limits.depth.map_or(MAX_DEPTH, |depth| i32::from(depth).clamp(1, MAX_DEPTH));
        let mut analysis = self.describe(root, &moves[..multi_pv], 0);

        for depth in 1..=last_depth {
            self.root_depth = depth;
            for first in 0..multi_pv {
                self.aspiration_search(root, &mut moves[first..]);
            }
            if self.halted {
                // A move that took the lead in the unfinished depth has earned it. Several lines
                // would mix two depths, and so stay as they were.
                if multi_pv == 1 {
                    analysis = self.describe(root, &moves[..1], depth - 1);
                }
                break;
            }
            moves[..multi_pv].sort_by_key(|candidate| Reverse(candidate.value));
            let is_answered = !self.is_helper && self.look_for_mate(root, &mut moves, depth == last_depth);
            analysis = self.describe(root, &moves[..multi_pv], depth);
            report(&analysis);
            self.poll();
            if self.halted || is_answered || (!self.is_helper && self.has_seen_enough(&moves, multi_pv)) {
                break;
            }
        }
        Analysis { nodes: self.all_nodes(), ..analysis }
    }

    /// Whether the question of `go mate` is answered. A mate that only the proof has found goes to the front.
    fn look_for_mate(&mut self, root: &Node<B>, moves: &mut [RootMove], is_last_chance: bool) -> bool {
        let Some(most) = self.task.mate.map(|most| most.min(LONGEST_PROOF)) else { return false };
        if moves[0].value >= MATE - 2 * i32::from(most) {
            return true;
        }
        // The two searches take turns, as a long mate is out of the proof's reach.
        let nodes = if is_last_chance { LAST_PROOF_NODES } else { self.nodes / 2 };
        let first: Vec<_> = moves.iter().map(|it| (it.piece, it.line[0])).collect();
        match self.prove_mate(root, &first, most, nodes) {
            Proof::Mate(line) => {
                let index = first.iter().position(|&(_, play)| play == line[0]).unwrap_or(0);
                moves[..=index].rotate_right(1);
                (moves[0].value, moves[0].line) = (MATE - line.len() as i32, line);
                true
            }
            Proof::NoMate => self.root_depth >= DEPTH_WITHOUT_MATE,
            Proof::Unfinished => false,
        }
    }

    fn has_seen_enough(&self, moves: &[RootMove], multi_pv: usize) -> bool {
        let is_settled =
            |value: i32| is_mate(value) && self.root_depth >= 2 * (MATE - value.abs()) + MATE_PROOF_PLIES;
        let is_in_tablebase =
            self.root_depth >= TABLEBASE_DEPTH && self.task.tablebase.is_some_and(Tablebase::is_complete);
        let is_settled = |value: i32| is_in_tablebase || is_settled(value);
        if self.task.limits.depth.is_none() && moves[..multi_pv].iter().all(|best| is_settled(best.value)) {
            return true;
        }
        self.task.conduct.soft_time_limit.is_some_and(|usual| {
            // The more of the effort went into other moves, the less clear the choice is.
            let doubt = 1.0 - moves[0].nodes as f64 / self.nodes.max(1) as f64;
            moves.len() == 1
                || self.task.started.elapsed().as_secs_f64() >= usual.as_secs_f64() * (0.5 + 1.5 * doubt)
        })
    }

    /// Brings the best of `moves` to the front, widening the window until its value falls inside.
    fn aspiration_search(&mut self, root: &Node<B>, moves: &mut [RootMove]) {
        let (mut depth, mut width) = (self.root_depth, self.tuning.aspiration_width.max(2));
        let (mut alpha, mut beta) = (-INFINITE, INFINITE);
        if depth >= ASPIRATION_DEPTH {
            (alpha, beta) = ((moves[0].value - width).max(alpha), (moves[0].value + width).min(beta));
        }
        while !self.halted {
            let value =
                self.search_root(root, moves, Query { alpha, beta, depth, ply: 0, is_cut_node: false });
            width += width / 2;
            if value <= alpha {
                (alpha, beta) = ((value - width).max(-INFINITE), (alpha + beta) / 2 + 1);
                depth = self.root_depth;
            } else if value >= beta {
                beta = (value + width).min(INFINITE);
                depth = (depth - i32::from(!is_mate(value)))
                    .max(self.root_depth - MAX_FAIL_HIGH_REDUCTION)
                    .max(1);
            } else {
                break;
            }
        }
    }

    fn search_root(&mut self, root: &Node<B>, moves: &mut [RootMove], mut query: Query) -> i32 {
        let mut best_value = -INFINITE;
        for index in 0..moves.len() {
            let (piece, play, before) = (moves[index].piece, moves[index].line[0], self.nodes);
            let child = root.after(piece, play);
            let is_plain = super::is_quiet(&root.board, piece, play) && !child.board.in_check();
            let reduction = if is_plain { self.late_root_move(query.depth, index as i32 + 1) } else { 0 };
            self.stack[1].list_start = 0;
            self.descend(root, PieceTo::new(root.board.turn(), piece, play.to), None, 0);
            let value = self.principal_variation_search(
                &child,
                query,
                query.depth - 1,
                (index > 0).then_some(reduction),
            );
            self.ascend();
            moves[index].nodes += self.nodes - before;
            if self.halted {
                break;
            }
            best_value = best_value.max(value);
            if value > query.alpha {
                self.update_pv(0, play);
                // A value above the window comes with its line cut short, and the last whole one says more.
                if value < query.beta || !moves[index].line.starts_with(&self.pv[0]) {
                    moves[index].line.clone_from(&self.pv[0]);
                }
                moves[index].value = value;
                moves[..=index].rotate_right(1);
                if value >= query.beta {
                    break;
                }
                query.alpha = value;
            }
        }
        best_value
    }

    fn all_nodes(&self) -> u64 {
        self.nodes + self.team.helper_nodes.load(Relaxed)
    }

    /// A move's line, carried on to the mate where the tablebase knows the rest.
    fn full_line(&self, root: &Node<B>, candidate: &RootMove) -> Vec<Move> {
        let mut line = candidate.line.clone();
        if let Some(tablebase) = self.task.tablebase.filter(|_| is_mate(candidate.value)) {
            let mut board = root.board.clone();
            for &play in &line {
                board.advance(play);
            }
            while let Some((play, _)) = tablebase.best_move(&board).filter(|_| line.len() < MAX_PLY) {
                board.advance(play);
                line.push(play);
            }
        }
        line
    }

    fn describe(&self, root: &Node<B>, moves: &[RootMove], depth: i32) -> Analysis {
        let line = |candidate: &RootMove| {
            let mut position = self.task.game.position().clone();
            let mut moves = Vec::new();
            for play in self.full_line(root, candidate) {
                let play = position.player_move(play);
                let Ok(next) = position.play(play) else { break };
                position = next;
                moves.push(play);
            }
            Line { score: Score::from_value(candidate.value), moves }
        };
        Analysis { depth: depth as u8, nodes: self.all_nodes(), lines: moves.iter().map(line).collect() }
    }
}
