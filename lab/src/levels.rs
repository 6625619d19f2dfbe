//! The app's opponents at play, with no protocol in between.

use chatur_engine::{Engine, Level, Limits, Opponent, Stop, count_as_in_uci};
use chatur_rules::{Action, Game, Move, Variant};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::peer::LONGEST_STANDSTILL;

/// What the top level is given for a move: about half a second's worth on a phone.
const FULL_STRENGTH_NODES: u64 = 600_000;

pub struct Computer {
    opponent: Opponent,
    engine: Engine,
}

impl Computer {
    /// For one game.
    pub fn new(level: Level, rng: &mut ChaCha8Rng) -> Computer {
        let hash_mb = if level == Level::MAX { 16 } else { 2 };
        Computer { opponent: Opponent { level, seed: rng.random() }, engine: Engine::new(hash_mb) }
    }

    pub fn choose(&mut self, game: &Game) -> Move {
        let limits = Limits { nodes: Some(FULL_STRENGTH_NODES), ..Limits::default() };
        self.engine.choose(game, Some(self.opponent), &limits, None, &Stop::default(), |_| {}).lines[0].moves
            [0]
    }
}

/// Plays from the usual start, as the app does, and returns the game's end and its moves.
pub fn play_from_start(
    variant: Variant,
    mut choose: impl FnMut(&Game, &[Move]) -> anyhow::Result<Move>,
) -> anyhow::Result<(Game, Vec<Move>)> {
    let (mut game, mut moves) = (Game::new(variant), Vec::new());
    while game.outcome().is_none() && game.position().quiet_plies() < LONGEST_STANDSTILL {
        let play = choose(&game, &moves)?;
        game.apply(Action::Move(play))?;
        count_as_in_uci(&mut game);
        moves.push(play);
    }
    Ok((game, moves))
}
