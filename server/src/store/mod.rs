//! The server's SQLite file. Nothing outside this module knows SQL.
//!
//! One thread writes and another reads, so that a search never holds up a move. A write returns only once
//! it is on disk, and it happens wholly or not at all.

mod accounts;
mod games;
#[cfg(feature = "operator")]
mod moderation;
mod players;
mod records;
mod relations;
mod worker;

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rusqlite::Connection;
use rusqlite::config::DbConfig;
use rusqlite_migration::{M, Migrations};

pub(crate) use self::games::{Charter, Conclusion, Receipt, Step, StoredGame, StoredSeat};
#[cfg(feature = "operator")]
pub use self::moderation::{ModerationError, PlayerEntry, Roster};
pub(crate) use self::players::{Account, Search};
use self::worker::Worker;
use crate::StartError;
use crate::protocol::{RefusalCode, RefusalReason};

const DATABASE: &str = "rooms.sqlite";
const LOCK: &str = "rooms.lock";
const MIGRATIONS: [M; 2] = [M::up(include_str!("schema.sql")), M::up(include_str!("moderation.sql"))];
/// More than there are statements, so that each is prepared once.
const CACHED_STATEMENTS: usize = 64;

/// Why a database with more migrations than these is left alone.
pub(crate) const TOO_NEW: &str = "it was written by a newer version of Chatur";

pub(crate) struct Store {
    writer: Worker,
    reader: Worker,
}

/// Why a piece of work on the database came to nothing.
#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(transparent)]
    Refused(#[from] RefusalReason),
    #[error(transparent)]
    Sql(#[from] rusqlite::Error),
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

impl From<RefusalCode> for Fault {
    fn from(code: RefusalCode) -> Fault {
        Fault::Refused(code.into())
    }
}

impl Store {
    pub(crate) async fn open(folder: PathBuf) -> Result<Store, StartError> {
        let path = folder.clone();
        let opened = tokio::task::spawn_blocking(move || Store::open_blocking(&folder)).await;
        opened.map_err(|cause| unusable(&path, cause))?
    }

    fn open_blocking(folder: &Path) -> Result<Store, StartError> {
        let lock = Arc::new(lock(folder)?);
        let path = folder.join(DATABASE);
        let writing = connect_migrated(&path)?;
        let reading = connect(&path).map_err(|cause| unusable(&path, cause))?;
        Ok(Store {
            writer: Worker::writer(writing, lock.clone()).map_err(|cause| unusable(&path, cause))?,
            reader: Worker::reader(reading, lock).map_err(|cause| unusable(&path, cause))?,
        })
    }

    /// Finishes the work in hand and lets go of the files. Later work is refused.
    pub(crate) async fn close(&self) {
        self.reader.close().await;
        self.writer.close().await;
    }
}

fn connect_migrated(path: &Path) -> Result<Connection, StartError> {
    if version(path).map_err(|cause| unusable(path, cause))? > MIGRATIONS.len() as i64 {
        return Err(unusable(path, TOO_NEW));
    }
    let mut db = connect(path).map_err(|cause| unusable(path, cause))?;
    Migrations::from_slice(&MIGRATIONS).to_latest(&mut db).map_err(|cause| unusable(path, cause))?;
    Ok(db)
}

/// Two servers on one file would each resume the same games.
fn lock(folder: &Path) -> Result<File, StartError> {
    fs::create_dir_all(folder).map_err(|cause| unusable(folder, cause))?;
    let file = File::create(folder.join(LOCK)).map_err(|cause| unusable(folder, cause))?;
    // iOS ends an app that is suspended while it holds a lock, and runs no second copy of one.
    if cfg!(target_os = "ios") {
        return Ok(file);
    }
    match file.try_lock() {
        Err(TryLockError::WouldBlock) => Err(StartError::DataInUse(folder.to_owned())),
        // Some systems have no file locks, which is no reason not to run.
        Ok(()) | Err(TryLockError::Error(_)) => Ok(file),
    }
}

/// Read before anything is written, so that a newer version's file stays untouched.
fn version(path: &Path) -> rusqlite::Result<i64> {
    let connection = Connection::open(path)?;
    connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    connection.pragma_query_value(None, "user_version", |row| row.get(0))
}

fn connect(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open(path)?;
    connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
    connection.execute_batch(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;
         PRAGMA secure_delete = FAST; PRAGMA temp_store = MEMORY;",
    )?;
    Ok(connection)
}

fn unusable(path: &Path, cause: impl ToString) -> StartError {
    StartError::Data { path: path.to_owned(), cause: cause.to_string() }
}

/// Short forms of the usual calls, all through the statement cache.
trait Sql {
    /// The number of rows changed.
    fn run(&self, sql: &str, params: impl rusqlite::Params) -> Result<usize, Fault>;

    fn all<T>(
        &self,
        sql: &str,
        params: impl rusqlite::Params,
        read: impl FnMut(&rusqlite::Row) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault>;

    /// The first column of every row.
    fn column<T: rusqlite::types::FromSql>(
        &self,
        sql: &str,
        params: impl rusqlite::Params,
    ) -> Result<Vec<T>, Fault> {
        self.all(sql, params, |row| Ok(row.get(0)?))
    }

    fn count(&self, sql: &str, params: impl rusqlite::Params) -> Result<u32, Fault> {
        Ok(self.column(sql, params)?.pop().unwrap_or(0))
    }
}

impl Sql for Connection {
    fn run(&self, sql: &str, params: impl rusqlite::Params) -> Result<usize, Fault> {
        Ok(self.prepare_cached(sql)?.execute(params)?)
    }

    fn all<T>(
        &self,
        sql: &str,
        params: impl rusqlite::Params,
        read: impl FnMut(&rusqlite::Row) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        self.prepare_cached(sql)?.query_and_then(params, read)?.collect()
    }
}

fn json_at<T: serde::de::DeserializeOwned>(row: &rusqlite::Row, column: usize) -> Result<T, Fault> {
    Ok(serde_json::from_str(&row.get::<_, String>(column)?)?)
}
