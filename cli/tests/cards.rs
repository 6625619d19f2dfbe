//! `chatur cards actions`.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

use std::process::{Command, Output};

use serde_json::{Value, from_value};

const POSITION: &str = r#"{"board": {"b1": "yK", "h7": "bK", "a2": "rK", "g8": "gK"}, "turn": "yellow", "cards": ["queen", "pawn", "pawn", "rook", "rook", "rook", "pawn"], "tokens": {"light": 5, "dark": 5}}"#;
const ANSWER: &str = r#"{"check":false,"actions":["P@f1","Q@c1","R@e1","b1a1","b1b2","b1c1","b1c2"]}"#;

fn actions(input: impl AsRef<[u8]>) -> Output {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, input).unwrap();
    Command::new(env!("CARGO_BIN_EXE_chatur")).args(["cards", "actions"]).arg(file.path()).output().unwrap()
}

fn lines(output: &Output) -> Vec<&str> {
    std::str::from_utf8(&output.stdout).unwrap().lines().collect()
}

#[test]
fn it_answers_the_vectors_line_for_line() {
    let vectors = include_str!("../../core/rules/tests/vectors/card-chess-actions.jsonl");
    let cases: Vec<Value> = vectors.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let output = actions(cases.iter().map(|case| format!("{}\n", case["position"])).collect::<String>());
    assert_eq!(lines(&output).len(), cases.len());
    for (line, case) in lines(&output).into_iter().zip(cases) {
        let mut expected: Vec<String> = from_value(case["actions"].clone()).unwrap();
        expected.sort();
        let expected = serde_json::json!({"check": case["check"], "actions": expected});
        assert_eq!(serde_json::from_str::<Value>(line).unwrap(), expected);
    }
}

#[test]
fn it_reads_files_saved_on_windows() {
    let text = format!("\u{feff}{POSITION}\r\n\r\n{POSITION}");
    assert_eq!(lines(&actions(&text)), [ANSWER, ANSWER]);
}

#[test]
fn a_bad_line_is_refused_with_its_number_and_cause() {
    for (from, to, cause) in [
        (r#""b1": "yK", "#, "", "yellow has no king"),
        (r#""b1""#, r#""j9""#, r#""j9" is not a square"#),
        (r#""b1""#, r#""h7""#, "two pieces stand on h7"),
        ("bK", "yK", "yellow has more than one king"),
        ("bK", "wK", r#""wK" is not a piece"#),
        (r#""queen", "#, "", "seven cards that the player can spend, not 6"),
        ("queen", "king", "unknown variant `king`"),
        ("yellow", "white", "unknown variant `white`"),
        (r#""dark": 5"#, r#""dark": 6"#, "at most 5 tokens"),
        (r#""dark": 5"#, r#""dark": -1"#, "`-1`"),
        ("}}", "", "one whole JSON object a line"),
    ] {
        let output = actions(format!("{POSITION}\n{}\n", POSITION.replace(from, to)));
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.starts_with("chatur: line 2: ") && message.contains(cause), "{message}");
        assert_eq!((output.status.code(), lines(&output)), (Some(1), vec![ANSWER]));
    }
}
