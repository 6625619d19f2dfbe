//! The search: iterative deepening over a selective alpha-beta, one [`Searcher`] a thread.

mod alpha_beta;
mod generate;
mod history;
mod learning;
mod mate;
mod node;
mod oversight;
mod picker;
mod pruning;
mod quiescence;
mod reductions;
mod root;
mod see;
mod singular;
mod threats;
mod transposition;
mod tuning;

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use chatur_rules::Game;
use cozy_chess::{Move, Piece};
use web_time::Instant;

pub(crate) use history::History;
use history::{Butterfly, Likeness, PieceTo, PreviousMoves};
pub(crate) use node::Node;
use picker::MoveList;
pub(crate) use root::search;
pub(crate) use transposition::TranspositionTable;
use transposition::{Entry, Place};
pub use tuning::Tuning;

use crate::board::Board;
use crate::eval::Evaluator;
use crate::eval::simd::Processor;
use crate::tablebase::Tablebase;
use crate::value::{self, BEST_EVALUATION, DRAW, MATE, MAX_PLY};
use crate::{Limits, Stop, Style};

/// Nodes between looks at the clock and the stop signal: well under a millisecond's worth.
const NODES_PER_POLL: u64 = 256;
/// Makruk has no fifty-move rule, so the look back for a repetition needs a bound of its own.
const LONGEST_CYCLE: usize = 100;

/// A solved ending that is drawn keeps one part in this many of its evaluation, to steer by.
const DRAWN_ENDING_SHARE: i32 = 128;

/// What a solved mate is worth that only just misses the count.
const NEAR_MISS: i32 = 14;

/// One search, as every thread sees it.
pub(crate) struct Task<'a> {
    pub(crate) game: &'a Game,
    pub(crate) limits: &'a Limits,
    /// The legal moves to choose among, or none for all.
    pub(crate) root_moves: &'a [chatur_rules::Move],
    /// When set, the search ends once it knows whether there is a mate in so many moves.
    pub(crate) mate: Option<u8>,
    pub(crate) stop: &'a Stop,
    pub(crate) started: Instant,
    pub(crate) conduct: Conduct,
    pub(crate) tuning: &'a Tuning,
    /// The ending on the board, as far as it is solved.
    pub(crate) tablebase: Option<&'a Tablebase>,
}

/// How a search for a move to play differs from analysis.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Conduct {
    /// Each evaluation is off by up to this much.
    pub(crate) noise: i32,
    /// How often moves go unseen. At 10, that is one in twenty-five of the plainest replies.
    pub(crate) oversight: u8,
    pub(crate) style: Style,
    pub(crate) seed: u64,
    /// Moves by which a running count is taken to be longer.
    pub(crate) spare_moves: u8,
    /// When set, the search may end around this time, sooner if the move is obvious.
    pub(crate) soft_time_limit: Option<Duration>,
}

/// What the threads of one search tell each other.
#[derive(Default)]
struct Team {
    finished: AtomicBool,
    helper_nodes: AtomicU64,
}

/// What is known about one ply of the line being searched.
#[derive(Clone, Copy, Default)]
struct StackEntry {
    /// None in check.
    static_eval: Option<i32>,
    played: PieceTo,
    /// The same move, if it is a quiet one of the main search.
    quiet: Option<Butterfly>,
    /// Plies taken off the search of that move.
    reduction: i32,
    /// Beta cutoffs at this ply, among the children of one node.
    cutoffs: u32,
    /// The killer move: the last quiet one to cause a beta cutoff at this ply.
    killer: Option<Move>,
    /// The TT move, while a singular search asks whether any other comes close to it.
    excluded: Option<Move>,
    /// Where this ply's moves go in the shared list.
    list_start: usize,
}

struct Searcher<'a, B> {
    task: &'a Task<'a>,
    team: &'a Team,
    tuning: &'a Tuning,
    processor: Processor,
    is_helper: bool,
    tt: &'a TranspositionTable,
    history: &'a mut History,
    evaluator: Evaluator<B>,
    /// Keeps apart in the TT the values of different games and of different opponents.
    salt: u64,
    nodes: u64,
    halted: bool,
    root_depth: i32,
    /// The keys of the game's positions and then of the line, up to the current node's parent.
    keys: Vec<u64>,
    stack: [StackEntry; MAX_PLY + 2],
    /// The principal variation (PV) from each ply on.
    pv: Vec<Vec<Move>>,
    list: MoveList,
}

impl<'a, B: Board> Searcher<'a, B> {
    fn new(task: &'a Task<'a>, team: &'a Team, tt: &'a TranspositionTable, history: &'a mut History) -> Self {
        let Conduct { noise, oversight, style, seed, spare_moves, .. } = task.conduct;
        // What an opponent with failings finds holds for this one turn.
        let failings =
            u64::from(spare_moves) << 32 | (noise as u64) << 16 | u64::from(oversight) << 8 | style as u64;
        let own_salt =
            if failings == 0 { 0 } else { value::scramble(seed ^ task.game.position().key()) ^ failings };
        let is_solved = u64::from(task.tablebase.is_some_and(Tablebase::is_complete));
        Searcher {
            task,
            team,
            tuning: task.tuning,
            processor: Processor::detect(),
            is_helper: false,
            tt,
            history,
            evaluator: Evaluator::new(),
            salt: value::scramble(own_salt.wrapping_add(B::VARIANT as u64 + 2 * is_solved)),
            nodes: 0,
            halted: false,
            root_depth: 0,
            keys: task.game.earlier_keys().collect(),
            stack: [StackEntry::default(); _],
            pv: vec![Vec::new(); MAX_PLY + 2],
            list: MoveList::default(),
        }
    }

