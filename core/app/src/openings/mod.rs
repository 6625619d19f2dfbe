//! The names of chess openings, and Makruk's set-ups.

pub(crate) mod chess;
pub(crate) mod makruk;

use chatur_rules::{Position, Side, Variant};

/// No name lies deeper.
pub(crate) const MOST_PLIES: usize = 40;

/// The name of a game that went through `positions`. In Makruk each side has a set-up of its own, and `side`'s is meant.
pub(crate) fn name_of(positions: &[Position], side: Option<Side>) -> Option<&'static str> {
    positions.iter().rev().find_map(|position| match position.variant() {
        Variant::Chess => chess::named(position).map(|opening| opening.name),
        Variant::Makruk => makruk::named(position, side.unwrap_or(Side::White)),
    })
}
