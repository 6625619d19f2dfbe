//! The rules of card chess.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod games;
mod properties;

use chatur_rules::cards::{Card, Position, Roles};
use serde_json::{Value, from_value};

#[test]
fn legal_actions_match_the_vectors() {
    let lines: Vec<_> = include_str!("../vectors/card-chess-actions.jsonl").lines().collect();
    assert!(!lines.is_empty());
    for line in lines {
        let case: Value = serde_json::from_str(line).unwrap();
        let position: Position = from_value(case["position"].clone()).unwrap();
        let cards: [Card; 7] = from_value(case["position"]["cards"].clone()).unwrap();
        let mut expected: Vec<String> = from_value(case["actions"].clone()).unwrap();
        let mut actions: Vec<_> =
            position.legal_moves(Roles::paid_by(&cards)).into_iter().map(String::from).collect();
        expected.sort();
        actions.sort();
        assert_eq!(actions, expected, "{line}");
        assert_eq!(position.in_check(position.turn()), case["check"], "{line}");
    }
}
