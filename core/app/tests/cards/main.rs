//! Card chess, through the commands that the UI calls.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod alone;
mod partners;
mod shared;
#[path = "../support/mod.rs"]
mod support;

use chatur_rules::cards::Game;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use rusqlite::Connection;
use serde_json::{Value, json};
use support::TestApp;

const SEATS: [&str; 4] = ["yellow", "green", "red", "blue"];

fn one_person() -> Value {
    json!([null, "beginner", "beginner", "beginner"])
}

fn four_people() -> Value {
    json!([null, null, null, null])
}

fn database(app: &TestApp) -> Connection {
    Connection::open(app.folder().join("chatur.sqlite")).unwrap()
}

fn deal(app: &TestApp, players: Value) -> Value {
    deal_with(app, json!({"players": players, "partnersShow": false, "quick": true}))
}

/// Deals and opens a game. Its deck and its computers' luck are always the same, as some games end in a round.
fn deal_with(app: &TestApp, options: Value) -> Value {
    let id = app.call("cards.new", options);
    let decks = json!(Game::new(false, &mut ChaCha8Rng::seed_from_u64(1)).record().decks).to_string();
    let stack =
        "UPDATE games SET record = json_set(record, '$.decks', json(?2), '$.local.seed', 1) WHERE id = ?1";
    database(app).execute(stack, (id.as_i64(), decks)).unwrap();
    app.call("cards.open", json!({"id": id}))
}

/// The arguments of a command for the game as `table` shows it.
fn seen(table: &Value, mut more: Value) -> Value {
    (more["id"], more["revision"]) = (table["id"].clone(), table["revision"].clone());
    more
}

fn request(table: &Value, seat: &str, action: Value) -> Value {
    seen(table, json!({"seat": seat, "action": action}))
}

/// The first legal move that captures nothing, paid with the cheapest card.
fn quiet_move(table: &Value) -> Value {
    let choices = table["view"]["choices"].as_array().unwrap();
    let choice = choices.iter().find(|choice| choice["captures"].is_null()).unwrap_or(&choices[0]);
    let action = json!({"type": "play", "move": choice["move"], "slot": choice["slots"][0]});
    request(table, table["view"]["seat"].as_str().unwrap(), action)
}

/// The table once it shows `table`'s revision after this many turns, or the end of the game.
fn after_turns(app: &TestApp, table: &Value, turns: u32) -> Value {
    app.wait_for("cards.changed", |next| {
        let reached = next["view"]["turnsPlayed"] == turns || next["over"] == true;
        next["id"] == table["id"] && next["revision"] == table["revision"] && reached
    })
}
