//! The memory trainer, through its commands.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod progress;
mod ranking;
mod records;
mod rounds;
#[path = "../support/mod.rs"]
mod support;
mod training;

use chatur_rules::{Setup, Variant};
use rusqlite::{Connection, params};
use serde_json::{Value, json};
use support::TestApp;

const HOUR_MS: u64 = 60 * 60 * 1000;
const KINGS: &str = "4k3/8/8/8/8/8/8/4K3";
const EMPTY: &str = "8/8/8/8/8/8/8/8";

fn dealt(pieces: u32, seconds: u32) -> Value {
    json!({"source": "dealt", "variant": "chess", "setting": {"pieces": pieces, "seconds": seconds}})
}

/// A round that has been started, with what the player saw.
struct Round {
    uid: Value,
    variant: Variant,
    target: String,
}

impl Round {
    fn start(app: &TestApp, request: Value) -> Round {
        let command = if request["drill"].is_null() { "memory.start" } else { "memory.train" };
        let view = app.call(command, request);
        let variant = view["variant"].as_str().unwrap().parse().unwrap();
        Round { uid: view["uid"].clone(), variant, target: view["board"].as_str().unwrap().to_owned() }
    }

    fn rebuilding(app: &TestApp, request: Value) -> Round {
        let round = Round::start(app, request);
        round.send(app, "memory.shown");
        round.send(app, "memory.hide");
        round
    }

    fn send(&self, app: &TestApp, command: &str) -> Value {
        app.call(command, json!({"uid": self.uid}))
    }

    /// Puts back the first `count` pieces of the original.
    fn place(&self, app: &TestApp, count: usize) {
        let original = Setup::from_fen(self.variant, &self.target).unwrap().placement;
        for (square, piece) in original.pieces().take(count) {
            app.call("memory.place", json!({"uid": self.uid, "square": square.to_string(), "piece": piece}));
        }
    }

    fn submit(&self, app: &TestApp) -> Value {
        app.call("memory.result", json!({"id": self.send(app, "memory.submit")}))
    }
}

/// Plays a round in which `correct` pieces are put back, and returns its result.
fn play(app: &TestApp, request: Value, correct: usize) -> Value {
    let round = Round::rebuilding(app, request);
    round.place(app, correct);
    round.submit(app)
}

fn database(app: &TestApp) -> Connection {
    let db = Connection::open(app.folder().join("chatur.sqlite")).unwrap();
    db.pragma_update(None, "synchronous", "OFF").unwrap();
    db
}

/// Adds a Medium round as a restored backup would, with its correct, wrong, times and `finished_at`.
fn restore(db: &Connection, [correct, wrong, view_ms, solve_ms, finished_at]: [i64; 5], day: i64) -> i64 {
    let sql = "INSERT INTO memory_rounds VALUES
               (NULL, hex(randomblob(16)), 'dealt', 'chess', 'medium', 6, 10, ?, ?, ?, ?, 50, ?, ?, ?, ?)";
    let values = params![format!("{KINGS} w"), EMPTY, correct, wrong, view_ms, solve_ms, day, finished_at];
    db.prepare_cached(sql).unwrap().insert(values).unwrap()
}

fn ids(rounds: &Value) -> Vec<i64> {
    rounds.as_array().unwrap().iter().map(|round| round["id"].as_i64().unwrap()).collect()
}
