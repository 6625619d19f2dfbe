//! A search on its own thread, and what it prints.

use std::io;
use std::thread::{self, JoinHandle};
use std::time::Instant;

use anyhow::{Context, anyhow};
use chatur_engine::{Analysis, Engine, Limits, Line, Score, Stop};
use chatur_rules::{Game, Move};

use super::extend::Extender;
use super::go::Go;
use super::say;

/// It has the engine until it ends.
pub(super) struct Search {
    thread: JoinHandle<io::Result<Engine>>,
    stop: Stop,
    /// Set when the move is no longer wanted.
    hush: Stop,
    pub(super) go: Go,
    pub(super) game: Game,
}

impl Search {
    pub(super) fn start(mut engine: Engine, game: Game, go: Go) -> anyhow::Result<Search> {
        let (stop, hush) = (Stop::default(), Stop::default());
        let mut job = Job {
            go: go.clone(),
            game: game.clone(),
            started: Instant::now(),
            extender: Extender::default(),
        };
        let signals = (stop.clone(), hush.clone());
        let run = move || job.run(&mut engine, &signals.0, &signals.1).map(|()| engine);
        let thread = thread::Builder::new().spawn(run).context("cannot start the search")?;
        Ok(Search { thread, stop, hush, go, game })
    }

    pub(super) fn stop(&self) {
        self.stop.stop();
    }

    pub(super) fn hush(&self) {
        self.hush.stop();
    }

    /// Waits for a search that has a limit, and stops one that has none.
    pub(super) fn finish(self) -> anyhow::Result<Engine> {
        if !self.go.ends_by_itself() {
            self.stop();
        }
        self.thread.thread().unpark();
        Ok(self.thread.join().map_err(|_| anyhow!("the search failed"))??)
    }
}

struct Job {
    go: Go,
    game: Game,
    started: Instant,
    extender: Extender,
}

impl Job {
    fn run(&mut self, engine: &mut Engine, stop: &Stop, hush: &Stop) -> io::Result<()> {
        let (go, game, mut reported) = (self.go.clone(), self.game.clone(), Vec::new());
        let limits = Limits { time: go.limits.time.filter(|_| !go.is_pondering), ..go.limits.clone() };
        let clock = go.clock.filter(|_| !go.is_pondering);
        let analysis = engine.among(&go.among, |engine| {
            engine.seeking_mate(go.mate, |engine| {
                engine.choose(&game, go.opponent, &limits, clock, stop, |analysis| {
                    if self.report(analysis).is_err() {
                        stop.stop();
                    }
                    reported.clone_from(&analysis.lines);
                })
            })
        });
        if analysis.lines.is_empty() {
            let score = if game.position().is_checkmate() { "mate" } else { "cp" };
            say(&format!("info depth 0 score {score} 0"))?;
        } else if analysis.lines != reported {
            self.report(&analysis)?;
        }
        while go.waits() && !stop.is_stopped() {
            thread::park();
        }
        if hush.is_stopped() { Ok(()) } else { self.answer(analysis.lines.first()) }
    }

    fn answer(&mut self, best: Option<&Line>) -> io::Result<()> {
        let Some(Line { moves, .. }) = best else { return say("bestmove (none)") };
        let plies = if self.go.names_reply { 2 } else { 1 };
        let moves = self.extender.extend(&self.game, moves, plies, None);
        say(&format!("bestmove {}", self.spell(&moves[..plies.min(moves.len())], " ponder ")))
    }

    fn report(&mut self, Analysis { depth, nodes, lines }: &Analysis) -> io::Result<()> {
        let elapsed = self.started.elapsed();
        let (time, speed) = (elapsed.as_millis(), (*nodes as f64 / elapsed.as_secs_f64()) as u64);
        for (rank, line) in (1..=self.go.limits.lines).zip(lines) {
            let (score, plies) = match line.score {
                Score::Centipawns(value) => (format!("cp {value}"), 0),
                Score::Mate(moves) => {
                    (format!("mate {moves}"), 2 * moves.unsigned_abs() - u32::from(moves > 0))
                }
            };
            let moves = self.extender.extend(&self.game, &line.moves, plies as usize, self.deadline());
            let moves = self.spell(&moves, " ");
            say(&format!(
                "info depth {depth} multipv {rank} score {score} nodes {nodes} nps {speed} time {time} pv {moves}"
            ))?;
        }
        Ok(())
    }

    /// From when a line is printed as it is, so that playing it on never makes the move late.
    fn deadline(&self) -> Option<Instant> {
        let times = self.go.limits.time.into_iter().chain(self.go.clock.map(|clock| clock.remaining / 2));
        self.started.checked_add(times.min().filter(|_| !self.go.is_pondering)?)
    }

    fn spell(&self, moves: &[Move], between: &str) -> String {
        moves.iter().map(|play| play.to_uci(self.game.variant())).collect::<Vec<_>>().join(between)
    }
}
