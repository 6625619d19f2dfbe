//! Deleting only marks a game. It is removed a month later, or when the player erases it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::Code;
use crate::events::Event;
use crate::games::{Filter, GameId, deletion, list};
use crate::store::Db;
use crate::{Core, Result};

const KEPT_MS: i64 = 30 * 24 * 60 * 60 * 1000;
const AT_A_TIME_WHEN_FULL: usize = 8;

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

pub(super) fn delete(core: &Arc<Core>, filter: Filter) -> Result<Deletion> {
    let stamp = core.time().now_ms().max(core.store.read(deletion::latest)? + 1);
    let ids = core.store.read(|db| list::ids(db, &filter))?;
    let games = change_each(core, &ids, |db, id| deletion::mark(db, id, stamp))?;
    core.events.emit(&Changed {});
    Ok(Deletion { games, stamp })
}

pub(super) fn undo(core: &Arc<Core>, Deletion { stamp, .. }: Deletion) -> Result<usize> {
    let games = core.store.write(|db| deletion::undo(db, stamp))?;
    core.events.emit(&Changed {});
    Ok(games)
}

pub(super) fn restore(core: &Arc<Core>, filter: Filter) -> Result<usize> {
    let games = core.store.write(|db| deletion::restore(db, &filter))?;
    core.events.emit(&Changed {});
    Ok(games)
}

/// Removes deleted games for good, so that others can take their room.
pub(super) fn erase(core: &Arc<Core>, filter: Filter) -> Result<usize> {
    let ids = core.store.read(|db| list::ids(db, &filter))?;
    let games = change_each(core, &ids, deletion::erase)?;
    core.events.emit(&Changed {});
    Ok(games)
}

pub(super) fn purge(core: &Arc<Core>) -> Result<()> {
    let ids = core.store.read(|db| deletion::made_before(db, core.time().now_ms() - KEPT_MS))?;
    change_each(core, &ids, deletion::erase).map(drop)
}

/// Changes each game, even on a full disk. There it goes a few at a time, and says how far it got.
fn change_each(core: &Core, ids: &[GameId], change: impl Fn(&Db, GameId) -> Result<usize>) -> Result<usize> {
    let change = |ids: &[GameId]| core.store.write(|db| ids.iter().map(|&id| change(db, id)).sum());
    match change(ids) {
        Err(error) if error.kind() == Code::DiskFull => core.store.with_reserve(|| {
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
