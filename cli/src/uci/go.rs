//! Reading `go`. The other end waits for a move whatever it sent, so a fault costs only the word that has it.

use std::time::Duration;

use anyhow::{Context, bail};
use chatur_engine::{Limits, Opponent, TimeLeft};
use chatur_rules::{Game, Move, Side, excerpt};

use super::options::Options;

/// Taken off `movetime` for the answer to be written.
const ANSWER_TIME: Duration = Duration::from_millis(1);
/// For a `go` whose limits are of no use.
const STAND_IN_TIME: Duration = Duration::from_secs(1);
/// For `go mate` alone, where there may be none.
const MATE_TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Default)]
pub(super) struct Go {
    pub(super) limits: Limits,
    pub(super) clock: Option<TimeLeft>,
    pub(super) opponent: Option<Opponent>,
    /// Ends the search at a mate in this many moves or fewer.
    pub(super) mate: Option<u8>,
    /// The moves to choose among, or none for all.
    pub(super) among: Vec<Move>,
    pub(super) is_infinite: bool,
    /// The clock is not running until `ponderhit`.
    pub(super) is_pondering: bool,
    pub(super) names_reply: bool,
}

/// The clock of the side to move, as far as it has been given.
#[derive(Default)]
struct ClockWords {
    remaining: Option<Duration>,
    increment: Duration,
    moves_to_go: u32,
}

impl Go {
    /// Also gives what had to be passed over.
    pub(super) fn read(arguments: &[&str], game: &Game, options: &Options) -> (Go, Vec<anyhow::Error>) {
        let limits = Limits { lines: options.lines, threads: options.threads, ..Limits::default() };
        let mut go =
            Go { limits, opponent: options.opponent(), names_reply: options.ponder, ..Go::default() };
        let (mut clock, mut faults) = (ClockWords::default(), Vec::new());
        let mut words = arguments.iter().copied().peekable();
        while let Some(name) = words.next() {
            match name {
                "infinite" => go.is_infinite = true,
                "ponder" => go.is_pondering = true,
                "searchmoves" => {
                    while let Some(text) = words.next_if(|text| Move::from_uci(text).is_some()) {
                        let played =
                            game.position().read_move(text).with_context(|| format!("{text} is illegal"));
                        go.among.extend(played.map_err(|fault| faults.push(fault)));
                    }
                }
                _ => {
                    let value = words.next_if(|text| text.parse().is_ok_and(f64::is_finite));
                    let value = value.and_then(|text| text.parse().ok());
                    faults.extend(go.set(name, value, game.turn(), &mut clock).err());
                }
            }
        }
        go.clock = clock.remaining.map(|remaining| {
            // Time that must be used up before the next control is as good as an increment.
            let share = remaining.checked_div(clock.moves_to_go).unwrap_or_default();
            TimeLeft { remaining, increment: clock.increment + share / 2 }
        });
        let meant_a_limit = !faults.is_empty() || arguments.iter().any(|word| word.parse::<f64>().is_ok());
        if meant_a_limit && !go.has_limit() && !go.is_infinite {
            go.limits.time = Some(if go.mate.is_some() { MATE_TIME } else { STAND_IN_TIME });
        }
        (go, faults)
    }

    /// A number out of range counts as the nearest within it, as a clock that has just run out is negative.
    fn set(
        &mut self,
        name: &str,
        value: Option<f64>,
        turn: Side,
        clock: &mut ClockWords,
    ) -> anyhow::Result<()> {
        let number = || value.with_context(|| format!("{name} takes a number"));
        let time = || number().map(|ms| Duration::from_millis((ms as u32).into()));
        match (name, turn) {
            ("depth", _) => self.limits.depth = Some(number()? as u8),
            ("nodes", _) => self.limits.nodes = Some(number()? as u64),
            ("mate", _) => self.mate = Some((number()? as u8).max(1)),
            ("movetime", _) => self.limits.time = Some(time()?.saturating_sub(ANSWER_TIME)),
            ("movestogo", _) => clock.moves_to_go = number()? as u32,
            ("wtime", Side::White) | ("btime", Side::Black) => clock.remaining = Some(time()?),
            ("winc", Side::White) | ("binc", Side::Black) => clock.increment = time()?,
            ("wtime" | "btime" | "winc" | "binc", _) => drop(time()?),
            _ => bail!("go does not take \"{}\"", excerpt(name)),
        }
        Ok(())
    }

    fn has_limit(&self) -> bool {
        let Limits { depth, nodes, time, .. } = self.limits;
        depth.is_some()
            || nodes.is_some()
            || time.is_some()
            || self.clock.is_some()
            || self.opponent.is_some()
    }

    /// Whether the best move is held back until the other end says so.
    pub(super) fn waits(&self) -> bool {
        self.is_infinite || self.is_pondering
    }

    pub(super) fn ends_by_itself(&self) -> bool {
        self.has_limit() && !self.waits()
    }
}
