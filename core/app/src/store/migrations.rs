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
];

/// The steps after this version only change indexes, so without them everything still works, if more slowly.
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

pub(super) fn upgrade(connection: &mut Connection) -> Result<()> {
    match Migrations::new(STEPS.iter().map(|sql| M::up(sql)).collect()).to_latest(connection) {
        Ok(()) => Ok(()),
        // Another process that started at the same moment got there first.
        Err(_) if version(connection)? == STEPS.len() => Ok(()),
        Err(rusqlite_migration::Error::RusqliteError { err, .. }) => match Error::from(err) {
            // A full disk must not lock the player out of the games that they could delete to make room.
            error if error.is_passing() && version(connection)? >= OLDEST_USABLE => Ok(()),
            error => Err(error),
        },
        Err(error) => Err(Error::damaged(error)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn new_indexes_wait_while_nothing_can_be_written_but_a_first_schema_cannot() {
        let mut db = Connection::open_in_memory().unwrap();
        db.execute_batch("PRAGMA query_only = ON").unwrap();
        assert_eq!(upgrade(&mut db).unwrap_err().code(), "read-only");

        let version_1 = format!("PRAGMA query_only = OFF; {} PRAGMA user_version = 1;", STEPS[0]);
        db.execute_batch(&format!("{version_1} PRAGMA query_only = ON")).unwrap();
        assert_eq!((upgrade(&mut db), version(&db).unwrap()), (Ok(()), 1));
        db.execute_batch("PRAGMA query_only = OFF").unwrap();
        assert_eq!((upgrade(&mut db), version(&db).unwrap()), (Ok(()), STEPS.len()));
    }
}
