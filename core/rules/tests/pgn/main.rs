//! Reading and writing PGN.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod encodings;
mod faults;
mod inputs;
mod layout;
mod letters;
mod round_trip;

use chatur_rules::pgn::{PgnError, PgnGame, PushReader, Reader};

/// Every input is also pushed in small pieces, which must make no difference.
fn read(bytes: &[u8]) -> impl Iterator<Item = Result<PgnGame, PgnError>> {
    let (mut reader, mut pushed) = (PushReader::new(None, None).unwrap(), Vec::new());
    for piece in bytes.chunks(1 + bytes.len() / 1000) {
        reader.push(piece.to_vec());
        pushed.extend(&mut reader);
    }
    reader.end();
    pushed.extend(reader);
    let pulled = Reader::new(bytes).map(|game| game.map_err(|error| error.to_string()));
    let is_same =
        pulled.eq(pushed.iter().map(|game| game.as_ref().cloned().map_err(|error| error.to_string())));
    assert!(is_same, "{}", String::from_utf8_lossy(bytes));
    pushed.into_iter()
}

fn games(bytes: impl AsRef<[u8]>) -> Vec<PgnGame> {
    let text = String::from_utf8_lossy(bytes.as_ref());
    read(bytes.as_ref()).map(|game| game.unwrap_or_else(|error| panic!("{text}: {error}"))).collect()
}

/// Each game's movetext on one line, or its error.
fn outline(bytes: impl AsRef<[u8]>) -> Vec<String> {
    let movetext = |game: PgnGame| game.to_pgn().split_once("\n\n").unwrap().1.trim().replace('\n', " ");
    read(bytes.as_ref()).map(|game| game.map_or_else(|error| error.to_string(), movetext)).collect()
}
