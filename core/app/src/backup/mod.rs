//! The player's data as one file: saving it, restoring it, and recovering from a damaged database.
//!
//! `docs/data.md` describes the format.

mod automatic;
mod export;
mod recover;
mod refusal;
mod restore;
mod retention;

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::api::{Api, NoArgs};
use crate::settings::{self, Settings};
use crate::task::Task;
use crate::{Core, Error, Result};
pub(crate) use export::write_backup;
use refusal::Refusal;
use restore::{Origin, Report, Restorer};

/// The format's version. A reader takes this and every earlier one.
const VERSION: i64 = 1;
const HEADER: &str = "chatur-backup";
const END: &str = "end";

#[derive(Default)]
pub(crate) struct State {
    upload: Mutex<Option<(u32, Restorer)>>,
    automatic: Mutex<Option<Task>>,
}

pub(crate) fn register(api: &mut Api) {
    api.command("backup.status", status);
    api.command("backup.export", export::next_part);
    api.command("backup.restore", restore_chunk);
    api.command("backup.restoreAutomatic", automatic::restore);
    api.command("backup.recover", recover::recover);
    api.command("backup.dismissDamage", recover::dismiss);
    api.event::<automatic::Backup>();
    api.on_phase(automatic::follow_phase);
    api.refusals::<Refusal>();
}

/// For when the UI starts. Returns whether the player has yet to answer news of damage.
pub(crate) fn on_start(core: &Arc<Core>) -> Result<bool> {
    core.store.reopen_if_suspect()?;
    automatic::start_if_due(core);
    Ok(recover::offer(core).is_some())
}

#[derive(Serialize, TS)]
#[ts(rename = "BackupStatus")]
struct Status {
    folder: String,
    /// Newest first.
    automatic: Vec<automatic::Backup>,
    damage: Option<recover::Offer>,
    /// Restoring may have changed them.
    settings: Settings,
}

fn status(core: &Arc<Core>, _: NoArgs) -> Result<Status> {
    core.store.reopen_if_suspect()?;
    Ok(Status {
        folder: core.folder().path("").display().to_string(),
        automatic: automatic::list(core.folder()),
        damage: recover::offer(core),
        settings: core.store.read(settings::load)?,
    })
}

#[derive(Deserialize, TS)]
#[ts(rename = "BackupChunk")]
struct Chunk {
    /// Any number that is the same for all of one file's chunks.
    upload: u32,
    base64: String,
    last: bool,
}

/// Restores the next piece of a file, and reports on all of it so far.
fn restore_chunk(core: &Arc<Core>, Chunk { upload, base64, last }: Chunk) -> Result<Report> {
    let bytes = BASE64_STANDARD.decode(base64).map_err(Error::bad_request)?;
    let mut slot = core.backup.upload.lock();
    let under_way = slot.take().filter(|(id, _)| *id == upload);
    let mut restorer = under_way.map_or_else(|| Restorer::new(Origin::Player), |(_, restorer)| restorer);
    restorer.feed(core, &bytes)?;
    if last {
        return restorer.finish(core);
    }
    let report = restorer.report;
    *slot = Some((upload, restorer));
    Ok(report)
}
