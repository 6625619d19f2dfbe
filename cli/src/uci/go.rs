//! `go`, and what a search prints.

use std::time::{Duration, Instant};
use std::{io, thread};

use anyhow::bail;
use chatur_engine::{Analysis, Engine, Limits, Opponent, Score, Stop, TimeLeft};
use chatur_rules::{Game, Position, Side, Variant, excerpt};

use super::options::{Options, number};
use super::say;

/// Deeper than this, counting would take years.
const DEEPEST_PERFT: u8 = 12;
/// Taken off `movetime` for the answer to be written.
const ANSWER_TIME: Duration = Duration::from_millis(1);

pub(super) struct Go {
    pub(super) perft: Option<u8>,
    limits: Limits,
    clock: Option<TimeLeft>,
    opponent: Option<Opponent>,
    /// Ends the search at a mate in this many moves or fewer.
    mate: Option<i32>,
    /// The best move is held back until `stop`.
    is_infinite: bool,
}

impl Go {
    pub(super) fn read(arguments: &[&str], turn: Side, options: &Options) -> anyhow::Result<Go> {
        let limits = Limits { lines: options.lines, threads: options.threads, ..Limits::default() };
        let mut go = Go {
            perft: None,
            limits,
            clock: None,
            opponent: options.opponent(),
            mate: None,
            is_infinite: false,
        };
        let (mut remaining, mut increment, mut moves_to_go) = (None, Duration::ZERO, None);
        let mut words = arguments.iter().copied();
        while let Some(name) = words.next() {
            if matches!(name, "infinite" | "ponder") {
                go.is_infinite = true;
                continue;
            }
            let text = words.next().unwrap_or_default();
            // A clock that has just run out is sent as a negative time.
            let time =
                || number(name, text, i32::MIN..=i32::MAX).map(|ms| Duration::from_millis(ms.max(0) as u64));
            match (name, turn) {
                ("perft", _) => go.perft = Some(number(name, text, 0..=DEEPEST_PERFT)?),
                ("depth", _) => go.limits.depth = Some(number(name, text, 0..=u8::MAX)?),
                ("nodes", _) => go.limits.nodes = Some(number(name, text, 0..=u64::MAX)?),
                ("mate", _) => go.mate = Some(number(name, text, 1..=i32::from(u8::MAX))?),
                ("movetime", _) => go.limits.time = Some(time()?.saturating_sub(ANSWER_TIME)),
                ("movestogo", _) => moves_to_go = Some(number(name, text, 0..=u32::MAX)?),
                ("wtime", Side::White) | ("btime", Side::Black) => remaining = Some(time()?),
                ("winc", Side::White) | ("binc", Side::Black) => increment = time()?,
                ("wtime" | "btime" | "winc" | "binc", _) => drop(time()?),
                _ => bail!("go does not take \"{}\"", excerpt(name)),
            }
        }
        go.clock = remaining.map(|remaining| {
            // Time that must be used up before the next control is as good as an increment.
            let share = moves_to_go.and_then(|moves| remaining.checked_div(moves)).unwrap_or_default();
            TimeLeft { remaining, increment: increment + share / 2 }
        });
        Ok(go)
    }

    pub(super) fn ends_by_itself(&self) -> bool {
        let Limits { depth, nodes, time, .. } = self.limits;
        let limits =
            [depth.is_some(), nodes.is_some(), time.is_some(), self.clock.is_some(), self.opponent.is_some()];
        !self.is_infinite && limits.contains(&true)
    }

    pub(super) fn search(&self, engine: &mut Engine, game: &Game, stop: &Stop) -> io::Result<()> {
        let (started, variant) = (Instant::now(), game.variant());
        let mut reported = Vec::new();
        let analysis = engine.choose(game, self.opponent, &self.limits, self.clock, stop, |analysis| {
            let is_mate_enough =
                matches!((analysis.lines[0].score, self.mate), (Score::Mate(moves), Some(most)) if (1..=most).contains(&moves));
            if self.report(analysis, variant, started).is_err() || (is_mate_enough && !self.is_infinite) {
                stop.stop();
            }
            reported.clone_from(&analysis.lines);
        });
        if analysis.lines.is_empty() {
            say(if game.position().is_checkmate() {
                "info depth 0 score mate 0"
            } else {
                "info depth 0 score cp 0"
            })?;
        } else if analysis.lines != reported {
            self.report(&analysis, variant, started)?;
        }
        while self.is_infinite && !stop.is_stopped() {
            thread::park();
        }
        let best = analysis.lines.first().map(|line| line.moves[0].to_uci(variant));
        say(&format!("bestmove {}", best.as_deref().unwrap_or("(none)")))
    }

    fn report(&self, analysis: &Analysis, variant: Variant, started: Instant) -> io::Result<()> {
        let (Analysis { depth, nodes, lines }, elapsed) = (analysis, started.elapsed());
        let (time, speed) = (elapsed.as_millis(), (*nodes as f64 / elapsed.as_secs_f64()) as u64);
        for (rank, line) in (1..=self.limits.lines).zip(lines) {
            let score = match line.score {
                Score::Centipawns(value) => format!("cp {value}"),
                Score::Mate(moves) => format!("mate {moves}"),
            };
            let moves = line.moves.iter().map(|play| play.to_uci(variant)).collect::<Vec<_>>().join(" ");
            say(&format!(
                "info depth {depth} multipv {rank} score {score} nodes {nodes} nps {speed} time {time} pv {moves}"
            ))?;
        }
        Ok(())
    }
}

/// Prints the count below each move, and then their sum.
pub(super) fn perft(position: &Position, depth: u8) -> io::Result<()> {
    let mut total = u64::from(depth == 0);
    for play in position.legal_moves() {
        if let (Ok(next), Some(depth)) = (position.play(play), depth.checked_sub(1)) {
            let count = chatur_engine::perft(&next, depth);
            say(&format!("{}: {count}", play.to_uci(position.variant())))?;
            total += count;
        }
    }
    say(&format!("\nNodes searched: {total}"))
}
