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

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LibraryExport")]
pub(super) struct Export {
    pgn: String,
    games: u32,
    /// Card chess, which PGN cannot hold, and any game whose record is damaged.
    left_out: u32,
}

#[derive(Default, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "LibraryTally")]
pub(crate) struct Tally {
    games: u32,
    /// As in `LibraryExport`.
    left_out: u32,
}

pub(super) fn one(core: &Arc<Core>, Which { id }: Which) -> Result<String> {
    game_text(core, id)
}

pub(super) fn matching(core: &Arc<Core>, filter: Filter) -> Result<Export> {
    let mut pgn = String::new();
    let Tally { games, left_out } = write_games(core, &filter, &mut |text| {
        pgn += text;
        Ok(())
    })?;
    Ok(Export { pgn, games, left_out })
}

pub(crate) fn game_text(core: &Core, id: GameId) -> Result<String> {
    core.store.read(|db| StoredGame::load(db, id))?.into_text()
}

/// Gives `out` each game that matches.
pub(crate) fn write_games(
    core: &Core,
    filter: &Filter,
    out: &mut dyn FnMut(&str) -> Result<()>,
) -> Result<Tally> {
    let ids = core.store.read(|db| list::ids(db, filter))?;
    let mut tally = Tally::default();
    // One at a time, so that a long export does not hold up a move in a game.
    for id in ids {
        match game_text(core, id) {
            Ok(text) => {
                out(&text)?;
                tally.games += 1;
            }
            Err(error) if matches!(error.kind(), Code::WrongGame | Code::Damaged | Code::NotFound) => {
                tally.left_out += 1
            }
            Err(error) => return Err(error),
        }
    }
    Ok(tally)
}
