//! Backups, damage, and the files of every released format.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod backup;
mod damage;
mod formats;
mod kills;
mod outbox;
#[path = "../support/mod.rs"]
mod support;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use chatur_app::Error;
use serde_json::{Value, json};
use support::TestApp;

/// A database and a backup of format 1, which hold the same of everything.
const DATABASE_1: &[u8] = include_bytes!("../formats/1/chatur.sqlite");
const BACKUP_1: &str = include_str!("../formats/1/backup.jsonl");

fn export(app: &TestApp) -> String {
    let (mut text, mut from) = (String::new(), Value::Null);
    loop {
        let mut part = app.call("backup.export", json!({"from": from}));
        text.push_str(part["text"].as_str().unwrap());
        from = part["next"].take();
        if from.is_null() {
            return text;
        }
    }
}

/// Every line of a backup but the first, which has its time.
fn contents(backup: &str) -> Vec<&str> {
    backup.lines().skip(1).collect()
}

/// Sends a file in small chunks, so that they cut through its lines and letters.
fn restore(app: &TestApp, file: impl AsRef<[u8]>) -> Result<Value, Error> {
    let send = |chunk: &[u8], last| {
        app.try_call(
            "backup.restore",
            json!({"upload": 7, "base64": BASE64_STANDARD.encode(chunk), "last": last}),
        )
    };
    file.as_ref().chunks(701).try_for_each(|chunk| send(chunk, false).map(drop))?;
    send(&[], true)
}

fn count_games(app: &TestApp) -> Value {
    app.call("library.list", json!({"filter": {}, "offset": 0, "limit": 1}))["total"].take()
}

fn new_game(app: &TestApp) -> Value {
    app.call("play.new", json!({"variant": "chess", "twoPeople": true, "level": 1}))
}

fn play(app: &TestApp, id: &Value, uci: &str) {
    let revision = app.call("play.open", json!({"id": id}))["revision"].take();
    app.call("play.move", json!({"id": id, "revision": revision, "uci": uci}));
}

fn moves(app: &TestApp, id: impl Into<Value>) -> Vec<String> {
    let view = app.call("play.open", json!({"id": id.into()}));
    let played = view["game"]["history"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(|entry| entry["played"]["uci"].as_str());
    played.map(str::to_owned).collect()
}
