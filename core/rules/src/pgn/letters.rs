//! The letters by which other languages and sites name the pieces.

use crate::{BitBoard, Move, MoveTextError, Position, Role, Variant};

#[derive(Clone, Copy)]
pub(super) enum Letters {
    /// English, figurines and Thai, as [`Position::read_move`] takes them.
    Usual,
    /// PlayOK's Makruk, where `P` is a flipped Bia and `Q` is the Met alone.
    PlayOk,
    /// Each local spelling with its English letter, the longer before the shorter that it starts with.
    Local(&'static [(&'static str, char)]),
}

const LANGUAGES: [Letters; 5] = [
    // German and Croatian
    Letters::Local(&[("K", 'K'), ("D", 'Q'), ("T", 'R'), ("L", 'B'), ("S", 'N')]),
    // Spanish and Italian
    Letters::Local(&[("R", 'K'), ("D", 'Q'), ("T", 'R'), ("A", 'B'), ("C", 'N')]),
    // French
    Letters::Local(&[("R", 'K'), ("D", 'Q'), ("T", 'R'), ("F", 'B'), ("C", 'N')]),
    // Dutch
    Letters::Local(&[("K", 'K'), ("D", 'Q'), ("T", 'R'), ("L", 'B'), ("P", 'N')]),
    // Russian, once the letters that look Latin have been made so
    Letters::Local(&[("Kp", 'K'), ("Ф", 'Q'), ("Л", 'R'), ("C", 'B'), ("K", 'N')]),
];

impl Letters {
    /// The usual ones first.
    pub(super) fn all(variant: Variant) -> impl Iterator<Item = Letters> {
        let others = if variant == Variant::Chess { &LANGUAGES[..] } else { &[Letters::PlayOk] };
        std::iter::once(Letters::Usual).chain(others.iter().copied())
    }

    pub(super) fn read(self, position: &Position, text: &str) -> Result<Move, MoveTextError> {
        match self {
            Letters::Usual => position.read_move(text),
            Letters::PlayOk => read_playok(position, text),
            Letters::Local(letters) => position.read_move(&in_english(text, letters)?),
        }
    }
}

fn read_playok(position: &Position, text: &str) -> Result<Move, MoveTextError> {
    let text = text.strip_suffix('P').map_or(text, |rest| rest.trim_end_matches('='));
    let mets = position.pieces(position.turn(), Role::Queen).into_iter();
    let flipped: BitBoard =
        mets.filter(|&at| position.piece_at(at).is_some_and(|met| met.promoted)).collect();
    match text.split_at_checked(1) {
        Some(("P", squares)) => position.read_move_from(&format!("M{squares}"), flipped),
        Some(("Q", _)) => position.read_move_from(text, !flipped),
        _ => position.read_move(text),
    }
}

fn in_english(text: &str, letters: &[(&str, char)]) -> Result<String, MoveTextError> {
    let text: String = text.chars().map(latin_lookalike).collect();
    let (mut rest, mut english) = (text.as_str(), String::new());
    while let Some(first) = rest.chars().next() {
        let (length, letter) = match letters.iter().find(|(local, _)| rest.starts_with(local)) {
            Some(&(local, letter)) => (local.len(), letter),
            None if first.is_uppercase() && !matches!(first, 'O' | 'X') => {
                return Err(MoveTextError::Unreadable);
            }
            None => (first.len_utf8(), first),
        };
        english.push(letter);
        rest = &rest[length..];
    }
    Ok(english)
}

/// Russian players type a move in two alphabets, and take such letters from either.
fn latin_lookalike(c: char) -> char {
    let mut pairs = "КСОХарсех".chars().zip("KCOXapcex".chars());
    pairs.find(|&(cyrillic, _)| cyrillic == c).map_or(c, |(_, latin)| latin)
}
