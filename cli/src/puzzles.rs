//! `chatur puzzles`: the app's puzzles, with their solutions.

use std::io::{self, BufWriter, Write};

use chatur_rules::Variant;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// chess or makruk
    game: Variant,
}

pub(crate) fn run(Args { game }: Args) -> anyhow::Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    for puzzle in chatur_app::host::all_puzzles(game) {
        writeln!(out, "{}", serde_json::to_string(&puzzle)?)?;
    }
    Ok(out.flush()?)
}
