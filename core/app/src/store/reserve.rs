//! A file that holds some room on the disk. Deleting takes room too, so a full disk would otherwise stay full.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

const FILE_NAME: &str = "reserve";
const BYTES: u64 = 1 << 20;

/// Fills the reserve, but with no more than half of the room that there is.
pub(super) fn keep(folder: &Path) {
    let fill = || -> io::Result<()> {
        let mut file = File::options().append(true).create(true).open(folder.join(FILE_NAME))?;
        let held = file.metadata()?.len();
        if held < BYTES {
            // Running out of room is how the room is measured.
            let _ = io::copy(&mut io::repeat(0).take(2 * BYTES - held), &mut file);
            let room = file.metadata()?.len();
            File::options().write(true).open(folder.join(FILE_NAME))?.set_len(held.max(room / 2))?;
        }
        Ok(())
    };
    fill().unwrap_or_else(|error| tracing::warn!(%error, "no room is held in reserve"));
}

pub(super) fn release(folder: &Path) {
    // If there is none, the write that needed it says that the disk is full.
    let _ = fs::remove_file(folder.join(FILE_NAME));
}
