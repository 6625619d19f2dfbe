//! A stored game, turn by turn.

use std::sync::Arc;

use chatur_rules::cards::{Action, Game, Seat, View};
use serde::Serialize;
use ts_rs::TS;

use super::local_game::Names;
use super::{GameRef, LocalGame};
use crate::{Core, Result};

#[derive(Serialize, TS)]
#[ts(rename = "CardsReplay")]
pub(super) struct Replay {
    names: Names,
    /// The seat of this device's player, if there is just one.
    own: Option<Seat>,
    /// The start, and then the table after each turn.
    frames: Vec<View>,
}

/// A finished game shows the hand of each player to move. One in progress shows no more than its table does.
pub(super) fn frames(core: &Arc<Core>, GameRef { id }: GameRef) -> Result<Replay> {
    let table = core.store.read(|db| LocalGame::load(db, id))?;
    let frame = |game: &Game| {
        let viewer = if table.to_move().is_none() { Some(game.turn()) } else { table.only_person() };
        View { choices: Vec::new(), draw_offer: None, ..game.view(viewer) }
    };
    let mut game = table.game.rewound(0);
    let mut frames = vec![frame(&game)];
    for entry in &table.game.record().actions {
        // The record has every deck, so nothing is shuffled.
        game.apply(entry.seat, entry.action, &mut rand::rng())?;
        if !matches!(entry.action, Action::Play { .. }) {
            frames.pop();
        }
        frames.push(frame(&game));
    }
    let own = table.local.online_seat.or(table.only_person());
    Ok(Replay { names: table.local.names, own, frames })
}
