//! `chatur replay`, run as a script would run it.

use std::process::{Command, Output};

use serde_json::{Value, json};

fn replay(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_chatur")).arg("replay").args(arguments).output().expect("chatur runs")
}

#[test]
fn prints_the_state() {
    let fen = "8/4k3/8/8/3R4/8/8/R2K4 b - 16 8 41";
    let state: Value = serde_json::from_slice(&replay(&["makruk", "--fen", fen]).stdout).unwrap();
    let count = json!({"kind": "lone-king", "side": "black", "value": 4, "limit": 8});
    let moves = ["e7e6", "e7e8", "e7f6", "e7f7", "e7f8"];
    assert_eq!(state, json!({"fen": fen, "result": "*", "reason": null, "count": count, "moves": moves}));

    let state: Value = serde_json::from_slice(&replay(&["chess", "e2e4", "black:resign"]).stdout).unwrap();
    assert_eq!(
        [&state["result"], &state["reason"], &state["moves"]],
        [&json!("1-0"), &json!("resignation"), &json!([])]
    );
}

#[test]
fn a_refusal_names_its_cause() {
    for (arguments, status, cause) in [
        (&["chess", "e2e4", "e2e4"][..], 1, "action 2, e2e4, is illegal: there is no piece on e2"),
        (&["makruk", "white:start-count"], 1, "white:start-count, is illegal: a count needs a board with no"),
        (&["chess", "é2é4"], 1, "\"é2é4\" is neither a move"),
        (&["chess", "--fen", "8/8/8/8/8/8/8/8 w"], 1, "bad FEN: White has no king"),
        (&["shogi"], 2, "\"shogi\" is not supported"),
    ] {
        let output = replay(arguments);
        assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0));
        assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
    }
}
