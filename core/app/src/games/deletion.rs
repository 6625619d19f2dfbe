//! A deleted game is only marked, with the time of its deletion, until it is erased.

use super::{Filter, GameId};
use crate::Result;
use crate::store::Db;

pub(crate) fn latest(db: &Db) -> Result<i64> {
    let select = "SELECT coalesce(max(deleted_at), 0) FROM games WHERE deleted_at NOT NULL";
    Ok(db.query_row(select, [], |row| row.get(0))?)
}

pub(crate) fn made_before(db: &Db, time: i64) -> Result<Vec<GameId>> {
    let mut select = db.prepare("SELECT id FROM games WHERE deleted_at < ?1")?;
    Ok(select.query_map([time], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

/// Like the functions below, it says how many games it changed.
pub(crate) fn mark(db: &Db, id: GameId, stamp: i64) -> Result<usize> {
    Ok(db.prepare_cached("UPDATE games SET deleted_at = ?2 WHERE id = ?1")?.execute((id, stamp))?)
}

pub(crate) fn undo(db: &Db, stamp: i64) -> Result<usize> {
    Ok(db.execute("UPDATE games SET deleted_at = NULL WHERE deleted_at = ?1", [stamp])?)
}

pub(crate) fn restore(db: &Db, filter: &Filter) -> Result<usize> {
    let condition = filter.condition();
    let unmark = format!("UPDATE games SET deleted_at = NULL WHERE {}", condition.sql);
    Ok(db.execute(&unmark, condition.params())?)
}

/// Removes a game for good, if it is marked.
pub(crate) fn erase(db: &Db, id: GameId) -> Result<usize> {
    Ok(db.prepare_cached("DELETE FROM games WHERE id = ?1 AND deleted_at NOT NULL")?.execute([id])?)
}
