//! Some room that is held back. Deleting takes room too, so a full disk would otherwise stay full.
//!
//! It is a file beside the database. A browser does not pass what one open file frees to another, so there it is
//! a row inside the database, whose pages the next commit can have.

use std::io::{self, Read, Seek, SeekFrom};

use rusqlite::Connection;

use crate::host::{Access, Folder};

const FILE_NAME: &str = "reserve";
pub(super) const BYTES: u64 = 1 << 20;
/// For the row, the largest first.
const ROW_BYTES: [u32; 4] = [256 << 10, 128 << 10, 32 << 10, 8 << 10];

/// Fills the reserve, but with no more than half of the room that there is.
pub(super) fn keep(folder: &dyn Folder) {
    let fill = || -> io::Result<()> {
        let mut file = folder.open(FILE_NAME, Access::Write)?;
        let held = file.seek(SeekFrom::End(0))?;
        if held < BYTES {
            // Running out of room is how the room is measured.
            let _ = io::copy(&mut io::repeat(0).take(2 * BYTES - held), &mut file);
            let room = file.seek(SeekFrom::End(0))?;
            file.set_size(held.max(room / 2))?;
        }
        Ok(())
    };
    fill().unwrap_or_else(|error| tracing::warn!(%error, "no room is held in reserve"));
}

pub(super) fn release(folder: &dyn Folder) {
    // If there is none, the write that needed it says that the disk is full.
    let _ = folder.remove(FILE_NAME);
}

/// As [`keep`]. The table holds nothing of the player's, and so is no part of the format.
pub(super) fn keep_inside(db: &Connection) {
    let hold = |bytes: u32| {
        release_inside(db);
        db.execute("INSERT INTO reserve VALUES (zeroblob(?1))", [bytes]).is_ok()
    };
    let fill = || -> rusqlite::Result<()> {
        db.execute_batch("CREATE TABLE IF NOT EXISTS reserve (room BLOB)")?;
        let held: u32 =
            db.query_row("SELECT coalesce(max(length(room)), 0) FROM reserve", [], |row| row.get(0))?;
        if held < ROW_BYTES[0] {
            let affordable = ROW_BYTES.into_iter().find(|&bytes| hold(2 * bytes));
            hold(affordable.unwrap_or(0).max(held));
        }
        Ok(())
    };
    fill().unwrap_or_else(|error| tracing::warn!(%error, "no room is held in reserve"));
}

pub(super) fn release_inside(db: &Connection) {
    // As for the file.
    let _ = db.execute_batch("DELETE FROM reserve");
}
