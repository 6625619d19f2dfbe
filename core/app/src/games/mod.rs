//! What every mode shares: the table of games, and the record and view of a chess or Makruk game.
//!
//! No other feature runs SQL on that table. One that needs to join it uses [`GAME_KEYS`].

mod backup;
pub(crate) mod deletion;
mod drafts;
pub(crate) mod facts;
mod filter;
mod header;
pub(crate) mod list;
mod path;
pub(crate) mod players;
mod positions;
mod record;
mod refusal;
pub(crate) mod results;
mod rows;
mod titles;
mod view;

use std::sync::Arc;

use serde::Deserialize;
use ts_rs::TS;

pub(crate) use backup::SECTION;
pub(crate) use filter::Filter;
pub(crate) use header::{GameId, GameKind, GameResult, Header, Mode, Summary};
pub(crate) use path::Path;
pub(crate) use positions::read_uci;
pub(crate) use record::{Record, TimeControl, Timeline};
pub(crate) use rows::{
    GAME_KEYS, any, bring_back, call_off, find, insert, last_id, load, load_even_deleted, remove, set_times,
    uid_of, unfinished_attempt, update,
};
pub(crate) use view::{ClockView, GameView, MoveText};

use crate::api::{Api, NoArgs};
use crate::{Core, Result};
use refusal::Refusal;

/// Unless all are asked for.
const MOST_IN_PROGRESS: i64 = 20;
const IN_PROGRESS: &str = "games WHERE result IS NULL AND deleted_at IS NULL AND mode != 'practice'";

pub(crate) fn register(api: &mut Api) {
    api.command("games.inProgress", in_progress);
    api.command("games.checkPosition", positions::check);
    api.command("games.countInProgress", count_in_progress);
    api.command("games.drafts", drafts::list);
    api.command("games.keepDraft", drafts::keep);
    api.command("games.try", positions::try_moves);
    api.command("games.readMove", positions::read_move);
    api.back_up(&SECTION);
    api.refusals::<Refusal>();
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
