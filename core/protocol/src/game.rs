//! Games of chess and Makruk, in progress and finished.

use chatur_rules::{Declaration, Outcome, Side, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{GameId, Name, TimeControl};

/// The whole of the game in the receiver's room. It replaces whatever the client had.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RoomsLiveGame")]
pub struct LiveGame {
    pub id: GameId,
    pub variant: Variant,
    pub your_side: Side,
    /// From the usual start, in the form that [`chatur_rules::Action`] parses.
    pub actions: Vec<String>,
    pub fen: String,
    /// The `seq` for the receiver's next move or declaration.
    pub next_seq: u32,
    /// What the receiver may declare now.
    pub declarations: Vec<Declaration>,
    /// None without a time limit.
    pub clocks: Option<Clocks>,
    pub ending: Option<Ending>,
}

/// One more action in a game that goes on. Both players get it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RoomsActed")]
pub struct Acted {
    pub game: GameId,
    /// Its place among the game's actions, from 0.
    pub index: u32,
    pub action: String,
    pub fen: String,
    pub next_seq: u32,
    pub declarations: Vec<Declaration>,
    pub clocks: Option<Clocks>,
}

/// The time left when the message was sent.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RoomsClocks")]
pub struct Clocks {
    pub white_ms: u32,
    pub black_ms: u32,
    /// None once the game is over, and while the server is at fault: after its downtime, or with its disk full.
    pub running: Option<Side>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[ts(rename = "RoomsEnding")]
pub enum Ending {
    Rated {
        outcome: Outcome,
        white_change: i32,
        black_change: i32,
    },
    /// Called off, because a side never moved.
    NeverMoved,
    /// Called off, because the server was down or out of both players' reach.
    Interrupted,
}

/// One side of a finished game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "RoomsParticipant")]
pub struct Participant {
    /// None once the account is deleted.
    pub player: Option<Name>,
    /// Before the game.
    pub rating: i32,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RoomsGameSummary")]
pub struct GameSummary {
    pub id: GameId,
    pub variant: Variant,
    pub time: TimeControl,
    pub white: Participant,
    pub black: Participant,
    pub ending: Ending,
    #[ts(type = "number")]
    pub started_at: i64,
    #[ts(type = "number")]
    pub ended_at: i64,
}

/// A finished game, with all that a library needs.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RoomsGameRecord")]
pub struct GameRecord {
    pub summary: GameSummary,
    pub actions: Vec<String>,
    /// The mover's time left after each move. Empty without a time limit.
    pub move_clocks_ms: Vec<u32>,
}
