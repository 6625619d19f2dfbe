//! What lists show of a game.

use chatur_rules::{Game, Outcome, Reason, Side, Variant};
use rusqlite::Row;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use crate::Result;
use crate::store::Name;

pub(crate) type GameId = i64;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GameKind {
    Chess,
    Makruk,
    Cards,
}

impl GameKind {
    pub(crate) fn variant(self) -> Result<Variant> {
        match self {
            GameKind::Chess => Ok(Variant::Chess),
            GameKind::Makruk => Ok(Variant::Makruk),
            GameKind::Cards => Err(Refusal::GameIsCardChess.into()),
        }
    }
}

impl From<Variant> for GameKind {
    fn from(variant: Variant) -> GameKind {
        match variant {
            Variant::Chess => GameKind::Chess,
            Variant::Makruk => GameKind::Makruk,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "GameMode")]
pub(crate) enum Mode {
    /// One person against the computer.
    Computer,
    /// Several people on this device.
    Local,
    Online,
    Imported,
    Practice,
}

/// In card chess the light team counts as White.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
pub(crate) enum GameResult {
    #[serde(rename = "1-0")]
    WhiteWins,
    #[serde(rename = "0-1")]
    BlackWins,
    #[serde(rename = "1/2-1/2")]
    Draw,
    /// Over, with no result: an imported fragment, or a game that was called off.
    #[serde(rename = "*")]
    Unknown,
}

impl From<Outcome> for GameResult {
    fn from(outcome: Outcome) -> GameResult {
        match outcome.winner {
            Some(Side::White) => GameResult::WhiteWins,
            Some(Side::Black) => GameResult::BlackWins,
            None => GameResult::Draw,
        }
    }
}

/// What lists show and filter by.
#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "GameHeader")]
pub(crate) struct Header {
    pub(crate) kind: GameKind,
    pub(crate) mode: Mode,
    /// The computer's level, if it plays.
    pub(crate) level: Option<u8>,
    /// The side of this device's player, if there is just one.
    pub(crate) side: Option<Side>,
    pub(crate) white: Option<String>,
    pub(crate) black: Option<String>,
    /// `None` while the game is in progress.
    pub(crate) result: Option<GameResult>,
    pub(crate) reason: Option<Reason>,
    pub(crate) plies: u32,
    /// The latest position: a FEN, or for card chess a list such as `yKb1 gQf8`.
    pub(crate) picture: String,
}

impl Header {
    /// A game with no moves and no players yet.
    pub(crate) fn new(kind: GameKind, mode: Mode) -> Header {
        let (level, side, white, black, result, reason) = Default::default();
        Header { kind, mode, level, side, white, black, result, reason, plies: 0, picture: String::new() }
    }

    /// Brings the header up to date with a chess or Makruk game that has had `plies` moves.
    pub(crate) fn follow(&mut self, game: &Game, plies: usize) {
        self.result = game.outcome().map(GameResult::from);
        self.reason = game.outcome().map(|outcome| outcome.reason);
        self.plies = plies as u32;
        self.picture = game.fen();
    }
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GameSummary")]
pub(crate) struct Summary {
    pub(crate) id: GameId,
    #[serde(flatten)]
    pub(crate) header: Header,
    pub(crate) created_at: i64,
    pub(crate) updated_at: i64,
}

impl Summary {
    /// What to select for [`Summary::from_row`].
    pub(super) const COLUMNS: &str =
        "id, kind, mode, level, side, white, black, result, reason, plies, picture, created_at, updated_at";

    pub(super) fn from_row(row: &Row<'_>) -> rusqlite::Result<Summary> {
        fn named<T: DeserializeOwned>(row: &Row<'_>, column: usize) -> rusqlite::Result<Option<T>> {
            Ok(row.get::<_, Option<Name<T>>>(column)?.map(|name| name.0))
        }
        let header = Header {
            kind: row.get::<_, Name<_>>(1)?.0,
            mode: row.get::<_, Name<_>>(2)?.0,
            level: row.get(3)?,
            side: named(row, 4)?,
            white: row.get(5)?,
            black: row.get(6)?,
            result: named(row, 7)?,
            reason: named(row, 8)?,
            plies: row.get(9)?,
            picture: row.get(10)?,
        };
        Ok(Summary { id: row.get(0)?, header, created_at: row.get(11)?, updated_at: row.get(12)? })
    }
}
