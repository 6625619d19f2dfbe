//! `chatur levels`: the computer's opponents, the weakest first.

use std::io::{self, Write};

use chatur_engine::Level;
use chatur_rules::Variant;
use serde_json::json;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// chess or makruk
    game: Variant,
}

pub(crate) fn run(Args { game }: Args) -> anyhow::Result<()> {
    for level in Level::all() {
        let line = json!({"level": level.number(), "rating": level.rating(game), "style": level.style()});
        writeln!(io::stdout(), "{line}")?;
    }
    Ok(())
}
