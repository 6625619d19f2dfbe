//! A link or a file that another app has opened with Chatur. It waits here until the page takes it, once.

use std::error::Error;
use std::fs::File;
use std::io::Read;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::Serialize;
use tauri::ipc::Response;
use tauri::{AppHandle, Emitter, Manager, Url};

use crate::off_main_thread;

/// Tells the page to call [`take_opened`].
const EVENT: &str = "opened";
const LINK_SCHEME: &str = "chatur";
/// How this system names another app's file.
const FILE_SCHEME: &str = if cfg!(target_os = "android") { "content" } else { "file" };
const CHUNK_BYTES: u64 = 1 << 20;

#[derive(Default)]
pub(crate) struct Inbox {
    /// Only the latest, as each would lead to a screen of its own.
    waiting: Mutex<Option<Url>>,
    reading: Mutex<Option<File>>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Opened {
    Link {
        link: String,
    },
    /// Its bytes come from [`read_opened`].
    File,
}

fn lock<T>(slot: &Mutex<T>) -> MutexGuard<'_, T> {
    slot.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn receive(shell: &AppHandle, urls: impl IntoIterator<Item = Url>) {
    let Some(url) = urls.into_iter().find(|url| [LINK_SCHEME, FILE_SCHEME].contains(&url.scheme())) else {
        return;
    };
    *lock(&shell.state::<Inbox>().waiting) = Some(url);
    // A page that is not listening yet asks as it starts.
    let _ = shell.emit(EVENT, ());
}

/// A desktop names the file on the command line.
#[cfg(desktop)]
pub(crate) fn receive_arguments(shell: &AppHandle) {
    let files = std::env::args_os().skip(1).filter(|word| !word.as_encoded_bytes().starts_with(b"-"));
    receive(shell, files.filter_map(|file| Url::from_file_path(std::path::absolute(file).ok()?).ok()));
}

#[tauri::command]
pub(crate) async fn take_opened(shell: AppHandle) -> Result<Option<Opened>, String> {
    off_main_thread(move || {
        let inbox = shell.state::<Inbox>();
        let Some(url) = lock(&inbox.waiting).take() else { return Ok(None) };
        if url.scheme() == LINK_SCHEME {
            return Ok(Some(Opened::Link { link: url.into() }));
        }
        let file = open(&shell, &url)?;
        *lock(&inbox.reading) = Some(file);
        Ok(Some(Opened::File))
    })
    .await
}

/// The next bytes of the file that was taken last, and none at its end.
#[tauri::command]
pub(crate) async fn read_opened(shell: AppHandle) -> Result<Response, String> {
    off_main_thread(move || {
        let inbox = shell.state::<Inbox>();
        let (mut reading, mut chunk) = (lock(&inbox.reading), Vec::new());
        if let Some(file) = reading.take()
            && (&file).take(CHUNK_BYTES).read_to_end(&mut chunk)? > 0
        {
            *reading = Some(file);
        }
        Ok(Response::new(chunk))
    })
    .await
}

/// Only Kotlin can read another app's file, so it makes a copy.
#[cfg(target_os = "android")]
fn open(shell: &AppHandle, url: &Url) -> Result<File, Box<dyn Error>> {
    let copy = shell.path().app_cache_dir()?.join("opened");
    let copied = tauri_plugin_phone::copy_opened(shell, url, &copy);
    let file = File::open(&copy);
    // An open file stays readable without its name, and then not even a kill leaves it behind.
    let _ = std::fs::remove_file(&copy);
    copied?;
    Ok(file?)
}

#[cfg(not(target_os = "android"))]
fn open(_: &AppHandle, url: &Url) -> Result<File, Box<dyn Error>> {
    let path = url.to_file_path().map_err(|()| format!("{url} is not on this device"))?;
    let file = File::open(&path)?;
    // iOS puts a copy in the app's inbox, and leaves its removal to the app.
    if cfg!(target_os = "ios") && path.parent().is_some_and(|folder| folder.ends_with("Inbox")) {
        let _ = std::fs::remove_file(&path);
    }
    Ok(file)
}
