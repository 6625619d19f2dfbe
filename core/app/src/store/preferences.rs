//! Small values by key: the settings, and the choices that a screen remembers.
//!
//! A key that starts with `device.` is about this device alone, and stays out of backups.

use rusqlite::{Connection, OptionalExtension};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Json;
use crate::Result;

/// The default stands in for a value that is missing or unreadable, as neither should stop a game.
pub(crate) fn get<T: DeserializeOwned + Default>(db: &Connection, key: &str) -> Result<T> {
    let mut select = db.prepare_cached("SELECT value FROM preferences WHERE key = ?1")?;
    let stored: Option<String> = select.query_row([key], |row| row.get(0)).optional()?;
    Ok(stored.and_then(|json| serde_json::from_str(&json).ok()).unwrap_or_default())
}

pub(crate) fn set<T: Serialize>(db: &Connection, key: &str, value: &T) -> Result<()> {
    db.prepare_cached("INSERT OR REPLACE INTO preferences (key, value) VALUES (?1, ?2)")?
        .execute((key, Json(value)))?;
    Ok(())
}

pub(crate) fn remove(db: &Connection, key: &str) -> Result<()> {
    db.prepare_cached("DELETE FROM preferences WHERE key = ?1")?.execute([key])?;
    Ok(())
}
