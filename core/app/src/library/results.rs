//! Results against the computer, and the level that they suggest.

use std::sync::Arc;

use chatur_engine::Level;
use chatur_rules::Variant;
use rusqlite::{Connection, OptionalExtension, Row};
use serde::Serialize;
use ts_rs::TS;

use super::filter::{DRAWN, LOST, WON};
use crate::api::NoArgs;
use crate::games::GameKind;
use crate::store::Name;
use crate::{Core, Result};

/// Through their own index, so that a large imported collection costs nothing here.
const FINISHED: &str =
    "games INDEXED BY library_results WHERE mode = 'computer' AND deleted_at IS NULL AND result != '*'";
/// A suggestion follows this many of the latest games at one level.
const RECENT_GAMES: u32 = 5;
/// The lead of wins over losses, or of losses over wins, that moves it.
const CLEAR_LEAD: i32 = 2;

#[derive(Serialize, TS)]
#[ts(rename = "LibraryLevelResults")]
pub(super) struct LevelResults {
    kind: GameKind,
    level: u8,
    won: u32,
    drawn: u32,
    lost: u32,
}

pub(super) fn by_level(core: &Arc<Core>, _: NoArgs) -> Result<Vec<LevelResults>> {
    let select = format!(
        "SELECT kind, level, count(*) FILTER (WHERE {WON}), count(*) FILTER (WHERE {DRAWN}),
                count(*) FILTER (WHERE {LOST})
         FROM {FINISHED} AND level NOT NULL GROUP BY kind, level ORDER BY kind, level"
    );
    let results = |row: &Row<'_>| {
        let kind = row.get::<_, Name<_>>(0)?.0;
        Ok(LevelResults { kind, level: row.get(1)?, won: row.get(2)?, drawn: row.get(3)?, lost: row.get(4)? })
    };
    core.store.read(|db| Ok(db.prepare_cached(&select)?.query_map([], results)?.collect::<Result<_, _>>()?))
}

/// The computer's levels that there are games against, for the filter to offer.
pub(super) fn levels(core: &Arc<Core>, _: NoArgs) -> Result<Vec<u8>> {
    let select = "SELECT DISTINCT level FROM games INDEXED BY library_results
                  WHERE mode = 'computer' AND deleted_at IS NULL AND level NOT NULL ORDER BY level";
    core.store.read(|db| {
        Ok(db.prepare_cached(select)?.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
    })
}

/// The level last played, or the next one up or down if the recent games there were one-sided.
pub(crate) fn suggested_level(db: &Connection, variant: Variant) -> Result<Option<u8>> {
    let newest = "ORDER BY updated_at DESC, id DESC";
    let select = format!(
        "SELECT level, count(*), sum(lead) FROM (
           SELECT level, ({WON}) - ({LOST}) AS lead FROM {FINISHED} AND kind = ?1
           AND level = (SELECT level FROM {FINISHED} AND kind = ?1 {newest} LIMIT 1) {newest} LIMIT ?2
         ) GROUP BY level"
    );
    let recent: Option<(u8, i32, i32)> = db
        .prepare_cached(&select)?
        .query_row((Name(GameKind::from(variant)), RECENT_GAMES), |row| row.try_into())
        .optional()?;
    Ok(recent.filter(|&(_, games, _)| games >= CLEAR_LEAD).map(|(level, _, lead)| {
        let step = (lead / CLEAR_LEAD).signum() as i8;
        level.saturating_add_signed(step).clamp(1, Level::MAX.number())
    }))
}
