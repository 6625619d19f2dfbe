//! `chatur pgn` beside `pgn-extract` on the same file, by CPU time so that other work matters little.

use std::fs;
use std::io::{self, Write};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};

use crate::games;

const RUNS: usize = 5;
/// How much more a game may cost in a file four times as long.
const MOST_GROWTH: f64 = 1.5;

/// The seconds of CPU that one run took, and what it printed.
fn measure(program: &Path, option: &str, file: &Path) -> anyhow::Result<(f64, String)> {
    // The last line of the shell's `times` is its children's user and system time, as in `0m0.41s 0m0.01s`.
    let script = r#""$0" "$1" "$2" > "$2.out" && times"#;
    let output = Command::new("sh").args(["-c", script]).arg(program).arg(option).arg(file).output()?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{} failed: {errors}", program.display());
    let seconds = |time: &str| {
        let (minutes, seconds) = time.strip_suffix('s')?.split_once('m')?;
        Some(60.0 * minutes.parse::<f64>().ok()? + seconds.replace(',', ".").parse::<f64>().ok()?)
    };
    let times = String::from_utf8(output.stdout)?;
    let total: Option<f64> = times.lines().last().and_then(|line| line.split(' ').map(seconds).sum());
    Ok((total.context("the shell gave no times")?, fs::read_to_string(file.with_extension("pgn.out"))?))
}

/// The best times of Chatur and of its peer.
fn compare(chatur: &Path, peer: &Path, games: usize) -> anyhow::Result<(f64, f64)> {
    let folder = tempfile::tempdir()?;
    let file = folder.path().join("games.pgn");
    fs::write(&file, games::generate(games)?)?;
    let mut best = (f64::MAX, f64::MAX);
    for _ in 0..RUNS {
        let (ours, theirs) = (measure(chatur, "pgn", &file)?, measure(peer, "-s", &file)?);
        let agree = ours.1.split_whitespace().eq(theirs.1.split_whitespace());
        ensure!(agree, "the two programs printed different games");
        best = (best.0.min(ours.0), best.1.min(theirs.0));
    }
    writeln!(io::stdout(), "  {games:>7} {:>11.2} s {:>11.2} s", best.0, best.1)?;
    Ok(best)
}

pub(crate) fn run(chatur: &Path, peer: &Path, games: usize) -> anyhow::Result<()> {
    writeln!(io::stdout(), "Reading, checking and writing games of 40 moves (CPU time, best of {RUNS})")?;
    writeln!(io::stdout(), "    games    chatur pgn   pgn-extract")?;
    let (usual, larger) = (compare(chatur, peer, games)?, compare(chatur, peer, 4 * games)?);
    ensure!(usual.0 <= usual.1 && larger.0 <= larger.1, "chatur pgn is the slower");
    ensure!(larger.0 <= 4.0 * usual.0 * MOST_GROWTH, "the time is not in proportion to the games");
    Ok(())
}
