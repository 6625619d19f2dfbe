//! How a game is played, beyond what a room's [`Settings`] can say.

use chatur_rules::Variant;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{GameKind, Settings, TimeControl};

/// The exact terms of a room or a game. [`Settings::time`] is only the nearest of its five values.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RoomsTerms")]
#[non_exhaustive]
pub struct Terms {
    pub kind: RoomKind,
    /// Each player's. None without a time limit.
    pub minutes: Option<u32>,
    pub increment_seconds: u32,
    /// A casual game still ends as `Ending::Rated`, with both changes zero.
    pub rated: bool,
    pub random_colours: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "RoomsRoomKind")]
#[non_exhaustive]
pub enum RoomKind {
    /// In the lobby, and started by its creator.
    Listed,
    /// The server has paired its players.
    Quick,
    /// Starts as soon as both players are there.
    Challenge,
}

impl Terms {
    /// Those of a listed room.
    pub fn new(settings: Settings, options: RoomOptions) -> Terms {
        Terms {
            kind: RoomKind::Listed,
            minutes: settings.time.minutes(),
            increment_seconds: options.increment_seconds,
            rated: options.rated && settings.game != GameKind::Cards,
            random_colours: options.random_colours,
        }
    }
}

/// The terms of a room with no options, as are all of those on a server of revision 0.
impl From<Settings> for Terms {
    fn from(settings: Settings) -> Terms {
        Terms::new(settings, RoomOptions::default())
    }
}

/// What a room for chess or Makruk may have besides its settings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase", default)]
#[ts(rename = "RoomsRoomOptions")]
#[non_exhaustive]
pub struct RoomOptions {
    /// Needs a time limit.
    pub increment_seconds: u32,
    pub rated: bool,
    /// The colours are drawn when the game starts, whatever the order of the seats.
    pub random_colours: bool,
}

impl Default for RoomOptions {
    fn default() -> RoomOptions {
        RoomOptions { increment_seconds: 0, rated: true, random_colours: false }
    }
}

/// What a seek or a challenge asks for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RoomsQuickGame")]
#[non_exhaustive]
pub struct QuickGame {
    pub game: Variant,
    pub minutes: u32,
    pub increment_seconds: u32,
    pub rated: bool,
}

impl QuickGame {
    pub fn new(game: Variant, minutes: u32, increment_seconds: u32, rated: bool) -> QuickGame {
        QuickGame { game, minutes, increment_seconds, rated }
    }

    /// What its room's settings say. None unless it is 3+2, 5+3, 10+0 or 15+10: more would only lengthen the wait.
    pub fn nearest_time(self) -> Option<TimeControl> {
        match (self.minutes, self.increment_seconds) {
            (3, 2) | (5, 3) => Some(TimeControl::Five),
            (10, 0) | (15, 10) => Some(TimeControl::Ten),
            _ => None,
        }
    }

    pub fn terms(self, kind: RoomKind) -> Terms {
        let QuickGame { minutes, increment_seconds, rated, .. } = self;
        Terms { kind, minutes: Some(minutes), increment_seconds, rated, random_colours: true }
    }
}

/// The players who wait for one kind of quick game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "RoomsPool")]
#[non_exhaustive]
pub struct Pool {
    pub game: QuickGame,
    /// With the receiver, if they are one.
    pub waiting: u32,
}

impl Pool {
    pub fn new(game: QuickGame, waiting: u32) -> Pool {
        Pool { game, waiting }
    }
}
