//! The versions of the database's format. SQLite's `user_version` says how many have been applied.

use rusqlite::Connection;
use rusqlite_migration::{M, Migrations};

use crate::error::Refusal;
use crate::{Error, Result};

/// A released step is never edited: a change of format is a new step at the end.
const STEPS: &[&str] = &[
    concat!(
        include_str!("schema.sql"),
        include_str!("../games/schema.sql"),
        include_str!("../library/schema.sql"),
        include_str!("../memory/schema.sql"),
        include_str!("../online/schema.sql"),
        include_str!("../practice/schema.sql"),
        include_str!("../review/schema.sql"),
    ),
    include_str!("../games/indexes.sql"),
    concat!(
        include_str!("../games/facts.sql"),
        include_str!("../library/notes.sql"),
        include_str!("../puzzles/schema.sql"),
        include_str!("../review/digests.sql"),
    ),
    include_str!("../memory/training.sql"),
];

/// The steps after this version only add indexes and tables, so the games can be read and deleted without them.
const OLDEST_USABLE: usize = 1;

pub(super) fn version(connection: &Connection) -> rusqlite::Result<usize> {
    Ok(connection.pragma_query_value(None, "user_version", |row| row.get::<_, i64>(0))? as usize)
}

/// Runs before anything is written, so that a newer version's file stays untouched.
pub(super) fn refuse_newer(version: usize) -> Result<()> {
    if version > STEPS.len() {
        return Err(Refusal::DataTooNew.into());
    }
    Ok(())
}

fn migrations() -> Migrations<'static> {
    Migrations::new(STEPS.iter().map(|sql| M::up(sql)).collect())
}

/// Returns whether the database is now of the latest version.
pub(super) fn upgrade(connection: &mut Connection) -> Result<bool> {
    match migrations().to_latest(connection) {
        Ok(()) => Ok(true),
        // Another process that started at the same moment got there first.
        Err(_) if version(connection)? == STEPS.len() => Ok(true),
        Err(rusqlite_migration::Error::RusqliteError { err, .. }) => match Error::from(err) {
            // A full disk must not lock the player out of the games that they could delete to make room.
            error if error.is_passing() && version(connection)? >= OLDEST_USABLE => {
                stand_in(connection).map(|()| false)
            }
            error => Err(error),
        },
        Err(error) => Err(Error::damaged(error)),
    }
}

/// Gives the connection an empty view for each table that the file still lacks.
fn stand_in(connection: &Connection) -> Result<()> {
    let mut latest = Connection::open_in_memory()?;
    migrations().to_latest(&mut latest).map_err(Error::internal)?;
    let mut select = latest.prepare(
        "SELECT tables.name, group_concat('NULL AS ' || columns.name)
         FROM sqlite_schema AS tables, pragma_table_info(tables.name) AS columns WHERE tables.type = 'table' GROUP BY 1",
    )?;
    connection.pragma_update(None, "temp_store", "MEMORY")?;
    for table in select.query_map([], |row| <(String, String)>::try_from(row))? {
        let (name, columns) = table?;
        if !connection.table_exists(Some("main"), &name)? {
            connection.execute_batch(&format!("CREATE TEMP VIEW {name} AS SELECT {columns} WHERE FALSE"))?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use rusqlite::OpenFlags;

    use super::*;

    #[test]
    fn later_steps_wait_while_nothing_can_be_written_but_a_first_schema_cannot() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("old.sqlite");
        let mut writable = Connection::open(&path).unwrap();
        let read_only = || Connection::open_with_flags(&path, OpenFlags::SQLITE_OPEN_READ_ONLY).unwrap();
        assert_eq!(upgrade(&mut read_only()).unwrap_err().code(), "read-only");

        writable.execute_batch(&format!("{} PRAGMA user_version = 1;", STEPS[0])).unwrap();
        let mut db = read_only();
        assert_eq!((upgrade(&mut db), version(&db).unwrap()), (Ok(false), 1));
        assert_eq!(db.query_row("SELECT count(comment) FROM game_notes", [], |row| row.get(0)), Ok(0));
        assert_eq!((upgrade(&mut writable), version(&writable).unwrap()), (Ok(true), STEPS.len()));
    }
}
