//! Reading and writing PGN.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod encodings;
mod faults;
mod inputs;
mod layout;
mod letters;
mod round_trip;

use chatur_rules::pgn::{PgnGame, Reader};

fn games(bytes: impl AsRef<[u8]>) -> Vec<PgnGame> {
    let text = String::from_utf8_lossy(bytes.as_ref());
    Reader::new(bytes.as_ref()).map(|game| game.unwrap_or_else(|error| panic!("{text}: {error}"))).collect()
}

/// Each game's movetext on one line, or its error.
fn outline(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let movetext = |game: PgnGame| game.to_pgn().split_once("\n\n").unwrap().1.trim().replace('\n', " ");
    Reader::new(bytes.as_ref()).map(|game| game.map_or_else(|error| error.to_string(), movetext)).collect()
}
