//! Single rows of the `games` table.

use rusqlite::{OptionalExtension, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Refusal;
use super::{GameId, Header, Summary};
use crate::Result;
use crate::store::{Db, Json, Name};

/// A subquery for other features' tables to join: `id`, `uid`, `kind`, `actions`, and `is_kept` unless deleted.
pub(crate) const GAME_KEYS: &str =
    "(SELECT id, uid, kind, iif(json_valid(record), record -> 'actions', NULL) AS actions,
    deleted_at IS NULL AS is_kept FROM games)";

/// Adds a game, or returns `None` if the table already has one with this `uid`.
pub(crate) fn insert(db: &Db, uid: &str, header: &Header, record: &impl Serialize) -> Result<Option<GameId>> {
    let mut insert = db.prepare_cached(
        "INSERT INTO games (uid, kind, mode, level, side, white, black, result, reason, plies, picture,
                            created_at, updated_at, record)
         VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?12, ?13)
         ON CONFLICT (uid) DO NOTHING",
    )?;
    let added = insert.execute(params![
        uid,
        Name(header.kind),
        Name(header.mode),
        header.level,
        header.side.map(Name),
        header.white,
        header.black,
        header.result.map(Name),
        header.reason.map(Name),
        header.plies,
        header.picture,
        db.time().now_ms(),
        Json(record),
    ])?;
    Ok((added > 0).then(|| db.last_insert_rowid()))
}

/// Stores a game's progress. Its kind, mode and players stay as they were.
pub(crate) fn update(db: &Db, id: GameId, header: &Header, record: &impl Serialize) -> Result<()> {
    let mut update = db.prepare_cached(
        "UPDATE games SET result = ?2, reason = ?3, plies = ?4, picture = ?5, updated_at = ?6, record = ?7
         WHERE id = ?1",
    )?;
    let (result, reason) = (header.result.map(Name), header.reason.map(Name));
    update.execute(params![
        id,
        result,
        reason,
        header.plies,
        header.picture,
        db.time().now_ms(),
        Json(record)
    ])?;
    Ok(())
}

/// A game that has not been deleted, with its record read as `R`.
pub(crate) fn load<R: DeserializeOwned>(db: &Db, id: GameId) -> Result<(Summary, R)> {
    load_where(db, id, "deleted_at IS NULL")
}

pub(crate) fn load_even_deleted<R: DeserializeOwned>(db: &Db, id: GameId) -> Result<(Summary, R)> {
    load_where(db, id, "TRUE")
}

fn load_where<R: DeserializeOwned>(db: &Db, id: GameId, condition: &str) -> Result<(Summary, R)> {
    let sql = format!("SELECT {}, record FROM games WHERE id = ?1 AND {condition}", Summary::COLUMNS);
    let read = |row: &Row<'_>| Ok((Summary::from_row(row)?, row.get::<_, String>("record")?));
    let found = db.prepare_cached(&sql)?.query_row([id], read).optional()?;
    let (summary, json) = found.ok_or(Refusal::NoSuchGame)?;
    let unreadable = |error: serde_json::Error| Refusal::GameUnreadable { cause: error.into() };
    Ok((summary, serde_json::from_str(&json).map_err(unreadable)?))
}

pub(crate) fn uid_of(db: &Db, id: GameId) -> Result<String> {
    Ok(db.prepare_cached("SELECT uid FROM games WHERE id = ?1")?.query_row([id], |row| row.get(0))?)
}

/// The game with this `uid`, and whether it is deleted.
pub(crate) fn find(db: &Db, uid: &str) -> Result<Option<(GameId, bool)>> {
    let mut select = db.prepare_cached("SELECT id, deleted_at NOT NULL FROM games WHERE uid = ?1")?;
    Ok(select.query_row([uid], |row| row.try_into()).optional()?)
}

/// The latest practice game from this exercise that is in progress, and was last played after `since`.
pub(crate) fn unfinished_attempt(db: &Db, exercise: &str, since: i64) -> Result<Option<GameId>> {
    let mut select = db.prepare_cached(
        "SELECT id FROM games WHERE result IS NULL AND deleted_at IS NULL AND mode = 'practice'
         AND record ->> 'exercise' = ?1 AND updated_at > ?2 ORDER BY updated_at DESC",
    )?;
    Ok(select.query_row((exercise, since), |row| row.get(0)).optional()?)
}

/// Deleted games count too.
pub(crate) fn any(db: &Db) -> Result<bool> {
    Ok(last_id(db)? > 0)
}

pub(crate) fn last_id(db: &Db) -> Result<GameId> {
    Ok(db.query_row("SELECT coalesce(max(id), 0) FROM games", [], |row| row.get(0))?)
}

/// Ends a game with no result, unless it has one.
pub(crate) fn call_off(db: &Db, id: GameId) -> Result<()> {
    db.execute("UPDATE games SET result = '*' WHERE id = ?1 AND result IS NULL", [id])?;
    Ok(())
}

pub(crate) fn set_times(db: &Db, id: GameId, created_at: i64, updated_at: i64) -> Result<()> {
    db.execute(
        "UPDATE games SET created_at = ?2, updated_at = ?3 WHERE id = ?1",
        (id, created_at, updated_at),
    )?;
    Ok(())
}

/// Takes back any deletion, and lists the game at the time `at` unless its `uid` is `keeps_its_time`.
pub(crate) fn bring_back(db: &Db, id: GameId, at: i64, keeps_its_time: Option<&str>) -> Result<()> {
    let sql = "UPDATE games SET deleted_at = NULL, updated_at = iif(uid IS ?3, updated_at, ?2) WHERE id = ?1";
    db.prepare_cached(sql)?.execute((id, at, keeps_its_time))?;
    Ok(())
}

/// For good, with no month among the deleted games.
pub(crate) fn remove(db: &Db, id: GameId) -> Result<()> {
    db.prepare_cached("DELETE FROM games WHERE id = ?1")?.execute([id])?;
    Ok(())
}
