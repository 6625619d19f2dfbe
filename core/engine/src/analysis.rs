//! What a search found.

use chatur_rules::Move;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::value::{self, MATE};

/// How the side to move stands.
///
/// ```
/// use chatur_engine::{Engine, Limits, Score, Stop};
/// use chatur_rules::{Game, Variant};
///
/// let limits = Limits { depth: Some(4), ..Limits::default() };
/// let score = |game: Game| Engine::new(1).analyse(&game, &limits, &Stop::default(), |_| {}).lines[0].score;
///
/// // One board, seen by each side in turn.
/// assert_eq!(score(Game::from_fen(Variant::Chess, "7k/8/6K1/8/8/8/8/R7 w")?), Score::Mate(1));
/// assert_eq!(score(Game::from_fen(Variant::Chess, "7k/8/6K1/8/8/8/8/R7 b")?), Score::Mate(-1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "EngineScore")]
pub enum Score {
    Centipawns(i32),
    /// Moves until mate: positive when the side to move gives it.
    Mate(i32),
}

impl Score {
    pub(crate) fn from_value(value: i32) -> Score {
        if value::is_mate(value) {
            Score::Mate(value.signum() * ((MATE - value.abs() + 1) / 2))
        } else {
            Score::Centipawns(value)
        }
    }

    /// One scale for both kinds, on which a nearer mate counts for more.
    pub(crate) fn to_value(self) -> i32 {
        match self {
            Score::Centipawns(value) => value,
            Score::Mate(moves) if moves > 0 => MATE - (2 * moves - 1),
            Score::Mate(moves) => -MATE - 2 * moves,
        }
    }
}

/// A move with the best play that the search saw after it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Line {
    pub score: Score,
    /// Never empty.
    pub moves: Vec<Move>,
}

/// The best moves of a position, as many as [`Limits::lines`](crate::Limits::lines) asked for.
///
/// ```
/// use chatur_engine::{Engine, Limits, Score, Stop};
/// use chatur_rules::{Game, Variant};
///
/// let game = Game::from_fen(Variant::Chess, "6k1/5ppp/8/8/8/8/5PPP/R5K1 w")?;
/// let limits = Limits { depth: Some(3), lines: 2, ..Limits::default() };
/// let analysis = Engine::new(1).analyse(&game, &limits, &Stop::default(), |_| {});
///
/// let (best, second) = (&analysis.lines[0], &analysis.lines[1]);
/// assert_eq!(game.position().san(best.moves[0])?, "Ra8#");
/// // Any other move leaves White merely a rook up.
/// assert!(matches!(second.score, Score::Centipawns(lead) if lead > 200));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Analysis {
    /// The last depth that was finished, in plies.
    pub depth: u8,
    pub nodes: u64,
    /// Best first. Empty only when the game is over.
    pub lines: Vec<Line>,
}
