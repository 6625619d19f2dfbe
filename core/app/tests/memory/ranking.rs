use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::json;

use crate::{TestApp, database, ids, restore};

/// Few values in each column, so that every tie-break is needed. Returns the ids, the best first.
fn restore_close_rounds(app: &TestApp, count: usize) -> Vec<i64> {
    let (db, mut rng) = (database(app), ChaCha8Rng::seed_from_u64(1));
    let mut rounds: Vec<_> = (0..count)
        .map(|_| {
            let figures = [(); 5].map(|()| rng.random_range(0..3));
            let [correct, wrong, view_ms, solve_ms, finished_at] = figures;
            [-correct, wrong, view_ms, solve_ms, finished_at, restore(&db, figures, 0)]
        })
        .collect();
    rounds.sort_unstable();
    rounds.into_iter().map(|[.., id]| id).collect()
}

#[test]
fn pages_and_ranks_agree_with_a_plain_sort() {
    let app = TestApp::stepped();
    let expected = restore_close_rounds(&app, 313);
    let page = |number: u32| app.call("memory.leaderboard", json!({"level": "medium", "page": number}));
    assert_eq!(Vec::from_iter((1..=16).flat_map(|number| ids(&page(number)["rounds"]))), expected);
    assert_eq!([&page(0)["page"], &page(u32::MAX)["page"], &page(16)["firstRank"]], [1, 16, 301]);
    for (rank, id) in (1..).zip(expected) {
        assert_eq!(app.call("memory.result", json!({"id": id}))["standing"]["rank"], rank);
        let around = app.call("memory.leaderboard", json!({"level": "medium", "round": id}));
        assert!(around["highlight"] == id && ids(&around["rounds"]).contains(&id));
    }
}

#[test]
fn a_level_shows_only_its_own_rounds_and_highlights_the_latest() {
    let app = TestApp::stepped();
    let db = database(&app);
    let latest = restore(&db, [5, 1, 9, 9, 2], 0);
    restore(&db, [6, 0, 9, 9, 1], 0);
    assert_eq!(app.call("memory.leaderboard", json!({"level": "medium"}))["highlight"], latest);
    let hard = app.call("memory.leaderboard", json!({"level": "hard", "round": latest}));
    assert_eq!([&hard["rounds"], &hard["highlight"], &hard["pages"]], [&json!([]), &json!(null), &json!(1)]);
}

#[test]
fn restoring_the_same_rounds_again_adds_nothing() {
    let app = TestApp::stepped();
    restore_close_rounds(&app, 3);
    let db = database(&app);
    db.execute_batch(
        "CREATE TEMP TABLE backup AS SELECT * FROM memory_rounds;
         UPDATE backup SET id = NULL;
         DELETE FROM memory_rounds WHERE id = 2;
         INSERT OR IGNORE INTO memory_rounds SELECT * FROM backup;",
    )
    .unwrap();
    assert_eq!(app.call("memory.progress", json!({}))["rounds"], 3);
    assert_eq!(ids(&app.call("memory.leaderboard", json!({"level": "medium"}))["rounds"]).len(), 3);
}

#[test]
fn the_history_lists_each_round_once_and_the_latest_first() {
    let app = TestApp::stepped();
    let db = database(&app);
    let mut expected: Vec<_> = (0..90).map(|n| (n % 7, restore(&db, [6, 0, 1, 1, n % 7], 0))).collect();
    expected.sort_unstable();
    let (mut listed, mut before) = (Vec::new(), json!(null));
    for _ in 0..3 {
        let page = app.call("memory.history", json!({"before": before}));
        listed.extend(ids(&page["rounds"]));
        before = page["next"].clone();
    }
    assert!(before.is_null());
    assert_eq!(listed, Vec::from_iter(expected.into_iter().rev().map(|(_, id)| id)));
}
