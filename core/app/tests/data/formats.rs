//! Every later version must open these files whole. They are never edited: a new format adds a folder.

use serde_json::json;

use crate::{BACKUP_1, DATABASE_1, TestApp, contents, export, moves, restore};

fn assert_holds_format_1(app: &TestApp) {
    let open = |name, id| app.call(name, json!({"id": id}));
    let start = app.call("app.start", json!({}));
    assert_eq!((&start["damaged"], &start["settings"]["language"]), (&json!(false), &json!("th")));

    let timed = open("play.open", 1);
    assert_eq!(moves(app, 1), ["e2e4", "e7e5"]);
    assert!(timed["clock"]["left"]["white"].as_u64().unwrap() > 290_000);
    let redone = app.call("play.redo", json!({"id": 1, "revision": timed["revision"]}));
    assert_eq!(redone["game"]["history"][2]["played"]["uci"], "g1f3");

    let counted = open("play.open", 2);
    assert_eq!(counted["game"]["count"], json!({"kind": "board", "side": "black", "value": 1, "limit": 64}));
    assert_eq!(open("cards.replay", 3)["frames"].as_array().unwrap().len(), 3);
    assert!(open("library.exportGame", 4).as_str().unwrap().contains("{ระวัง!}"));
    assert_eq!(open("review.status", 4)["report"]["evaluations"].as_array().unwrap().len(), 8);
    assert_eq!(app.call("review.due", json!({}))["total"], 1);
    assert_eq!(open("play.open", 5)["mode"], "practice");
    assert_eq!(
        app.call("practice.list", json!({}))["lessons"],
        json!([{"variant": "makruk", "name": "khon"}])
    );

    assert_eq!(app.call("memory.history", json!({}))["rounds"].as_array().unwrap().len(), 2);
    assert_eq!(app.call("memory.leaderboard", json!({"level": "easy"}))["rounds"][0]["accuracy"], 100);
}

#[test]
fn a_database_of_format_1_opens_whole() {
    assert_opens_whole(DATABASE_1);
}

/// Format 2 has the same rows under other indexes.
#[test]
fn a_database_of_format_2_opens_whole() {
    assert_opens_whole(include_bytes!("../formats/2/chatur.sqlite"));
}

fn assert_opens_whole(database: &[u8]) {
    let app = TestApp::on_database(database);
    assert_holds_format_1(&app);
    // These two stay on the device, and so are in no saved backup.
    assert_eq!(app.call("memory.current", json!({}))["stage"], "rebuild");
    assert_eq!(app.call("online.servers", json!({}))[0]["nickname"], "Mali");
}

#[test]
fn a_backup_of_format_1_restores_whole() {
    let app = TestApp::new();
    assert_eq!(restore(&app, BACKUP_1).unwrap()["skipped"], 0);
    assert_holds_format_1(&app);
}

const BACKUP_3: &str = include_str!("../formats/3/backup.jsonl");

/// Format 3 adds puzzles, a player's notes and names, and coached games.
fn assert_holds_format_3(app: &TestApp) {
    let puzzles = app.call("puzzles.overview", json!({"variant": "chess"}));
    assert_eq!(
        (&puzzles["tried"], &puzzles["solved"], &puzzles["run"]["best"]),
        (&json!(4), &json!(2), &json!(1))
    );
    assert_eq!(puzzles["rating"]["history"].as_array().unwrap().len(), 2);
    assert_eq!(app.call("review.due", json!({}))["total"], 2);

    let pgn = app.call("library.exportGame", json!({"id": 1}));
    assert!(pgn.as_str().unwrap().contains("(1... c5 {ดีกว่า})"), "{pgn}");
    assert_eq!(app.call("library.players", json!({}))[0], json!({"name": "Mali", "games": 1, "isOwn": true}));
    let progress = app.call("progress.show", json!({"variant": "chess"}));
    assert_eq!((&progress["reviewed"], &progress["sides"]["black"]["all"]["lost"]), (&json!(1), &json!(1)));
    assert_eq!(app.call("play.open", json!({"id": 2}))["coached"], true);
}

#[test]
fn a_database_and_a_backup_of_format_3_open_whole_and_back_up_the_same() {
    let opened = TestApp::on_database(include_bytes!("../formats/3/chatur.sqlite"));
    let restored = TestApp::new();
    for _ in 0..2 {
        assert_eq!(restore(&restored, BACKUP_3).unwrap()["skipped"], 0);
    }
    for app in [opened, restored] {
        assert_eq!(contents(&export(&app)), contents(BACKUP_3));
        assert_holds_format_3(&app);
    }
}

/// Format 4 adds the memory trainer's drills. Its game has two people's names, their score and a pause.
#[test]
fn a_database_and_a_backup_of_format_4_open_whole_and_back_up_the_same() {
    let backup = include_str!("../formats/4/backup.jsonl");
    let restored = TestApp::new();
    for _ in 0..2 {
        assert_eq!(restore(&restored, backup).unwrap()["skipped"], 0);
    }
    for app in [TestApp::on_database(include_bytes!("../formats/4/chatur.sqlite")), restored] {
        assert_eq!(contents(&export(&app)), contents(backup));
        let rounds = app.call("memory.history", json!({}))["rounds"].take();
        assert_eq!([&rounds[0]["drill"], &rounds[1]["drill"]], ["second-try", "climb"]);
        assert!(rounds[0]["given"].is_string());
        let game = app.call("play.open", json!({"id": 2}));
        assert_eq!(
            [&game["names"]["black"], &game["score"]["black"], &game["paused"]],
            [&json!("Mali"), &json!(2), &json!(true)]
        );
        assert_eq!(app.call("app.start", json!({}))["settings"]["makrukSet"], "wooden");
    }
}

#[test]
fn the_games_and_reviews_of_format_1_get_their_openings_and_digests() {
    let app = TestApp::on_database(DATABASE_1);
    let page = app.call("library.list", json!({"filter": {"search": "bishop"}, "offset": 0, "limit": 9}));
    assert_eq!((&page["total"], &page["games"][0]["id"]), (&json!(1), &json!(4)));
    let imported = app.call("review.open", json!({"id": 4}))["summary"].take();
    app.call("library.claim", json!({"names": [imported["black"]], "isOwn": true}));
    assert_eq!(app.call("progress.show", json!({"variant": "chess"}))["reviewed"], 1);
}
