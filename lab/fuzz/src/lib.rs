//! Each function takes any bytes, and panics if Chatur mishandles them. cargo-fuzz calls them through
//! `src/bin`, and the tests call them on `samples` and on seeded input.
#![allow(clippy::unwrap_used, reason = "a panic is how a finding is reported")]

mod commands;
mod notation;
mod uci;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use chatur_server::protocol::{ClientMessage, ServerMessage};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use commands::Scratch;
pub use commands::{commands, run_commands};
pub use notation::{fen, pgn, san};
pub use uci::uci;

/// A room message that is understood, in either direction, means the same when it is written out again.
pub fn rooms(input: &[u8]) {
    fn round_trip<T: Serialize + DeserializeOwned>(input: &[u8]) {
        if let Ok(message) = serde_json::from_slice::<T>(input) {
            let written = serde_json::to_string(&message).unwrap();
            assert_eq!(
                serde_json::to_string(&serde_json::from_str::<T>(&written).unwrap()).unwrap(),
                written
            );
        }
    }
    round_trip::<ClientMessage>(input);
    round_trip::<ServerMessage>(input);
}

/// Whatever a backup holds, restoring it again adds nothing, and every list still opens.
pub fn backup(input: &[u8]) {
    let app = Scratch::new();
    let restore = || {
        app.call(
            "backup.restore",
            &json!({"upload": 1, "base64": BASE64_STANDARD.encode(input), "last": true}),
        )
    };
    let list = || app.call("library.list", &json!({"filter": {}, "offset": 0, "limit": 200})).unwrap();
    if restore().is_err() {
        return;
    }
    let games = list();
    assert_eq!(restore().unwrap()["rounds"], 0);
    assert_eq!(list()["total"], games["total"]);
    let anything = json!({"before": null, "level": "medium", "from": null, "variant": "chess"});
    for name in LISTS {
        app.call(name, &anything).unwrap_or_else(|error| panic!("{name}: {error}"));
    }
    let ids = games["games"].as_array().unwrap().iter().map(|game| &game["id"]);
    for id in ids.chain([&Value::from(1)]) {
        // One entry may be beyond use, as long as that is said and nothing else suffers.
        ENTRIES.iter().for_each(|name| drop(app.call(name, &json!({"id": id}))));
    }
}

const LISTS: [&str; 14] = [
    "backup.export",
    "cards.options",
    "games.inProgress",
    "library.results",
    "memory.export",
    "memory.glance",
    "memory.history",
    "memory.leaderboard",
    "memory.overview",
    "memory.progress",
    "play.choices",
    "practice.list",
    "review.due",
    "review.puzzles",
];
const ENTRIES: [&str; 9] = [
    "cards.open",
    "cards.replay",
    "library.exportGame",
    "memory.result",
    "play.open",
    "play.rematch",
    "review.open",
    "review.puzzle",
    "review.status",
];
