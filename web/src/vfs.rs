//! SQLite's file system, on the data folder.
//!
//! The ready-made ones hold nothing but databases, and cannot rename. The core keeps its backups beside the
//! database, and sets a damaged one aside.
//!
//! There is no shared memory, so SQLite uses a rollback journal and no write-ahead log. That suits a quota: a log
//! would take commits for which the database has no room, and then have none left for the deletion that makes some.

use std::io::{self, ErrorKind};

use chatur_app::host::{Access, Folder};
use sqlite_wasm_rs::WasmOsCallback;
use sqlite_wasm_rs::vfs::{
    AccessMode, DeviceCharacteristics, FileKind, LockLevel, OpenOptions, OpenRequest, OpenedFile,
    SQLiteIoMethods, SQLiteVfs, SyncOptions, VfsError, VfsErrorCode, VfsFile, VfsResult, VfsStore,
    register_vfs,
};

use crate::folder::{PrivateFolder, StoredFile, io_error};

/// The journal holds this much room ahead. The store's reserve is in the database, and cannot serve it.
const JOURNAL_BYTES: f64 = (1 << 19) as f64;

struct Vfs;

#[allow(unsafe_code, reason = "SQLite keeps raw pointers to a file system")]
pub(crate) fn register(folder: PrivateFolder) {
    let is_default = true;
    // SAFETY: every callback is the library's own, the registration is never freed, and a worker has one thread.
    let registration = unsafe { register_vfs::<Vfs, Vfs>("chatur", folder, is_default) };
    // Going on would keep the player's data in memory.
    registration.expect("SQLite refused its file system").into_raw();
}

impl SQLiteVfs<Vfs> for Vfs {
    type Os = WasmOsCallback;

    fn os(_: &PrivateFolder) -> &WasmOsCallback {
        &WasmOsCallback
    }
}

impl SQLiteIoMethods for Vfs {
    type Store = Vfs;
}

impl VfsStore for Vfs {
    type File = StoredFile;
    type AppData = PrivateFolder;

    fn open_file(folder: &PrivateFolder, request: OpenRequest<'_>) -> VfsResult<OpenedFile<StoredFile>> {
        // SQLite's temporary tables stay in memory, so every file has a name.
        let name = request.filename.map(|name| name.path()).ok_or(ErrorKind::Unsupported.into());
        let access = if request.options.create() { Access::Write } else { Access::Read };
        let file = name.and_then(|name| folder.file(name, access));
        let file = file.map_err(|error| failed(VfsErrorCode::CantOpen, &error))?;
        let is_journal = request.options.create() && request.options.kind() == Some(FileKind::MainJournal);
        if is_journal && file.size().is_ok_and(|bytes| bytes < JOURNAL_BYTES) {
            // A commit that fits without it goes ahead.
            let _ = file.truncate(JOURNAL_BYTES);
        }
        Ok(OpenedFile { file, access: request.options.access() })
    }

    fn close_file(_: &PrivateFolder, _: Option<&str>, _: StoredFile, _: OpenOptions) -> VfsResult<()> {
        Ok(())
    }

    fn access(folder: &PrivateFolder, name: &str, _: AccessMode) -> VfsResult<bool> {
        Ok(folder.0.find(name).is_some())
    }

    fn full_pathname(_: &PrivateFolder, name: &str) -> VfsResult<String> {
        Ok(name.to_owned())
    }

    fn delete_file(folder: &PrivateFolder, name: &str, _: bool) -> VfsResult<()> {
        match folder.remove(name) {
            Err(error) if error.kind() != ErrorKind::NotFound => Err(failed(VfsErrorCode::IoDelete, &error)),
            _ => Ok(()),
        }
    }
}

impl VfsFile for StoredFile {
    fn read(&mut self, into: &mut [u8], at: u64) -> VfsResult<usize> {
        StoredFile::read(self, into, at as f64).map_err(thrown(VfsErrorCode::IoRead))
    }

    fn write(&mut self, bytes: &[u8], at: u64) -> VfsResult<()> {
        StoredFile::write(self, bytes, at as f64).map_err(thrown(VfsErrorCode::IoWrite))
    }

    fn truncate(&mut self, bytes: u64) -> VfsResult<()> {
        StoredFile::truncate(self, bytes as f64).map_err(thrown(VfsErrorCode::IoTruncate))
    }

    fn sync(&mut self, _: SyncOptions) -> VfsResult<()> {
        self.flush().map_err(thrown(VfsErrorCode::IoSync))
    }

    fn size(&self) -> VfsResult<u64> {
        Ok(StoredFile::size(self).map_err(thrown(VfsErrorCode::IoStat))? as u64)
    }

    /// What SQLite assumes of the same disks when it runs natively.
    fn device_characteristics(&self) -> DeviceCharacteristics {
        DeviceCharacteristics::POWERSAFE_OVERWRITE
    }

    // The core has one connection to a database at a time, and no other worker can open the files.
    fn lock(&mut self, _: LockLevel) -> VfsResult<()> {
        Ok(())
    }

    fn unlock(&mut self, _: LockLevel) -> VfsResult<()> {
        Ok(())
    }

    fn check_reserved_lock(&self) -> VfsResult<bool> {
        Ok(false)
    }
}

fn failed(usual: VfsErrorCode, error: &io::Error) -> VfsError {
    let code = if error.kind() == ErrorKind::QuotaExceeded { VfsErrorCode::Full } else { usual };
    VfsError::new(code, error.to_string().into())
}

fn thrown(usual: VfsErrorCode) -> impl Fn(js_sys::Error) -> VfsError {
    move |error| failed(usual, &io_error(error))
}
