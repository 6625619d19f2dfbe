//! Tells titles and other prose between games from the start of a game.

use super::scan::spaced_word_length;
use super::{tags, words};

/// A title may name an opening by a move of each side. A longer run of moves is somebody's game.
const MOVES_IN_A_TITLE: usize = 2;
/// Every word of a line may start a run, so the look ahead must be short.
const WORDS_LOOKED_AT: usize = 16;

/// What a line between games is.
pub(super) enum Between {
    Prose,
    /// A game starts at this offset.
    Game(usize),
    /// A forum's tag ends at this offset, and a game may follow it.
    ForumTag(usize),
    /// Moves from this offset on, which are not the start of a game.
    StrayMoves(usize),
}

pub(super) fn classify(line: &str) -> Between {
    if tags::opening(line).is_some() || line.starts_with("[Event") || is_moves(line) {
        return Between::Game(0);
    }
    let bracket = line.match_indices('[').find_map(|(index, _)| match tags::forum_tag(&line[index..]) {
        Some(length) => Some((index, Between::ForumTag(index + length))),
        None => tags::read(&line[index..]).map(|_| (index, Between::Game(index))),
    });
    let before = &line[..bracket.as_ref().map_or(line.len(), |&(index, _)| index)];
    find_moves(before).or(bracket.map(|(_, found)| found)).unwrap_or(Between::Prose)
}

fn find_moves(line: &str) -> Option<Between> {
    let follows_word = |index: usize| line[..index].ends_with(char::is_alphanumeric);
    let mut starts = line.char_indices().filter(|&(index, c)| c.is_alphanumeric() && !follows_word(index));
    starts.find_map(|(index, _)| {
        let rest = Some(&line[index..]).filter(|rest| is_moves(rest))?;
        let (moves, has_result) = run_of_moves(rest);
        let is_first = words::number_at_start(rest).is_some_and(|(number, _)| number <= 1);
        match (is_first, moves > MOVES_IN_A_TITLE) {
            (true, is_long) if is_long || (has_result && moves > 0) => Some(Between::Game(index)),
            (false, true) => Some(Between::StrayMoves(index)),
            _ => None,
        }
    })
}

/// How many moves `text` starts with, passing over numbers and notes, and whether a result follows them.
fn run_of_moves(text: &str) -> (usize, bool) {
    let mut moves = 0;
    for word in split(text).take(WORDS_LOOKED_AT) {
        if is_move(word) {
            moves += 1;
        } else if is_result(word.trim_end_matches(['"', '\'', '.'])) {
            return (moves, true);
        } else if !is_note(word) && words::number_at_start(word).is_none_or(|(_, length)| length < word.len())
        {
            break;
        }
    }
    (moves, false)
}

/// The words of a line, roughly as the scanner would cut them. A comment is one word.
fn split(mut rest: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches([' ', '.', '…', ',']);
        let first = rest.chars().next()?;
        let length = match words::result_at_start(rest) {
            Some((_, length)) => length,
            None if first == '{' => rest.find('}').map_or(rest.len(), |end| end + 1),
            None => {
                words::number_at_start(rest).map_or_else(|| spaced_word_length(rest), |(_, length)| length)
            }
        };
        let word;
        (word, rest) = rest.split_at(length.max(first.len_utf8()));
        Some(word)
    })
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
    words::looks_like_move(body.trim_end_matches('.'))
        || words::before_novelty(body).is_some()
        || matches!(body, "--" | "Z0")
}

fn is_result(word: &str) -> bool {
    word == "*" || words::read_result(word).is_some()
}

fn is_note(word: &str) -> bool {
    word.starts_with(['{', '(', ')', '$', ';']) || is_result(word) || words::read_glyphs(word).is_some()
}

fn is_moves(line: &str) -> bool {
    let numbered = words::number_at_start(line);
    let rest = &line[numbered.map_or(0, |(_, length)| length)..];
    let mut words = split(rest);
    match (numbered, words.next(), words.next()) {
        (Some(_), None, _) => rest.starts_with('.'),
        (Some(_), Some(first), _) if is_move(first) => true,
        // A game whose first moves are mistyped must be reported, not passed over.
        (Some((0 | 1, _)), Some(_), Some(second)) => {
            rest.starts_with('.') && (is_move(second) || is_result(second) || words.next() == Some("2"))
        }
        (None, Some(first), second) => {
            is_move(first) && second.is_none_or(|word| is_move(word) || is_note(word))
        }
        _ => false,
    }
}
