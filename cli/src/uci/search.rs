//! A search on its own thread, and what it prints.

use std::io;
use std::thread::{self, JoinHandle};
use std::time::Instant;

use anyhow::{Context, anyhow};
use chatur_engine::{Analysis, Engine, Limits, Line, Score, Stop};
use chatur_rules::{Action, Game, Move};

use super::go::Go;
use super::say;

/// For each move that is added to a line. It takes a millisecond or two at most.
const EXTENDING_NODES: u64 = 4_000;
const MOST_PLIES_ADDED: usize = 12;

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
        let mut job = Job { go: go.clone(), game: game.clone(), started: Instant::now(), extender: None };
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
    /// A small engine of its own, as the main one is busy while its lines are printed.
    extender: Option<Engine>,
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
        let moves = self.extend(moves, plies);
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
            let moves = self.extend(&line.moves, plies as usize);
            let moves = self.spell(&moves, " ");
            say(&format!(
                "info depth {depth} multipv {rank} score {score} nodes {nodes} nps {speed} time {time} pv {moves}"
            ))?;
        }
        Ok(())
    }

    /// Plays a line on to `plies`. The search keeps no moves from beyond its depth, where it may have seen the mate.
    fn extend(&mut self, line: &[Move], plies: usize) -> Vec<Move> {
        let (mut moves, mut game, mut played) = (line.to_vec(), self.game.clone(), 0);
        while moves.len() < plies.min(line.len() + MOST_PLIES_ADDED) {
            for &play in &moves[played..] {
                // A move after the end is refused, and then the search below finds none.
                let _ = game.apply(Action::Move(play));
            }
            played = moves.len();
            let limits = Limits { nodes: Some(EXTENDING_NODES), ..Limits::default() };
            let engine = self.extender.get_or_insert_with(|| Engine::new(1));
            let Some(next) = engine.analyse(&game, &limits, &Stop::default(), |_| {}).lines.pop() else {
                break;
            };
            moves.push(next.moves[0]);
        }
        moves
    }

    fn spell(&self, moves: &[Move], between: &str) -> String {
        moves.iter().map(|play| play.to_uci(self.game.variant())).collect::<Vec<_>>().join(between)
    }
}
