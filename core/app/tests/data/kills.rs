//! What a kill leaves on the disk, and what may then happen to it.

use std::fs;
use std::path::Path;

use rusqlite::Connection;
use serde_json::{Value, json};

use crate::{TestApp, count_games, new_game, play};

const DATABASE: &str = "chatur.sqlite";
const LOG: &str = "chatur.sqlite-wal";

fn with_games(count: usize) -> TestApp {
    let app = TestApp::new();
    (0..count).for_each(|_| play(&app, &new_game(&app), "e2e4"));
    app
}

/// Returns when its automatic backup was made.
fn hide(app: &TestApp) -> Value {
    app.call("app.setVisible", json!({"visible": false}));
    app.wait_for("backup.made", |_| true)["madeAt"].take()
}

fn is_told(app: &TestApp) -> bool {
    app.call("app.start", json!({}))["damaged"] == true
}

fn remove(names: &'static [&str]) -> impl Fn(&Path) {
    move |folder| names.iter().for_each(|name| fs::remove_file(folder.join(name)).unwrap())
}

#[test]
fn a_hidden_app_needs_no_log() {
    let app = with_games(15);
    hide(&app);
    let app = app.after_kill(remove(&[LOG]));
    assert_eq!((is_told(&app), count_games(&app)), (false, json!(15)));
}

#[test]
fn a_flipped_bit_in_the_log_is_reported_wherever_it_loses_a_commit() {
    let app = with_games(3);
    assert!(!is_told(&app.after_kill(|_| ())));
    let length = fs::metadata(app.folder().join(LOG)).unwrap().len() as usize;
    for place in [0, 17, 100, length / 3, length / 2, length - 1] {
        let killed = app.after_kill(|folder| {
            let mut log = fs::read(folder.join(LOG)).unwrap();
            log[place] ^= 4;
            fs::write(folder.join(LOG), log).unwrap();
        });
        assert!(is_told(&killed), "byte {place}");
    }
}

#[test]
fn a_missing_log_or_database_is_reported_and_the_backup_is_offered() {
    let app = with_games(3);
    let made_at = hide(&app);
    app.call("app.setVisible", json!({"visible": true}));
    new_game(&app);
    for missing in [&[LOG][..], &[DATABASE], &[DATABASE, LOG], &[DATABASE, LOG, "commits"]] {
        let killed = app.after_kill(remove(missing));
        assert!(is_told(&killed), "{missing:?}");
        assert_eq!(killed.call("backup.status", json!({}))["damage"]["backupMadeAt"], made_at);
        killed.call("backup.recover", json!({}));
        assert_eq!(count_games(&killed), 3);
        assert!(!is_told(&killed.restart()));
    }
}

#[test]
fn damage_to_the_count_of_commits_is_no_alarm() {
    let app = with_games(1).restart_after(|folder| {
        let mut count = fs::read(folder.join("commits")).unwrap();
        count[3] ^= 4;
        fs::write(folder.join("commits"), count).unwrap();
    });
    assert_eq!((is_told(&app), count_games(&app)), (false, json!(1)));
}

#[test]
fn a_backup_dated_in_the_future_is_offered_too() {
    let app = with_games(2);
    let made_at = hide(&app).as_i64().unwrap();
    let killed = app.after_kill(|folder| {
        let backup = |time| folder.join(format!("backups/{time}.jsonl"));
        fs::rename(backup(made_at), backup(2 * made_at)).unwrap();
        remove(&[DATABASE])(folder);
    });
    assert_eq!(killed.call("backup.recover", json!({}))["games"], 2);
}

#[test]
fn a_backup_outlasts_later_ones_that_hold_much_less() {
    let app = with_games(5);
    let made_at = hide(&app).as_i64().unwrap();
    (2..=5).for_each(|id| drop(app.call("library.delete", json!({"id": id}))));
    // By their dates alone, the oldest of these would go.
    let days_ago = |days: i64| made_at - days * 86_400_000;
    let app = app.restart_after(|folder| {
        let backup = |time| folder.join(format!("backups/{time}.jsonl"));
        fs::rename(backup(made_at), backup(days_ago(9))).unwrap();
        (2..=4).for_each(|days| fs::write(backup(days_ago(days)), "").unwrap());
    });
    let latest = hide(&app);
    let kept = app.call("backup.status", json!({}))["automatic"].take();
    let kept: Vec<_> = kept.as_array().unwrap().iter().map(|backup| backup["madeAt"].clone()).collect();
    assert_eq!(kept, [latest, days_ago(2).into(), days_ago(3).into(), days_ago(9).into()]);
}

#[test]
fn the_time_that_a_running_clock_has_used_is_on_the_disk() {
    let app = TestApp::stepped();
    let control = json!({"initialSeconds": 600, "incrementSeconds": 0});
    let id = app
        .call("play.new", json!({"variant": "chess", "twoPeople": true, "level": 1, "timeControl": control}));
    play(&app, &id, "e2e4");
    let db = Connection::open(app.folder().join(DATABASE)).unwrap();
    let stored =
        || db.query_row("SELECT record ->> '$.clocks.black' FROM games", [], |row| row.get::<_, i64>(0));
    app.pass_ms(2_999);
    assert_eq!(stored().unwrap(), 598_000);
}
