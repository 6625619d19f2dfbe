//! A file that the player is saving. It is written here first, so that it is never held in memory, and the
//! shell then hands it to the system.

mod contents;

use std::io::{BufWriter, Write};
use std::sync::Arc;

use chatur_rules::excerpt;
use parking_lot::Mutex;
use serde::Deserialize;
use ts_rs::TS;

use crate::api::{Api, NoArgs};
use crate::host::{Access, Folder};
use crate::library::Tally;
use crate::lifecycle::Phase;
use crate::store::file_error;
use crate::{Core, Error, Result};
use contents::Contents;

const FOLDER: &str = "outbox";
const LONGEST_NAME: usize = 100;

#[derive(Default)]
pub(crate) struct State {
    /// The one file that is whole and waits to be handed over, as the data folder names it.
    waiting: Mutex<Option<String>>,
}

pub(crate) fn register(api: &mut Api) {
    api.command("outbox.write", write);
    api.command("outbox.path", path);
    api.command("outbox.clear", |core, _: NoArgs| {
        clear(core);
        Ok(())
    });
    api.on_phase(|core, phase| {
        // Not when hidden, as the app is behind the system's file picker.
        if phase == Phase::Closed && core.outbox.waiting.lock().is_some() {
            clear(core);
        }
        Ok(())
    });
}

/// Also removes what a killed app has left.
pub(crate) fn clear(core: &Core) {
    let mut waiting = core.outbox.waiting.lock();
    *waiting = None;
    remove_files(core.folder());
}

fn remove_files(folder: &dyn Folder) {
    for name in folder.list(FOLDER) {
        if let Err(error) = folder.remove(&format!("{FOLDER}/{name}")) {
            tracing::warn!(%error, name, "a temporary file stays until the next start");
        }
    }
}

#[derive(Deserialize, TS)]
#[ts(rename = "OutboxFile")]
struct Request {
    /// The name that the player is offered, such as `chatur-games.pgn`.
    name: String,
    contents: Contents,
}

/// Takes the place of any earlier file. The reply counts the games, if the contents are a list of them.
fn write(core: &Arc<Core>, Request { name, contents }: Request) -> Result<Option<Tally>> {
    if !is_plain_name(&name) {
        return Err(Error::bad_request(format_args!("\"{}\" is not a plain file name", excerpt(&name))));
    }
    let mut waiting = core.outbox.waiting.lock();
    *waiting = None;
    remove_files(core.folder());
    let name = format!("{FOLDER}/{name}");
    let written = fill(core, &name, contents);
    match written {
        Ok(_) => *waiting = Some(name),
        Err(_) => remove_files(core.folder()),
    }
    written
}

fn is_plain_name(name: &str) -> bool {
    name.len() <= LONGEST_NAME
        && name.starts_with(|c: char| c.is_ascii_alphanumeric())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
}

fn fill(core: &Arc<Core>, name: &str, contents: Contents) -> Result<Option<Tally>> {
    core.folder().create_folder(FOLDER).map_err(file_error)?;
    let mut file = BufWriter::new(core.folder().open(name, Access::WriteNew).map_err(file_error)?);
    let tally = contents.write(core, &mut file)?;
    file.flush().map_err(file_error)?;
    Ok(tally)
}

/// The shell asks here, so that the page never names a path to it.
fn path(core: &Arc<Core>, _: NoArgs) -> Result<Option<String>> {
    let waiting = core.outbox.waiting.lock();
    Ok(waiting.as_ref().map(|name| core.folder().path(name).display().to_string()))
}
