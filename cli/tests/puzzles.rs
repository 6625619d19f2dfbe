//! `chatur puzzles`, run as scripts run it.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

use std::process::{Command, Output};

use chatur_rules::{Game, Variant};
use serde_json::{Map, Value};

fn puzzles(game: &str) -> Output {
    Command::new(env!("CARGO_BIN_EXE_chatur")).args(["puzzles", game]).output().unwrap()
}

#[test]
fn prints_a_line_for_each_puzzle_with_the_solver_to_move() {
    for variant in Variant::ALL {
        let text = String::from_utf8(puzzles(variant.id()).stdout).unwrap();
        assert!(text.lines().count() >= 3_000);
        for line in text.lines() {
            let puzzle: Map<String, Value> = serde_json::from_str(line).unwrap();
            let mut keys: Vec<_> = puzzle.keys().collect();
            keys.sort();
            assert_eq!(keys, ["fen", "id", "moves", "rating", "themes"]);
            let mut game = Game::from_fen(variant, puzzle["fen"].as_str().unwrap()).unwrap();
            game.apply(puzzle["moves"][0].as_str().unwrap().parse().unwrap()).unwrap();
        }
    }
}

#[test]
fn names_the_games_that_it_knows() {
    let output = puzzles("shogi");
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0));
    assert!(String::from_utf8(output.stderr).unwrap().contains("makruk"));
}
