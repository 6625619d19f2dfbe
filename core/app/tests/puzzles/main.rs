//! The app's puzzles, through the commands.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod catalogue;
mod solving;
#[path = "../support/mod.rs"]
mod support;

use chatur_rules::Variant;
use serde::Deserialize;

#[derive(Deserialize)]
struct Puzzle {
    id: String,
    fen: String,
    moves: Vec<String>,
    themes: Vec<String>,
    rating: u16,
}

fn all(variant: Variant) -> Vec<Puzzle> {
    let read = |puzzle| serde_json::from_value(serde_json::to_value(puzzle).unwrap()).unwrap();
    chatur_app::host::all_puzzles(variant).map(read).collect()
}
