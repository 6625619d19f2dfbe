//! Each level's ranking, read straight from an index that is in its order.

use std::sync::Arc;

use chatur_rules::memory::Level;
use rusqlite::params;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::calendar::{self, Period};
use super::rounds::{self, Finished, RoundId};
use crate::store::{Db, Name};
use crate::{Core, Result};

const PAGE: u32 = 20;
pub(super) const BEST_FIRST: &str = "correct DESC, wrong, view_ms, solve_ms, finished_at, id";
const WORST_FIRST: &str = "correct, wrong DESC, view_ms DESC, solve_ms DESC, finished_at DESC, id DESC";

/// One range of the index for each tie-break. A single condition would be tested on every round.
const COUNT_AHEAD: &str = "
    WITH at_level AS NOT MATERIALIZED (SELECT * FROM memory_rounds WHERE level = ?1)
    SELECT (SELECT count(*) FROM at_level WHERE correct > ?2)
         + (SELECT count(*) FROM at_level WHERE correct = ?2 AND wrong < ?3)
         + (SELECT count(*) FROM at_level WHERE correct = ?2 AND wrong = ?3 AND view_ms < ?4)
         + (SELECT count(*) FROM at_level WHERE (correct, wrong, view_ms) = (?2, ?3, ?4) AND solve_ms < ?5)
         + (SELECT count(*) FROM at_level
            WHERE (correct, wrong, view_ms, solve_ms) = (?2, ?3, ?4, ?5) AND (finished_at, id) < (?6, ?7))";

#[derive(Deserialize, TS)]
#[ts(rename = "MemoryLeaderboardRequest")]
pub(super) struct PageRequest {
    level: Level,
    /// From 1. Left out, it is the page that `round` is on, or else the first.
    #[ts(optional)]
    page: Option<u32>,
    /// The round to highlight. Left out, it is the level's latest.
    #[ts(optional)]
    round: Option<RoundId>,
    /// Left out, it is all time. Ranks are then those within the period.
    #[ts(optional)]
    period: Option<Period>,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MemoryLeaderboard")]
pub(super) struct Page {
    level: Level,
    page: u32,
    pages: u32,
    /// The rank of the first of `rounds`.
    first_rank: u32,
    rounds: Vec<Finished>,
    highlight: Option<RoundId>,
}

pub(super) fn page(
    core: &Arc<Core>,
    PageRequest { level, page, round, period }: PageRequest,
) -> Result<Page> {
    core.store.read(|db| {
        let named =
            round.map(|id| rounds::get(db, id)).transpose()?.filter(|round| round.level == Some(level));
        let recent = period.map(|period| ranked_within(db, level, period)).transpose()?;
        let total =
            recent.as_ref().map_or_else(|| rounds::count_at(db, level), |all| Ok(all.len() as u32))?;
        let pages = total.div_ceil(PAGE).max(1);
        let page = match (page, &named, &recent) {
            (Some(page), ..) => page,
            (None, Some(round), None) => rank(db, level, round)?.div_ceil(PAGE),
            (None, Some(round), Some(all)) => {
                all.iter().position(|other| other.id == round.id).map_or(1, |index| index as u32 / PAGE + 1)
            }
            (None, None, _) => 1,
        };
        let page = page.clamp(1, pages);
        let ahead = (page - 1) * PAGE;
        let highlight = named.or(rounds::latest_at(db, level, 1)?.pop()).map(|round| round.id);
        let rounds = match recent {
            Some(all) => all.into_iter().skip(ahead as usize).take(PAGE as usize).collect(),
            None => slice(db, level, ahead, PAGE.min(total - ahead), total)?,
        };
        Ok(Page { level, page, pages, first_rank: ahead + 1, rounds, highlight })
    })
}

/// A week's rounds are few enough to sort. The `+` keeps SQLite off the indexes that hold all of a level's.
fn ranked_within(db: &Db, level: Level, period: Period) -> Result<Vec<Finished>> {
    let days = period.days(calendar::today(db.time()));
    let clauses = format!("WHERE day BETWEEN ?1 AND ?2 AND +level = ?3 ORDER BY {BEST_FIRST}");
    rounds::select(db, &clauses, (days.start(), days.end(), Name(level)))
}

/// Skips through the index alone, from whichever end is nearer, and reads only the rounds that it lands on.
fn slice(db: &Db, level: Level, ahead: u32, count: u32, total: u32) -> Result<Vec<Finished>> {
    let behind = total - ahead - count;
    let (order, skipped) = if ahead <= behind { (BEST_FIRST, ahead) } else { (WORST_FIRST, behind) };
    let ids = format!("SELECT id FROM memory_rounds WHERE level = ?1 ORDER BY {order} LIMIT ?2 OFFSET ?3");
    rounds::select(
        db,
        &format!("WHERE id IN ({ids}) ORDER BY {BEST_FIRST}"),
        params![Name(level), count, skipped],
    )
}

/// The personal best: the top round that scored anything. With enough extra pieces even the first in rank
/// scores 0%.
pub(super) fn best(db: &Db, level: Level) -> Result<Option<Finished>> {
    Ok(top(db, level, 1)?.pop())
}

/// Naming `correct` keeps the search out of the part of the index where nothing scored.
pub(super) fn top(db: &Db, level: Level, count: usize) -> Result<Vec<Finished>> {
    let clauses =
        format!("WHERE level = ?1 AND correct > 0 AND accuracy > 0 ORDER BY {BEST_FIRST} LIMIT {count}");
    rounds::select(db, &clauses, [Name(level)])
}

/// From 1.
pub(super) fn rank(db: &Db, level: Level, round: &Finished) -> Result<u32> {
    let Finished { correct, wrong, view_ms, solve_ms, finished_at, id, .. } = round;
    let values = params![Name(level), correct, wrong, view_ms, solve_ms, finished_at, id];
    Ok(db.prepare_cached(COUNT_AHEAD)?.query_row(values, |row| row.get::<_, u32>(0))? + 1)
}
