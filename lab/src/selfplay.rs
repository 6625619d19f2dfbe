//! One game of the engine against itself, cut short once its result is plain.

use chatur_engine::{Line, count_as_in_uci};
use chatur_rules::makruk::CountKind;
use chatur_rules::{Action, Game, Side, Variant};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

use crate::{Ply, Record, centipawns, random_move, win_chance};

/// The share of the opening's moves that are random. With none but those, no game would look like a real one.
const RANDOM_OPENING_CHANCE: f64 = 0.5;
const DECISIVE_CENTIPAWNS: i16 = 1_000;
/// A game is drawn after so many plies in a row so near to level, once it is so long.
const LEVEL_PLIES: usize = 10;
const LEVEL_CENTIPAWNS: i16 = 20;
const SHORTEST_DRAW: usize = 80;
const LONGEST_STANDSTILL: u32 = 80;

#[derive(Clone)]
pub struct Selfplay {
    game: Game,
    plies: Vec<Ply>,
}

impl Selfplay {
    /// Plays an opening. `search` gives the best line, or none once the game is over.
    pub fn open(
        variant: Variant,
        rng: &mut ChaCha8Rng,
        mut search: impl FnMut(&Game) -> Option<Line>,
    ) -> Selfplay {
        let mut play = Selfplay { game: Game::new(variant), plies: Vec::new() };
        for _ in 0..rng.random_range(8..=16) {
            if let Some(line) = search(&play.game) {
                play.add(&line, rng.random_bool(RANDOM_OPENING_CHANCE).then_some(&mut *rng));
            }
        }
        play
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Plays to the end. A rare random move brings the uneven positions that a search meets and good play avoids.
    pub fn finish(
        mut self,
        random_chance: f64,
        rng: &mut ChaCha8Rng,
        mut search: impl FnMut(&Game) -> Option<Line>,
    ) -> Record {
        let result = loop {
            let (turn, count) = (self.game.turn(), self.game.count());
            let for_white = |result: f32| if turn == Side::White { result } else { 1.0 - result };
            let Some(line) = search(&self.game) else {
                break if self.game.position().is_checkmate() { for_white(0.0) } else { 0.5 };
            };
            let centipawns = self.add(&line, rng.random_bool(random_chance).then_some(&mut *rng));
            if centipawns.abs() >= DECISIVE_CENTIPAWNS
                || count.is_some_and(|count| count.kind == CountKind::LoneKing)
            {
                break for_white(win_chance(centipawns.into()));
            }
            let is_level =
                self.plies.iter().rev().take(LEVEL_PLIES).all(|ply| ply.centipawns.abs() <= LEVEL_CENTIPAWNS);
            if (is_level && self.plies.len() >= SHORTEST_DRAW)
                || self.game.position().quiet_plies() >= LONGEST_STANDSTILL
            {
                break 0.5;
            }
        };
        Record { plies: self.plies, result }
    }

    /// Plays the line's move, or a random one if there is `chance`, and returns the line's score.
    fn add(&mut self, line: &Line, chance: Option<&mut ChaCha8Rng>) -> i16 {
        let centipawns = centipawns(line.score) as i16;
        let random = chance.and_then(|rng| random_move(&self.game, rng));
        let played = random.unwrap_or(line.moves[0]);
        self.game.apply(Action::Move(played)).expect("the search and the rules give only legal moves");
        count_as_in_uci(&mut self.game);
        self.plies.push(Ply { played, is_random: random.is_some(), centipawns });
        centipawns
    }
}
