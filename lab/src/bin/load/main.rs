//! Loads `chatur rooms` with games on loopback, beside a bare WebSocket relay, and at a tenth of the load.
//!
//! It starts both servers itself and takes no address, so it cannot be pointed at anyone else's.

mod pair;
mod process;
mod relay;
mod run;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use clap::{Parser, value_parser};

use pair::Dialect;
use process::Process;
use run::{MOVE_INTERVAL, Measures};

/// Files that a process needs besides its connections.
const SPARE_FILES: u64 = 512;

#[derive(Parser)]
struct Args {
    #[arg(long, default_value = "target/release/chatur")]
    chatur: PathBuf,
    /// Games at full load, each with two connections
    #[arg(long, default_value_t = 5000, value_parser = value_parser!(u32).range(10..=5000))]
    games: u32,
    /// Moves that are timed in each game, two seconds apart
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u32).range(1..=60))]
    moves: u32,
    /// Where to make the server's folder. It must be on a real disk, as every move waits for it
    #[arg(long, default_value = "target")]
    disk: PathBuf,
    /// Be the relay
    #[arg(long, hide = true)]
    relay: bool,
}

#[tokio::main]
async fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let files = 2 * u64::from(args.games) + SPARE_FILES;
    let allowed = rlimit::increase_nofile_limit(files)?;
    ensure!(allowed >= files, "{files} open files are needed, and the system allows {allowed}");
    if args.relay {
        return relay::serve().await;
    }
    let mut out = io::stdout();
    writeln!(
        out,
        "A move every {} s in each game. Latency runs from when a move is due until the opponent has it.\n",
        MOVE_INTERVAL.as_secs()
    )?;
    writeln!(out, "server  connections    moves   set-up   median      p99      max   peak memory   CPU")?;
    for games in [args.games / 10, args.games] {
        for dialect in [Dialect::Relay, Dialect::Rooms] {
            let folder = tempfile::tempdir_in(&args.disk).context("cannot make the server's folder")?;
            let (name, server) = match dialect {
                Dialect::Relay => ("relay", Process::relay(games)?),
                Dialect::Rooms => ("rooms", Process::rooms(&args.chatur, folder.path(), games)?),
            };
            let measures = run::measure(&server, dialect, games, args.moves).await;
            let measures = measures.with_context(|| format!("{name} with {games} games"))?;
            writeln!(out, "{name:<6} {:>12} {}", 2 * games, row(&measures))?;
        }
    }
    Ok(())
}

fn row(measures: &Measures) -> String {
    let [median, p99, max] = [0.5, 0.99, 1.0].map(|share| measures.latency(share).as_secs_f64() * 1000.0);
    let or_dash = |value: Option<f64>| value.map_or("-".to_owned(), |value| format!("{value:.0}"));
    format!(
        "{:>8} {:>6.1} s {median:>5.1} ms {p99:>5.1} ms {max:>5.1} ms {:>10} MB {:>4}%",
        measures.latencies.len(),
        measures.set_up.as_secs_f64(),
        or_dash(measures.peak_bytes.map(|bytes| bytes as f64 / 1e6)),
        or_dash(measures.processors.map(|share| share * 100.0)),
    )
}
