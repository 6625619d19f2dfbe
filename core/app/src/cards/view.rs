//! The table as the person who holds the device may see it.

use chatur_rules::cards::{Choice, Seat, View};
use serde::Serialize;
use ts_rs::TS;

use super::local_game::{Names, Players, Remark};
use super::{LocalGame, guide};
use crate::events::Event;
use crate::games::GameId;

/// Who last lifted the cover, and so has the device.
#[derive(Clone, Copy)]
pub(super) struct Holder {
    pub(super) seat: Seat,
    /// How many turns had been played then.
    pub(super) turn: usize,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CardsTableView")]
pub(super) struct TableView {
    id: GameId,
    revision: u32,
    /// Rises with every view, so that a reply which an event has overtaken can be told.
    sequence: u32,
    view: View,
    players: Players,
    names: Names,
    /// Nobody is left to move here, so the game can only be replayed.
    over: bool,
    /// The person whom the board faces.
    facing: Seat,
    /// The person who has to move, or to suggest a move, has not yet taken the device.
    covered: bool,
    /// `None` where undo is not offered at all.
    can_undo: Option<bool>,
    waiting: Vec<Seat>,
    /// While a computer waits for a suggestion: the moves that the board allows it, whatever its cards.
    suggestions: Option<Vec<Choice>>,
    remark: Option<Remark>,
    /// In the guided game, how far it has come.
    lesson: Option<guide::Lesson>,
}

impl Event for TableView {
    const NAME: &'static str = "cards.changed";
}

impl TableView {
    pub(super) fn new(table: &LocalGame, holder: Option<Holder>, sequence: u32) -> TableView {
        let lifted_by = holder.filter(|holder| holder.turn == table.game.turns().len()).map(|it| it.seat);
        // A suggestion needs no hand.
        let viewer = table.only_person().or(lifted_by.filter(|&seat| table.to_move() == Some(seat)));
        let mut view = table.game.view(viewer);
        if let Some(scripted) = table.scripted_move() {
            view.choices.retain(|choice| choice.played == scripted);
        }
        TableView {
            id: table.id,
            revision: table.local.revision,
            sequence,
            view,
            players: table.local.players,
            names: table.local.names.clone(),
            over: table.to_move().is_none(),
            facing: facing(table, holder),
            covered: table.awaited().is_some() && table.only_person().or(lifted_by).is_none(),
            can_undo: table.only_person().map(|_| table.undo_point().is_some()),
            waiting: table.local.waiting.clone(),
            suggestions: table.listener().map(|seat| Choice::suggestible(table.game.position(), seat)),
            remark: table.local.remark,
            lesson: table.local.guided.then(|| guide::lesson(&table.game)),
        }
    }
}

/// The person who has to act, or else the one who last did.
fn facing(table: &LocalGame, holder: Option<Holder>) -> Seat {
    let acting = table.awaited().or(holder.map(|holder| holder.seat));
    let earlier = table.game.turns().iter().rev().map(|turn| turn.seat);
    acting
        .into_iter()
        .chain(earlier)
        .chain(Seat::ALL)
        .find(|&seat| table.is_person(seat))
        .unwrap_or(Seat::Yellow)
}
