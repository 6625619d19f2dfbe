//! Times two engines' move generators side by side.

use std::io::{self, Write};
use std::time::Instant;

use anyhow::ensure;
use chatur_lab::Peer;
use chatur_rules::Variant;
use clap::Parser;

/// Time "go perft" from the starting position in two UCI engines, by turns, and compare their best times.
#[derive(Parser)]
struct Args {
    /// chess or makruk
    game: Variant,
    /// The first engine's command, such as "target/release/chatur uci"
    first: String,
    /// The second engine's command
    second: String,
    #[arg(long, default_value_t = 6)]
    depth: u8,
    #[arg(long, default_value_t = 3)]
    runs: u8,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let mut peers = [Peer::start(&args.first, args.game, &[])?, Peer::start(&args.second, args.game, &[])?];
    let (mut best, mut counts) = ([f64::INFINITY; 2], [None, None]);
    for index in (0..args.runs.max(1)).flat_map(|_| [0, 1]) {
        let started = Instant::now();
        let command = format!("position startpos\ngo perft {}", args.depth);
        counts[index] = peers[index].ask(&command, "Nodes searched")?.pop();
        best[index] = best[index].min(started.elapsed().as_secs_f64());
    }
    ensure!(counts[0] == counts[1], "the counts differ: {counts:?}");
    let mut out = io::stdout();
    writeln!(out, "{}", counts[0].as_deref().unwrap_or_default())?;
    for (peer, seconds) in peers.iter().zip(best) {
        writeln!(out, "{}: {seconds:.3} s", peer.name)?;
    }
    writeln!(out, "{:.1} times as fast", best[1] / best[0])?;
    Ok(())
}
