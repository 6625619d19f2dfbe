//! Fits the curve from the engine's scores to the results that players go on to get.

use std::io::{self, Write};

use chatur_engine::{Engine, Level, Limits, Score, Stop, count_as_in_uci};
use chatur_lab::{Computer, play_from_start, progress, seeded};
use chatur_rules::{Action, Game, Side, Variant};
use clap::Parser;
use rand::RngExt;

/// Positions of one game share their result, so more of them would add little.
const SHARE_JUDGED: f64 = 0.12;
const JUDGING_NODES: u64 = 8_000;
/// Any deeper, and a lone king's ending would be solved whole.
const JUDGING_DEPTH: u8 = 11;
const BANDS: [i32; 7] = [0, 50, 150, 300, 500, 800, 30_000];

/// Play games between equal levels, and fit the slope of the review's logistic curve to their results.
#[derive(Parser)]
struct Args {
    /// chess or makruk
    game: Variant,
    #[arg(long, default_value_t = 780)]
    games: u64,
    /// The players are the opponents from this level
    #[arg(long, default_value_t = 4)]
    weakest: u8,
    /// Up to this one
    #[arg(long, default_value_t = 10)]
    strongest: u8,
}

fn main() -> anyhow::Result<()> {
    let Args { game: variant, games, weakest, strongest } = Args::parse();
    // The lead of the side that is ahead, and what it scored.
    let mut samples: Vec<(f64, f64)> = Vec::new();
    let limits = Limits { nodes: Some(JUDGING_NODES), depth: Some(JUDGING_DEPTH), ..Limits::default() };
    let is_player = |&level: &Level| (Level::new(weakest)..=Level::new(strongest)).contains(&Some(level));
    let (levels, bar): (Vec<_>, _) = (Level::all().filter(is_player).collect(), progress(0, games));
    anyhow::ensure!(!levels.is_empty(), "there is no level from {weakest} to {strongest}");
    for number in bar.wrap_iter(0..games) {
        let mut rng = seeded(1, number);
        let mut players = [(); 2].map(|()| Computer::new(levels[number as usize % levels.len()], &mut rng));
        let (end, moves) =
            play_from_start(variant, |game, _| Ok(players[game.turn() as usize].choose(game)))?;
        let winner = end.position().is_checkmate().then_some(!end.turn());
        let (mut game, mut judge) = (Game::new(variant), Engine::new(1));
        for play in moves {
            if rng.random_bool(SHARE_JUDGED)
                && let Score::Centipawns(value) =
                    judge.analyse(&game, &limits, &Stop::default(), |_| {}).lines[0].score
            {
                let ahead: Side = if value >= 0 { game.turn() } else { !game.turn() };
                samples.push((value.abs().into(), winner.map_or(0.5, |winner| f64::from(winner == ahead))));
            }
            game.apply(Action::Move(play))?;
            count_as_in_uci(&mut game);
        }
    }
    bar.finish_and_clear();
    let chance = |slope: f64, lead: f64| 1.0 / (1.0 + (-slope * lead).exp());
    let error = |slope: f64| {
        samples.iter().map(|&(lead, result)| (chance(slope, lead) - result).powi(2)).sum::<f64>()
    };
    let slopes = (50..1_000).map(|step| f64::from(step) * 1e-5).map(|slope| (error(slope), slope));
    let (_, slope) = slopes.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    let mut out = io::stdout();
    writeln!(out, "{variant}: a slope of {slope:.5} fits {} positions of {games} games", samples.len())?;
    for band in BANDS.windows(2) {
        let inside =
            || samples.iter().filter(|(lead, _)| (f64::from(band[0])..f64::from(band[1])).contains(lead));
        let mean = |sum: f64| 100.0 * sum / inside().count().max(1) as f64;
        let scored = mean(inside().map(|(_, result)| result).sum());
        let fitted = mean(inside().map(|&(lead, _)| chance(slope, lead)).sum());
        writeln!(
            out,
            "  from {:>3} centipawns ahead: scored {scored:.1}%, and the curve says {fitted:.1}%",
            band[0]
        )?;
    }
    Ok(())
}
