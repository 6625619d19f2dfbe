//! Deleting only marks a game. It is removed a month later, and until then it can be brought back.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::filter::Filter;
use crate::store::now_ms;
use crate::{Core, Result};

const KEPT_MS: i64 = 30 * 24 * 60 * 60 * 1000;

#[derive(Serialize, Deserialize, TS)]
#[ts(rename = "LibraryDeletion")]
pub(super) struct Deletion {
    games: usize,
    /// The time on the games that this deletion marked, and on no others.
    stamp: i64,
}

pub(super) fn delete(core: &Arc<Core>, filter: Filter) -> Result<Deletion> {
    let condition = filter.condition();
    core.store.write(|db| {
        let latest: Option<i64> = db.query_row("SELECT max(deleted_at) FROM games", [], |row| row.get(0))?;
        let stamp = now_ms().max(latest.unwrap_or(0) + 1);
        let mark = format!("UPDATE games SET deleted_at = {stamp} WHERE {}", condition.sql);
        Ok(Deletion { games: db.execute(&mark, condition.params())?, stamp })
    })
}

pub(super) fn undo(core: &Arc<Core>, Deletion { stamp, .. }: Deletion) -> Result<usize> {
    core.store
        .write(|db| Ok(db.execute("UPDATE games SET deleted_at = NULL WHERE deleted_at = ?1", [stamp])?))
}

pub(super) fn restore(core: &Arc<Core>, filter: Filter) -> Result<usize> {
    let condition = filter.condition();
    let unmark = format!("UPDATE games SET deleted_at = NULL WHERE {}", condition.sql);
    core.store.write(|db| Ok(db.execute(&unmark, condition.params())?))
}

pub(super) fn purge(core: &Arc<Core>) -> Result<()> {
    core.store
        .write(|db| Ok(db.execute("DELETE FROM games WHERE deleted_at < ?1", [now_ms() - KEPT_MS])?))?;
    Ok(())
}
