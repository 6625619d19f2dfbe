//! The player's SQLite file. Each feature keeps its own tables and queries.

mod columns;
mod commits;
mod damage;
mod entry;
mod migrations;
pub(crate) mod preferences;
mod reserve;
mod search;
pub(crate) mod section;

use std::io;
use std::ops::Deref;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use rusqlite::config::DbConfig;
use rusqlite::{Connection, Transaction, TransactionBehavior};

pub(crate) use columns::{Json, Name};
pub(crate) use damage::{SetAside, set_aside_in};
pub(crate) use entry::Entry;

use crate::error::{Code, Refusal};
use crate::host::{Folder, Host, Lock, Time};
use crate::{Error, Result};

const FILE_NAME: &str = "chatur.sqlite";
pub(crate) const BACKUPS_FOLDER: &str = "backups";
/// How long to wait for another process that is writing to the same file.
const BUSY_TIMEOUT: Duration = Duration::from_secs(5);
/// The log is written into the database at this size, so that the reserve always has room for that.
const LOG_PAGES: u32 = 200;

/// SQLite keeps two processes' writes apart. This lock keeps them from checking, creating or upgrading together.
const OPENING_LOCK: &str = "opening.lock";
/// Shared by all who have the database open, so that it is never moved from under them.
const IN_USE_LOCK: &str = "in-use.lock";

pub(crate) struct Store {
    host: Arc<dyn Host>,
    /// `None` after a reopening has failed. The next use tries again.
    database: Mutex<Option<Db>>,
}

/// The open database, with the time by which its rows are dated.
pub(crate) struct Db {
    connection: Connection,
    host: Arc<dyn Host>,
    /// False in a browser, where SQLite has a rollback journal instead.
    has_log: bool,
    /// False while an upgrade waits for room, or for leave to write.
    is_current: bool,
    /// Where a lock cannot be had at all, as in a read-only folder, the app goes on without it.
    _in_use: Option<Box<dyn Send>>,
}

impl Deref for Db {
    type Target = Connection;

    fn deref(&self) -> &Connection {
        &self.connection
    }
}

impl Db {
    pub(crate) fn time(&self) -> &dyn Time {
        self.host.time()
    }

    fn open(host: &Arc<dyn Host>) -> Result<Db> {
        let folder = host.folder();
        let opened = match Db::check_and_open(host) {
            Err(error) if error.kind() == Code::DiskFull => {
                reserve::release(folder);
                Db::check_and_open(host)
            }
            // A large file is checked only once it is suspect, and an upgrade may be the first to meet its damage.
            Err(error) if error.kind() == Code::Damaged => {
                damage::suspect(folder);
                Db::check_and_open(host)
            }
            opened => opened,
        };
        match &opened {
            Ok(db) => db.keep_reserve(),
            Err(_) => reserve::keep(folder),
        }
        opened
    }

    fn keep_reserve(&self) {
        if self.has_log { reserve::keep(self.host.folder()) } else { reserve::keep_inside(self) }
    }

    fn release_reserve(&self) {
        if self.has_log { reserve::release(self.host.folder()) } else { reserve::release_inside(self) }
    }

    /// A damaged file is set aside first, and an empty one takes its place.
    fn check_and_open(host: &Arc<dyn Host>) -> Result<Db> {
        let folder = host.folder();
        let _opening = folder.lock(OPENING_LOCK, Lock::Exclusive);
        if damage::is_damaged(folder)? {
            if folder.is_locked(IN_USE_LOCK) {
                return Err(Refusal::DamagedDataInUse.into());
            }
            damage::set_aside(folder, host.time().now_ms())?;
        }
        damage::clear_suspicion(folder);
        let mut connection = Connection::open(folder.path(FILE_NAME))?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        let mode: String =
            connection.pragma_update_and_check(None, "journal_mode", "WAL", |row| row.get(0))?;
        let has_log = mode == "wal";
        if !has_log {
            // The journal keeps its room between commits, so it needs none on a full disk.
            connection.pragma_update(None, "journal_mode", "PERSIST")?;
            connection.pragma_update(None, "journal_size_limit", reserve::BYTES as i64)?;
        }
        // With FULL, a commit that has returned survives a power cut as well as a kill.
        connection.execute_batch("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")?;
        connection.pragma_update(None, "wal_autocheckpoint", LOG_PAGES)?;
        let is_current = migrations::upgrade(&mut connection)?;
        search::register(&connection)?;
        // Otherwise SQLite compiles some statements again for each new value, which triples a restore.
        connection.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)?;
        connection.set_prepared_statement_cache_capacity(64);
        Ok(Db {
            connection,
            host: Arc::clone(host),
            has_log,
            is_current,
            _in_use: folder.lock(IN_USE_LOCK, Lock::Shared),
        })
    }
}

