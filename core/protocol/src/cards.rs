//! Games of card chess, in progress and finished.

use chatur_rules::cards::{Move, Record, Seat, View};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{GameId, Occupant};

/// The game in the receiver's room, as far as their seat may know it. It replaces whatever the client had.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RoomsLiveCards")]
pub struct LiveCards {
    pub id: GameId,
    pub view: View,
    /// The `seq` for the receiver's next action.
    pub next_seq: u32,
    /// What the partner suggests for the receiver's next turn.
    #[ts(type = "string | null")]
    pub suggestion: Option<Move>,
    /// What the receiver has suggested for the partner's next turn.
    #[ts(type = "string | null")]
    pub suggested: Option<Move>,
}

/// A finished game with every card in it. Only those who played it may have it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RoomsCardRecord")]
pub struct CardRecord {
    pub id: GameId,
    #[ts(type = "unknown")]
    pub record: Record,
    /// Who began in each of the four seats. A deleted account is `Empty`.
    pub occupants: Vec<Occupant>,
    pub your_seat: Seat,
    #[ts(type = "number")]
    pub started_at: i64,
    #[ts(type = "number")]
    pub ended_at: i64,
}
