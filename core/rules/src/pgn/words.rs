//! The small words among the moves: numbers, results, glyphs and null moves.

use std::sync::LazyLock;

use super::GameResult;
use super::letters::Letters;
use crate::{MoveTextError, Position, Variant};

pub(super) const NOVELTY: u8 = 146;

/// The symbols that stand for numbered glyphs. The first for a number is the one to show.
const GLYPHS: [(&str, u8); 42] = [
    ("!", 1),
    ("?", 2),
    ("!!", 3),
    ("‼", 3),
    ("??", 4),
    ("⁇", 4),
    ("!?", 5),
    ("⁉", 5),
    ("?!", 6),
    ("⁈", 6),
    ("□", 7),
    ("=", 10),
    ("∞", 13),
    ("~", 13),
    ("+=", 14),
    ("+/=", 14),
    ("⩲", 14),
    ("=+", 15),
    ("=/+", 15),
    ("⩱", 15),
    ("±", 16),
    ("+/-", 16),
    // The byte of ±, in a game that is taken for Thai as it has no words to judge by. Likewise for ½ below.
    ("ฑ", 16),
    ("∓", 17),
    ("-/+", 17),
    ("+-", 18),
    ("+--", 20),
    ("-+", 19),
    ("--+", 21),
    ("⨀", 22),
    ("⟳", 32),
    ("↑", 36),
    ("→", 40),
    ("=/∞", 44),
    ("=∞", 44),
    ("⇆", 132),
    ("⊕", 138),
    ("∆", 140),
    ("⌓", 142),
    ("N", NOVELTY),
    ("TN", NOVELTY),
    ("D", 220),
];

/// The usual symbol of a numbered glyph, such as `!?` for 5.
pub fn glyph_symbol(glyph: u8) -> Option<&'static str> {
    GLYPHS.iter().find(|&&(_, number)| number == glyph).map(|&(symbol, _)| symbol)
}

pub(crate) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '‐'..='―' | '−')
}

/// Whether text has the shape of a move in either game and any letters, whatever the position.
pub(super) fn looks_like_move(text: &str) -> bool {
    static STARTS: LazyLock<[Position; 2]> = LazyLock::new(|| Variant::ALL.map(Position::start));
    let is_readable = |start: &Position| {
        Letters::all(start.variant())
            .any(|letters| letters.read(start, text) != Err(MoveTextError::Unreadable))
    };
    // Most words are neither, and a title has many.
    text.contains(|c: char| c.is_numeric() || matches!(c, 'O' | 'o' | 'О')) && STARTS.iter().any(is_readable)
}

/// The move in `h5N` or `Bg5!TN`, which marks a novelty.
pub(super) fn before_novelty(word: &str) -> Option<&str> {
    let rest = word.strip_suffix("TN").or_else(|| word.strip_suffix('N'))?;
    let (body, _) = split_symbols(rest);
    (!body.ends_with('N') && !rest.ends_with('=') && looks_like_move(body)).then_some(rest)
}

fn plain_dashes(text: &str) -> impl Iterator<Item = char> {
    text.chars().map(|c| if is_dash(c) { '-' } else { c })
}

/// The glyphs that a run of symbols such as `!?+-` stands for. Signs of check among them are dropped.
pub(super) fn read_glyphs(text: &str) -> Option<Vec<u8>> {
    let text: String = plain_dashes(text).collect();
    let mut rest = text.as_str();
    let mut glyphs = Vec::new();
    while !rest.is_empty() {
        let fitting = GLYPHS.iter().filter(|(symbol, _)| rest.starts_with(symbol));
        rest = match fitting.max_by_key(|(symbol, _)| symbol.len()) {
            Some(&(symbol, glyph)) => {
                glyphs.push(glyph);
                &rest[symbol.len()..]
            }
            None => rest.strip_prefix(['+', '#', '†', '‡', ':'])?,
        };
    }
    Some(glyphs)
}

/// Parts a move from the symbols after it.
pub(super) fn split_symbols(word: &str) -> (&str, &str) {
    let is_in_move = |c: char| c.is_alphanumeric() || matches!(c, '♔'..='♟' | ')' | '@' | '.');
    let body = match word.trim_end_matches(|c| !is_in_move(c)) {
        "" if is_null_move(word.trim_end_matches(['!', '?'])) => word.trim_end_matches(['!', '?']),
        body => body,
    };
    word.split_at(body.len())
}

pub(super) fn is_null_move(word: &str) -> bool {
    // Word processors turn two hyphens into one long dash.
    matches!(word, "--" | "Z0" | "z0" | "0000" | "@@@@" | "—" | "–")
}

/// Words that say again what the move before them shows.
pub(super) fn is_redundant(word: &str) -> bool {
    matches!(word, "e.p." | "e.p" | "ep" | "mate")
}

pub(super) fn read_result(text: &str) -> Option<GameResult> {
    result_at_start(text).filter(|&(_, length)| length == text.len()).map(|(result, _)| result)
}

/// How pairing programs write a game that was not played: `+--`, `+:-`, `-/+`, `---`.
pub(super) fn read_forfeit(text: &str) -> Option<GameResult> {
    match plain_dashes(text).collect::<Vec<_>>()[..] {
        ['+', '-' | ':' | '/' | ' ', '-'] | ['+', '-'] => Some(GameResult::WhiteWins),
        ['-', '-' | ':' | '/' | ' ', '+'] | ['-', '+'] => Some(GameResult::BlackWins),
        ['-', '-' | ':' | '/', '-'] | ['0', '-', '0'] => Some(GameResult::Unknown),
        _ => None,
    }
}

/// The result that `text` starts with, and its length in bytes.
pub(super) fn result_at_start(text: &str) -> Option<(GameResult, usize)> {
    let score = |text: &str| {
        let halves = [("1/2", 1), ("½", 1), ("ฝ", 1), ("˝", 1), ("0.5", 1), ("0,5", 1), ("1", 2), ("0", 0)];
        halves
            .into_iter()
            .find(|(score, _)| text.starts_with(score))
            .map(|(score, halves)| (halves, score.len()))
    };
    let (white, length) = score(text)?;
    let after_dash = text[length..].trim_start_matches(' ').strip_prefix(|c| is_dash(c) || c == ':');
    let (black, rest) = match after_dash.map(|rest| rest.trim_start_matches(' ')) {
        Some(rest) => score(rest).map(|(black, length)| (black, &rest[length..]))?,
        None => (1, &text[length..]),
    };
    let result = match (white, black) {
        _ if rest.starts_with(|c: char| c.is_alphanumeric() || is_dash(c)) => return None,
        (2, 0) => GameResult::WhiteWins,
        (0, 2) => GameResult::BlackWins,
        (1, 1) => GameResult::Draw,
        _ => return None,
    };
    Some((result, text.len() - rest.len()))
}

/// The move number that `text` starts with, and its length in bytes without the dots.
pub(super) fn number_at_start(text: &str) -> Option<(u32, usize)> {
    let digit = |c: char| c.to_digit(10).or_else(|| ('๐'..='๙').contains(&c).then(|| c as u32 - '๐' as u32));
    let rest = text.trim_start_matches(|c| digit(c).is_some());
    let digits = &text[..text.len() - rest.len()];
    let number = digits.chars().filter_map(digit).fold(0_u32, |n, d| n.saturating_mul(10).saturating_add(d));
    // Castling and one spelling of the null move start with a zero.
    let is_number = number > 0 || (digits.len() == 1 && rest.starts_with(['.', '…']));
    (is_number && !rest.starts_with(is_dash)).then_some((number, digits.len()))
}
