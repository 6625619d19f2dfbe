//! The review's accuracy, blunders and reasons, beside lichess's published method on a peer's scores.

use std::io::{self, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use chatur_engine::Level;
use chatur_lab::{Computer, Peer, play_from_start, progress, seeded};
use chatur_rules::{Action, Game, Move, Side, Variant};

use crate::games::PLIES;
use crate::review::{PEER_NODES, TARGET, report_on};

/// The players are this many of the weakest opponents.
const PLAYERS: usize = 8;
/// A game that goes on for longer is cut off.
const MOST_PLIES: usize = 120;
/// In points of a side's chance.
const BLUNDER: f64 = 15.0;
const HARMLESS: f64 = 2.0;
const MOST_GAP: f64 = 3.0;
const LEAST_MARKED: f64 = 0.88;

/// White's chance in each position, from 0 to 100.
pub(crate) fn peer_chances(peer: &mut Peer, variant: Variant, moves: &[Move]) -> anyhow::Result<Vec<f64>> {
    let (start, mut game, mut chances) = (Game::new(variant), Game::new(variant), Vec::new());
    for ply in 0..=moves.len() {
        let centipawns = match game.outcome() {
            Some(over) => over.winner.map_or(0, |_| -1_000),
            None => peer.analyse(&start, &moves[..ply], PEER_NODES)?.first().context("no score")?.centipawns,
        };
        let white = if game.turn() == Side::White { centipawns } else { -centipawns };
        chances.push(100.0 / (1.0 + (-0.003_682_08 * f64::from(white.clamp(-1_000, 1_000))).exp()));
        moves.get(ply).map(|&play| game.apply(Action::Move(play))).transpose()?;
    }
    Ok(chances)
}

/// What the move at `ply` cost its side.
fn loss(chances: &[f64], ply: usize) -> f64 {
    (chances[ply] - chances[ply + 1]) * if ply.is_multiple_of(2) { 1.0 } else { -1.0 }
}

/// As <https://lichess.org/page/accuracy> describes it.
fn reference_accuracy(chances: &[f64], side: Side) -> f64 {
    let size = (chances.len() / 10).clamp(2, 8);
    let rate = |ply: usize| {
        let window = &chances[(ply + 2).saturating_sub(size)..][..size];
        let [mean, squares] =
            [1, 2].map(|power| window.iter().map(|it| it.powi(power)).sum::<f64>() / size as f64);
        let accuracy = 103.1668 * (-0.04354 * loss(chances, ply).max(0.0)).exp() - 3.1669 + 1.0;
        (accuracy.clamp(1.0, 100.0), (squares - mean * mean).max(0.0).sqrt().clamp(0.5, 12.0))
    };
    let moves: Vec<_> = (side as usize..chances.len() - 1).step_by(2).map(rate).collect();
    let sum = |term: fn(&(f64, f64)) -> f64| moves.iter().map(term).sum::<f64>();
    (sum(|it| it.0 * it.1) / sum(|it| it.1) + moves.len() as f64 / sum(|it| it.0.recip())) / 2.0
}

#[derive(Default)]
struct Totals {
    /// Ours less the reference, for each side of each game.
    gaps: Vec<f64>,
    /// For each of the peer's blunders, whether the review calls it a mistake or worse.
    marked: Vec<bool>,
    /// For each move that the review gives a reason against, whether the peer finds it harmless.
    reasons: Vec<bool>,
    turning_points: usize,
    plies: usize,
    seconds: f64,
}

pub(crate) fn run(peers: &Path, variant: Variant, games: u64, seed: u64) -> anyhow::Result<()> {
    let (mut peer, mut totals) = (Peer::debian(peers, variant, &[])?, Totals::default());
    let levels: Vec<_> = Level::all().take(PLAYERS).collect();
    for number in progress(0, games).wrap_iter(0..games) {
        let mut rng = seeded(seed, number);
        let mut players = [(); 2].map(|()| Computer::new(levels[number as usize % PLAYERS], &mut rng));
        let (_, mut moves) =
            play_from_start(variant, |game, _| Ok(players[game.turn() as usize].choose(game)))?;
        moves.truncate(MOST_PLIES);
        let ((report, time), chances) =
            (report_on(variant, &moves)?, peer_chances(&mut peer, variant, &moves)?);
        for side in Side::ALL {
            let ours = report["accuracy"][side.id()].as_f64().context("no accuracy")?;
            totals.gaps.push(ours - reference_accuracy(&chances, side));
        }
        let points = report["turningPoints"].as_array().context("no turning points")?;
        for ply in 0..moves.len() {
            let point = points.iter().find(|point| point["ply"] == ply);
            if loss(&chances, ply) >= BLUNDER {
                totals.marked.push(point.is_some_and(|point| point["judgement"] != "inaccuracy"));
            }
            // A missed mate is remarked on even if the game stays won.
            if point.is_some_and(|it| it["why"].is_object() && it["why"]["point"]["mateIn"].is_null()) {
                totals.reasons.push(loss(&chances, ply) < HARMLESS);
            }
        }
        totals.turning_points += points.len();
        totals.plies += moves.len();
        totals.seconds += time.as_secs_f64();
    }
    writeln!(
        io::stdout(),
        "{games} {variant} games of weak players, beside {} at {PEER_NODES} nodes",
        peer.name
    )?;
    totals.print(variant)
}

impl Totals {
    fn print(self, variant: Variant) -> anyhow::Result<()> {
        let mean =
            |of: fn(f64) -> f64| self.gaps.iter().map(|&gap| of(gap)).sum::<f64>() / self.gaps.len() as f64;
        let count = |flags: &[bool]| flags.iter().filter(|&&flag| flag).count();
        let (gap, marked, blunders) = (mean(f64::abs), count(&self.marked), self.marked.len());
        let (seconds, mut out) = (self.seconds * PLIES as f64 / self.plies as f64, io::stdout());
        writeln!(
            out,
            "  accuracy: {gap:.1} points apart on average, and {:+.1} with their signs",
            mean(|gap| gap)
        )?;
        writeln!(out, "  {marked} of the peer's {blunders} blunders are marked as mistakes or worse")?;
        writeln!(
            out,
            "  {} of {} turning points have a reason other than a mate; by the peer, {} of those cost under {HARMLESS} points",
            self.reasons.len(),
            self.turning_points,
            count(&self.reasons)
        )?;
        writeln!(out, "  {seconds:.1} s for 40 moves")?;
        // lichess's curve is for chess, so Makruk's figures are only reported.
        let agrees = gap <= MOST_GAP && marked as f64 >= LEAST_MARKED * blunders as f64;
        ensure!(
            (agrees || variant != Variant::Chess) && seconds <= TARGET.as_secs_f64(),
            "a target is missed"
        );
        Ok(())
    }
}
