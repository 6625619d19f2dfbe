//! The letters of Thai notation.

use crate::{Piece, Role};

pub(super) const FILES: [char; 8] = ['ก', 'ข', 'ค', 'ง', 'จ', 'ฉ', 'ช', 'ญ'];
pub(super) const RANKS: [char; 8] = ['๑', '๒', '๓', '๔', '๕', '๖', '๗', '๘'];
pub(super) const FLIPPED_BIA: &str = "ง";
/// In the order of [`Role`].
const PIECES: [&str; 6] = ["บ", "ม", "ค", "ร", "ม็", "ข"];

pub(super) fn piece_letter(piece: Piece) -> &'static str {
    if piece.promoted { FLIPPED_BIA } else { PIECES[piece.role as usize] }
}

/// Splits off the piece that every Thai move starts with, and spells the rest in Latin letters.
pub(super) fn to_latin(text: &str) -> Option<(Role, String)> {
    // Backwards, because the Met's letter starts with the Ma's.
    let letters = Role::ALL.into_iter().zip(PIECES).rev().chain([(Role::Queen, FLIPPED_BIA)]);
    let (role, rest) =
        letters.filter_map(|(role, letter)| Some((role, text.strip_prefix(letter)?))).next()?;
    // A Bia's promotion is the only one there is, so it need not be read.
    let squares = rest.split('=').next().unwrap_or(rest);
    let latin = |c: char| {
        let find = |letters: [char; 8], first: u8| (first..).zip(letters).find(|&(_, letter)| letter == c);
        find(FILES, b'a').or(find(RANKS, b'1')).map_or(c, |(byte, _)| char::from(byte))
    };
    Some((role, squares.chars().map(latin).collect()))
}
