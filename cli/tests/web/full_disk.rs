//! A disk that really fills: a small file system in memory, which only this `chatur web` sees.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::Command;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::{Value, json};

use super::{Web, call, exchange};

/// Runs `script` with such a file system on `folder`, which is its `$1`. Its `$0` is `chatur`.
fn on_small_disk(folder: &Path, script: &str) -> Command {
    let script = format!(r#"mount -t tmpfs -o size=8m none "$1" && {script}"#);
    let mut command = Command::new("unshare");
    command
        .args(["--map-root-user", "--mount", "sh", "-c", &script, env!("CARGO_BIN_EXE_chatur")])
        .arg(folder);
    command
}

#[test]
fn games_can_be_deleted_to_make_room_and_play_then_goes_on() {
    let folder = tempfile::tempdir().unwrap();
    if !on_small_disk(folder.path(), "true").status().is_ok_and(|status| status.success()) {
        assert!(std::env::var_os("CI").is_none(), "this test needs `unshare` and user namespaces");
        return eprintln!("Not run: it needs `unshare` and user namespaces.");
    }
    let web = Web::run(on_small_disk(folder.path(), r#"exec "$0" web --port 0 --data "$1""#));
    let ask = |name, arguments| call(&web.address, name, arguments).unwrap();
    let new_game = json!({"variant": "chess", "twoPeople": true, "level": 1});
    let is_full = || {
        let host = format!("Host: {}", web.address);
        exchange(&web.address, "POST /api/play.new", &host, &new_game.to_string())
            .unwrap()
            .contains("disk-full")
    };

    let id = ask("library.importStart", json!({}));
    let pgn: String =
        (0..600).map(|n| format!("[White \"{n}\"] 1. e4 {{{}}} *\n\n", "x".repeat(2000))).collect();
    ask("library.importChunk", json!({"id": id, "base64": BASE64_STANDARD.encode(pgn)}));
    ask("library.importFinish", json!({"id": id, "cancelled": false}));
    let seen_from_outside = format!("/proc/{}/root{}", web.process.id(), folder.path().display());
    let mut other_apps = File::create(Path::new(&seen_from_outside).join("photos")).unwrap();
    io::copy(&mut io::repeat(0).take(8 << 20), &mut other_apps).unwrap_err();
    assert!((0..5000).any(|_| is_full()));

    assert_eq!(ask("library.delete", json!({"mode": "imported"}))["games"], 600);
    assert_eq!(ask("library.erase", json!({"deleted": true})), 600);
    for _ in 0..200 {
        let id: Value = ask("play.new", new_game.clone());
        ask("play.move", json!({"id": id, "revision": 0, "uci": "e2e4"}));
    }
}
