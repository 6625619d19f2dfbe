//! What a saved file can hold.

use std::sync::Arc;

use serde::Deserialize;
use ts_rs::TS;

use crate::games::{Filter, GameId};
use crate::library::{self, Tally};
use crate::{Core, Result, backup, memory};

#[derive(Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[ts(rename = "OutboxContents")]
pub(super) enum Contents {
    Backup,
    Game { id: GameId },
    Games { filter: Filter },
    MemoryHistory,
    Text { text: String },
}

impl Contents {
    pub(super) fn write(
        self,
        core: &Arc<Core>,
        out: &mut dyn FnMut(&str) -> Result<()>,
    ) -> Result<Option<Tally>> {
        match self {
            Contents::Backup => backup::write_backup(core, out)?,
            Contents::Game { id } => out(&library::game_text(core, id)?)?,
            Contents::Games { filter } => return library::write_games(core, &filter, out).map(Some),
            Contents::MemoryHistory => memory::write_history(core, out)?,
            Contents::Text { text } => out(&text)?,
        }
        Ok(None)
    }
}
