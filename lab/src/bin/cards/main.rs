//! Matches between card chess players. Every deal is played twice, with the teams swapped.
//!
//! `cargo run --release -p chatur-lab --bin cards -- expert:greedy expert:strong`

mod players;
mod report;
mod tree;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Context;
use chatur_lab::{Journal, progress};
use chatur_rules::cards::{Game, Team};
use clap::{Parser, ValueEnum};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use players::Player;
use report::{Played, Report, Thinking};

#[derive(Parser)]
struct Args {
    /// Pairings such as expert:greedy, among random, greedy, tree, beginner, casual, strong and expert
    #[arg(value_parser = pairing, default_values = [
        "expert:random", "expert:greedy", "expert:strong", "strong:casual", "casual:beginner", "beginner:random",
    ])]
    pairings: Vec<[Player; 2]>,
    /// Games in each pairing
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(2..))]
    games: u32,
    #[arg(long, default_value_t = 1)]
    seed: u32,
    /// Keep every game's result in this folder, and go on from those that it holds
    #[arg(long)]
    journal: Option<PathBuf>,
}

fn pairing(text: &str) -> Result<[Player; 2], String> {
    let (first, second) = text.split_once(':').ok_or("write two players with a colon between them")?;
    Ok([Player::from_str(first, true)?, Player::from_str(second, true)?])
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    if let Some(folder) = &args.journal {
        std::fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    }
    for &players in &args.pairings {
        let name = format!("{:?}-{:?}", players[0], players[1]).to_lowercase();
        let path = args.journal.as_ref().map(|folder| folder.join(format!("{name}.log")));
        let mut journal = Journal::open(path.as_deref(), &format!("{name}, seed {}", args.seed))?;
        let bar = progress(journal.lines.len() as u64, args.games.into());
        for round in journal.lines.len() as u32..args.games {
            journal.add(serde_json::to_string(&play(players, args.seed, round)?)?)?;
            bar.inc(1);
        }
        bar.finish_and_clear();
        let games = journal.lines.iter().take(args.games as usize).map(|line| serde_json::from_str(line));
        let games = games.collect::<Result<_, _>>().context("the journal is damaged")?;
        write!(io::stdout(), "{}", Report { players, games })?;
    }
    Ok(())
}

/// A game depends on its seed and round alone, so a resumed run plays the same games.
fn play(players: [Player; 2], seed: u32, round: u32) -> anyhow::Result<Played> {
    let first_team = if round.is_multiple_of(2) { Team::Light } else { Team::Dark };
    let mut dealer = ChaCha8Rng::seed_from_u64(u64::from(seed) << 32 | u64::from(round / 2));
    let mut seeds = dealer.clone();
    seeds.set_stream(u64::from(round) + 1);
    let mut game = Game::new(false, &mut dealer);
    let mut thinking = [Thinking::default(); 2];
    while game.outcome().is_none() {
        let seat = game.turn();
        let (index, view) = (usize::from(seat.team() != first_team), game.view(Some(seat)));
        let start = thread_time();
        let action = players[index].choose(&view, seeds.random()).context("a player found no move")?;
        thinking[index].add(thread_time().saturating_sub(start));
        game.apply(seat, action, &mut dealer)?;
    }
    Ok(Played::new(&game, first_team, thinking))
}

/// The processor time that this thread has had, which other work on the machine does not inflate.
/// Only Linux tells; elsewhere it is the time on the wall.
fn thread_time() -> Duration {
    static START: std::sync::LazyLock<Instant> = std::sync::LazyLock::new(Instant::now);
    // Yielding makes the kernel bring the figure up to date.
    std::thread::yield_now();
    let stats = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanos = stats.split(' ').next().and_then(|nanos| nanos.parse().ok());
    nanos.map_or_else(|| START.elapsed(), Duration::from_nanos)
}
