//! The boards that the player has flipped, so that each stays so when it is opened again.

use std::sync::Arc;

use serde::Deserialize;
use ts_rs::TS;

use crate::api::Api;
use crate::store::{Db, preferences};
use crate::{Core, Error, Result};

/// A game has another id on another device.
const KEY: &str = "device.flipped";
const MOST_KEPT: usize = 100;
const MAX_NAME_BYTES: usize = 64;

pub(crate) fn register(api: &mut Api) {
    api.command("app.setFlipped", set);
}

/// The latest last.
pub(crate) fn boards(db: &Db) -> Result<Vec<String>> {
    preferences::get(db, KEY)
}

#[derive(Deserialize, TS)]
#[ts(rename = "FlipRequest")]
struct Request {
    /// The UI's name for it, such as `game/12`.
    board: String,
    flipped: bool,
}

fn set(core: &Arc<Core>, Request { board, flipped }: Request) -> Result<()> {
    if board.len() > MAX_NAME_BYTES {
        return Err(Error::bad_request("the board's name is too long"));
    }
    core.store.write(|db| {
        let mut boards = boards(db)?;
        boards.retain(|other| *other != board);
        boards.extend(flipped.then_some(board));
        boards.drain(..boards.len().saturating_sub(MOST_KEPT));
        preferences::set(db, KEY, &boards)
    })
}
