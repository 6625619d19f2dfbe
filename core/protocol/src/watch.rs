//! Games as those who watch them see them.

use chatur_rules::Variant;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Acted, Clocks, Ending, GameId, Name, Rating, RoomId, Terms};

/// A game that anyone may watch.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "RoomsOpenGame")]
#[non_exhaustive]
pub struct OpenGame {
    pub id: GameId,
    pub room: RoomId,
    pub variant: Variant,
    pub terms: Terms,
    /// White and Black.
    pub players: [(Name, Rating); 2],
}

impl OpenGame {
    pub fn new(
        id: GameId,
        room: RoomId,
        variant: Variant,
        terms: Terms,
        players: [(Name, Rating); 2],
    ) -> OpenGame {
        OpenGame { id, room, variant, terms, players }
    }
}

/// The whole of a watched game. It replaces whatever the client had.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "RoomsWatchedGame")]
#[non_exhaustive]
pub struct WatchedGame {
    pub about: OpenGame,
    pub actions: Vec<String>,
    pub clocks: Option<Clocks>,
    pub ending: Option<Ending>,
}

impl WatchedGame {
    pub fn new(
        about: OpenGame,
        actions: Vec<String>,
        clocks: Option<Clocks>,
        ending: Option<Ending>,
    ) -> WatchedGame {
        WatchedGame { about, actions, clocks, ending }
    }
}

/// One more action in a watched game that goes on.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "RoomsWatchedAction")]
#[non_exhaustive]
pub struct WatchedAction {
    pub game: GameId,
    /// Its place among the game's actions, from 0.
    pub index: u32,
    pub action: String,
    pub clocks: Option<Clocks>,
}

impl From<Acted> for WatchedAction {
    fn from(Acted { game, index, action, clocks, .. }: Acted) -> WatchedAction {
        WatchedAction { game, index, action, clocks }
    }
}
