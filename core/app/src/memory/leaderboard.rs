//! Each level's ranking, read straight from an index that is in its order.

use std::sync::Arc;

use chatur_rules::memory::Level;
use rusqlite::params;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::rounds::{self, Finished, RoundId};
use crate::store::{Db, Name};
use crate::{Core, Result};

const PAGE: u32 = 20;
const BEST_FIRST: &str = "correct DESC, wrong, view_ms, solve_ms, finished_at, id";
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

pub(super) fn page(core: &Arc<Core>, PageRequest { level, page, round }: PageRequest) -> Result<Page> {
    core.store.read(|db| {
        let total = rounds::count_at(db, level)?;
        let pages = total.div_ceil(PAGE).max(1);
        let named =
            round.map(|id| rounds::get(db, id)).transpose()?.filter(|round| round.level == Some(level));
        let page = match (page, &named) {
            (Some(page), _) => page,
            (None, Some(round)) => rank(db, level, round)?.div_ceil(PAGE),
            (None, None) => 1,
        };
        let page = page.clamp(1, pages);
        let ahead = (page - 1) * PAGE;
        let highlight = named.or(rounds::latest_at(db, level, 1)?.pop()).map(|round| round.id);
        let rounds = slice(db, level, ahead, PAGE.min(total - ahead), total)?;
        Ok(Page { level, page, pages, first_rank: ahead + 1, rounds, highlight })
    })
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
/// scores 0%. Naming `correct` keeps the search out of the part of the index where nothing scored.
pub(super) fn best(db: &Db, level: Level) -> Result<Option<Finished>> {
    let clauses = format!("WHERE level = ?1 AND correct > 0 AND accuracy > 0 ORDER BY {BEST_FIRST} LIMIT 1");
    Ok(rounds::select(db, &clauses, [Name(level)])?.pop())
}

/// From 1.
pub(super) fn rank(db: &Db, level: Level, round: &Finished) -> Result<u32> {
    let Finished { correct, wrong, view_ms, solve_ms, finished_at, id, .. } = round;
    let values = params![Name(level), correct, wrong, view_ms, solve_ms, finished_at, id];
    Ok(db.prepare_cached(COUNT_AHEAD)?.query_row(values, |row| row.get::<_, u32>(0))? + 1)
}
