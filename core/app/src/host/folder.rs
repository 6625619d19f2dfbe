//! The data folder. A name is a path within it, with `/` between its parts.

use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;

pub trait Folder: Send + Sync {
    /// As SQLite opens it, and as the player is shown it. The empty name is the folder itself.
    fn path(&self, name: &str) -> PathBuf;

    /// The names in a folder, or none if it cannot be read.
    fn list(&self, folder: &str) -> Vec<String>;

    /// `None` if there is no such file or folder.
    fn size(&self, name: &str) -> Option<u64>;

    fn open(&self, name: &str, access: Access) -> io::Result<Box<dyn File>>;

    /// With any that it lies in. It is no error if it is there.
    fn create_folder(&self, name: &str) -> io::Result<()>;

    fn rename(&self, from: &str, to: &str) -> io::Result<()>;

    fn remove(&self, name: &str) -> io::Result<()>;

    /// Waits for a lock between processes, which lasts until the result is dropped. `None` where there are none.
    fn lock(&self, name: &str, lock: Lock) -> Option<Box<dyn Send>>;

    fn is_locked(&self, name: &str) -> bool;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Access {
    Read,
    /// Creates the file if need be, and keeps what it holds.
    Write,
    /// Fails if the file exists.
    WriteNew,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Lock {
    Exclusive,
    /// For as long as the app runs.
    Shared,
}

pub trait File: Read + Write + Seek + Send {
    fn set_size(&mut self, bytes: u64) -> io::Result<()>;

    /// Returns once all that was written would survive a power cut.
    fn sync(&mut self) -> io::Result<()>;
}
