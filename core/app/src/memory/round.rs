//! The round in progress, as it is stored and as the screen may see it.

use chatur_rules::memory::{Level, Setting};
use chatur_rules::{Piece, Placement, Role, Setup, Square, Variant};
use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use super::calendar::Day;
use super::training::Drill;
use crate::store::{self, Db, Json};
use crate::{Error, Result};

/// Where a round's position came from.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "MemorySource")]
pub(super) enum Source {
    Dealt,
    Daily,
    /// Chosen by the player from a game, or set by a drill.
    Position,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "MemoryStage")]
pub(super) enum Stage {
    /// The screen has yet to paint the position, so no clock runs.
    Ready,
    View,
    Rebuild,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Round {
    pub(super) uid: String,
    pub(super) source: Source,
    pub(super) variant: Variant,
    pub(super) setting: Setting,
    pub(super) day: Day,
    /// A FEN.
    pub(super) target: String,
    /// A FEN's placement field.
    pub(super) answer: String,
    pub(super) stage: Stage,
    pub(super) view_ms: Option<i64>,
    /// The app has been restarted since the round began.
    resumed: bool,
    pub(super) drill: Option<Drill>,
    /// In a second try, the pieces that stay on the board and do not count: a FEN's placement field.
    pub(super) given: Option<String>,
    /// Since the position was painted, as of this command.
    #[serde(skip)]
    elapsed_ms: Option<i64>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MemoryRoundView")]
pub(super) struct RoundView {
    uid: String,
    source: Source,
    variant: Variant,
    setting: Setting,
    /// Where the round will be ranked.
    level: Option<Level>,
    stage: Stage,
    /// The original until the viewing ends, and from then on only the answer.
    board: String,
    view_left_ms: i64,
    solve_ms: Option<i64>,
    resumed: bool,
    drill: Option<Drill>,
    /// Pieces that stay beside those of `board` throughout.
    given: Option<String>,
}

impl Round {
    pub(super) fn new(source: Source, target: &Setup, setting: Setting, day: Day) -> Round {
        Round {
            uid: store::new_uid(),
            source,
            variant: target.variant,
            setting,
            day,
            target: target.to_fen(),
            answer: Placement::EMPTY.to_field(target.variant),
            stage: Stage::Ready,
            view_ms: None,
            resumed: false,
            drill: None,
            given: None,
            elapsed_ms: None,
        }
    }

    /// A round that cannot be read counts as none, so that it cannot block every later one.
    pub(super) fn load(db: &Db) -> Result<Option<Round>> {
        let mut select = db.prepare_cached("SELECT round FROM memory_current")?;
        let stored: Option<String> = select.query_row([], |row| row.get(0)).optional()?;
        Ok(stored.and_then(|json| serde_json::from_str(&json).ok()))
    }

    pub(super) fn save(&self, db: &Db) -> Result<()> {
        db.prepare_cached("INSERT OR REPLACE INTO memory_current (id, round) VALUES (1, ?1)")?
            .execute([Json(self)])?;
        Ok(())
    }

    /// Brings the round up to its clock, so the viewing ends on time even if the screen never asks.
    pub(super) fn catch_up(&mut self, elapsed_ms: Option<i64>) {
        self.elapsed_ms = elapsed_ms;
        if elapsed_ms.is_some_and(|elapsed| elapsed >= self.allowed_ms()) {
            self.end_viewing();
        }
    }

    /// Gives up on the round's clock, and with it on the rest of a viewing that has begun.
    pub(super) fn lose_clock(&mut self) {
        self.resumed = true;
        self.elapsed_ms = None;
        self.end_viewing();
    }

    pub(super) fn begin_viewing(&mut self) {
        if self.stage == Stage::Ready {
            self.stage = Stage::View;
        }
    }

    /// The time is capped, or the lateness of a timer would rank those who use all of it.
    pub(super) fn end_viewing(&mut self) {
        if self.stage == Stage::View {
            self.stage = Stage::Rebuild;
            self.view_ms = self.elapsed_ms.map(|elapsed| elapsed.min(self.allowed_ms()));
        }
    }

    pub(super) fn place(&mut self, square: Square, piece: Option<Piece>) -> Result<()> {
        self.require_rebuild()?;
        let mut answer = Placement::parse(self.variant, &self.answer).map_err(Error::damaged)?;
        if piece.is_some_and(|piece| {
            piece.promoted && (self.variant, piece.role) != (Variant::Makruk, Role::Queen)
        }) {
            return Err(Error::bad_request("only a Bia can be flipped"));
        }
        if read_given(self.variant, self.given.as_deref())?[square].is_some() {
            return Err(Error::bad_request("that square's piece is given"));
        }
        answer[square] = piece;
        self.answer = answer.to_field(self.variant);
        Ok(())
    }

    pub(super) fn require_rebuild(&self) -> Result<()> {
        if self.stage == Stage::Rebuild {
            return Ok(());
        }
        Err(Refusal::StillOnShow.into())
    }

    /// Whether dropping the round would lose work, or give a second go at the daily position.
    pub(super) fn is_worth_keeping(&self) -> bool {
        let attempted_daily = self.source == Source::Daily && self.stage != Stage::Ready;
        attempted_daily || self.answer != Placement::EMPTY.to_field(self.variant)
    }

    pub(super) fn level(&self) -> Option<Level> {
        level_of(self.variant, self.setting.pieces).filter(|_| self.source == Source::Dealt && !self.resumed)
    }

    pub(super) fn solve_ms(&self) -> Option<i64> {
        Some(self.elapsed_ms? - self.view_ms?)
    }

    fn allowed_ms(&self) -> i64 {
        i64::from(self.setting.seconds) * 1000
    }

    pub(super) fn view(&self) -> RoundView {
        let (board, view_left_ms) = match self.stage {
            Stage::Ready | Stage::View => (&self.target, self.allowed_ms() - self.elapsed_ms.unwrap_or(0)),
            Stage::Rebuild => (&self.answer, 0),
        };
        RoundView {
            uid: self.uid.clone(),
            source: self.source,
            variant: self.variant,
            setting: self.setting,
            level: self.level(),
            stage: self.stage,
            board: board.clone(),
            view_left_ms,
            solve_ms: self.solve_ms(),
            resumed: self.resumed,
            drill: self.drill,
            given: self.given.clone(),
        }
    }
}

/// The leaderboard of a count of pieces. Only chess has any.
pub(super) fn level_of(variant: Variant, pieces: u32) -> Option<Level> {
    Level::of_count(pieces).filter(|_| variant == Variant::Chess)
}

/// The original and the answer, from their stored text.
pub(super) fn read_boards(variant: Variant, target: &str, answer: &str) -> Result<(Placement, Placement)> {
    let target = Setup::from_fen(variant, target).map_err(Error::damaged)?.placement;
    Ok((target, Placement::parse(variant, answer).map_err(Error::damaged)?))
}

pub(super) fn read_given(variant: Variant, given: Option<&str>) -> Result<Placement> {
    given.map_or(Ok(Placement::EMPTY), |field| Placement::parse(variant, field).map_err(Error::damaged))
}
