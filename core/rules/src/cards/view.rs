//! What one seat may know. It holds no other hand and nothing of the deck's order.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::card::seven;
use super::ending::missed_defences;
use super::{
    Action, Card, Ending, Game, MissedDefence, Move, Outcome, Piece, Position, Roles, Seat, Setup, Slot, Turn,
};
use crate::Role;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "CardsView")]
pub struct View {
    /// Whose view this is. An onlooker has no seat and sees no hand.
    pub seat: Option<Seat>,
    #[ts(as = "Setup")]
    pub position: Position,
    pub captured: Vec<Piece>,
    /// Every king that is in check, whoever's turn it is.
    pub checks: Vec<Check>,
    pub hand: Option<[Card; 2]>,
    /// Only when partners show their cards.
    pub partner_hand: Option<[Card; 2]>,
    pub common: [Card; 5],
    /// The kinds of piece that the seat has a card for.
    pub paid: Vec<Role>,
    pub deck_size: usize,
    /// Since the last shuffle, oldest first.
    pub discards: Vec<Card>,
    pub turns_played: usize,
    /// Turns since the last capture or re-entry.
    pub quiet_turns: u8,
    /// The last round of turns, oldest first.
    pub recent: Vec<Turn>,
    /// The seat's legal moves. There are none unless it is the seat's turn.
    pub choices: Vec<Choice>,
    pub draw_offer: Option<Seat>,
    pub outcome: Option<Outcome>,
    /// After a mate, what would have answered it with other cards or a token.
    pub missed_defences: Vec<MissedDefence>,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "CardsCheck")]
pub struct Check {
    pub seat: Seat,
    pub by: Vec<Piece>,
}

/// A legal move and the cards that can pay for it.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "CardsChoice")]
pub struct Choice {
    #[serde(rename = "move")]
    #[ts(type = "string")]
    pub played: Move,
    /// `None` for a pass.
    pub role: Option<Role>,
    pub captures: Option<Piece>,
    /// The card that costs least comes first: jokers and the hand are kept while other cards will do.
    pub slots: Vec<Slot>,
}

impl Choice {
    /// Every legal move with these seven cards.
    pub fn all(position: &Position, cards: [Card; 7]) -> Vec<Choice> {
        let mut by_cost = Slot::ALL;
        by_cost.sort_by_key(|slot| {
            let card = cards[slot.index()];
            let copies = cards.iter().filter(|&&other| other == card).count();
            (card == Card::Joker, slot.common().is_none(), Reverse(copies))
        });
        let choice = |played: Move| {
            let role = position.mover(played);
            let pays = |slot: &Slot| role.is_none_or(|role| cards[slot.index()].pays_for(role));
            let captures = played.target().and_then(|to| position.piece_on(to));
            Choice { played, role, captures, slots: by_cost.into_iter().filter(pays).collect() }
        };
        position.legal_moves(Roles::paid_by(&cards)).into_iter().map(choice).collect()
    }

    /// The moves that may be suggested to a seat: all that the board would allow it now, whoever's turn it
    /// is. They name no cards, which would show the seat's hand.
    pub fn suggestible(position: &Position, seat: Seat) -> Vec<Choice> {
        let mut position = *position;
        while position.turn() != seat {
            position.pass_unchecked();
        }
        let choices = Choice::all(&position, [Card::Joker; 7]).into_iter();
        let moves = choices.filter(|choice| choice.played != Move::Pass);
        moves.map(|choice| Choice { slots: Vec::new(), ..choice }).collect()
    }

    /// This move, paid with the card that costs least.
    pub fn action(&self) -> Action {
        Action::Play { played: self.played, slot: self.slots.first().copied().unwrap_or(Slot::ALL[0]) }
    }
}

impl View {
    /// The seven cards that the seat can spend, in the order of [`Slot`].
    pub fn spendable(&self) -> Option<[Card; 7]> {
        self.hand.map(|hand| seven(hand, self.common))
    }

    /// The cards in the deck and in the hands that this seat cannot see, sorted.
    pub fn unseen(&self) -> Vec<Card> {
        let hands = self.hand.iter().chain(&self.partner_hand).flatten();
        let mut left = [Card::COPIES; 6];
        for &card in hands.chain(&self.common).chain(&self.discards) {
            left[card as usize] = left[card as usize].saturating_sub(1);
        }
        Card::ALL.into_iter().flat_map(|card| std::iter::repeat_n(card, left[card as usize])).collect()
    }
}

impl Game {
    /// The game as a seat sees it, or with `None` as an onlooker does.
    pub fn view(&self, seat: Option<Seat>) -> View {
        let (position, piles, turns) = (*self.position(), &self.piles, self.turns());
        let hand_of = |seat: Seat| piles.hands[seat as usize];
        let paid = seat.map(|seat| Roles::paid_by(&piles.spendable(seat)));
        let to_move = seat.filter(|&seat| seat == self.turn() && self.outcome().is_none());
        let mated = self.outcome().is_some_and(|outcome| outcome.reason == Ending::Checkmate);
        View {
            seat,
            position,
            captured: Piece::all().filter(|p| position.square_of(p.seat, p.role).is_none()).collect(),
            checks: Seat::ALL.into_iter().filter_map(|seat| check_on(&position, seat)).collect(),
            hand: seat.map(hand_of),
            partner_hand: seat.filter(|_| self.record().partners_show).map(Seat::partner).map(hand_of),
            common: piles.common,
            paid: Role::ALL.into_iter().filter(|&role| paid.is_some_and(|paid| paid.has(role))).collect(),
            deck_size: piles.deck.len(),
            discards: piles.discards.clone(),
            turns_played: turns.len(),
            quiet_turns: self.quiet_turns,
            recent: turns[turns.len().saturating_sub(Seat::ALL.len())..].to_vec(),
            choices: to_move.map(|seat| Choice::all(&position, piles.spendable(seat))).unwrap_or_default(),
            draw_offer: self.draw_offer(),
            outcome: self.outcome(),
            missed_defences: if mated { missed_defences(&position, self.paid_roles()) } else { Vec::new() },
        }
    }
}

fn check_on(position: &Position, seat: Seat) -> Option<Check> {
    let by: Vec<_> = position.checkers(seat).into_iter().filter_map(|from| position.piece_on(from)).collect();
    (!by.is_empty()).then_some(Check { seat, by })
}
