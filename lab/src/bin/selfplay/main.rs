//! Plays the engine against itself, and writes the games as training data.

use std::path::PathBuf;

use chatur_engine::{Analysis, Engine, Limits, Line, Stop};
use chatur_lab::{RecordFile, Selfplay, WeightsOption, progress, seeded};
use chatur_rules::{Game, Variant};
use clap::Parser;

const RANDOM_MOVE_CHANCE: f64 = 0.005;

/// Play the engine against itself and write training data. A second run goes on where the first ended.
#[derive(Parser)]
struct Args {
    /// chess or makruk
    game: Variant,
    /// The file to write or to add to
    output: PathBuf,
    /// How many positions the file should hold in the end
    #[arg(long, default_value_t = 1_000_000)]
    positions: u64,
    /// Each move is played at the first finished depth with this many nodes
    #[arg(long, default_value_t = 500)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    weights: WeightsOption,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    args.weights.apply(args.game)?;
    let mut file = RecordFile::open(&args.output)?;
    let bar = progress(file.positions, args.positions);
    while file.positions < args.positions {
        let (mut rng, mut engine) =
            (seeded(args.seed, file.games), Engine::for_training(args.nodes as usize / 4, None));
        let mut search = |game: &Game| search(&mut engine, game, args.nodes);
        file.add(&Selfplay::open(args.game, &mut rng, &mut search).finish(
            RANDOM_MOVE_CHANCE,
            &mut rng,
            search,
        ))?;
        bar.set_position(file.positions);
    }
    bar.finish();
    Ok(())
}

fn search(engine: &mut Engine, game: &Game, nodes: u64) -> Option<Line> {
    let (limits, stop) = (Limits { nodes: Some(4 * nodes), ..Limits::default() }, Stop::default());
    let stop_when_done = |analysis: &Analysis| {
        if analysis.nodes >= nodes {
            stop.stop();
        }
    };
    engine.analyse(game, &limits, &stop, stop_when_done).lines.pop()
}
