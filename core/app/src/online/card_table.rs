//! A game of card chess as one seat draws it, with the talk between partners.

use chatur_protocol::{GameId, LiveCards};
use chatur_rules::cards::{Choice, Seat, View};
use serde::Serialize;
use ts_rs::TS;

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "OnlineCards")]
pub(super) struct CardsView {
    id: GameId,
    next_seq: u32,
    view: View,
    /// What the player may suggest: the partner's moves if it were their turn now, whatever their cards.
    partner_choices: Vec<Choice>,
    /// The partner's suggestion to the player, for as long as the board allows it.
    suggestion: Option<Choice>,
    /// The player's suggestion to the partner, likewise.
    suggested: Option<Choice>,
}

impl CardsView {
    pub(super) fn new(live: &LiveCards) -> CardsView {
        let view = live.view.clone();
        let seat = view.seat.filter(|_| view.outcome.is_none());
        let choices = |seat: Option<Seat>| {
            seat.map(|seat| Choice::suggestible(&view.position, seat)).unwrap_or_default()
        };
        let find = |choices: &[Choice], wanted| choices.iter().find(|it| Some(it.played) == wanted).cloned();
        let partner_choices = choices(seat.map(Seat::partner));
        CardsView {
            id: live.id,
            next_seq: live.next_seq,
            suggestion: find(&choices(seat), live.suggestion),
            suggested: find(&partner_choices, live.suggested),
            partner_choices,
            view,
        }
    }
}
