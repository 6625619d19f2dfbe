//! The engine: what is kept from one search to the next.

use chatur_rules::{Game, Move};
use web_time::Instant;

use crate::board::Board;
use crate::search::{self, Conduct, History, Task, TranspositionTable, Tuning};
use crate::tablebase::{Force, Tablebase};
use crate::{Analysis, Limits, Line, Stop};

const MOST_THREADS: usize = 64;
/// A search that is limited to less than this is not worth solving an ending for.
const SOLVING_DEPTH: u8 = 12;
/// By the number of the chaser's pieces.
const SOLVING_NODES: [u64; 4] = [0, 500, 15_000, 50_000];

/// Searches chess and Makruk. It runs on the caller's thread, and so uses no CPU between calls.
///
/// ```
/// use chatur_engine::{Engine, Limits, Stop};
/// use chatur_rules::{Game, Variant};
///
/// // The knight can fork the king and the queen.
/// let game = Game::from_fen(Variant::Chess, "q3k3/7p/8/3N4/8/8/7P/4K3 w")?;
/// let limits = Limits { depth: Some(4), ..Limits::default() };
/// let mut depths = Vec::new();
/// let analysis = Engine::new(1).analyse(&game, &limits, &Stop::default(), |so_far| depths.push(so_far.depth));
///
/// assert_eq!(game.position().san(analysis.lines[0].moves[0])?, "Nc7+");
/// assert_eq!(depths, [1, 2, 3, 4]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Engine {
    tt: TranspositionTable,
    /// One for each thread used so far.
    histories: Vec<History>,
    /// The last lone-king ending met: 30 MB at most, and 11 more while it is being solved.
    tablebase: Option<Tablebase>,
    /// Empty, except within [`Engine::among`].
    root_moves: Vec<Move>,
    /// None, except within [`Engine::seeking_mate`].
    mate: Option<u8>,
    /// In place of the game's own.
    tuning: Option<Tuning>,
}

impl Engine {
    /// An engine with a transposition table of `hash_mb` megabytes, and at least one.
    pub fn new(hash_mb: usize) -> Engine {
        Engine::for_training(hash_mb.max(1).saturating_mul(1 << 10), None)
    }

    /// For self-play in `lab`, and free to change. Very short searches are fastest with a table that fits the cache.
    #[doc(hidden)]
    pub fn for_training(hash_kb: usize, tuning: Option<Tuning>) -> Engine {
        let tt = TranspositionTable::new(hash_kb);
        Engine { tt, histories: Vec::new(), tablebase: None, root_moves: Vec::new(), mate: None, tuning }
    }

    /// Searches at full strength, and calls `on_depth` after each finished depth.
    ///
    /// A game in progress always gets a line, however soon the search is stopped. With one thread and
    /// no time limit, the result depends only on the arguments and on this engine's earlier searches.
    pub fn analyse(
        &mut self,
        game: &Game,
        limits: &Limits,
        stop: &Stop,
        mut on_depth: impl FnMut(&Analysis),
    ) -> Analysis {
        self.search(game, limits, Conduct::default(), stop, &mut on_depth)
    }

    /// Runs `work`, whose searches try only these first moves, unless none of them is legal.
    pub fn among<T>(&mut self, moves: &[Move], work: impl FnOnce(&mut Engine) -> T) -> T {
        let before = std::mem::replace(&mut self.root_moves, moves.to_vec());
        let result = work(self);
        self.root_moves = before;
        result
    }

    /// Whether [`Engine::among`] leaves this first move.
    pub(crate) fn may_try(&self, play: Move) -> bool {
        self.root_moves.is_empty() || self.root_moves.contains(&play)
    }

    /// Runs `work`, whose searches end at a mate in so many `moves`, or once they have proved that there is none.
    pub fn seeking_mate<T>(&mut self, moves: Option<u8>, work: impl FnOnce(&mut Engine) -> T) -> T {
        self.mate = moves;
        let result = work(self);
        self.mate = None;
        result
    }

    pub(crate) fn is_seeking_mate(&self) -> bool {
        self.mate.is_some()
    }

    /// Runs `work` on an engine that remembers no earlier search. The tablebase is exact, and so is shared.
    pub(crate) fn afresh<T>(&mut self, hash_mb: usize, work: impl FnOnce(&mut Engine) -> T) -> T {
        let mut fresh = Engine { tablebase: self.tablebase.take(), ..Engine::new(hash_mb) };
        let result = work(&mut fresh);
        self.tablebase = fresh.tablebase;
        result
    }

    /// A short search, for a decision other than the move itself. None once the game is over.
    pub(crate) fn best_line(
        &mut self,
        game: &Game,
        nodes: u64,
        conduct: Conduct,
        stop: &Stop,
    ) -> Option<Line> {
        let limits = Limits { nodes: Some(nodes), ..Limits::default() };
        self.search(game, &limits, conduct, stop, &mut |_| {}).lines.pop()
    }

    pub(crate) fn search(
        &mut self,
        game: &Game,
        limits: &Limits,
        conduct: Conduct,
        stop: &Stop,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        if game.outcome().is_some() {
            return Analysis::default();
        }
        let root_moves = &self
            .root_moves
            .iter()
            .copied()
            .filter(|&play| game.position().is_legal(play))
            .collect::<Vec<_>>();
        let tuning = &self.tuning.unwrap_or_else(|| Tuning::of(game.variant()));
        let task = Task {
            game,
            limits,
            root_moves,
            mate: self.mate,
            stop,
            started: Instant::now(),
            conduct,
            tuning,
            tablebase: None,
        };
        match game.position().board() {
            chatur_rules::Board::Chess(board) => self.search_board(board, task, report),
            chatur_rules::Board::Makruk(board) => self.search_board(board, task, report),
        }
    }

    fn search_board<B: Board>(
        &mut self,
        board: &B,
        task: Task<'_>,
        report: &mut dyn FnMut(&Analysis),
    ) -> Analysis {
        let threads = task.limits.threads.clamp(1, MOST_THREADS);
        self.histories.resize_with(threads.max(self.histories.len()), History::new);
        self.tt.next_generation();
        let mut tablebase = None;
        if let Some(force) = Force::of(board).filter(|&force| is_worth_solving(force, &task)) {
            if self.tablebase.as_ref().is_some_and(|kept| kept.force() != force) {
                // Dropped first, so that two never take memory at once.
                self.tablebase = None;
            }
            let kept = self.tablebase.get_or_insert_with(|| Tablebase::new(force));
            // What is not finished in half of the time is taken up again on the next move.
            let is_half_time = || task.limits.time.is_some_and(|time| task.started.elapsed() >= time / 2);
            kept.advance::<B>(|| task.stop.is_stopped() || is_half_time());
            tablebase = Some(&*kept);
        }
        search::search(board, &Task { tablebase, ..task }, &self.tt, &mut self.histories[..threads], report)
    }
}

/// A level that misjudges positions has to find its mates by search, as a person would.
fn is_worth_solving(force: Force, task: &Task<'_>) -> bool {
    task.conduct.noise == 0
        && task.limits.depth.is_none_or(|depth| depth >= SOLVING_DEPTH)
        && task.limits.nodes.is_none_or(|nodes| nodes >= SOLVING_NODES[force.len()])
}
