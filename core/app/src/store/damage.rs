//! Telling whether the database is damaged or has lost something, and moving it out of the way whole.

use std::cmp::Reverse;
use std::io::ErrorKind;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};

use super::{BACKUPS_FOLDER, BUSY_TIMEOUT, FILE_NAME, commits, file_error, migrations};
use crate::Result;
use crate::host::{Access, Folder};

/// A larger file is checked only once a fault has shown, so that starting stays quick.
const ALWAYS_CHECKED_BYTES: u64 = 16 << 20;
const WAL_NAME: &str = "chatur.sqlite-wal";
const SHARED_MEMORY_NAME: &str = "chatur.sqlite-shm";
/// An empty file that asks for a full check.
const SUSPECT: &str = "suspect";
/// An empty file beside a damaged database, until the player has chosen what to do about it.
const UNANSWERED: &str = "unanswered";
const SET_ASIDE_PREFIX: &str = "damaged-";

/// A damaged database in its own folder.
pub(crate) struct SetAside {
    pub(crate) name: String,
    pub(crate) at: i64,
}

pub(super) fn suspect(folder: &dyn Folder) {
    // Without the mark, the fault shows again and this is tried again.
    let _ = folder.open(SUSPECT, Access::Write);
}

pub(super) fn is_suspect(folder: &dyn Folder) -> bool {
    folder.size(SUSPECT).is_some()
}

pub(super) fn clear_suspicion(folder: &dyn Folder) {
    // A mark that stays costs only another check.
    let _ = folder.remove(SUSPECT);
}

/// Refuses a newer version's file. It changes neither that nor a damaged one.
pub(super) fn is_damaged(folder: &dyn Folder) -> Result<bool> {
    // Read first, as another process may commit meanwhile.
    let acknowledged = commits::acknowledged(folder);
    // SQLite would take a file that is gone or empty for a new database.
    let once_held_data = acknowledged > 0 || folder.size(BACKUPS_FOLDER).is_some();
    let is_loss_news =
        once_held_data && !set_aside_in(folder).iter().any(|aside| aside.is_unanswered(folder));
    let check = match folder.size(FILE_NAME) {
        None | Some(0) => return Ok(is_loss_news || folder.size(WAL_NAME) > Some(0)),
        Some(_) if is_suspect(folder) => Some("PRAGMA integrity_check(1)"),
        Some(bytes) => (bytes <= ALWAYS_CHECKED_BYTES).then_some("PRAGMA quick_check(1)"),
    };
    let has_log = folder.size(WAL_NAME) > Some(0);
    let db = Connection::open(folder.path(FILE_NAME))?;
    // Closing would otherwise write the log into the file.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
    db.busy_timeout(BUSY_TIMEOUT)?;
    let soundness = match migrations::version(&db) {
        Ok(version) => migrations::refuse_newer(version).map(|()| is_sound(&db, version, check))?,
        Err(error) => Err(error),
    };
    match soundness {
        Ok(true) if migrations::version(&db)? == 0 => Ok(is_loss_news),
        Ok(true) => match commits::in_database(&db) {
            Err(error) if !error.is_passing() => Ok(true),
            count => Ok(count? < acknowledged),
        },
        Err(error) if !shows_damage(&error) => Err(error.into()),
        _ => Ok(true),
    }
}

fn is_sound(db: &Connection, version: usize, check: Option<&str>) -> rusqlite::Result<bool> {
    let has_tables =
        db.query_row("SELECT count(*) > 0 FROM sqlite_schema", [], |row| row.get::<_, bool>(0))?;
    let passes = |check| db.query_row(check, [], |row| Ok(row.get_ref(0)?.as_bytes()? == b"ok"));
    Ok(has_tables == (version > 0) && check.map_or(Ok(true), passes)?)
}

/// As opposed to trouble with the disk or with another process, after which the file may be fine.
fn shows_damage(error: &rusqlite::Error) -> bool {
    use ErrorCode::{DatabaseCorrupt, NotADatabase, Unknown};
    matches!(error.sqlite_error_code(), Some(DatabaseCorrupt | NotADatabase | Unknown) | None)
}

pub(super) fn set_aside(folder: &dyn Folder, now: i64) -> Result<()> {
    let latest = set_aside_in(folder).first().map_or(0, |earlier| earlier.at.saturating_add(1));
    let at = now.max(latest);
    let aside = SetAside { name: format!("{SET_ASIDE_PREFIX}{at}"), at };
    folder.create_folder(&aside.name).map_err(file_error)?;
    folder.open(&aside.file(UNANSWERED), Access::Write).map_err(file_error)?;
    // The database goes last. If this is cut short, a new one must not find the old log and delete it.
    for name in [commits::FILE_NAME, WAL_NAME, SHARED_MEMORY_NAME, FILE_NAME] {
        match folder.rename(name, &aside.file(name)) {
            Err(error) if error.kind() != ErrorKind::NotFound => return Err(file_error(error)),
            _ => {}
        }
    }
    Ok(())
}

/// Newest first.
pub(crate) fn set_aside_in(folder: &dyn Folder) -> Vec<SetAside> {
    let read = |name: String| Some(SetAside { at: name.strip_prefix(SET_ASIDE_PREFIX)?.parse().ok()?, name });
    let mut found: Vec<_> = folder.list("").into_iter().filter_map(read).collect();
    found.sort_unstable_by_key(|aside| Reverse(aside.at));
    found
}

impl SetAside {
    fn file(&self, name: &str) -> String {
        format!("{}/{name}", self.name)
    }

    pub(crate) fn is_unanswered(&self, folder: &dyn Folder) -> bool {
        folder.size(&self.file(UNANSWERED)).is_some()
    }

    pub(crate) fn mark_answered(&self, folder: &dyn Folder) -> Result<()> {
        folder.remove(&self.file(UNANSWERED)).map_err(file_error)
    }

    /// For reading whatever can still be read.
    pub(crate) fn open(&self, folder: &dyn Folder) -> Option<Connection> {
        let name = self.file(FILE_NAME);
        // SQLite deletes the log of an empty database.
        folder.size(&name).filter(|&bytes| bytes > 0)?;
        let db = Connection::open_with_flags(folder.path(&name), OpenFlags::SQLITE_OPEN_READ_ONLY).ok()?;
        // This has SQLite put up with a file that is cut short, and with a damaged list of tables.
        db.set_db_config(DbConfig::SQLITE_DBCONFIG_WRITABLE_SCHEMA, true).ok()?;
        db.query_row("SELECT 1 FROM sqlite_schema", [], |_| Ok(())).ok()?;
        Some(db)
    }
}
