//! Commands whose work must not grow with the library. SQLite's own steps are counted, so no clock is needed.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::App;

/// Enough to fill the first part of a backup.
const GAMES: u32 = 1000;

/// Written with no thought for the indexes, as the next one may be.
const PLAIN_QUERIES: [&str; 5] = [
    "SELECT count(*) FROM games WHERE deleted_at IS NULL AND result IS NULL",
    "SELECT max(level) FROM games WHERE deleted_at IS NULL AND mode = 'computer'",
    "SELECT max(uid) FROM (SELECT uid FROM games WHERE deleted_at IS NULL AND id > 500 ORDER BY id LIMIT 9)",
    "SELECT max(id) FROM games WHERE deleted_at IS NULL AND uid BETWEEN 'x' AND 'y'",
    "SELECT count(*) FROM review_puzzles JOIN games ON games.id = game_id WHERE deleted_at IS NULL",
];

fn steps_with(games: u32) -> Vec<(&'static str, u64)> {
    let folder = tempfile::tempdir().unwrap();
    let app = App::open(folder.path()).unwrap();
    let fill = "WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ?1)
        INSERT INTO games (uid, kind, mode, result, plies, picture, created_at, updated_at, record)
        SELECT printf('%032d', n), 'chess', 'imported', '1-0', 0, '', n, n, json_object('event', hex(zeroblob(300)))
        FROM numbers";
    app.core.store.write(|db| Ok(db.execute(fill, [games])?)).unwrap();

    let call = |command, arguments: Value| -> Value {
        serde_json::from_str(&app.call(command, &arguments.to_string()).unwrap()).unwrap()
    };
    call("progress.show", json!({"variant": "chess"}));
    let part = call("backup.export", json!({"from": null}));
    assert!(part["next"].is_object());
    let part = BASE64_STANDARD.encode(part["text"].as_str().unwrap());
    let exercise = call("practice.list", json!({}))["exercises"][0]["key"].take();

    let steps = Arc::new(AtomicU64::new(0));
    let counter = Arc::clone(&steps);
    let count = move || counter.fetch_add(1, Ordering::Relaxed) == u64::MAX;
    app.core.store.database.lock().as_mut().unwrap().connection.progress_handler(1, Some(count)).unwrap();
    let commands = [
        ("games.inProgress", json!({})),
        ("library.results", json!({})),
        ("games.countInProgress", json!({})),
        ("library.levels", json!({})),
        ("library.list", json!({"filter": {"deleted": true}, "offset": 0, "limit": 10})),
        ("library.delete", json!({"id": 1})),
        ("review.puzzles", json!({"from": null})),
        ("play.choices", json!({"variant": "chess"})),
        ("practice.start", json!({"key": exercise})),
        ("review.due", json!({})),
        ("progress.show", json!({"variant": "makruk"})),
        ("backup.export", json!({"from": null})),
        ("backup.restore", json!({"upload": 1, "base64": part, "last": false})),
    ];
    let measure = |(command, arguments)| {
        call(command, arguments);
        (command, steps.swap(0, Ordering::Relaxed))
    };
    let query = |sql| {
        app.core.store.read(|db| Ok(db.execute_batch(sql)?)).unwrap();
        (sql, steps.swap(0, Ordering::Relaxed))
    };
    commands.into_iter().map(measure).chain(PLAIN_QUERIES.into_iter().map(query)).collect()
}

#[test]
fn a_library_three_times_as_large_costs_these_commands_nothing_more() {
    assert_eq!(steps_with(3 * GAMES), steps_with(GAMES));
}
