//! The searches of chess and Makruk.

use std::time::Duration;

use chatur_engine::{Analysis, Level, Limits, Line, Opponent, Score, Stop, TimeLeft};
use chatur_rules::{Game, Move, Side, Variant};
use serde::{Deserialize, Serialize};

use super::counting;
use super::worker::{Job, Request, Worker};
use crate::Result;
use crate::games::Path;

/// What the computer does now as `side`, as the text of its actions.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Act {
    pub(crate) path: Path,
    pub(crate) side: Side,
    pub(crate) level: Option<u8>,
    pub(crate) seed: u64,
    /// What it has left, and the increment.
    pub(crate) clock: Option<(Duration, Duration)>,
    /// In a practice position it resists to the end, whatever its level.
    pub(crate) is_practice: bool,
}

impl Job for Act {
    type Found = Vec<String>;

    fn into_request(self) -> Request {
        Request::Act(self)
    }

    fn run(self, worker: &mut Worker, stop: &Stop, _: &dyn Fn(Vec<String>)) -> Result<Vec<String>> {
        let (game, engine) = (self.path.game()?, worker.engine());
        let actions = if self.is_practice {
            engine.resist(&game, self.side, stop)
        } else {
            let opponent =
                Opponent { level: self.level.and_then(Level::new).unwrap_or(Level::MAX), seed: self.seed };
            let clock = self.clock.map(|(remaining, increment)| TimeLeft { remaining, increment });
            engine.act(&game, self.side, opponent, clock, stop)
        };
        Ok(actions.into_iter().flatten().map(|action| action.to_text(game.variant())).collect())
    }
}

/// The best lines at full strength, allowing for a count that its owner would stop.
#[derive(Serialize, Deserialize)]
pub(crate) struct Analyse {
    pub(crate) path: Path,
    pub(crate) time: Duration,
    pub(crate) nodes: Option<u64>,
    pub(crate) lines: usize,
    /// Whether to use all the threads that the device can spare, or only one.
    pub(crate) is_parallel: bool,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Findings {
    pub(crate) depth: u8,
    /// Best first, with the moves in coordinates.
    lines: Vec<(Score, Vec<String>)>,
}

impl Findings {
    fn new(analysis: &Analysis, variant: Variant) -> Findings {
        let write =
            |line: &Line| (line.score, line.moves.iter().map(|played| played.to_uci(variant)).collect());
        Findings { depth: analysis.depth, lines: analysis.lines.iter().map(write).collect() }
    }

    /// Best first. There are none only when the game is over.
    pub(crate) fn lines(&self) -> impl Iterator<Item = Line> {
        let read = |moves: &[String]| moves.iter().map_while(|uci| Move::from_uci(uci)).collect();
        self.lines.iter().map(move |(score, moves)| Line { score: *score, moves: read(moves) })
    }
}

impl Job for Analyse {
    type Found = Findings;

    fn subject(&self) -> Option<Game> {
        self.path.game().ok()
    }

    fn into_request(self) -> Request {
        Request::Analyse(self)
    }

    fn run(self, worker: &mut Worker, stop: &Stop, on_progress: &dyn Fn(Findings)) -> Result<Findings> {
        let game = self.path.game()?;
        let threads = if self.is_parallel { Limits::spare_threads() } else { 1 };
        let limits =
            Limits { depth: None, nodes: self.nodes, time: Some(self.time), lines: self.lines, threads };
        let on_depth = |analysis: &Analysis| on_progress(Findings::new(analysis, game.variant()));
        let analysis = counting::analyse(worker.engine(), &game, &limits, stop, on_depth);
        Ok(Findings::new(&analysis, game.variant()))
    }
}
