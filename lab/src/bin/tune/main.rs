//! Tunes the search's parameters by SPSA: each pair of games sets all of them a step up or down against the
//! opposite, and moves them a little towards the winner.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use chatur_engine::training::Tuning;
use chatur_engine::{Engine, Limits, Line, Score, Stop};
use chatur_lab::{Journal, RecordFile, Selfplay, WeightsOption, progress, seeded};
use chatur_rules::{Game, Variant};
use clap::Parser;
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

const OPENING_NODES: u64 = 500;
/// From an opening that is more uneven than this, both games would go the same way.
const UNEVEN_CENTIPAWNS: i32 = 170;

/// Tune the search by self-play, and print the values for search/tuning.rs. The games are training data too.
#[derive(Parser)]
struct Args {
    /// chess or makruk
    game: Variant,
    /// Keep the games here, and each pair's result beside them. A second run goes on where the first ended
    output: PathBuf,
    #[arg(long, default_value_t = 10_000)]
    pairs: usize,
    #[arg(long, default_value_t = 3_000)]
    nodes: u64,
    /// The share of a step by which a won game moves a parameter at first. It falls to a third of that
    #[arg(long, default_value_t = 0.012)]
    rate: f64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    weights: WeightsOption,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    args.weights.apply(args.game)?;
    let mut start = Tuning::of(args.game);
    let settings = format!(
        "{} nodes, seed {}, rate {}, {} pairs, from {start:?}",
        args.nodes, args.seed, args.rate, args.pairs
    );
    let mut journal = Journal::open(Some(&args.output.with_added_extension("log")), &settings)?;
    let mut games = RecordFile::open(&args.output)?;
    // How many steps each parameter is from its start.
    let mut offsets = vec![0.0; start.parameters().len()];
    let bar = progress(0, args.pairs as u64);
    for pair in 0..args.pairs {
        let mut rng = seeded(args.seed, pair as u64);
        let signs: Vec<f64> = offsets.iter().map(|_| if rng.random() { 1.0 } else { -1.0 }).collect();
        if pair == journal.lines.len() {
            let rivals = [1.0, -1.0]
                .map(|way| moved(start, offsets.iter().zip(&signs).map(|(at, sign)| at + way * sign)));
            journal.add(format!("{:.2}", play_pair(&args, rivals, &mut rng, &mut games)?))?;
        }
        let lead: f64 = journal.lines[pair].parse().context("the log is damaged")?;
        let rate = args.rate / (1.0 + 2.0 * pair as f64 / args.pairs as f64);
        offsets.iter_mut().zip(&signs).for_each(|(offset, sign)| *offset += rate * lead * sign);
        bar.inc(1);
        if (pair + 1).is_multiple_of(1_000) || pair + 1 == args.pairs {
            let mut tuning = moved(start, offsets.iter().copied());
            let values: Vec<_> =
                tuning.parameters().iter().map(|(name, value, _)| format!("{name} {value}")).collect();
            bar.suspend(|| writeln!(io::stdout(), "after {} pairs: {}", pair + 1, values.join(", ")))?;
        }
    }
    bar.finish();
    Ok(())
}

fn moved(mut tuning: Tuning, offsets: impl Iterator<Item = f64>) -> Tuning {
    for ((_, value, step), offset) in tuning.parameters().into_iter().zip(offsets) {
        *value = (*value + (offset * f64::from(step)).round() as i32).max(0);
    }
    tuning
}

/// The first one's wins less its losses.
fn play_pair(
    args: &Args,
    rivals: [Tuning; 2],
    rng: &mut ChaCha8Rng,
    games: &mut RecordFile,
) -> anyhow::Result<f32> {
    let mut judge = Engine::new(1);
    let opening = loop {
        let opening = Selfplay::open(args.game, rng, |game| search(&mut judge, game, OPENING_NODES));
        let score = search(&mut judge, opening.game(), args.nodes).map(|line| line.score);
        if matches!(score, Some(Score::Centipawns(value)) if value.abs() <= UNEVEN_CENTIPAWNS) {
            break opening;
        }
    };
    let mut lead = 0.0;
    for (tunings, sign) in [(rivals, 2.0), ([rivals[1], rivals[0]], -2.0)] {
        let mut engines = tunings.map(|tuning| Engine::for_training(args.nodes as usize / 12, Some(tuning)));
        let record = opening
            .clone()
            .finish(0.0, rng, |game| search(&mut engines[game.turn() as usize], game, args.nodes));
        games.add(&record)?;
        lead += sign * (record.result - 0.5);
    }
    Ok(lead)
}

/// The limit is a hard one, or parameters that overrun it would win.
fn search(engine: &mut Engine, game: &Game, nodes: u64) -> Option<Line> {
    engine
        .analyse(game, &Limits { nodes: Some(nodes), ..Limits::default() }, &Stop::default(), |_| {})
        .lines
        .pop()
}
