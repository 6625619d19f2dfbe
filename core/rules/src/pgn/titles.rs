//! Tells titles and other prose between games from the start of a game.

use super::{tags, words};

/// Where a game starts in a line between games, or `None` if the line is prose.
pub(super) fn game_start(line: &str) -> Option<usize> {
    if tags::opening(line).is_some() || line.starts_with("[Event") || is_moves(line) {
        return Some(0);
    }
    // A title may quote an opening, so what follows one on its line must be a whole game.
    let is_whole = is_result(line.split_whitespace().next_back()?);
    let tag =
        line.match_indices('[').map(|(index, _)| index).find(|&index| tags::read(&line[index..]).is_some());
    let mut moves = line.match_indices(" 1.").map(|(index, _)| index + 1);
    tag.or_else(|| moves.find(|&index| is_whole && is_moves(&line[index..])))
        .filter(|_| !line.starts_with(';'))
}

/// Whether a line is plainly words, with nothing in it that a game could hold.
pub(super) fn is_prose(line: &str) -> bool {
    let is_word = |word: &str| word.chars().filter(|c| c.is_alphabetic()).count() >= 3;
    let mut words = line.split([' ', '.']).filter(|word| !word.is_empty());
    !words.clone().any(|word| is_move(word) || is_result(word) || word.contains(['{', '}']))
        && words.any(|word| is_word(word) && !word.contains(char::is_numeric))
}

pub(super) fn is_move(word: &str) -> bool {
    let (body, _) = words::split_symbols(word);
    words::looks_like_move(body) || matches!(body, "--" | "Z0")
}

fn is_result(word: &str) -> bool {
    word == "*" || words::read_result(word).is_some()
}

fn is_moves(line: &str) -> bool {
    let is_note = |word: &str| {
        word.starts_with(['{', '(', '$', ';', '*'])
            || words::read_result(word).is_some()
            || words::read_glyphs(word).is_some()
    };
    let numbered = words::number_at_start(line);
    let rest = &line[numbered.map_or(0, |(_, length)| length)..];
    let spaced = rest.replace('{', " {").replace('(', " (").replace('$', " $");
    let mut words = spaced.split([' ', '.', '…', ',']).filter(|word| !word.is_empty());
    match (numbered, words.next(), words.next()) {
        (Some(_), None, _) => rest.starts_with('.'),
        (Some(_), Some(first), _) if is_move(first) => true,
        // A game whose first moves are mistyped or in another language must be reported, not passed over.
        (Some((1, _)), Some(_), Some(second)) => {
            rest.starts_with('.') && (is_move(second) || is_result(second) || words.next() == Some("2"))
        }
        (None, Some(first), second) => {
            is_move(first) && second.is_none_or(|word| is_move(word) || is_note(word))
        }
        _ => false,
    }
}
