//! The chess openings that the opponents know.

use std::collections::HashMap;
use std::sync::LazyLock;

use chatur_rules::{Move, Position, Variant};

use crate::Style;
use crate::value::scramble;

const LINES: &str = include_str!("../../openings/chess.txt");
/// A line in an opponent's own style is this many times likelier than another.
const PREFERENCE: u64 = 6;

/// A move, and for each line through it the initials of the styles that like that side of the line.
type Choice = (Move, Vec<&'static str>);

/// By position, so that an opening is known in any order of its moves.
static BOOK: LazyLock<HashMap<u64, Vec<Choice>>> = LazyLock::new(|| {
    let mut book = HashMap::<_, Vec<Choice>>::new();
    for (styles, moves) in lines() {
        let mut position = Position::start(Variant::Chess);
        for text in moves.split_whitespace() {
            let play = position.read_move(text).expect("the book's moves are legal");
            let styles = styles[position.turn() as usize];
            if styles != "-" {
                let choices = book.entry(position.key()).or_default();
                match choices.iter_mut().find(|(known, _)| *known == play) {
                    Some((_, lines)) => lines.push(styles),
                    None => choices.push((play, vec![styles])),
                }
            }
            position = position.play(play).expect("the move was just read");
        }
    }
    book
});

fn lines() -> impl Iterator<Item = ([&'static str; 2], &'static str)> {
    LINES.lines().filter(|line| !line.starts_with('#')).filter_map(|line| {
        let mut fields = line.split('|').map(str::trim).skip(1);
        Some(([fields.next()?, fields.next()?], fields.next()?))
    })
}

pub(super) fn suits(initials: &str, style: Style) -> bool {
    match style {
        Style::Attacking => initials.contains('a'),
        Style::Solid => initials.contains('s'),
        Style::Trading => initials.contains('t'),
        Style::Balanced => true,
    }
}

/// A move is the likelier the more lines go through it. It goes by their root, or two first moves would be all.
pub(super) fn choose(position: &Position, style: Style, seed: u64) -> Option<Move> {
    let choices = BOOK.get(&position.key())?;
    let weight = |(_, lines): &Choice| {
        lines
            .iter()
            .map(|styles| if suits(styles, style) { PREFERENCE.pow(2) } else { 1 })
            .sum::<u64>()
            .isqrt()
    };
    let mut draw = (scramble(seed ^ position.key()) >> 32) % choices.iter().map(weight).sum::<u64>();
    for choice in choices {
        match draw.checked_sub(weight(choice)) {
            Some(rest) => draw = rest,
            None => return Some(choice.0),
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_line_is_read_and_every_first_move_of_note_has_an_answer() {
        assert_eq!(
            lines().count(),
            LINES.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).count()
        );
        let start = Position::start(Variant::Chess);
        for first in ["e4", "d4", "c4", "Nf3", "f4", "b3", "g3", "Nc3", "e3", "d3", "b4"] {
            let position = start.play(start.read_move(first).unwrap()).unwrap();
            assert!(choose(&position, Style::Solid, 1).is_some(), "{first}");
        }
    }
}
