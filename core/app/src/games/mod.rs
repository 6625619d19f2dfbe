//! What every mode shares: the table of games, and the record and view of a chess or Makruk game.

mod drafts;
mod positions;
mod record;
mod table;
mod view;

use std::sync::Arc;

use serde::Deserialize;
use ts_rs::TS;

pub(crate) use record::{Record, TimeControl, Timeline};
pub(crate) use table::{
    GameId, GameKind, GameResult, Header, Mode, Summary, insert, load, load_where, update,
};
pub(crate) use view::{ClockView, GameView, MoveText};

use crate::api::{Api, NoArgs};
use crate::{Core, Result};

/// Unless all are asked for.
const MOST_IN_PROGRESS: i64 = 20;
const IN_PROGRESS: &str =
    "games INDEXED BY games_in_progress WHERE result IS NULL AND deleted_at IS NULL AND mode != 'practice'";

pub(crate) fn register(api: &mut Api) {
    api.command("games.inProgress", in_progress);
    api.command("games.checkPosition", positions::check);
    api.command("games.countInProgress", count_in_progress);
    api.command("games.drafts", drafts::list);
    api.command("games.keepDraft", drafts::keep);
    api.command("games.try", positions::try_moves);
    api.command("games.readMove", positions::read_move);
}

#[derive(Deserialize, TS)]
#[ts(rename = "InProgressRequest", optional_fields)]
struct Request {
    all: Option<bool>,
}

fn in_progress(core: &Arc<Core>, Request { all }: Request) -> Result<Vec<Summary>> {
    let select = format!("SELECT {} FROM {IN_PROGRESS} ORDER BY updated_at DESC LIMIT ?1", Summary::COLUMNS);
    let limit = if all == Some(true) { i64::MAX } else { MOST_IN_PROGRESS };
    core.store.read(|db| {
        Ok(db.prepare_cached(&select)?.query_map([limit], Summary::from_row)?.collect::<Result<_, _>>()?)
    })
}

fn count_in_progress(core: &Arc<Core>, _: NoArgs) -> Result<u32> {
    core.store
        .read(|db| Ok(db.query_row(&format!("SELECT count(*) FROM {IN_PROGRESS}"), [], |row| row.get(0))?))
}
