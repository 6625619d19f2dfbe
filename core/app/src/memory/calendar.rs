//! Days, by the player's own calendar: the streak and the daily position.
//! A round counts for the day on which it began, since a daily round belongs to the day of its position.

use std::ops::RangeInclusive;

use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::rounds::RoundId;
use crate::Result;
use crate::host::Time;
use crate::store::Db;

/// Days since 1 January 1970.
pub(super) type Day = i32;

/// The days with a round, the latest first. Each step jumps over all of one day's rounds in the index.
const DAYS_PLAYED: &str = "
    WITH RECURSIVE days (day) AS (
        SELECT max(day) FROM memory_rounds WHERE day <= ?1
        UNION ALL
        SELECT (SELECT max(day) FROM memory_rounds WHERE day < days.day) FROM days WHERE day IS NOT NULL
    )
    SELECT day FROM days WHERE day IS NOT NULL";

/// Days in a row with a finished round.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MemoryStreak")]
pub(super) struct Streak {
    /// A streak that reached yesterday stands until today is over.
    pub(super) current: usize,
    longest: usize,
    played_today: bool,
    /// The seven days up to today, and whether each has a round.
    week: [(Day, bool); 7],
}

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "MemoryPeriod")]
pub(super) enum Period {
    Today,
    /// Since Monday.
    Week,
}

impl Period {
    pub(super) fn days(self, today: Day) -> RangeInclusive<Day> {
        /// 5 January 1970.
        const A_MONDAY: Day = 4;
        match self {
            Period::Today => today..=today,
            Period::Week => today - (today - A_MONDAY).rem_euclid(7)..=today,
        }
    }
}

pub(super) fn today(time: &dyn Time) -> Day {
    time.date_at(time.now_ms()).unwrap_or_default().to_epoch_days()
}

pub(super) fn streak(db: &Db, today: Day) -> Result<Streak> {
    let mut select = db.prepare_cached(DAYS_PLAYED)?;
    let days: Vec<Day> = select.query_map([today], |row| row.get(0))?.collect::<Result<_, _>>()?;
    let runs = || days.chunk_by(|later, earlier| earlier + 1 == *later);
    Ok(Streak {
        current: runs().next().filter(|run| run[0] >= today - 1).map_or(0, <[Day]>::len),
        longest: runs().map(<[Day]>::len).max().unwrap_or(0),
        played_today: days.first() == Some(&today),
        week: [6, 5, 4, 3, 2, 1, 0].map(|ago| (today - ago, days.contains(&(today - ago)))),
    })
}

/// The attempt at a day's position. A backup from another device may bring a second, and the first counts.
pub(super) fn daily_round(db: &Db, day: Day) -> Result<Option<RoundId>> {
    let mut select = db.prepare_cached(
        "SELECT id FROM memory_rounds WHERE day = ?1 AND source = 'daily' ORDER BY finished_at LIMIT 1",
    )?;
    Ok(select.query_row([day], |row| row.get(0)).optional()?)
}
