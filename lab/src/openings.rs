//! Openings that nobody picked.

use chatur_engine::{Engine, Limits, Score, Stop};
use chatur_rules::{Action, Game, Move, Variant};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

const OPENING_PLIES: usize = 8;
const JUDGING_NODES: u64 = 10_000;
const BALANCED_CENTIPAWNS: i32 = 50;

/// The random numbers of one game of a run. They depend on no other game, so a run can resume anywhere.
pub fn seeded(seed: u64, game: u64) -> ChaCha8Rng {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    rng.set_stream(game);
    rng
}

pub fn random_move(game: &Game, rng: &mut ChaCha8Rng) -> Option<Move> {
    game.legal_moves().choose(rng).copied()
}

/// A game still in progress after `plies` random moves.
fn random_opening(variant: Variant, plies: usize, rng: &mut ChaCha8Rng) -> Game {
    loop {
        let mut game = Game::new(variant);
        let all_played = (0..plies)
            .all(|_| random_move(&game, rng).is_some_and(|play| game.apply(Action::Move(play)).is_ok()));
        if all_played && game.outcome().is_none() {
            return game;
        }
    }
}

/// A random opening that a short search finds about level.
pub fn balanced_opening(variant: Variant, rng: &mut ChaCha8Rng) -> Game {
    let limits = Limits { nodes: Some(JUDGING_NODES), ..Limits::default() };
    loop {
        let game = random_opening(variant, OPENING_PLIES, rng);
        let score = Engine::new(1).analyse(&game, &limits, &Stop::default(), |_| {}).lines[0].score;
        if matches!(score, Score::Centipawns(value) if value.abs() <= BALANCED_CENTIPAWNS) {
            return game;
        }
    }
}
