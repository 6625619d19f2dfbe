//! The one queue of things to retry: mistakes from the player's games, and puzzles that they missed.

use std::sync::Arc;

use rusqlite::Row;
use serde::Serialize;
use ts_rs::TS;

use super::puzzles::{self, MOST_IN_A_SITTING};
use crate::api::NoArgs;
use crate::puzzles::MISSED;
use crate::{Core, Result};

fn items() -> String {
    let mistakes = puzzles::puzzles();
    format!(
        "(SELECT puzzle.id AS mistake, NULL AS puzzle, due_at FROM {mistakes} UNION ALL SELECT NULL, * FROM {MISSED})"
    )
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ReviewDue")]
pub(super) struct Due {
    due: u32,
    total: u32,
    /// When the next one that is not due yet will be.
    next_at: Option<i64>,
}

pub(super) fn due(core: &Arc<Core>, _: NoArgs) -> Result<Due> {
    let items = items();
    let select = format!(
        "SELECT count(*) FILTER (WHERE due_at <= ?1), count(*), min(due_at) FILTER (WHERE due_at > ?1) FROM {items}"
    );
    let read = |row: &Row<'_>| Ok(Due { due: row.get(0)?, total: row.get(1)?, next_at: row.get(2)? });
    core.store.read(|db| Ok(db.query_row(&select, [core.time().now_ms()], read)?))
}

#[derive(Serialize, TS)]
#[serde(untagged)]
#[ts(rename = "ReviewQueueItem")]
pub(super) enum Item {
    /// For `review.puzzle`.
    Mistake(i64),
    /// For `puzzles.open`.
    Puzzle(String),
}

/// Those that are due, the longest first.
pub(super) fn list(core: &Arc<Core>, _: NoArgs) -> Result<Vec<Item>> {
    let select = format!(
        "SELECT * FROM {} WHERE due_at <= ?1 ORDER BY due_at, mistake LIMIT {MOST_IN_A_SITTING}",
        items()
    );
    let read = |row: &Row<'_>| match row.get(0)? {
        Some(id) => Ok(Item::Mistake(id)),
        None => row.get(1).map(Item::Puzzle),
    };
    core.store.read(|db| {
        Ok(db.prepare(&select)?.query_map([core.time().now_ms()], read)?.collect::<Result<_, _>>()?)
    })
}
