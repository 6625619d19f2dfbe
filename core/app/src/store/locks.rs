//! Locks between processes on one folder. SQLite keeps their writes apart; these cover what it does not.
//!
//! Where a lock cannot be had at all, as in a read-only folder, the app goes on without it.

use std::fs::{File, TryLockError};
use std::path::Path;

const OPENING: &str = "opening.lock";
const IN_USE: &str = "in-use.lock";

/// Held until it is dropped or its process ends.
pub(super) struct Lock {
    _file: Option<File>,
}

/// Waits until no other process is checking, creating or upgrading the database.
pub(super) fn for_opening(folder: &Path) -> Lock {
    Lock { _file: open(folder, OPENING).filter(|file| file.lock().is_ok()) }
}

/// Shared by all who have the database open, so that it is never moved from under them.
pub(super) fn for_use(folder: &Path) -> Lock {
    // iOS ends an app that is suspended while it holds a lock, and runs no second copy of one.
    Lock { _file: open(folder, IN_USE).filter(|file| !cfg!(target_os = "ios") && file.lock_shared().is_ok()) }
}

/// The answer holds for as long as the caller has the lock for opening.
pub(super) fn is_in_use(folder: &Path) -> bool {
    open(folder, IN_USE).is_some_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
}

fn open(folder: &Path, name: &str) -> Option<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(folder.join(name)).ok()
}
