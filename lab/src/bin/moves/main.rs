//! Times the move command over whole games, beside a bare SQLite commit in the same folder.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Context;
use chatur_app::App;
use clap::Parser;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use rusqlite::Connection;
use serde_json::{Value, json};

#[derive(Parser)]
struct Args {
    /// Random games of each kind, of at most 300 plies
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// Where to keep the data. A folder in memory leaves out the disk's sync
    #[arg(long, default_values = ["/dev/shm", "target"])]
    folder: Vec<PathBuf>,
}

const MOST_PLIES: usize = 300;

fn milliseconds_since(start: Instant) -> f64 {
    start.elapsed().as_secs_f64() * 1000.0
}

fn time_moves(folder: &Path, variant: &str, games: u32) -> anyhow::Result<Vec<f64>> {
    let app = App::open(folder)?;
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let mut times = Vec::new();
    for _ in 0..games {
        let new_game = json!({"variant": variant, "twoPeople": true, "level": 1, "side": "white"});
        let id: Value = app.call("play.new", &new_game.to_string())?.parse()?;
        let mut view: Value = app.call("play.open", &json!({"id": id}).to_string())?.parse()?;
        for _ in 0..MOST_PLIES {
            let legal = view["game"]["legal"].as_array().context("the view has no legal moves")?;
            let Some(chosen) = legal.choose(&mut random) else { break };
            let request =
                json!({"id": id, "revision": view["revision"], "uci": chosen["uci"], "brief": true})
                    .to_string();
            let start = Instant::now();
            let reply = app.call("play.move", &request)?;
            times.push(milliseconds_since(start));
            view = reply.parse()?;
        }
    }
    Ok(times)
}

fn time_bare_commits(folder: &Path, count: usize) -> anyhow::Result<Vec<f64>> {
    let db = Connection::open(folder.join("bare.sqlite"))?;
    db.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE one (n); INSERT INTO one VALUES (0);",
    )?;
    let commit = |_| {
        let start = Instant::now();
        db.execute("UPDATE one SET n = n + 1", [])?;
        Ok(milliseconds_since(start))
    };
    (0..count).map(commit).collect()
}

fn summary(mut times: Vec<f64>) -> String {
    times.sort_by(f64::total_cmp);
    let [median, high] = [50, 99].map(|percent| times[(times.len() - 1) * percent / 100]);
    format!("median {median:.3} ms, p99 {high:.3} ms ({} samples)", times.len())
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let output = &mut io::stdout().lock();
    for parent in args.folder {
        fs::create_dir_all(&parent).with_context(|| format!("cannot use {}", parent.display()))?;
        let folder = tempfile::tempdir_in(&parent)?;
        writeln!(output, "In {}", parent.display())?;
        for variant in ["chess", "makruk"] {
            writeln!(
                output,
                "  {variant} move: {}",
                summary(time_moves(folder.path(), variant, args.games)?)
            )?;
        }
        writeln!(output, "  bare SQLite commit: {}", summary(time_bare_commits(folder.path(), 2000)?))?;
    }
    Ok(())
}
