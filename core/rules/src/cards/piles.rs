//! Where the 54 cards are.

use super::card::seven;
use super::{Card, Seat, Slot};

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Piles {
    pub(super) hands: [[Card; 2]; 4],
    pub(super) common: [Card; 5],
    /// The next card to be drawn is the last.
    pub(super) deck: Vec<Card>,
    pub(super) discards: Vec<Card>,
}

impl Piles {
    /// Deals two cards to each seat in turn order, then the common five. `None` unless all 54 are there.
    pub(super) fn deal(order: &[Card]) -> Option<Piles> {
        if !same_cards(order, &Card::full_deck()) {
            return None;
        }
        let (hands, rest) = order.split_first_chunk::<8>()?;
        let (&common, deck) = rest.split_first_chunk()?;
        Some(Piles {
            hands: [0, 2, 4, 6].map(|first| [hands[first], hands[first + 1]]),
            common,
            deck: deck.iter().rev().copied().collect(),
            discards: Vec::new(),
        })
    }

    pub(super) fn spendable(&self, seat: Seat) -> [Card; 7] {
        seven(self.hands[seat as usize], self.common)
    }

    /// Discards a card and refills its place. If the deck is empty, `shuffle` first orders the discards.
    pub(super) fn spend(&mut self, seat: Seat, slot: Slot, shuffle: impl FnOnce(&[Card]) -> Vec<Card>) {
        let place = match slot.common() {
            Some(index) => &mut self.common[index],
            None => &mut self.hands[seat as usize][slot.index()],
        };
        self.discards.push(*place);
        if self.deck.is_empty() {
            self.deck = shuffle(&self.discards).into_iter().rev().collect();
            self.discards.clear();
        }
        *place = self.deck.pop().expect("the card just spent is there to be drawn");
    }
}

fn same_cards(some: &[Card], others: &[Card]) -> bool {
    let count = |cards: &[Card], kind| cards.iter().filter(|&&card| card == kind).count();
    Card::ALL.into_iter().all(|kind| count(some, kind) == count(others, kind))
}

/// Puts `cards` in an order that was dealt before. After an undo, play may have discarded other cards;
/// those take the places of the last cards that are no longer there, so every draw that can repeat does.
pub(super) fn in_order_of(dealt: &[Card], cards: &[Card]) -> Vec<Card> {
    let mut left = cards.to_vec();
    let mut take = |wanted| left.iter().position(|card| card == wanted).map(|index| left.swap_remove(index));
    let kept: Vec<_> = dealt.iter().map(&mut take).collect();
    let mut order: Vec<_> = kept.into_iter().filter_map(|card| card.or_else(|| left.pop())).collect();
    order.append(&mut left);
    order
}
