//! A file that holds some room on the disk. Deleting takes room too, so a full disk would otherwise stay full.

use std::io::{self, Read, Seek, SeekFrom};

use crate::host::{Access, Folder};

const FILE_NAME: &str = "reserve";
const BYTES: u64 = 1 << 20;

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
