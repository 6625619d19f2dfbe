//! Loads `chatur rooms` with games, watchers and seeks on loopback, beside a bare WebSocket relay.
//!
//! It starts both servers itself and takes no address, so it cannot be pointed at anyone else's.

mod client;
mod process;
mod relay;
mod role;
mod run;
mod timetable;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use clap::{Parser, value_parser};

use process::Process;
use run::{Dialect, Measures};

/// Files that a process needs besides its connections.
const SPARE_FILES: u64 = 512;

#[derive(Parser)]
struct Args {
    #[arg(long, default_value = "target/release/chatur")]
    chatur: PathBuf,
    /// Half the connections at full load. Linux has some 28,000 ports for them
    #[arg(long, default_value_t = 5000, value_parser = value_parser!(u32).range(10..=14_000))]
    games: u32,
    /// Moves that are timed in each game
    #[arg(long, default_value_t = 10, value_parser = value_parser!(u32).range(1..=60))]
    moves: u32,
    /// Milliseconds between a game's moves
    #[arg(long, default_value_t = 2000, value_parser = value_parser!(u64).range(200..=10_000))]
    pace_ms: u64,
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
    if args.relay {
        return relay::serve().await;
    }
    // The relay inherits this.
    let files = 2 * u64::from(args.games) + SPARE_FILES;
    let allowed = rlimit::increase_nofile_limit(files)?;
    ensure!(allowed >= files, "{files} open files are needed, and the system allows {allowed}");
    let mut out = io::stdout();
    writeln!(
        out,
        "A move every {} ms in each game. Times are in ms, from when something is due until it has arrived.\n",
        args.pace_ms
    )?;
    let heads =
        ["median", "p99", "max", "watch p99", "seek p99", "crowd max", "peak MB", "CPU %", "clients %"];
    writeln!(out, "server connections {}", columns(heads.map(str::to_owned)))?;
    for connections in [args.games / 10, args.games].map(|games| 2 * games) {
        for dialect in [Dialect::Relay, Dialect::Rooms] {
            let folder = tempfile::tempdir_in(&args.disk).context("cannot make the server's folder")?;
            let (name, server) = match dialect {
                Dialect::Relay => ("relay", Process::relay()?),
                Dialect::Rooms => ("rooms", Process::rooms(&args.chatur, folder.path(), connections)?),
            };
            let measures =
                run::measure(&server, dialect, connections, args.moves, Duration::from_millis(args.pace_ms))
                    .await;
            let measures = measures.with_context(|| format!("{name} with {connections} connections"))?;
            writeln!(out, "{name:<6} {connections:>11} {}", row(&measures))?;
        }
    }
    Ok(())
}

fn row(measures: &Measures) -> String {
    let [server, clients] = measures.processors.map(|share| share.map(|share| share * 100.0));
    let figures = [
        quantile_ms(&measures.moves, 0.5),
        quantile_ms(&measures.moves, 0.99),
        quantile_ms(&measures.moves, 1.0),
        quantile_ms(&measures.watched_moves, 0.99),
        quantile_ms(&measures.seeks, 0.99),
        quantile_ms(&measures.crowds, 1.0),
        measures.peak_bytes.map(|bytes| bytes as f64 / 1e6),
        server,
        clients,
    ];
    columns(figures.map(|figure| figure.map_or("-".to_owned(), |figure| format!("{figure:.1}"))))
}

fn columns<const N: usize>(cells: [String; N]) -> String {
    cells.map(|cell| format!("{cell:>9}")).join(" ")
}

/// The least time that this share of them stayed within.
fn quantile_ms(times: &[Duration], share: f64) -> Option<f64> {
    let place = ((share * times.len() as f64).ceil() as usize).checked_sub(1)?;
    Some(times.to_vec().select_nth_unstable(place).1.as_secs_f64() * 1000.0)
}
