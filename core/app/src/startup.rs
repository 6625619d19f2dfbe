//! What the UI needs before its first screen.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::api::{Api, NoArgs};
use crate::settings::{self, Settings};
use crate::store::preferences;
use crate::{Core, Error, Result, backup, flipped, lifecycle, outbox, review};

const RESUME_KEY: &str = "resume";
const MAX_PATH_BYTES: usize = 500;

pub(crate) fn register(api: &mut Api) {
    api.command("app.start", start);
    api.command("app.setResume", set_resume);
}

#[derive(Serialize, TS)]
struct Startup {
    version: &'static str,
    settings: Settings,
    /// The screen of the game that was open when the app last ended.
    resume: Option<String>,
    /// A damaged database was set aside, and the player has yet to say what to do about it.
    damaged: bool,
    /// The boards that `app.setFlipped` has turned.
    flipped: Vec<String>,
}

fn start(core: &Arc<Core>, _: NoArgs) -> Result<Startup> {
    outbox::clear(core);
    let damaged = backup::on_start(core)?;
    lifecycle::set_visible(core, true)?;
    review::resume_all(core)?;
    core.store.read(|db| {
        let (resume, flipped) = (preferences::get(db, RESUME_KEY)?, flipped::boards(db)?);
        Ok(Startup {
            version: env!("CARGO_PKG_VERSION"),
            settings: settings::load(db)?,
            resume,
            damaged,
            flipped,
        })
    })
}

#[derive(Deserialize, TS)]
struct Resume {
    path: Option<String>,
}

fn set_resume(core: &Arc<Core>, Resume { path }: Resume) -> Result<()> {
    if path.as_ref().is_some_and(|path| path.len() > MAX_PATH_BYTES) {
        return Err(Error::bad_request("the path is too long"));
    }
    core.store.write(|db| preferences::set(db, RESUME_KEY, &path))
}
