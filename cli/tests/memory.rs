//! `chatur memory`, run as scripts run it.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

use std::process::Command;

use chatur_rules::{Game, Variant};

const TARGET: &str = "4k3/3q4/5n2/8/8/2N5/4P3/4K3";

/// The exit status, standard output and standard error.
fn memory(arguments: &[&str]) -> (Option<i32>, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_chatur")).arg("memory").args(arguments).output().unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stdout).unwrap(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn deals_legal_positions_that_a_seed_repeats() {
    for variant in Variant::ALL {
        let deal = |seed| {
            memory(&["deal", "--pieces", "13", "--count", "5", "--seed", seed, "--game", variant.id()]).1
        };
        let fens = deal("7");
        let sizes = fens.lines().map(|fen| Game::from_fen(variant, fen).unwrap().position().occupied().len());
        assert_eq!(Vec::from_iter(sizes), [13; 5]);
        assert_eq!(fens, deal("7"));
        assert_ne!(fens, deal("8"));
    }
    assert_ne!(memory(&["deal", "--pieces", "20"]), memory(&["deal", "--pieces", "20"]));
}

#[test]
fn scores_fens_and_placement_fields() {
    for rest in ["", " w - - 0 1", " b KQkq"] {
        let (status, output, _) =
            memory(&["score", &format!("{TARGET}{rest}"), "4k3/3q4/4n3/8/8/2N5/3PP3/4K3"]);
        assert_eq!(
            (status, output.as_str()),
            (Some(0), "{\"correct\":5,\"wrong\":2,\"extra\":1,\"accuracy\":73}\n")
        );
    }
}

#[test]
fn refusals_name_their_cause() {
    let refusals: [(&[&str], &str); 4] = [
        (&["deal", "--pieces", "33"], "a round has 2 to 32 pieces, not 33"),
        (&["score", TARGET, "8/8"], "bad answer: the board needs 8 ranks separated by \"/\", not 2"),
        (&["score", "", TARGET], "bad target: the FEN is empty"),
        (&["score", "8/8/8/8/8/8/8/8", TARGET], "bad target: it has no pieces to remember"),
    ];
    for (arguments, message) in refusals {
        assert_eq!(memory(arguments), (Some(1), String::new(), format!("chatur: {message}\n")));
    }
    assert_eq!(memory(&["deal"]).0, Some(2));
}
