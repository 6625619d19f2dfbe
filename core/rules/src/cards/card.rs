//! Cards, the pieces that they pay for, and the seven places that a player spends from.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Cause, Role};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "CardsCard")]
pub enum Card {
    // In the order of `Role`, with the joker in the king's place.
    Pawn,
    Knight,
    Bishop,
    Rook,
    Queen,
    Joker,
}

impl Card {
    pub const ALL: [Card; 6] = [Card::Pawn, Card::Knight, Card::Bishop, Card::Rook, Card::Queen, Card::Joker];
    /// How many of each kind the deck holds.
    pub const COPIES: usize = 9;

    /// A joker moves any piece, and any card moves the king.
    #[inline]
    pub fn pays_for(self, role: Role) -> bool {
        self == Card::Joker || role == Role::King || self as usize == role as usize
    }

    /// All 54 cards, sorted.
    pub fn full_deck() -> Vec<Card> {
        Card::ALL.into_iter().flat_map(|card| [card; Card::COPIES]).collect()
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["pawn", "knight", "bishop", "rook", "queen", "joker"][*self as usize])
    }
}

/// The kinds of piece that some cards can move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Roles(u8);

impl Roles {
    pub const ALL: Roles = Roles(0b11_1111);

    #[inline]
    pub fn paid_by(cards: &[Card]) -> Roles {
        let king = 1 << Role::King as u8;
        let held = cards.iter().fold(0, |held, &card| held | 1 << card as u8);
        if held & 1 << Card::Joker as u8 == 0 { Roles(held | king) } else { Roles::ALL }
    }

    #[inline]
    pub fn has(self, role: Role) -> bool {
        self.0 & 1 << role as u8 != 0
    }
}

/// Where a card lies, for the player to move: 0 and 1 are their hand, 2 to 6 the common cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(try_from = "u8")]
#[ts(rename = "CardsSlot")]
pub struct Slot(u8);

impl Slot {
    pub const ALL: [Slot; 7] = [Slot(0), Slot(1), Slot(2), Slot(3), Slot(4), Slot(5), Slot(6)];

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Which of the five common cards this is, or `None` for a card of the hand.
    #[inline]
    pub fn common(self) -> Option<usize> {
        self.index().checked_sub(2)
    }
}

impl TryFrom<u8> for Slot {
    type Error = String;

    fn try_from(index: u8) -> Result<Slot, String> {
        let slot = Slot::ALL.get(usize::from(index)).copied();
        slot.ok_or_else(|| Cause::CardsNoSuchSlot { slot: index.into() }.to_string())
    }
}

/// A hand and the common cards, in the order of [`Slot`].
pub(super) fn seven(hand: [Card; 2], common: [Card; 5]) -> [Card; 7] {
    Slot::ALL.map(|slot| slot.common().map_or_else(|| hand[slot.index()], |index| common[index]))
}
