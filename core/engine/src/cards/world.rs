//! A determinization: one guess at the hidden cards, and the game as it would go on from there.

use chatur_rules::cards::{Card, Position, Roles, Seat, Slot, View};
use chatur_rules::{BitBoard, Role, Square};
use rand::Rng;
use rand::seq::SliceRandom;

/// More cards than any line of the search draws.
const DRAWS: usize = 16;

#[derive(Debug, Clone, Copy)]
pub(super) struct World {
    pub(super) position: Position,
    pub(super) hands: [[Card; 2]; 4],
    common: [Card; 5],
    deck: [Card; DRAWS],
    drawn: u8,
    pub(super) quiet_turns: u8,
    /// The square on which each seat's last turn in this line ended, if it moved.
    arrivals: [Option<Square>; 4],
    /// Seats whose last turn in this line was left unsearched.
    rested: [bool; 4],
    /// How many turns in a row were left unsearched.
    pub(super) rests: u8,
}

impl World {
    /// Deals the cards that a view does not show.
    pub(super) fn guess(view: &View, rng: &mut impl Rng) -> World {
        let (mut unseen, mut discards) = (view.unseen(), view.discards.clone());
        unseen.shuffle(rng);
        discards.shuffle(rng);
        let mut cards = unseen.into_iter().chain(discards);
        // Only a view that no game produced can run out.
        let mut draw = || cards.next().unwrap_or(Card::Pawn);
        let hands = Seat::ALL.map(|seat| known_hand(view, seat).unwrap_or_else(|| [draw(), draw()]));
        World {
            position: view.position,
            hands,
            common: view.common,
            deck: std::array::from_fn(|_| draw()),
            drawn: 0,
            quiet_turns: view.quiet_turns,
            arrivals: [None; 4],
            rested: [false; 4],
            rests: 0,
        }
    }

    pub(super) fn turn(&self) -> Seat {
        self.position.turn()
    }

    fn spendable(&self) -> [Card; 7] {
        let ([first, second], [a, b, c, d, e]) = (self.hands[self.turn() as usize], self.common);
        [first, second, a, b, c, d, e]
    }

    pub(super) fn paid_roles(&self) -> Roles {
        Roles::paid_by(&self.spendable())
    }

    /// Below the root, cards are not searched: a piece's own card goes before a joker, and a common
    /// card before the hand.
    pub(super) fn usual_slot(&self, role: Role) -> Slot {
        let cards = self.spendable();
        let plain = cards.iter().rposition(|&card| card != Card::Joker && card.pays_for(role));
        Slot::ALL[plain.or_else(|| cards.iter().rposition(|&card| card == Card::Joker)).unwrap_or(0)]
    }

    /// The world after a legal move, or after a forced pass if there is none.
    pub(super) fn after(&self, step: Option<(Role, Square)>, slot: Slot) -> World {
        let (mut next, seat) = (*self, self.turn() as usize);
        next.quiet_turns = self.quiet_turns.saturating_add(1);
        match step {
            Some((role, to)) => {
                let enters = self.position.square_of(self.turn(), role).is_none();
                let captured = next.position.play_unchecked(role, to);
                if captured.is_some() || enters {
                    next.quiet_turns = 0;
                }
            }
            None => next.position.pass_unchecked(),
        }
        let card = self.deck[usize::from(self.drawn) % DRAWS];
        match slot.common() {
            Some(index) => next.common[index] = card,
            None => next.hands[seat][slot.index()] = card,
        }
        next.drawn += 1;
        (next.arrivals[seat], next.rested[seat], next.rests) = (step.map(|(_, to)| to), false, 0);
        next
    }

    /// The world after some quiet move that the search does not spell out.
    pub(super) fn after_rest(&self) -> World {
        let (mut next, seat) = (*self, self.turn() as usize);
        next.position.pass_unchecked();
        (next.arrivals[seat], next.rested[seat]) = (None, true);
        next.rests += 1;
        next
    }

    pub(super) fn has_rested(&self, seat: Seat) -> bool {
        self.rested[seat as usize]
    }

    pub(super) fn arrival(&self, seat: Seat) -> BitBoard {
        self.arrivals[seat as usize].map_or(BitBoard::EMPTY, Square::bitboard)
    }
}

/// A seat's hand, if the view shows it.
pub(super) fn known_hand(view: &View, seat: Seat) -> Option<[Card; 2]> {
    match view.seat? {
        own if own == seat => view.hand,
        own if own.partner() == seat => view.partner_hand,
        _ => None,
    }
}
