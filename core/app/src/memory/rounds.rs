//! Finished rounds, and the history that lists them.

use std::sync::Arc;

use chatur_rules::Variant;
use chatur_rules::memory::{Level, Score, Setting};
use rusqlite::{OptionalExtension, Params, Row, params};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use super::calendar::Day;
use super::round::{self, Round, Source};
use super::training::Drill;
use crate::store::{Db, Name};
use crate::{Core, Result};

pub(super) type RoundId = i64;

const HISTORY_PAGE: usize = 30;
const COLUMNS: &str = "id, source, variant, level, pieces, seconds, target, answer, correct, wrong, accuracy, \
                       view_ms, solve_ms, finished_at, day, \
                       (SELECT drill FROM memory_training WHERE uid = memory_rounds.uid), \
                       (SELECT given FROM memory_training WHERE uid = memory_rounds.uid)";
const LATEST_FIRST: &str = "ORDER BY finished_at DESC, id DESC";

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MemoryRound")]
pub(super) struct Finished {
    pub(super) id: RoundId,
    pub(super) source: Source,
    pub(super) variant: Variant,
    /// Null unless the round is ranked.
    pub(super) level: Option<Level>,
    pub(super) setting: Setting,
    pub(super) target: String,
    pub(super) answer: String,
    pub(super) correct: u32,
    pub(super) wrong: u32,
    pub(super) accuracy: u32,
    pub(super) view_ms: Option<i64>,
    pub(super) solve_ms: Option<i64>,
    pub(super) finished_at: i64,
    /// The day that the round counts for: the player's date when it began, in days since 1970.
    pub(super) day: Day,
    pub(super) drill: Option<Drill>,
    /// In a second try, the pieces that stayed on the board.
    pub(super) given: Option<String>,
}

impl Finished {
    fn from_row(row: &Row<'_>) -> rusqlite::Result<Finished> {
        Ok(Finished {
            id: row.get(0)?,
            source: row.get::<_, Name<_>>(1)?.0,
            variant: row.get::<_, Name<_>>(2)?.0,
            level: row.get::<_, Option<Name<_>>>(3)?.map(|name| name.0),
            setting: Setting { pieces: row.get(4)?, seconds: row.get(5)? },
            target: row.get(6)?,
            answer: row.get(7)?,
            correct: row.get(8)?,
            wrong: row.get(9)?,
            accuracy: row.get(10)?,
            view_ms: row.get(11)?,
            solve_ms: row.get(12)?,
            finished_at: row.get(13)?,
            day: row.get(14)?,
            drill: row.get::<_, Option<Name<_>>>(15)?.map(|name| name.0),
            given: row.get(16)?,
        })
    }
}

/// Scores the round in progress, and moves it to the history.
pub(super) fn finish(db: &Db, round: &Round) -> Result<RoundId> {
    let (target, answer) = round::read_boards(round.variant, &round.target, &round.answer)?;
    let score = Score::of(&target, &answer);
    db.execute("DELETE FROM memory_current", [])?;
    if let Some(drill) = round.drill {
        let insert = "INSERT OR REPLACE INTO memory_training (uid, drill, given) VALUES (?1, ?2, ?3)";
        db.execute(insert, (&round.uid, Name(drill), &round.given))?;
    }
    let mut insert = db.prepare_cached(
        "INSERT INTO memory_rounds (uid, source, variant, level, pieces, seconds, target, answer,
                                    correct, wrong, accuracy, view_ms, solve_ms, day, finished_at)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )?;
    Ok(insert.insert(params![
        round.uid,
        Name(round.source),
        Name(round.variant),
        round.level().map(Name),
        round.setting.pieces,
        round.setting.seconds,
        round.target,
        round.answer,
        score.correct,
        score.wrong,
        score.accuracy,
        round.view_ms,
        round.solve_ms(),
        round.day,
        db.time().now_ms(),
    ])?)
}

/// The rounds that `clauses`, all the SQL after `FROM`, choose.
pub(super) fn select(db: &Db, clauses: &str, values: impl Params) -> Result<Vec<Finished>> {
    let mut select = db.prepare_cached(&format!("SELECT {COLUMNS} FROM memory_rounds {clauses}"))?;
    Ok(select.query_map(values, Finished::from_row)?.collect::<Result<_, _>>()?)
}

pub(super) fn get(db: &Db, id: RoundId) -> Result<Finished> {
    select(db, "WHERE id = ?1", [id])?.pop().ok_or_else(|| Refusal::NoSuchRound.into())
}

/// Up to `count` rounds, the latest first, from just before a round or else from now.
pub(super) fn latest(db: &Db, before: Option<RoundId>, count: usize) -> Result<Vec<Finished>> {
    let time = before.map_or(Ok(i64::MAX), |id| get(db, id).map(|round| round.finished_at))?;
    let clauses = format!("WHERE (finished_at, id) < (?1, ?2) {LATEST_FIRST} LIMIT {count}");
    select(db, &clauses, [time, before.unwrap_or(RoundId::MAX)])
}

pub(super) fn latest_at(db: &Db, level: Level, count: usize) -> Result<Vec<Finished>> {
    select(db, &format!("WHERE level = ?1 {LATEST_FIRST} LIMIT {count}"), [Name(level)])
}

pub(super) fn count_at(db: &Db, level: Level) -> Result<u32> {
    let mut select = db.prepare_cached("SELECT rounds FROM memory_totals WHERE level = ?1")?;
    Ok(select.query_row([Name(level)], |row| row.get(0)).optional()?.unwrap_or(0))
}

pub(crate) fn any(db: &Db) -> Result<bool> {
    Ok(db.query_row("SELECT EXISTS (SELECT 1 FROM memory_rounds)", [], |row| row.get(0))?)
}

pub(super) fn count_all(db: &Db) -> Result<u32> {
    Ok(db.query_row("SELECT coalesce(sum(rounds), 0) FROM memory_totals", [], |row| row.get(0))?)
}

#[derive(Deserialize, TS)]
#[ts(rename = "MemoryCursor")]
pub(super) struct Cursor {
    /// The `next` of the previous reply, or null for the first.
    pub(super) before: Option<RoundId>,
}

#[derive(Serialize, TS)]
#[ts(rename = "MemoryHistory")]
pub(super) struct History {
    pub(super) rounds: Vec<Finished>,
    /// Null after the oldest round.
    pub(super) next: Option<RoundId>,
}

impl History {
    pub(super) fn read(db: &Db, before: Option<RoundId>, count: usize) -> Result<History> {
        let mut rounds = latest(db, before, count + 1)?;
        let next = (rounds.len() > count).then(|| rounds[count - 1].id);
        rounds.truncate(count);
        Ok(History { rounds, next })
    }
}

pub(super) fn history(core: &Arc<Core>, Cursor { before }: Cursor) -> Result<History> {
    core.store.read(|db| History::read(db, before, HISTORY_PAGE))
}
