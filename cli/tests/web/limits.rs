//! Input at and past each limit, in a process that may not take more than 1 GiB.

use std::fs;
use std::process::Command;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use serde_json::json;

use super::{Web, call, exchange};

const MIB: usize = 1 << 20;

fn capped(arguments: &[&str]) -> Command {
    let mut command = Command::new("sh");
    command
        .args(["-c", r#"ulimit -d 1048576 && exec "$0" "$@""#, env!("CARGO_BIN_EXE_chatur")])
        .args(arguments);
    command
}

/// Plies with no capture and no pawn move, so that every earlier position could still come again.
fn shuffling(plies: usize) -> String {
    "Nf3 Nf6 Ng1 Ng8 ".repeat(plies / 4)
}

#[test]
fn a_file_or_line_past_a_limit_is_refused_by_name() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (arguments, input, cause) in [
        (&["pgn", "-"][..], format!("1. e4 {}", "(1. d4 ".repeat(100_000)), "nested deeper"),
        (&["pgn", "-"], format!("1. e4 {{{}}} *", "x".repeat(20 * MIB)), "a comment is over"),
        (&["pgn", "-"], format!("[Event \"{}\"]\n1. e4 *", "x".repeat(20 * MIB)), "a tag is over"),
        (&["pgn", "-"], format!("1. {}*", shuffling(30_000)), "a line of play is over"),
        (&["pgn", "-"], format!("1. e4 {}*", "(1. d4) ".repeat(250_000)), "variations are over"),
        (&["uci"], "x".repeat(20 * MIB), "too long"),
        (&["cards", "actions", "-"], "[".repeat(20 * MIB), "line 1"),
    ] {
        fs::write(&file, input).unwrap();
        let output = capped(arguments).stdin(file.reopen().unwrap()).output().unwrap();
        let said = String::from_utf8_lossy(&[output.stderr, output.stdout].concat()).into_owned();
        assert!(
            said.contains(cause) && output.status.code().is_some_and(|code| code <= 1),
            "{cause}: {said:.300}"
        );
    }
}

#[test]
fn the_longest_game_opens_and_an_oversized_command_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let web = Web::run(capped(&["web", "--port", "0", "--data", folder.path().to_str().unwrap()]));
    let ask = |name, arguments| call(&web.address, name, arguments).unwrap();
    let status = |body: &str| {
        let answer = exchange(&web.address, "POST /api/play.new", &format!("Host: {}", web.address), body);
        answer.ok().and_then(|answer| answer.get(9..12).map(str::to_owned))
    };
    assert_eq!(status(&format!("{{\"level\":{}", "[".repeat(MIB))).unwrap(), "400");
    assert_eq!(status(&format!("{{\"other\":[{}0]}}", "0,".repeat(MIB))).unwrap(), "400");
    // The server may hang up before all of this is sent.
    assert!(status(&" ".repeat(5 * MIB)).is_none_or(|status| status == "413"));

    let id = ask("library.importStart", json!({}));
    let pgn = format!("1. {}*", shuffling(20_000));
    ask("library.importChunk", json!({"id": id, "base64": BASE64_STANDARD.encode(pgn)}));
    let game = ask("library.importFinish", json!({"id": id, "cancelled": false}))["firstGame"].take();
    let tree = ask("review.open", json!({"id": game}));
    let actions: Vec<_> =
        tree["nodes"].as_array().unwrap()[1..].iter().map(|node| &node["actions"][0]).collect();
    let path = json!({"variant": "chess", "start": tree["start"], "actions": actions, "playsOn": true});
    assert_eq!(ask("review.look", json!({"path": path, "key": null}))["fen"], tree["nodes"][20_000]["fen"]);
}
