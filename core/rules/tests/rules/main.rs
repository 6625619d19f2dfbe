//! The rules of chess and Makruk.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod chess;
mod clock;
mod makruk;
mod notation;
mod properties;

use chatur_rules::{Game, Position, Variant};

/// The game after some actions, separated by spaces.
fn play(variant: Variant, fen: &str, actions: &str) -> Game {
    let mut game = Game::from_fen(variant, fen).unwrap();
    for action in actions.split_whitespace() {
        game.apply(action.parse().unwrap()).unwrap_or_else(|error| panic!("{action}: {error}"));
    }
    game
}

fn perft(position: &Position, depth: u64) -> u64 {
    let moves = position.legal_moves();
    if depth == 1 {
        return moves.len() as u64;
    }
    moves.into_iter().map(|played| perft(&position.play(played).unwrap(), depth - 1)).sum()
}

fn vectors(lines: &str) -> Vec<serde_json::Value> {
    let cases: Vec<_> = lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty());
    cases
}
