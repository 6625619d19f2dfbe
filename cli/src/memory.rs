//! `chatur memory`: deals positions and scores answers.

use std::io::{self, BufWriter, Write};

use anyhow::{Context, ensure};
use chatur_rules::memory::{self, Score};
use chatur_rules::{Placement, Setup, Variant};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
    /// chess or makruk
    #[arg(long, global = true, default_value = "chess")]
    game: Variant,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print new positions as FEN, one a line
    Deal {
        /// How many pieces each position has, kings included
        #[arg(long)]
        pieces: u32,
        /// How many positions to print
        #[arg(long, default_value_t = 1)]
        count: u64,
        /// The same seed gives the same positions
        #[arg(long)]
        seed: Option<u64>,
    },
    /// Compare an answer with the original, and print the score as JSON
    Score {
        /// The original, as a FEN or its placement field
        target: String,
        /// The rebuilt board, likewise
        answer: String,
    },
}

pub(crate) fn run(Args { command, game }: Args) -> anyhow::Result<()> {
    match command {
        Command::Deal { pieces, count, seed } => deal(game, pieces, count, seed.unwrap_or_else(rand::random)),
        Command::Score { target, answer } => score(game, &target, &answer),
    }
}

fn deal(variant: Variant, pieces: u32, count: u64, seed: u64) -> anyhow::Result<()> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut output = BufWriter::new(io::stdout().lock());
    for _ in 0..count {
        writeln!(output, "{}", memory::deal(variant, pieces, &mut rng)?.setup.to_fen())?;
    }
    Ok(output.flush()?)
}

fn score(variant: Variant, target: &str, answer: &str) -> anyhow::Result<()> {
    let target = read_placement(variant, target).context("bad target")?;
    let answer = read_placement(variant, answer).context("bad answer")?;
    ensure!(target != Placement::EMPTY, "bad target: it has no pieces to remember");
    writeln!(io::stdout(), "{}", serde_json::to_string(&Score::of(&target, &answer))?)?;
    Ok(())
}

/// The position need not be legal, as an answer seldom is.
fn read_placement(variant: Variant, text: &str) -> anyhow::Result<Placement> {
    let setup = match Setup::from_fen(variant, text) {
        Err(chatur_rules::FenError::NoTurn) => Setup::from_fen(variant, &format!("{text} w")),
        read => read,
    };
    Ok(setup?.placement)
}
