//! Rooms: their settings, their seats, and the lobby.

use chatur_engine::cards::Level;
use chatur_rules::Variant;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{GameId, Name, PlayerId, Rating, RoomId, Stakes};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "RoomsGameKind")]
pub enum GameKind {
    Chess,
    Makruk,
    Cards,
}

impl GameKind {
    /// `None` for card chess, which has no clock and no rating.
    pub fn variant(self) -> Option<Variant> {
        match self {
            GameKind::Chess => Some(Variant::Chess),
            GameKind::Makruk => Some(Variant::Makruk),
            GameKind::Cards => None,
        }
    }

    pub fn seats(self) -> usize {
        if self == GameKind::Cards { 4 } else { 2 }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "RoomsAccess")]
pub enum Access {
    Open,
    /// Listed, but entered only with an invitation or the code.
    Private,
}

/// Each player's minutes for the whole game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "RoomsTimeControl")]
pub enum TimeControl {
    #[serde(rename = "5")]
    Five,
    #[serde(rename = "10")]
    Ten,
    #[serde(rename = "30")]
    Thirty,
    #[serde(rename = "60")]
    Sixty,
    #[serde(rename = "unlimited")]
    Unlimited,
}

impl TimeControl {
    pub fn minutes(self) -> Option<u32> {
        match self {
            TimeControl::Five => Some(5),
            TimeControl::Ten => Some(10),
            TimeControl::Thirty => Some(30),
            TimeControl::Sixty => Some(60),
            TimeControl::Unlimited => None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RoomsSettings")]
pub struct Settings {
    pub game: GameKind,
    pub access: Access,
    /// Must be unlimited for card chess.
    pub time: TimeControl,
    /// One of [`Settings::MIN_RATINGS`], and 0 for card chess.
    pub min_rating: i32,
    /// Card chess only.
    #[serde(default)]
    pub partners_show_cards: bool,
}

impl Settings {
    pub const MIN_RATINGS: [i32; 6] = [0, 500, 1000, 1500, 2000, 2500];
}

/// A room must match every part that is given.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RoomsLobbyFilter")]
pub struct LobbyFilter {
    pub game: Option<GameKind>,
    pub access: Option<Access>,
    pub time: Option<TimeControl>,
    pub min_rating: Option<i32>,
}

/// A room as it looks from outside.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RoomsListing")]
pub struct Listing {
    pub id: RoomId,
    pub settings: Settings,
    pub creator: Name,
    /// In the room's game; none for card chess.
    pub creator_rating: Option<Rating>,
    pub free_seats: u8,
    pub invitation: Invitation,
}

/// What the receiver needs in order to enter a room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "RoomsInvitation")]
pub enum Invitation {
    /// The receiver is invited, whatever the room's conditions.
    Held,
    /// The room is open, and the receiver meets its rating.
    NotNeeded,
    /// The room is private, and the receiver meets its rating, so the code will do as well.
    OrCode,
    /// The receiver's rating is too low, so nothing else will do.
    Needed,
}

/// A room as a player in it sees it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RoomsRoom")]
pub struct Room {
    pub id: RoomId,
    pub code: String,
    pub settings: Settings,
    pub creator: PlayerId,
    pub phase: Phase,
    /// In order of play: White and Black, or yellow, green, red and blue.
    pub seats: Vec<Seat>,
    pub your_seat: u8,
    /// Goes up whenever the seats change, so that nobody confirms an order that they have not seen.
    pub lineup: u32,
    /// Those who are invited and have not answered.
    pub invited: Vec<Name>,
    /// The game in progress or just finished.
    pub game: Option<GameId>,
    /// What leaving now would add to the receiver's rating: below zero, or zero when it is free.
    pub leave_cost: i32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "RoomsPhase")]
pub enum Phase {
    Waiting,
    Playing,
    /// The players may agree on a rematch, unless one of them has left.
    Finished,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RoomsSeat")]
pub struct Seat {
    pub occupant: Occupant,
    /// Ready to start or, once the game is over, wanting a rematch. The computer always is.
    pub ready: bool,
    pub connected: bool,
    /// While the player is disconnected: the milliseconds left in which to come back.
    pub grace_ms: Option<u32>,
    /// The player has gone for good. In card chess the computer plays on in their place.
    pub left: bool,
    /// For the game in progress, or else for the next one. None until a rated room is full.
    pub stakes: Option<Stakes>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[ts(rename = "RoomsOccupant")]
pub enum Occupant {
    Empty,
    Player {
        id: PlayerId,
        nickname: String,
        /// In the room's game; none for card chess.
        rating: Option<Rating>,
    },
    Computer {
        level: Level,
    },
}

/// Why a player is in no room.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "RoomsRoomExit")]
pub enum RoomExit {
    /// They asked to leave.
    Left,
    /// The creator cleared their seat.
    Removed,
    /// The creator left before the game began.
    Closed,
    /// Said on signing in and on `sync`: whatever room the client remembers is gone.
    NotSeated,
}

/// How long one turn may take, in a room without a clock.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RoomsTurnLimit")]
#[non_exhaustive]
pub struct TurnLimit {
    pub limit_ms: u32,
    /// Once the limit is near: the seat that must move, and the milliseconds that it has left.
    pub overdue: Option<(u8, u32)>,
}

impl TurnLimit {
    pub fn new(limit_ms: u32, overdue: Option<(u8, u32)>) -> TurnLimit {
        TurnLimit { limit_ms, overdue }
    }
}
