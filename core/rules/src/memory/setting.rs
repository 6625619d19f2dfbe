//! How hard a round is: its two sliders, and the levels that name four places on them.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How many pieces are shown, kings included, and for how long at most.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "MemorySetting")]
pub struct Setting {
    pub pieces: u32,
    pub seconds: u32,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", crate::Cause::from(self))]
#[non_exhaustive]
pub enum SettingError {
    Pieces(u32),
    Seconds(u32),
}

impl Setting {
    pub const PIECES: RangeInclusive<u32> = 2..=32;
    pub const SECONDS: RangeInclusive<u32> = 2..=32;
    pub const DAILY: Setting = Setting { pieces: 10, seconds: 10 };

    pub fn new(pieces: u32, seconds: u32) -> Result<Setting, SettingError> {
        if !Setting::PIECES.contains(&pieces) {
            return Err(SettingError::Pieces(pieces));
        }
        if !Setting::SECONDS.contains(&seconds) {
            return Err(SettingError::Seconds(seconds));
        }
        Ok(Setting { pieces, seconds })
    }
}

/// A piece count with a leaderboard of its own.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "MemoryLevel")]
pub enum Level {
    Easy,
    Medium,
    Hard,
    Grandmaster,
}

impl Level {
    pub const ALL: [Level; 4] = [Level::Easy, Level::Medium, Level::Hard, Level::Grandmaster];

    pub const fn setting(self) -> Setting {
        match self {
            Level::Easy => Setting { pieces: 2, seconds: 10 },
            Level::Medium => Setting { pieces: 6, seconds: 10 },
            Level::Hard => Setting { pieces: 12, seconds: 8 },
            Level::Grandmaster => Setting { pieces: 20, seconds: 5 },
        }
    }

    /// The piece count alone decides a round's level. Any other count makes a custom round.
    pub fn of_count(pieces: u32) -> Option<Level> {
        Level::ALL.into_iter().find(|level| level.setting().pieces == pieces)
    }
}
