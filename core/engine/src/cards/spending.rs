//! What spending a card does to the turns ahead. A few dozen deals are too few to feel odds of one in
//! twenty, so this part is worked out from the unseen cards.

use chatur_rules::Role;
use chatur_rules::cards::{Card, Position, Seat, Slot, View};

use super::eval::VALUES;
use super::world::known_hand;

/// The share of a piece's value that is lost for a turn when no card moves it.
const IDLE_PIECE: f32 = 0.26;
/// How much each of the next four turns counts, since the common cards change in between. The next
/// player and the one before are opponents, and the last of the four is the spender's own.
const TURNS_AHEAD: [f32; 4] = [-1.0, 0.6, -0.35, 0.5];

/// The worth to the team to move of what is left once `slot` is spent, in the evaluation's units.
pub(super) fn worth_left(view: &View, slot: Slot) -> f32 {
    let unseen = view.unseen();
    let spender = view.position.turn();
    let mut seat = spender;
    let mut worth = 0.0;
    for weight in TURNS_AHEAD {
        seat = seat.next();
        let hand = known_hand(view, seat).map_or([None; 2], |hand| hand.map(Some));
        let mut cards: Vec<_> = hand.into_iter().chain(view.common.map(Some)).collect();
        if seat == spender || slot.common().is_some() {
            cards[slot.index()] = None;
        }
        worth -= weight * IDLE_PIECE * idle_value(&view.position, seat, &cards, &unseen);
    }
    worth
}

/// The value of a seat's pieces that it can expect to have no card for. `None` is a card not yet seen.
fn idle_value(position: &Position, seat: Seat, cards: &[Option<Card>], unseen: &[Card]) -> f32 {
    let idle = |role: Role| {
        let misses = unseen.iter().filter(|card| !card.pays_for(role)).count() as f32;
        let miss = |card: &Option<Card>| match card {
            Some(card) => f32::from(!card.pays_for(role)),
            None => misses / unseen.len().max(1) as f32,
        };
        cards.iter().map(miss).product::<f32>() * VALUES[role as usize] as f32
    };
    let can_enter = position.tokens()[seat.team()] > 0;
    Role::ALL
        .into_iter()
        .filter(|&role| can_enter || position.square_of(seat, role).is_some())
        .map(idle)
        .sum()
}
