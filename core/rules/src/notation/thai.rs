//! The letters of Thai notation.

use crate::pgn::is_dash;
use crate::{Piece, Role};

pub(super) const FILES: [char; 8] = ['ก', 'ข', 'ค', 'ง', 'จ', 'ฉ', 'ช', 'ญ'];
pub(super) const RANKS: [char; 8] = ['๑', '๒', '๓', '๔', '๕', '๖', '๗', '๘'];
pub(super) const FLIPPED_BIA: &str = "ง";
/// In the order of [`Role`].
const PIECES: [&str; 6] = ["บ", "ม", "ค", "ร", "ม็", "ข"];

pub(super) fn piece_letter(piece: Piece) -> &'static str {
    if piece.promoted { FLIPPED_BIA } else { PIECES[piece.role as usize] }
}

fn is_capture_sign(c: char) -> bool {
    matches!(c, 'x' | 'X' | '×')
}

fn is_link(c: char) -> bool {
    is_dash(c) || is_capture_sign(c)
}

fn latin(c: char) -> char {
    let find = |letters: [char; 8], first: u8| (first..).zip(letters).find(|&(_, letter)| letter == c);
    // Some books go on in the alphabet's order for the last file.
    let alias = (c == 'ซ').then_some((b'h', c));
    find(FILES, b'a').or(find(RANKS, b'1')).or(alias).map_or(c, |(byte, _)| char::from(byte))
}

fn starts_with_square(text: &str) -> bool {
    let mut letters = text.chars().map(latin);
    matches!((letters.next(), letters.next()), (Some('a'..='h'), Some('1'..='8')))
}

/// Splits off a piece's letter, with the full stop that may follow it.
fn split_piece(text: &str) -> Option<(Role, &str)> {
    // Backwards, because the Met's letter starts with the Ma's.
    let letters = Role::ALL.into_iter().zip(PIECES).rev();
    let mut letters = [(Role::Queen, "บง."), (Role::Queen, FLIPPED_BIA)].into_iter().chain(letters);
    letters.find_map(|(role, letter)| Some((role, text.strip_prefix(letter)?.trim_start_matches(['.', ' ']))))
}

/// Whether `rest`, which follows after a space, belongs to the move that starts with `start`.
pub(crate) fn goes_on(start: &str, rest: &str) -> bool {
    let is_thai = |c| ('ก'..='ฮ').contains(&c);
    if !start.starts_with(is_thai) || split_piece(start).is_none() {
        return false;
    }
    (start.ends_with('.') && starts_with_square(rest))
        || (start.ends_with(is_link) && (rest.starts_with(is_thai) || starts_with_square(rest)))
        || (!start.contains(is_link)
            && rest.strip_prefix(is_link).is_some_and(|after| !after.starts_with(is_dash)))
}

/// A Thai move, which always starts with its piece.
pub(super) struct Parts {
    pub role: Role,
    /// In Latin letters.
    pub squares: String,
    /// The piece that is taken, where that stands in place of its square.
    pub victim: Option<Role>,
}

pub(super) fn read(text: &str) -> Option<Parts> {
    let (role, rest) = split_piece(text)?;
    // A Bia's promotion is the only one there is, so it need not be read.
    let rest = rest.split('=').next().unwrap_or(rest);
    let (from, to) =
        rest.split_once(is_capture_sign).map_or((rest, ""), |(from, to)| (from, to.trim_start()));
    // Three letters name both a piece and a file.
    let (victim, to) = match split_piece(to).filter(|_| !starts_with_square(to)) {
        Some((victim, "")) => (Some(victim), ""),
        Some((_, square)) => (None, square),
        None => (None, to),
    };
    Some(Parts { role, squares: from.chars().chain(to.chars()).map(latin).collect(), victim })
}
