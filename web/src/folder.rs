//! The data folder, on the files of `workers/files.ts`. A folder exists for as long as a file lies in it.

use std::collections::BTreeSet;
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use chatur_app::host::{Access, File, Folder, Lock};
use js_sys::Error;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Files;

    #[wasm_bindgen(method)]
    fn names(this: &Files) -> Vec<String>;
    #[wasm_bindgen(method)]
    pub(crate) fn find(this: &Files, name: &str) -> Option<StoredFile>;
    #[wasm_bindgen(method, catch)]
    fn create(this: &Files, name: &str) -> Result<StoredFile, Error>;
    #[wasm_bindgen(method, catch)]
    fn rename(this: &Files, from: &str, to: &str) -> Result<(), Error>;
    #[wasm_bindgen(method, catch)]
    fn remove(this: &Files, name: &str) -> Result<(), Error>;

    pub(crate) type StoredFile;

    #[wasm_bindgen(method, catch)]
    pub(crate) fn read(this: &StoredFile, into: &mut [u8], at: f64) -> Result<usize, Error>;
    #[wasm_bindgen(method, catch)]
    pub(crate) fn write(this: &StoredFile, bytes: &[u8], at: f64) -> Result<(), Error>;
    #[wasm_bindgen(method, catch)]
    pub(crate) fn size(this: &StoredFile) -> Result<f64, Error>;
    #[wasm_bindgen(method, catch)]
    pub(crate) fn truncate(this: &StoredFile, bytes: f64) -> Result<(), Error>;
    #[wasm_bindgen(method, catch)]
    pub(crate) fn flush(this: &StoredFile) -> Result<(), Error>;
}

pub(crate) fn io_error(error: Error) -> io::Error {
    let kind = match String::from(error.name()).as_str() {
        "QuotaExceededError" => ErrorKind::QuotaExceeded,
        "NotFoundError" => ErrorKind::NotFound,
        _ => ErrorKind::Other,
    };
    io::Error::new(kind, String::from(error.message()))
}

#[derive(Clone)]
pub(crate) struct PrivateFolder(pub(crate) Files);

impl PrivateFolder {
    pub(crate) fn file(&self, name: &str, access: Access) -> io::Result<StoredFile> {
        match (self.0.find(name), access) {
            (Some(_), Access::WriteNew) => Err(ErrorKind::AlreadyExists.into()),
            (Some(file), _) => Ok(file),
            (None, Access::Read) => Err(ErrorKind::NotFound.into()),
            (None, _) => self.0.create(name).map_err(io_error),
        }
    }
}

impl Folder for PrivateFolder {
    fn path(&self, name: &str) -> PathBuf {
        name.into()
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let prefix = if folder.is_empty() { String::new() } else { format!("{folder}/") };
        let child = |name: &String| Some(name.strip_prefix(&prefix)?.split('/').next()?.to_owned());
        self.0.names().iter().filter_map(child).collect::<BTreeSet<_>>().into_iter().collect()
    }

    fn size(&self, name: &str) -> Option<u64> {
        match self.0.find(name) {
            Some(file) => file.size().ok().map(|bytes| bytes as u64),
            None => (!self.list(name).is_empty()).then_some(0),
        }
    }

    fn open(&self, name: &str, access: Access) -> io::Result<Box<dyn File>> {
        Ok(Box::new(Cursor { file: self.file(name, access)?, at: 0 }))
    }

    fn create_folder(&self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.0.rename(from, to).map_err(io_error)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.remove(name).map_err(io_error)
    }

    /// The browser gives these files to one worker at a time.
    fn lock(&self, _: &str, _: Lock) -> Option<Box<dyn Send>> {
        None
    }

    fn is_locked(&self, _: &str) -> bool {
        false
    }
}

struct Cursor {
    file: StoredFile,
    at: u64,
}

impl Read for Cursor {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = self.file.read(into, self.at as f64).map_err(io_error)?;
        self.at += count as u64;
        Ok(count)
    }
}

impl Write for Cursor {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.file.write(bytes, self.at as f64).map_err(io_error)?;
        self.at += bytes.len() as u64;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Seek for Cursor {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let (from, offset) = match to {
            SeekFrom::Start(at) => (at, 0),
            SeekFrom::Current(offset) => (self.at, offset),
            SeekFrom::End(offset) => (self.file.size().map_err(io_error)? as u64, offset),
        };
        self.at = from.checked_add_signed(offset).ok_or(ErrorKind::InvalidInput)?;
        Ok(self.at)
    }
}

impl File for Cursor {
    fn set_size(&mut self, bytes: u64) -> io::Result<()> {
        self.file.truncate(bytes as f64).map_err(io_error)
    }

    fn sync(&mut self) -> io::Result<()> {
        self.file.flush().map_err(io_error)
    }
}
