//! Who answers a draw offer.

use chatur_rules::cards::{Action, Game, Seat};

use super::accepts_draw;

/// The computer's answer to the offer that is waiting, and the seat that gives it. `None` if there is no
/// offer, or if one of the opponents is a person: then the answer is theirs.
pub fn answer_draw_offer(game: &Game, is_computer: impl Fn(Seat) -> bool) -> Option<(Seat, Action)> {
    let asked = game.draw_offer()?.opponents();
    if !asked.into_iter().all(is_computer) {
        return None;
    }
    let accepts = accepts_draw(&game.view(Some(asked[0])));
    Some((asked[0], if accepts { Action::AcceptDraw } else { Action::DeclineDraw }))
}
