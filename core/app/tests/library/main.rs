//! The library and the review, through the commands that the UI calls.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod files;
mod lists;
mod notes;
mod own_games;
mod reasons;
mod review;
#[path = "../support/mod.rs"]
mod support;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use rusqlite::Connection;
use serde_json::{Value, json};
use support::TestApp;

/// Sends a file in small chunks, so that they cut through its letters and games.
fn upload(app: &TestApp, file: impl AsRef<[u8]>, cancelled: bool) -> Value {
    upload_with(app, file, json!({}), cancelled)
}

fn upload_with(app: &TestApp, file: impl AsRef<[u8]>, options: Value, cancelled: bool) -> Value {
    let id = app.call("library.importStart", options);
    for chunk in file.as_ref().chunks(101) {
        app.call("library.importChunk", json!({"id": id, "base64": BASE64_STANDARD.encode(chunk)}));
    }
    app.call("library.importFinish", json!({"id": id, "cancelled": cancelled}))
}

fn import(app: &TestApp, pgn: &str) -> Value {
    upload(app, pgn, false)["firstGame"].take()
}

fn list(app: &TestApp, filter: Value) -> Vec<Value> {
    let page = app.call("library.list", json!({"filter": filter, "offset": 0, "limit": 200}));
    page["games"].as_array().unwrap().clone()
}

fn database(app: &TestApp) -> Connection {
    Connection::open(app.folder().join("chatur.sqlite")).unwrap()
}

fn reviewed(app: &TestApp, id: &Value) -> Value {
    app.call("review.start", json!({"id": id}));
    app.wait_for("review.progress", |progress| progress["percent"].is_null());
    app.call("review.status", json!({"id": id}))["report"].take()
}

/// Plays moves and declarations in a game for two people, and gives its id.
fn play(app: &TestApp, variant: &str, fen: Option<&str>, actions: &[&str]) -> Value {
    let id = app.call("play.new", json!({"variant": variant, "fen": fen, "twoPeople": true, "level": 1}));
    go_on(app, &id, actions);
    id
}

fn go_on(app: &TestApp, id: &Value, actions: &[&str]) {
    let mut view = app.call("play.open", json!({"id": id}));
    for action in actions {
        let revision = &view["revision"];
        view = match action.split_once(':') {
            Some((side, said)) => app.call(
                "play.declare",
                json!({"id": id, "revision": revision, "side": side, "declaration": said}),
            ),
            None => app.call("play.move", json!({"id": id, "revision": revision, "uci": action})),
        };
    }
    app.call("play.close", json!({"id": id}));
}
