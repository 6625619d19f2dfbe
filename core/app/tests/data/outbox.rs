//! Files that the core writes for the shell to hand over.

use std::fs;

use serde_json::{Value, json};

use crate::support::TestApp;
use crate::{BACKUP_1, contents, export, restore};

fn with_data() -> TestApp {
    let app = TestApp::stepped();
    restore(&app, BACKUP_1).unwrap();
    app
}

fn write(app: &TestApp, name: &str, contents: Value) -> Value {
    app.call("outbox.write", json!({"name": name, "contents": contents}))
}

fn waiting(app: &TestApp) -> Option<String> {
    app.call("outbox.path", json!({})).as_str().map(|path| fs::read_to_string(path).unwrap())
}

fn files(app: &TestApp) -> Vec<String> {
    let entries = fs::read_dir(app.folder().join("outbox")).into_iter().flatten();
    entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect()
}

#[test]
fn each_file_is_what_its_export_command_gives_and_replaces_the_one_before() {
    let app = with_data();
    let listed = app.call("library.export", json!({}));
    let tally = write(&app, "games.pgn", json!({"type": "games", "filter": {}}));
    assert!(tally["games"].as_u64() > Some(1) && tally["leftOut"].as_u64() > Some(0), "{tally}");
    assert_eq!(tally, json!({"games": listed["games"], "leftOut": listed["leftOut"]}));
    assert_eq!(json!(waiting(&app)), listed["pgn"]);

    write(&app, "game.pgn", json!({"type": "game", "id": 1}));
    assert_eq!(json!(waiting(&app)), app.call("library.exportGame", json!({"id": 1})));

    write(&app, "position.fen", json!({"type": "text", "text": "8/8 w น้อย\n"}));
    assert_eq!(waiting(&app).unwrap(), "8/8 w น้อย\n");
    assert_eq!(files(&app), ["position.fen"]);
}

#[test]
fn a_backup_and_a_history_of_several_parts_are_whole_and_hold_no_secret() {
    let app = with_data();
    let round = BACKUP_1.lines().find(|line| line.contains(r#""type":"round""#)).unwrap();
    let mut round: Value = round.parse().unwrap();
    let mut file = BACKUP_1.lines().next().unwrap().to_owned();
    for number in 0..2100 {
        round["uid"] = json!(format!("{number:032x}"));
        file += &format!("\n{round}");
    }
    restore(&app, file + "\n{\"type\":\"end\"}\n").unwrap();

    assert!(app.call("backup.export", json!({"from": null}))["next"].is_object());
    write(&app, "backup.jsonl", json!({"type": "backup"}));
    let backup = waiting(&app).unwrap();
    assert_eq!(contents(&backup), contents(&export(&app)));
    assert!(!backup.contains(r#""type":"account""#));

    let first = app.call("memory.export", json!({"before": null}));
    let second = app.call("memory.export", json!({"before": first["next"].as_i64().unwrap()}));
    write(&app, "memory.csv", json!({"type": "memory-history"}));
    assert_eq!(waiting(&app).unwrap(), [&first, &second].map(|part| part["text"].as_str().unwrap()).concat());
}

#[test]
fn a_file_outlasts_the_picker_and_goes_after_a_save_a_failure_a_kill_or_closing() {
    let app = with_data();
    let write_backup = || write(&app, "backup.jsonl", json!({"type": "backup"}));
    write_backup();
    app.call("app.setVisible", json!({"visible": false}));
    app.host().settle();
    assert!(waiting(&app).is_some());

    let revived = app.after_kill(|folder| assert!(folder.join("outbox/backup.jsonl").exists()));
    revived.call("app.start", json!({}));
    assert!(files(&revived).is_empty());

    app.call("outbox.clear", json!({}));
    assert_eq!((waiting(&app), files(&app)), (None, vec![]));

    let missing = json!({"name": "game.pgn", "contents": {"type": "game", "id": 999}});
    assert_eq!(app.refusal("outbox.write", missing).code(), "not-found");
    assert_eq!((waiting(&app), files(&app)), (None, vec![]));

    write_backup();
    assert!(files(&app.restart()).is_empty());
}

#[test]
fn a_name_that_is_not_plain_is_refused() {
    let app = TestApp::stepped();
    for name in ["", "..", "../commits", "/games.pgn", "a/b", "a\\b", "C:games", &"a".repeat(101)] {
        let refusal = app.refusal("outbox.write", json!({"name": name, "contents": {"type": "backup"}}));
        assert!(refusal.to_string().contains("is not a plain file name"), "{name}: {refusal}");
    }
}

#[test]
fn a_picture_is_written_as_its_bytes() {
    let app = TestApp::stepped();
    write(&app, "result.png", json!({"type": "picture", "base64": "iVBORw=="}));
    assert_eq!(fs::read(app.call("outbox.path", json!({})).as_str().unwrap()).unwrap(), b"\x89PNG");
    let broken = json!({"name": "result.png", "contents": {"type": "picture", "base64": "?"}});
    assert_eq!((app.refusal("outbox.write", broken).code(), files(&app).len()), ("bad-request", 0));
}