    /// In place, since a copy of what was just written is slow.
    #[inline(always)]
    fn play(&self, child: &mut Node<B>, piece: Piece, legal: Move) {
        child.play(piece, legal);
        self.tt.prefetch(child.tt_key() ^ self.salt);
    }

    /// Adds a move to the line being searched, until [`Searcher::ascend`].
    #[inline(always)]
    fn descend(&mut self, parent: &Node<B>, played: PieceTo, quiet: Option<Butterfly>, ply: usize) {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_POLL) {
            self.poll();
        }
        (self.stack[ply].played, self.stack[ply].quiet) = (played, quiet);
        self.keys.push(parent.board.key());
    }

    #[inline(always)]
    fn ascend(&mut self) {
        self.keys.pop();
    }

    #[cold]
    fn poll(&mut self) {
        let Task { limits, stop, started, .. } = self.task;
        if self.is_helper {
            self.team.helper_nodes.fetch_add(NODES_PER_POLL, Relaxed);
        }
        // The first depth takes microseconds, and without it there would be no move worth the name.
        let out_of_budget = self.root_depth > 1
            && (limits.nodes.is_some_and(|most| self.nodes >= most)
                || limits.time.is_some_and(|most| started.elapsed() >= most));
        self.halted |= out_of_budget || stop.is_stopped() || self.team.finished.load(Relaxed);
    }

    /// The value of a node at which the rules or the tablebase settle the game, mate and stalemate aside.
    #[inline(always)]
    fn ending(&self, node: &Node<B>, ply: usize) -> Option<i32> {
        if node.plies_left() == Some(0) {
            let mated = node.board.in_check() && !node.board.has_move();
            return Some(if mated { value::mated_at(ply) } else { DRAW });
        }
        if node.board.is_dead() || self.is_repetition(node, ply) {
            return Some(DRAW);
        }
        let plies = self.task.tablebase?.plies_to_mate(&node.board)?;
        let too_late = node.plies_left().map_or(0, |left| plies.saturating_sub(left)) as i32;
        // A mate that comes too late is a draw, but the nearer miss leaves the defender less room to err.
        let for_prey = if too_late == 0 {
            value::mated_at(ply + plies as usize)
        } else {
            (too_late / 2 - NEAR_MISS).min(-1)
        };
        Some(if plies % 2 == 0 { for_prey } else { -for_prey })
    }

    /// Once is enough within the search, since what could be repeated once can be repeated again.
    #[inline(always)]
    fn is_repetition(&self, node: &Node<B>, ply: usize) -> bool {
        let reach = (node.reversible_plies as usize).min(self.keys.len()).min(LONGEST_CYCLE);
        let key = node.board.key();
        let mut seen = false;
        for back in (4..reach + 1).step_by(2) {
            if self.keys[self.keys.len() - back] == key {
                if back < ply || seen {
                    return true;
                }
                seen = true;
            }
        }
        false
    }

    /// What the TT knows of a node, less any mate that would come too late from here.
    #[inline(always)]
    fn probe_tt(&self, node: &Node<B>, ply: usize) -> (Place<'a>, Option<Entry>) {
        let (place, mut found) = self.tt.probe(node.tt_key() ^ self.salt, ply);
        if let Some(entry) = &mut found
            && value::is_mate(entry.value)
            && node.plies_left().is_some_and(|left| MATE - entry.value.abs() - ply as i32 > left as i32)
        {
            entry.bound = transposition::Bound::None;
        }
        (place, found)
    }

    /// The raw evaluation, as the TT keeps it: of the board alone. In check there is no use for one.
    #[inline(always)]
    fn raw_eval(&mut self, node: &Node<B>, tt_entry: Option<Entry>) -> i32 {
        if let Some(entry) = tt_entry {
            return entry.raw_eval;
        }
        if node.board.in_check() {
            return DRAW;
        }
        let Conduct { noise, style, seed, .. } = self.task.conduct;
        let mut error = if noise == 0 { 0 } else { value::noise(node.board.key() ^ seed, noise) };
        if style != Style::Balanced {
            let us = self.task.game.turn().into();
            error += style.liking(&node.board, us) * if node.board.turn() == us { 1 } else { -1 };
        }
        self.evaluator.evaluate(&node.board, error)
    }

    /// The static evaluation: the raw one, faded by an approaching draw and moved by correction history.
    #[inline(always)]
    fn static_eval(&self, node: &Node<B>, ply: usize, raw_eval: i32) -> i32 {
        if self.task.tablebase.is_some_and(Tablebase::is_complete) {
            // Had there been a mate to force, the search would not have come this far.
            return raw_eval / DRAWN_ENDING_SHARE;
        }
        let correction = self.history.correction(Likeness::of(&node.board, self.previous_moves(ply)));
        let corrected =
            crate::eval::fade(node, raw_eval) + correction * self.tuning.correction_weight / 1_024;
        corrected.clamp(-BEST_EVALUATION, BEST_EVALUATION)
    }

    #[inline(always)]
    fn previous_moves(&self, ply: usize) -> PreviousMoves {
        let played =
            |back: usize| self.stack.get(ply.wrapping_sub(back)).map_or(PieceTo::NONE, |entry| entry.played);
        [played(1), played(2)]
    }

    fn update_pv(&mut self, ply: usize, first: Move) {
        if let [line, rest, ..] = &mut self.pv[ply..] {
            line.clear();
            line.push(first);
            line.extend_from_slice(rest);
        }
    }
}

/// Whether a legal move neither captures nor promotes.
#[inline(always)]
fn is_quiet(board: &impl Board, piece: Piece, legal: Move) -> bool {
    legal.promotion.is_none() && board.victim(piece, legal).is_none()
}
