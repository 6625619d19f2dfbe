//! The engine through its public interface.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod endings;
mod opponent;
mod search;

use chatur_engine::{Analysis, Engine, Limits, Score, Stop};
use chatur_rules::{Game, Variant};

/// The game after some actions, separated by spaces.
fn play(variant: Variant, fen: &str, actions: &str) -> Game {
    let mut game = Game::from_fen(variant, fen).unwrap();
    actions.split_whitespace().for_each(|action| game.apply(action.parse().unwrap()).unwrap());
    game
}

fn nodes(nodes: u64) -> Limits {
    Limits { nodes: Some(nodes), ..Limits::default() }
}

fn analyse(game: &Game, limits: &Limits) -> Analysis {
    Engine::new(2).analyse(game, limits, &Stop::default(), |_| {})
}

/// The score and the move that a short search finds.
fn verdict(game: &Game) -> (Score, String) {
    let line = analyse(game, &nodes(60_000)).lines.remove(0);
    (line.score, line.moves[0].to_uci(game.variant()))
}
