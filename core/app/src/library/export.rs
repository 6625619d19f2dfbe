//! Games as PGN text.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::StoredGame;
use crate::error::Code;
use crate::games::{Filter, GameId, list};
use crate::{Core, Result};

#[derive(Deserialize, TS)]
#[ts(rename = "LibraryGameId")]
pub(super) struct Which {
    id: GameId,
}

#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LibraryExport")]
pub(super) struct Export {
    pgn: String,
    games: u32,
    /// Card chess, which PGN cannot hold, and any game whose record is damaged.
    left_out: u32,
}

pub(super) fn one(core: &Arc<Core>, Which { id }: Which) -> Result<String> {
    core.store.read(|db| StoredGame::load(db, id))?.into_text()
}

pub(super) fn matching(core: &Arc<Core>, filter: Filter) -> Result<Export> {
    let ids = core.store.read(|db| list::ids(db, &filter))?;
    let mut export = Export::default();
    // One at a time, so that a long export does not hold up a move in a game.
    for id in ids {
        match one(core, Which { id }) {
            Ok(text) => {
                export.pgn += &text;
                export.games += 1;
            }
            Err(error) if matches!(error.kind(), Code::WrongGame | Code::Damaged | Code::NotFound) => {
                export.left_out += 1
            }
            Err(error) => return Err(error),
        }
    }
    Ok(export)
}
