//! Which move falls due when. It follows from a game's id, so its players and watchers need not confer.

use std::time::Duration;

use chatur_rules::{Action, Game, Variant};
use chatur_server::protocol::GameId;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::time::Instant;

const DIFFERENT_GAMES: usize = 100;
/// Lets every client wake before the first move is due.
const LEAD: Duration = Duration::from_secs(1);

pub(crate) struct Timetable {
    scripts: Vec<Vec<String>>,
    pace: Duration,
    pub(crate) start: Instant,
}

impl Timetable {
    pub(crate) fn new(moves: u32, pace: Duration) -> Timetable {
        let mut rng = ChaCha8Rng::seed_from_u64(0);
        let scripts = std::iter::repeat_with(|| script(moves, &mut rng)).flatten().take(DIFFERENT_GAMES);
        Timetable { scripts: scripts.collect(), pace, start: Instant::now() + LEAD }
    }

    /// Each move's index, its coordinates, and when it falls due.
    pub(crate) fn of(&self, game: GameId) -> impl Iterator<Item = (u32, &str, Instant)> {
        let mut rng = ChaCha8Rng::seed_from_u64(game.0.cast_unsigned());
        let first = self.start + self.pace.mul_f64(rng.random());
        let moves = (0..).zip(&self.scripts[rng.random_range(..DIFFERENT_GAMES)]);
        moves.map(move |(index, uci)| (index, uci.as_str(), first + self.pace * index))
    }
}

/// Random legal moves. None if they end the game.
fn script(moves: u32, rng: &mut ChaCha8Rng) -> Option<Vec<String>> {
    let mut game = Game::new(Variant::Chess);
    let next = |_| {
        let played = *game.legal_moves().choose(rng)?;
        game.apply(Action::Move(played)).ok()?;
        game.outcome().is_none().then(|| played.to_uci(Variant::Chess))
    };
    (0..moves).map(next).collect()
}
