//! What every mode shares: the table of games, and the record and view of a chess or Makruk game.

mod positions;
mod record;
mod table;
mod view;

use std::sync::Arc;

pub(crate) use record::{Record, TimeControl, Timeline};
pub(crate) use table::{GameId, GameKind, GameResult, Header, Mode, Summary, insert, load, update};
pub(crate) use view::{ClockView, GameView, MoveText};

use crate::api::{Api, NoArgs};
use crate::{Core, Result};

/// Home lists this many. The library has the rest.
const MOST_IN_PROGRESS: u32 = 20;

pub(crate) fn register(api: &mut Api) {
    api.command("games.inProgress", in_progress);
    api.command("games.checkPosition", positions::check);
    api.command("games.try", positions::try_moves);
    api.command("games.readMove", positions::read_move);
}

fn in_progress(core: &Arc<Core>, _: NoArgs) -> Result<Vec<Summary>> {
    core.store.read(|db| {
        let mut select = db.prepare_cached(&format!(
            "SELECT {} FROM games INDEXED BY games_in_progress
             WHERE result IS NULL AND deleted_at IS NULL AND mode != 'practice' ORDER BY updated_at DESC LIMIT ?1",
            Summary::COLUMNS
        ))?;
        Ok(select.query_map([MOST_IN_PROGRESS], Summary::from_row)?.collect::<Result<_, _>>()?)
    })
}
