use serde_json::{Value, json};

use crate::{BACKUP_1, TestApp, contents, count_games, export, moves, new_game, play, restore};

#[test]
fn restoring_twice_adds_nothing_and_takes_nothing_away() {
    let app = TestApp::new();
    play(&app, &new_game(&app), "e2e4");
    let first = restore(&app, BACKUP_1).unwrap();
    assert_eq!(
        first,
        json!({"games": 5, "rounds": 2, "skipped": 0, "firstSkippedLine": null, "complete": true})
    );
    let once = export(&app);
    let again = restore(&app, BACKUP_1).unwrap();
    assert_eq!((&again["games"], &again["rounds"]), (&json!(0), &json!(0)));
    assert_eq!(contents(&export(&app)), contents(&once));
    assert_eq!(moves(&app, 1), ["e2e4"]);
}

#[test]
fn a_game_that_went_on_is_continued_and_one_that_parted_is_kept_twice() {
    let (phone, tablet) = (TestApp::new(), TestApp::new());
    let id = new_game(&phone);
    let step = |app, uci| play(app, &id, uci);
    step(&phone, "e2e4");
    let early = export(&phone);
    restore(&tablet, &early).unwrap();
    step(&phone, "e7e5");
    for backup in [export(&phone), early] {
        restore(&tablet, backup).unwrap();
        assert_eq!((count_games(&tablet), moves(&tablet, 1)), (json!(1), moves(&phone, 1)));
    }
    step(&tablet, "g1f3");
    step(&phone, "f2f4");
    for (from, to, kept, added) in [(&phone, &tablet, "g1f3", "f2f4"), (&tablet, &phone, "f2f4", "g1f3")] {
        let backup = export(from);
        restore(to, &backup).unwrap();
        restore(to, &backup).unwrap();
        assert_eq!(count_games(to), 2);
        assert_eq!([moves(to, 1).remove(2), moves(to, last_id(to)).remove(2)], [kept, added]);
    }
}

fn undo(app: &TestApp, id: &Value) {
    let revision = app.call("play.open", json!({"id": id}))["revision"].take();
    app.call("play.undo", json!({"id": id, "revision": revision}));
}

#[test]
fn a_game_that_was_undone_since_is_continued() {
    let app = TestApp::new();
    let id = new_game(&app);
    ["e2e4", "e7e5"].iter().for_each(|uci| play(&app, &id, uci));
    let backup = export(&app);
    undo(&app, &id);
    assert_eq!(restore(&app, &backup).unwrap()["games"], 1);
    assert_eq!(restore(&app, &backup).unwrap()["games"], 0);
    assert_eq!((count_games(&app), moves(&app, id).len()), (json!(1), 2));
}

#[test]
fn a_review_and_its_puzzles_go_to_the_copy_that_has_their_moves() {
    let app = TestApp::new();
    let id = new_game(&app);
    ["f2f3", "e7e5", "g2g4"].iter().for_each(|uci| play(&app, &id, uci));
    app.call("review.start", json!({"id": id}));
    app.wait_for("review.progress", |progress| progress["percent"].is_null());
    app.call("review.retry", json!({"game": id, "side": "white"}));
    let puzzles = |game: &Value| app.call("review.puzzles", json!({"from": {"game": game, "side": "white"}}));
    let (backup, mistakes) = (export(&app), puzzles(&id));
    assert_ne!(mistakes, json!([]));
    undo(&app, &id);
    play(&app, &id, "e2e4");
    for _ in 0..2 {
        restore(&app, &backup).unwrap();
        let copy = json!(last_id(&app));
        assert_eq!((count_games(&app), moves(&app, copy.clone()).remove(2)), (json!(2), "g2g4".to_owned()));
        assert!(app.call("review.status", json!({"id": copy}))["report"].is_object());
        assert_eq!((puzzles(&copy), puzzles(&id)), (mistakes.clone(), json!([])));
    }

    // Both arrive on a new phone, even when one has been taken back to where they parted.
    undo(&app, &id);
    let other = TestApp::new();
    restore(&other, export(&app)).unwrap();
    assert_eq!((moves(&other, 1).len(), moves(&other, 2).len()), (2, 3));
}

#[test]
fn a_backup_on_default_settings_replaces_the_devices_unless_its_line_was_spoilt() {
    let played = TestApp::new();
    new_game(&played);
    let spoilt = BACKUP_1.replacen(r#""key":"settings""#, "?", 1);
    for (backup, sound) in [(export(&TestApp::new()), true), (export(&played), true), (spoilt, false)] {
        let app = TestApp::new();
        app.call("settings.save", json!({"sound": false}));
        restore(&app, backup).unwrap();
        assert_eq!(app.call("backup.status", json!({}))["settings"]["sound"], sound);
    }
}

#[test]
fn what_is_about_one_device_neither_leaves_it_nor_comes_in() {
    let app = TestApp::new();
    new_game(&app);
    assert!(!export(&app).contains("device."));
    let foreign = BACKUP_1.replacen("play.chess", "device.commits", 1);
    assert_eq!(restore(&app, foreign).unwrap()["skipped"], 1);
}

fn last_id(app: &TestApp) -> i64 {
    let games = app.call("games.inProgress", json!({}));
    games.as_array().unwrap().iter().filter_map(|game| game["id"].as_i64()).max().unwrap()
}

#[test]
fn a_backup_that_an_editor_has_saved_still_restores() {
    let whole = restore(&TestApp::new(), BACKUP_1).unwrap();
    let utf16: Vec<_> = format!("\u{feff}{BACKUP_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts =
        [format!("\u{feff}{BACKUP_1}"), BACKUP_1.replace('\n', "\r\n\r\n"), BACKUP_1.trim_end().to_owned()];
    for file in texts {
        assert_eq!(restore(&TestApp::new(), file).unwrap(), whole);
    }
    assert!(restore(&TestApp::new(), utf16).unwrap_err().to_string().contains("UTF-8"));
}

#[test]
fn a_bad_line_costs_only_that_line_and_a_cut_is_reported() {
    let app = TestApp::new();
    let spoilt = BACKUP_1.replacen(r#""kind":"chess""#, r#""kind":"draughts""#, 1);
    let line = spoilt.lines().position(|line| line.contains("draughts")).unwrap() + 1;
    let report = restore(&app, &spoilt[..spoilt.len() - 40]).unwrap();
    assert_eq!(
        report,
        json!({"games": 4, "rounds": 1, "skipped": 2, "firstSkippedLine": line, "complete": false})
    );
}

#[test]
fn another_file_or_a_newer_backup_is_refused_and_changes_nothing() {
    let app = TestApp::new();
    let newer = BACKUP_1.replacen(r#""version":1"#, r#""version":999"#, 1);
    for (file, code) in [
        ("", "bad-file"),
        ("1. e4 e5 *\n", "bad-file"),
        (&"[".repeat(9000), "bad-file"),
        (&newer, "newer-version"),
    ] {
        assert_eq!(restore(&app, file).unwrap_err().code(), code);
    }
    assert_eq!(count_games(&app), 0);
}

#[test]
fn a_restored_text_cannot_become_a_formula_in_the_csv() {
    let app = TestApp::new();
    restore(&app, BACKUP_1.replace(r#""answer":""#, r#""answer":"=1+\"1\","#)).unwrap();
    let csv = app.call("memory.export", json!({"before": null}))["text"].take();
    assert_eq!(csv.as_str().unwrap().matches(r#","'=1+""1"","#).count(), 2);
}
