//! What a search found.

use chatur_rules::Move;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::value::{self, MATE};

/// How the side to move stands.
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

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Analysis {
    /// The last depth that was finished, in plies.
    pub depth: u8,
    pub nodes: u64,
    /// Best first. Empty only when the game is over.
    pub lines: Vec<Line>,
}
