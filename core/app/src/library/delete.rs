//! Deleting only marks a game. It is removed a month later, or when the player erases it.

use std::sync::Arc;

use rusqlite::Params;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::filter::Filter;
use crate::events::Event;
use crate::games::GameId;
use crate::store::now_ms;
use crate::{Core, Result};

const KEPT_MS: i64 = 30 * 24 * 60 * 60 * 1000;
const AT_A_TIME_WHEN_FULL: usize = 8;
const ERASE: &str = "DELETE FROM games WHERE id = ?1 AND deleted_at NOT NULL";

#[derive(Serialize, Deserialize, TS)]
#[ts(rename = "LibraryDeletion")]
pub(super) struct Deletion {
    games: usize,
    /// The time on the games that this deletion marked, and on no others.
    stamp: i64,
}

/// Games have gone from the lists or come back, perhaps by a toast that outlived its screen.
#[derive(Serialize, TS)]
#[ts(rename = "LibraryChanged", type = "Record<string, never>")]
pub(super) struct Changed {}

impl Event for Changed {
    const NAME: &'static str = "library.changed";
}

fn announce(core: &Core, games: Result<usize>) -> Result<usize> {
    games.inspect(|_| core.events.emit(&Changed {}))
}

pub(super) fn delete(core: &Arc<Core>, filter: Filter) -> Result<Deletion> {
    let latest = "SELECT coalesce(max(deleted_at), 0) FROM games";
    let latest: i64 = core.store.read(|db| Ok(db.query_row(latest, [], |row| row.get(0))?))?;
    let stamp = now_ms().max(latest + 1);
    let condition = filter.condition();
    let ids = ids_where(core, &condition.sql, condition.params())?;
    let mark = format!("UPDATE games SET deleted_at = {stamp} WHERE id = ?1");
    Ok(Deletion { games: announce(core, change_each(core, &mark, &ids))?, stamp })
}

pub(super) fn undo(core: &Arc<Core>, Deletion { stamp, .. }: Deletion) -> Result<usize> {
    let unmark = "UPDATE games SET deleted_at = NULL WHERE deleted_at = ?1";
    announce(core, core.store.write(|db| Ok(db.execute(unmark, [stamp])?)))
}

pub(super) fn restore(core: &Arc<Core>, filter: Filter) -> Result<usize> {
    let condition = filter.condition();
    let unmark = format!("UPDATE games SET deleted_at = NULL WHERE {}", condition.sql);
    announce(core, core.store.write(|db| Ok(db.execute(&unmark, condition.params())?)))
}

/// Removes deleted games for good, so that others can take their room.
pub(super) fn erase(core: &Arc<Core>, filter: Filter) -> Result<usize> {
    let condition = filter.condition();
    announce(core, change_each(core, ERASE, &ids_where(core, &condition.sql, condition.params())?))
}

pub(super) fn purge(core: &Arc<Core>) -> Result<()> {
    change_each(core, ERASE, &ids_where(core, "deleted_at < ?1", [now_ms() - KEPT_MS])?).map(drop)
}

fn ids_where(core: &Core, condition: &str, values: impl Params) -> Result<Vec<GameId>> {
    core.store.read(|db| {
        let mut select = db.prepare(&format!("SELECT id FROM games WHERE {condition}"))?;
        Ok(select.query_map(values, |row| row.get(0))?.collect::<Result<_, _>>()?)
    })
}

/// Runs `sql` on each game, even on a full disk. There it goes a few at a time, and says how far it got.
fn change_each(core: &Core, sql: &str, ids: &[GameId]) -> Result<usize> {
    let change = |ids: &[GameId]| {
        core.store.write(|db| ids.iter().map(|id| Ok(db.prepare_cached(sql)?.execute([id])?)).sum())
    };
    match change(ids) {
        Err(error) if error.is_disk_full() => core.store.with_reserve(|| {
            let mut changed = 0;
            for few in ids.chunks(AT_A_TIME_WHEN_FULL) {
                match change(few) {
                    Err(_) if changed > 0 => break,
                    games => changed += games?,
                }
            }
            Ok(changed)
        }),
        changed => changed,
    }
}
