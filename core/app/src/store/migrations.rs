//! The versions of the database's format. SQLite's `user_version` says how many have been applied.

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use crate::{Error, Result};

/// A released step is never edited: a change of format is a new step at the end.
const STEPS: &[&str] = &[concat!(
    include_str!("schema.sql"),
    include_str!("../games/schema.sql"),
    include_str!("../library/schema.sql"),
    include_str!("../memory/schema.sql"),
    include_str!("../online/schema.sql"),
    include_str!("../practice/schema.sql"),
    include_str!("../review/schema.sql"),
)];

pub(super) fn version(connection: &Connection) -> rusqlite::Result<usize> {
    Ok(connection.pragma_query_value(None, "user_version", |row| row.get::<_, i64>(0))? as usize)
}

/// Runs before anything is written, so that a newer version's file stays untouched.
pub(super) fn refuse_newer(version: usize) -> Result<()> {
    if version > STEPS.len() {
        return Err(Error::new(
            "newer-version",
            "This data was saved by a newer Chatur. Update the app to open it.",
        ));
    }
    Ok(())
}

pub(super) fn upgrade(connection: &mut Connection) -> Result<()> {
    match Migrations::new(STEPS.iter().map(|sql| M::up(sql)).collect()).to_latest(connection) {
        Ok(()) => Ok(()),
        // Another process that started at the same moment got there first.
        Err(_) if version(connection)? == STEPS.len() => Ok(()),
        Err(rusqlite_migration::Error::RusqliteError { err, .. }) => Err(err.into()),
        Err(error) => Err(Error::damaged(error)),
    }
}
