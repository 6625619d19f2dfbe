//! Noticing that commits have gone missing.
//!
//! SQLite takes a log that is damaged or missing for one that a crash cut short, and opens the data as it was
//! before, with no error. So commits are counted in the database, and again in a file beside it.

use std::io::{Read, Write};

use rusqlite::Connection;

use super::preferences;
use crate::Result;
use crate::host::{Access, Folder};

pub(super) const FILE_NAME: &str = "commits";
const KEY: &str = "device.commits";

pub(super) fn in_database(db: &Connection) -> Result<u64> {
    preferences::get(db, KEY)
}

/// Counts the transaction that is open.
pub(super) fn count(db: &Connection) -> Result<u64> {
    let count = in_database(db)?.saturating_add(1);
    preferences::set(db, KEY, &count)?;
    Ok(count)
}

/// For once the commit is on the disk. The file can then only lag, which is harmless, so it is not synced.
pub(super) fn acknowledge(folder: &dyn Folder, count: u64) {
    let file = folder.open(FILE_NAME, Access::Write);
    // Twice over, so that damage to this file is not taken for damage to the database.
    let _ = file.and_then(|mut file| file.write_all(&count.to_le_bytes().repeat(2)));
}

pub(super) fn acknowledged(folder: &dyn Folder) -> u64 {
    let mut bytes = Vec::new();
    // A file that cannot be read says nothing.
    let _ = folder.open(FILE_NAME, Access::Read).and_then(|mut file| file.read_to_end(&mut bytes));
    match bytes.as_chunks() {
        ([count, again], []) if count == again => u64::from_le_bytes(*count),
        _ => 0,
    }
}