impl Store {
    pub(crate) fn open(host: Arc<dyn Host>) -> Result<Store> {
        let folder = host.folder();
        folder.create_folder("").map_err(|error| Refusal::FolderNotCreated {
            folder: folder.path("").display().to_string(),
            cause: error.into(),
        })?;
        Ok(Store { database: Mutex::new(Some(Db::open(&host)?)), host })
    }

    fn folder(&self) -> &dyn Folder {
        self.host.folder()
    }

    /// Every other command waits while `query` runs, so it must not search or touch the network.
    pub(crate) fn read<T>(&self, query: impl FnOnce(&Db) -> Result<T>) -> Result<T> {
        let mut slot = self.database.lock();
        let db = match &mut *slot {
            Some(db) => db,
            closed => closed.insert(Db::open(&self.host)?),
        };
        let outcome = query(db);
        if outcome.as_ref().is_err_and(|error| error.kind() == Code::Damaged) {
            damage::suspect(self.folder());
        }
        outcome
    }

    /// Runs `change` as one transaction, which is on the disk when this returns. An error undoes all of it.
    pub(crate) fn write<T>(&self, change: impl FnOnce(&Db) -> Result<T>) -> Result<T> {
        let outcome = self.transact(change);
        // The table may be one that an upgrade is still to add. Opening afresh tries that again.
        let is_refused = outcome.as_ref().is_err_and(|error| error.kind() == Code::Storage);
        drop(self.database.lock().take_if(|db| is_refused && !db.is_current));
        outcome
    }

    fn transact<T>(&self, change: impl FnOnce(&Db) -> Result<T>) -> Result<T> {
        self.read(|db| {
            let transaction = Transaction::new_unchecked(db, TransactionBehavior::Immediate)?;
            let before = db.total_changes();
            let value = change(db)?;
            let count = if db.total_changes() > before { Some(commits::count(db)?) } else { None };
            transaction.commit()?;
            if let Some(count) = count {
                commits::acknowledge(self.folder(), count);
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
        self.read(|db| {
            db.release_reserve();
            Ok(())
        })?;
        self.checkpoint();
        // From here on the log never holds more than one commit, and needs no more room than that.
        let shortened = self.read(|db| Ok(db.pragma_update(None, "wal_autocheckpoint", 1)?));
        let outcome = shortened.and_then(|()| work());
        if let Some(db) = &*self.database.lock() {
            db.keep_reserve();
        }
        outcome
    }

    /// Checks the whole file if a command has met damage in it.
    pub(crate) fn reopen_if_suspect(&self) -> Result<()> {
        let mut database = self.database.lock();
        if damage::is_suspect(self.folder()) {
            if let Some(old) = database.take() {
                // Closing would otherwise write the log into a file that may be damaged.
                old.connection.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
            }
            *database = Some(Db::open(&self.host)?);
        }
        Ok(())
    }
}

/// For the files beside the database, in the same words as for the database itself.
pub(crate) fn file_error(error: io::Error) -> Error {
    use io::ErrorKind::{PermissionDenied, QuotaExceeded, ReadOnlyFilesystem, StorageFull};
    match error.kind() {
        StorageFull | QuotaExceeded => Refusal::DiskFull.into(),
        PermissionDenied | ReadOnlyFilesystem => Refusal::FolderReadOnly.into(),
        _ => Refusal::StorageFailed { cause: error.into() }.into(),
    }
}

/// An id that no other device will give, by which a restored row is known again.
pub(crate) fn new_uid() -> String {
    format!("{:032x}", rand::random::<u128>())
}

#[cfg(test)]
mod growth;
#[cfg(test)]
mod tests;
