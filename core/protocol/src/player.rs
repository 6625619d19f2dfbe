//! Players and their ratings.

use chatur_rules::Variant;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::PlayerId;

/// Just enough to name a player. A nickname is any text, and must never be drawn as markup.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "RoomsName")]
pub struct Name {
    pub id: PlayerId,
    pub nickname: String,
}

/// A player as the receiver of the message stands to them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "RoomsPlayer")]
pub struct Player {
    pub id: PlayerId,
    pub nickname: String,
    pub ratings: Ratings,
    pub presence: Presence,
    pub relation: Relation,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "RoomsPresence")]
pub enum Presence {
    Offline,
    Online,
    /// Online, and in a game in progress.
    Playing,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "RoomsRelation")]
pub enum Relation {
    /// Also what a player who has blocked the receiver looks like.
    Stranger,
    You,
    Friend,
    /// The receiver has asked to be friends.
    RequestSent,
    /// This player has asked the receiver to be friends.
    RequestReceived,
    /// The receiver has blocked this player.
    Blocked,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "RoomsRatings")]
pub struct Ratings {
    pub chess: Rating,
    pub makruk: Rating,
}

impl Ratings {
    pub fn of(&self, variant: Variant) -> Rating {
        match variant {
            Variant::Chess => self.chess,
            Variant::Makruk => self.makruk,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "RoomsRating")]
pub struct Rating {
    pub value: i32,
    /// As it is today, with the growth since the last game.
    pub deviation: u32,
    /// The deviation is still so large that the value is a rough guess.
    pub provisional: bool,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

/// What each end of a game would add to one player's rating.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "RoomsStakes")]
pub struct Stakes {
    pub win: i32,
    pub draw: i32,
    pub loss: i32,
    pub abandon: i32,
}

/// A line of the leaderboard. Equal ratings share a rank.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "RoomsStanding")]
pub struct Standing {
    pub rank: u32,
    pub player: Player,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "RoomsProfile")]
pub struct Profile {
    pub player: Player,
    /// Milliseconds since 1970, as are all dates.
    #[ts(type = "number")]
    pub joined_at: i64,
    /// The rating after each of the latest rated games, oldest first.
    pub chess_history: Vec<RatingPoint>,
    pub makruk_history: Vec<RatingPoint>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "RoomsRatingPoint")]
pub struct RatingPoint {
    #[ts(type = "number")]
    pub at: i64,
    pub rating: i32,
    /// What the game added, so the first point also tells where the graph starts.
    pub change: i32,
}
