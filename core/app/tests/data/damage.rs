use std::fs;
use std::path::{Path, PathBuf};

use serde_json::json;

use crate::{BACKUP_1, DATABASE_1, TestApp, contents, count_games, export, moves, new_game, play, restore};

const PAGE: usize = 4096;

fn set_aside_file(app: &TestApp) -> PathBuf {
    let status = app.call("backup.status", json!({}));
    Path::new(status["damage"]["folder"].as_str().unwrap()).join("chatur.sqlite")
}

#[test]
fn a_file_with_any_page_wiped_is_set_aside_whole_and_the_rest_is_recovered() {
    let mut whole_recoveries = 0;
    for page in 0..DATABASE_1.len() / PAGE {
        let mut damaged = DATABASE_1.to_vec();
        damaged[page * PAGE..][..PAGE].fill(0xff);
        let app = TestApp::on_database(&damaged);
        assert_eq!(app.call("app.start", json!({}))["damaged"], true, "page {page}");
        let kept = set_aside_file(&app);
        app.call("backup.recover", json!({}));
        assert!(fs::read(kept).unwrap() == damaged, "page {page}");
        let recovered = export(&app);
        assert!(contents(&recovered).iter().all(|line| BACKUP_1.contains(line)), "page {page}");
        whole_recoveries += usize::from(contents(&recovered) == contents(BACKUP_1));
        assert_eq!(app.restart().call("app.start", json!({}))["damaged"], false);
    }
    // Most pages hold an index, and losing one loses no data.
    assert!(whole_recoveries >= 10, "{whole_recoveries}");
}

#[test]
fn damage_that_only_an_upgrade_meets_is_set_aside_too() {
    let app = TestApp::new().restart_after(|folder| {
        let path = folder.join("chatur.sqlite");
        fs::write(&path, DATABASE_1).unwrap();
        fs::remove_file(folder.join("commits")).ok();
        // Too large to be checked at every start.
        let db = rusqlite::Connection::open(&path).unwrap();
        db.execute_batch("CREATE TABLE ballast AS SELECT zeroblob(17 << 20)").unwrap();
        let root = "SELECT rootpage FROM sqlite_schema WHERE name = 'library_order'";
        let page: u32 = db.query_row(root, [], |row| row.get(0)).unwrap();
        drop(db);
        let mut file = fs::read(&path).unwrap();
        file[(page as usize - 1) * PAGE..][..PAGE].fill(0xff);
        fs::write(&path, file).unwrap();
    });
    assert_eq!(app.call("app.start", json!({}))["damaged"], true);
    app.call("backup.recover", json!({}));
    assert_eq!(contents(&export(&app)), contents(BACKUP_1));
}

#[test]
fn what_the_file_has_lost_comes_from_the_last_automatic_backup() {
    for remains in [&b""[..], b"not a database at all, but long enough for a header"] {
        let app = TestApp::new();
        play(&app, &new_game(&app), "e2e4");
        app.call("app.setVisible", json!({"visible": false}));
        let made_at = app.wait_for("backup.made", |_| true)["madeAt"].take();
        let app = app.restart_after(|folder| fs::write(folder.join("chatur.sqlite"), remains).unwrap());
        assert_eq!(app.call("backup.status", json!({}))["damage"]["backupMadeAt"], made_at);
        assert_eq!(count_games(&app), 0);
        assert_eq!(app.call("backup.recover", json!({}))["games"], 1);
        assert_eq!(moves(&app, 1), ["e2e4"]);
    }
}

#[test]
fn the_player_is_told_until_they_answer() {
    let app = TestApp::on_database(&DATABASE_1[..DATABASE_1.len() / 2]).restart();
    assert_eq!(app.call("app.start", json!({}))["damaged"], true);
    let kept = set_aside_file(&app);
    app.call("backup.dismissDamage", json!({}));
    assert_eq!(app.call("app.start", json!({}))["damaged"], false);
    assert!(kept.exists());
}

#[test]
fn an_online_account_is_recovered_but_never_exported_or_taken_from_a_file() {
    let app = TestApp::on_database(DATABASE_1);
    assert!(!export(&app).contains("secret"));
    app.call("app.start", json!({}));
    let made_at = app.wait_for("backup.made", |_| true)["madeAt"].take();
    let app = app.restart_after(|folder| fs::write(folder.join("chatur.sqlite"), "").unwrap());
    let automatic = fs::read(app.folder().join(format!("backups/{made_at}.jsonl"))).unwrap();
    restore(&app, automatic).unwrap();
    assert_eq!(app.call("online.servers", json!({})), json!([]));
    app.call("backup.recover", json!({}));
    assert_eq!(app.call("online.servers", json!({}))[0]["nickname"], "Mali");
}
