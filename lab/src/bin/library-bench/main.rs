//! Measures the review, `chatur pgn`, the library's lists, puzzles and Progress, and fails if a target is missed.

mod accuracy;
mod client;
mod coach;
mod games;
mod lists;
mod pgn;
mod review;

use std::path::PathBuf;

use chatur_rules::Variant;
use clap::{Parser, ValueEnum};

#[derive(Clone, Copy, ValueEnum)]
enum Part {
    Review,
    Pgn,
    Lists,
    Coach,
    Accuracy,
}

#[derive(Parser)]
struct Args {
    #[arg(default_values = ["review", "pgn", "lists", "coach"])]
    parts: Vec<Part>,
    /// The usual size of a file or library. Files are also tried at 4 times this, and lists at 10 times
    #[arg(long, default_value_t = 10_000, value_parser = clap::value_parser!(u32).range(1_000..=100_000))]
    games: u32,
    /// The game whose accuracy is measured
    #[arg(long, default_value = "chess")]
    game: Variant,
    /// How many games are played and reviewed for that
    #[arg(long, default_value_t = 24, value_parser = clap::value_parser!(u64).range(1..))]
    reviews: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// The chatur program, if it is not beside this one
    #[arg(long)]
    chatur: Option<PathBuf>,
    /// The folder that holds pgn-extract, stockfish and fairy-stockfish
    #[arg(long, default_value = "/usr/games")]
    peers: PathBuf,
}

fn main() -> anyhow::Result<()> {
    let Args { parts, games, game, reviews, seed, chatur, peers } = Args::parse();
    let chatur = chatur.unwrap_or(std::env::current_exe()?.with_file_name("chatur"));
    let games = games as usize;
    parts.into_iter().try_for_each(|part| match part {
        Part::Review => review::run(&peers),
        Part::Pgn => pgn::run(&chatur, &peers.join("pgn-extract"), games),
        Part::Lists => [games, 10 * games].into_iter().try_for_each(lists::run),
        Part::Coach => coach::run(10 * games),
        Part::Accuracy => accuracy::run(&peers, game, reviews, seed),
    })
}
