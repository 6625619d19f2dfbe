//! The player's SQLite file. Each feature keeps its own tables and queries.

mod columns;
mod commits;
mod damage;
mod entry;
mod locks;
mod migrations;
pub(crate) mod preferences;
mod reserve;
mod search;
pub(crate) mod section;

use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime, UNIX_EPOCH};
use std::{fs, io};

use parking_lot::Mutex;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, TransactionBehavior};

pub(crate) use columns::{Json, Name};
pub(crate) use damage::{SetAside, set_aside_in};
pub(crate) use entry::Entry;

use crate::{Error, Result};

const FILE_NAME: &str = "chatur.sqlite";
pub(crate) const BACKUPS_FOLDER: &str = "backups";
/// How long to wait for another process that is writing to the same file.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);
/// The log is written into the database at this size, so that the reserve always has room for that.
const LOG_PAGES: u32 = 200;

pub(crate) struct Store {
    folder: PathBuf,
    /// `None` after a reopening has failed. The next use tries again.
    database: Mutex<Option<Database>>,
}

struct Database {
    connection: Connection,
    _in_use: locks::Lock,
}

impl Database {
    fn open(folder: &Path) -> Result<Database> {
        let opened = match Database::check_and_open(folder) {
            Err(error) if error.is_disk_full() => {
                reserve::release(folder);
                Database::check_and_open(folder)
            }
            // A large file is checked only once it is suspect, and an upgrade may be the first to meet its damage.
            Err(error) if error.code() == "damaged" => {
                damage::suspect(folder);
                Database::check_and_open(folder)
            }
            opened => opened,
        };
        reserve::keep(folder);
        opened
    }

    /// A damaged file is set aside first, and an empty one takes its place.
    fn check_and_open(folder: &Path) -> Result<Database> {
        let _opening = locks::for_opening(folder);
        if damage::is_damaged(folder)? {
            if locks::is_in_use(folder) {
                let message = "The saved data is damaged. Close every other copy of Chatur, and try again.";
                return Err(Error::new("busy", message));
            }
            damage::set_aside(folder)?;
        }
        damage::clear_suspicion(folder);
        let mut connection = Connection::open(folder.join(FILE_NAME))?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        // With FULL, a commit that has returned survives a power cut as well as a kill.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;",
        )?;
        connection.pragma_update(None, "wal_autocheckpoint", LOG_PAGES)?;
        migrations::upgrade(&mut connection)?;
        search::register(&connection)?;
        // Otherwise SQLite compiles some statements again for each new value, which triples a restore.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        connection.set_prepared_statement_cache_capacity(64);
        Ok(Database { connection, _in_use: locks::for_use(folder) })
    }
}

impl Store {
    pub(crate) fn open(folder: &Path) -> Result<Store> {
        fs::create_dir_all(folder).map_err(|error| {
            Error::new(
                "read-only",
                format!("The data folder {} cannot be created: {error}.", folder.display()),
            )
        })?;
        Ok(Store { folder: folder.to_owned(), database: Mutex::new(Some(Database::open(folder)?)) })
    }

    /// Every other command waits while `query` runs, so it must not search or touch the network.
    pub(crate) fn read<T>(&self, query: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.with_connection(|connection| query(connection))
    }

    /// Runs `change` as one transaction, which is on the disk when this returns. An error undoes all of it.
    pub(crate) fn write<T>(&self, change: impl FnOnce(&Connection) -> Result<T>) -> Result<T> {
        self.with_connection(|connection| {
            let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let before = transaction.total_changes();
            let value = change(&transaction)?;
            let count =
                (transaction.total_changes() > before).then(|| commits::count(&transaction)).transpose()?;
            transaction.commit()?;
            if let Some(count) = count {
                commits::acknowledge(&self.folder, count);
            }
            Ok(value)
        })
    }

    /// Moves the log into the database, which then holds everything by itself.
    pub(crate) fn checkpoint(&self) {
        // What cannot be moved now is still safe in the log.
        if let Err(error) = self.read(|db| Ok(db.execute_batch("PRAGMA wal_checkpoint(TRUNCATE)")?)) {
            tracing::warn!(%error, "the log stays");
        }
    }

    /// False for a store that has only been read, as by a widget.
    pub(crate) fn has_written(&self) -> bool {
        self.read(|db| Ok(db.total_changes() > 0)).unwrap_or(true)
    }

    /// For writes that make room on a full disk. Each must be small, as the reserve is all that they have.
    pub(crate) fn with_reserve<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        reserve::release(&self.folder);
        self.checkpoint();
        // From here on the log never holds more than one commit, and needs no more room than that.
        let shortened = self.read(|db| Ok(db.pragma_update(None, "wal_autocheckpoint", 1)?));
        let outcome = shortened.and_then(|()| work());
        reserve::keep(&self.folder);
        outcome
    }

    /// Checks the whole file if a command has met damage in it.
    pub(crate) fn reopen_if_suspect(&self) -> Result<()> {
        let mut database = self.database.lock();
        if damage::is_suspect(&self.folder) {
            if let Some(old) = database.take() {
                // Closing would otherwise write the log into a file that may be damaged.
                old.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
            }
            *database = Some(Database::open(&self.folder)?);
        }
        Ok(())
    }

    fn with_connection<T>(&self, work: impl FnOnce(&mut Connection) -> Result<T>) -> Result<T> {
        let mut slot = self.database.lock();
        let database = match &mut *slot {
            Some(database) => database,
            closed => closed.insert(Database::open(&self.folder)?),
        };
        work(&mut database.connection).inspect_err(|error| {
            if error.code() == "damaged" {
                damage::suspect(&self.folder);
            }
        })
    }
}

/// For the files beside the database, in the same words as for the database itself.
pub(crate) fn file_error(error: io::Error) -> Error {
    use io::ErrorKind::{PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
    match error.kind() {
        StorageFull | QuotaExceeded => Error::disk_full(),
        PermissionDenied | ReadOnlyFilesystem => Error::read_only(),
        _ => Error::storage(error),
    }
}

/// Milliseconds since 1970, as every stored time is.
pub(crate) fn now_ms() -> i64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |elapsed| elapsed.as_millis() as i64)
}

/// An id that no other device will give, by which a restored row is known again.
pub(crate) fn new_uid() -> String {
    format!("{:032x}", rand::random::<u128>())
}

#[cfg(test)]
mod growth;
#[cfg(test)]
mod tests;
