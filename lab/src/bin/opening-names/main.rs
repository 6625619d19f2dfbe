//! Writes the app's list of chess openings from lichess's, whose lines are in SAN and repeat their common moves.

use std::collections::BTreeMap;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use chatur_rules::{Position, Variant};
use clap::Parser;

/// Print core/app/src/openings/chess.tsv.
#[derive(Parser)]
struct Args {
    /// The files a.tsv to e.tsv of lichess's chess-openings
    #[arg(required = true)]
    files: Vec<PathBuf>,
}

fn main() -> anyhow::Result<()> {
    let mut openings = BTreeMap::new();
    for file in Args::parse().files {
        let text = fs::read_to_string(&file).with_context(|| format!("cannot read {}", file.display()))?;
        for line in text.lines().skip(1) {
            let (title, san) = line.rsplit_once('\t').with_context(|| format!("no opening: {line}"))?;
            let (mut position, mut moves) = (Position::start(Variant::Chess), Vec::new());
            for word in san.split(' ').filter(|word| !word.ends_with('.')) {
                let play = position.read_move(word)?;
                position = position.play(play)?;
                moves.push(play.to_uci(Variant::Chess));
            }
            openings.entry(moves).or_insert(title.to_owned());
        }
    }
    let (mut out, mut previous) = (io::stdout().lock(), Vec::new());
    for (moves, title) in openings {
        let shared = moves.iter().zip(&previous).take_while(|(one, other)| one == other).count();
        writeln!(out, "{title}\t{shared}\t{}", moves[shared..].join(" "))?;
        previous = moves;
    }
    Ok(())
}
