use serde_json::json;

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
    let step = |app, uci| {
        // Which state is the later one goes by the millisecond.
        std::thread::sleep(std::time::Duration::from_millis(2));
        play(app, &id, uci);
    };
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
