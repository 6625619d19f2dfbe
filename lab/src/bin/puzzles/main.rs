//! Makes the app's puzzles, and has a peer check them.

mod catalogue;
mod check;
mod mine;
mod rate;

use std::path::PathBuf;

use chatur_rules::Variant;
use clap::{Parser, Subcommand};

#[derive(Parser)]
struct Args {
    /// chess or makruk
    game: Variant,
    #[command(subcommand)]
    step: Step,
}

#[derive(Subcommand)]
enum Step {
    /// Look for puzzles in games between the levels. A run goes on where its log ends
    Mine {
        log: PathBuf,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        #[arg(long, default_value_t = 10_000)]
        games: u64,
    },
    /// Give the finds of some logs their themes and ratings, and add the new ones to the app's catalogue
    Publish { logs: Vec<PathBuf> },
    /// Ask Debian's Stockfish or Fairy-Stockfish about a random sample of the catalogue
    Check {
        #[arg(long, default_value_t = 300)]
        sample: usize,
        #[arg(long, default_value_t = 1)]
        seed: u64,
        /// For each position, shared by its two best moves
        #[arg(long, default_value_t = 500_000)]
        nodes: u64,
        /// The folder that holds them
        #[arg(long, default_value = "/usr/games")]
        peers: PathBuf,
    },
}

fn main() -> anyhow::Result<()> {
    let Args { game, step } = Args::parse();
    match step {
        Step::Mine { log, seed, games } => mine::run(game, seed, games, &log),
        Step::Publish { logs } => catalogue::publish(game, &logs),
        Step::Check { sample, seed, nodes, peers } => check::run(game, &peers, sample, seed, nodes),
    }
}
