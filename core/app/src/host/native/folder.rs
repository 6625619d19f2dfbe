//! A folder on the disk.

use std::fs::{self, TryLockError};
use std::io;
use std::path::PathBuf;

use super::process_locks;
use crate::host::{Access, File, Folder, Lock};

/// Before 1.98, Rust cannot lock a file on Android. There the app and its widget share one process.
const LOCKS_FILES: bool = !cfg!(target_os = "android");

pub(super) struct Disk(pub(super) PathBuf);

impl Disk {
    fn file(&self, name: &str, access: Access) -> io::Result<fs::File> {
        let mut options = fs::File::options();
        match access {
            Access::Read => options.read(true),
            Access::Write => options.read(true).write(true).create(true).truncate(false),
            Access::WriteNew => options.write(true).create_new(true),
        };
        options.open(self.path(name))
    }

    /// The same however the folder was named, as Android has several links to an app's folder.
    fn real_path(&self, name: &str) -> PathBuf {
        fs::canonicalize(&self.0).map_or_else(|_| self.path(name), |folder| folder.join(name))
    }
}

impl Folder for Disk {
    fn path(&self, name: &str) -> PathBuf {
        // Joining the empty name would add a separator.
        if name.is_empty() { self.0.clone() } else { self.0.join(name) }
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).into_iter().flatten().flatten();
        entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
    }

    fn size(&self, name: &str) -> Option<u64> {
        fs::metadata(self.path(name)).ok().map(|file| file.len())
    }

    fn open(&self, name: &str, access: Access) -> io::Result<Box<dyn File>> {
        Ok(Box::new(self.file(name, access)?))
    }

    fn create_folder(&self, name: &str) -> io::Result<()> {
        fs::create_dir_all(self.path(name))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        fs::rename(self.path(from), self.path(to))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.path(name))
    }

    fn lock(&self, name: &str, lock: Lock) -> Option<Box<dyn Send>> {
        if !LOCKS_FILES {
            return Some(Box::new(process_locks::lock(self.real_path(name), lock)));
        }
        let file = self.file(name, Access::Write).ok()?;
        match lock {
            Lock::Exclusive => file.lock().ok()?,
            // iOS ends an app that is suspended while it holds a lock, and runs no second copy of one.
            Lock::Shared if cfg!(target_os = "ios") => return None,
            Lock::Shared => file.lock_shared().ok()?,
        }
        Some(Box::new(file))
    }

    fn is_locked(&self, name: &str) -> bool {
        if !LOCKS_FILES {
            return process_locks::is_locked(&self.real_path(name));
        }
        self.file(name, Access::Write)
            .is_ok_and(|file| matches!(file.try_lock(), Err(TryLockError::WouldBlock)))
    }
}

impl File for fs::File {
    fn set_size(&mut self, bytes: u64) -> io::Result<()> {
        self.set_len(bytes)
    }

    fn sync(&mut self) -> io::Result<()> {
        self.sync_all()
    }
}
