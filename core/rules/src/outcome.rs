//! How a game ended.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Side;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    Checkmate,
    Resignation,
    Stalemate,
    Repetition,
    Agreement,
    FiftyMoves,
    InsufficientMaterial,
    BareKings,
    CountLimit,
    CountAccepted,
    MateWhileCounting,
    /// A clock ran out. It is a draw when the other side could never have mated.
    Timeout,
    Abandonment,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Side>,
    pub reason: Reason,
}

impl Outcome {
    pub(crate) fn win(winner: Side, reason: Reason) -> Outcome {
        Outcome { winner: Some(winner), reason }
    }

    pub(crate) fn draw(reason: Reason) -> Outcome {
        Outcome { winner: None, reason }
    }

    /// `1-0`, `0-1` or `1/2-1/2`.
    pub fn result(self) -> &'static str {
        match self.winner {
            Some(Side::White) => "1-0",
            Some(Side::Black) => "0-1",
            None => "1/2-1/2",
        }
    }
}
