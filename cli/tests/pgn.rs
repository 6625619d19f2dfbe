//! `chatur pgn`, run as scripts run it.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

use std::process::Command;

/// The exit status, standard output and standard error for a file.
fn pgn(file: &[u8], options: &[&str]) -> (Option<i32>, String, String) {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("in.pgn"), file).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_chatur"));
    let output = command.current_dir(&folder).args(["pgn", "in.pgn"]).args(options).output().unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn prints_clean_utf8() {
    let (status, output, errors) = pgn(b"Title\r\n[White \"Jos\xe9\"]\r\n1.e4 Z0 1-0", &[]);
    assert_eq!(status, Some(0));
    assert!(errors.starts_with("chatur: in.pgn: assumed windows-1252, which gives \"José\""), "{errors}");
    assert_eq!(pgn(output.as_bytes(), &[]), (Some(0), output.clone(), String::new()));
    assert!(output.contains("[White \"José\"]\n") && output.ends_with("\n\n1. e4 -- 1-0\n\n"), "{output}");
}

#[test]
fn reports_each_bad_game_and_prints_the_good_ones() {
    let (status, output, errors) = pgn(b"1. e5 *\n1. d4 *\n[Variant \"Atomic\"]\n1. e4 *\n1. c4 *", &[]);
    assert_eq!(status, Some(1));
    assert_eq!(Vec::from_iter(output.lines().filter(|line| line.starts_with("1."))), ["1. d4 *", "1. c4 *"]);
    assert_eq!(
        errors,
        "chatur: in.pgn: game 1, line 1, move 1. e5: no pawn can move to e5\n\
         chatur: in.pgn: game 3, line 3: the variant \"Atomic\" is not supported; only chess and Makruk are\n"
    );
}

#[test]
fn an_encoding_can_be_named() {
    let file = b"[White \"\xd2\xe0\xeb\xfc\"] *";
    assert!(pgn(file, &["--encoding", "windows-1251"]).1.contains("Таль"));
    assert_eq!(pgn(file, &["--encoding", "x"]).2, "chatur: \"x\" is not the name of an encoding\n");
}
