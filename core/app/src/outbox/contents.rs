//! What a saved file can hold.

use std::io::Write;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::Deserialize;
use ts_rs::TS;

use crate::games::{Filter, GameId};
use crate::library::{self, Tally};
use crate::store::file_error;
use crate::{Core, Error, Result, backup, memory};

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[ts(rename = "OutboxContents")]
pub(super) enum Contents {
    Backup,
    Game { id: GameId },
    Games { filter: Filter },
    MemoryHistory,
    Picture { base64: String },
    Text { text: String },
}

impl Contents {
    pub(super) fn write(self, core: &Arc<Core>, file: &mut dyn Write) -> Result<Option<Tally>> {
        let mut put = |bytes: &[u8]| file.write_all(bytes).map_err(file_error);
        let out = &mut |text: &str| put(text.as_bytes());
        match self {
            Contents::Backup => backup::write_backup(core, out)?,
            Contents::Game { id } => out(&library::game_text(core, id)?)?,
            Contents::Games { filter } => return library::write_games(core, &filter, out).map(Some),
            Contents::MemoryHistory => memory::write_history(core, out)?,
            Contents::Picture { base64 } => {
                put(&BASE64_STANDARD.decode(base64).map_err(Error::bad_request)?)?
            }
            Contents::Text { text } => out(&text)?,
        }
        Ok(None)
    }
}
