//! lichess's list of openings, which is in the public domain. It goes by position, so a transposition is named too.
//!
//! A line of `chess.tsv` has the code, the name, how many plies it shares with the line above, and its further moves.

use std::collections::HashMap;
use std::sync::LazyLock;

use chatur_rules::{Move, Position, Variant};
use serde::Serialize;
use ts_rs::TS;

#[derive(Debug, Clone, Copy, Serialize, TS)]
pub(crate) struct Opening {
    eco: &'static str,
    /// `Family: Variation, Subvariation`, in English.
    pub name: &'static str,
}

/// A move that leads to one or more named positions.
pub(crate) struct Continuation {
    pub play: Move,
    /// The nearest of them, and how many plies into the game it is.
    pub nearest: (usize, Opening),
    pub lines: u32,
}

#[derive(Default)]
struct Entry {
    opening: Option<Opening>,
    continuations: Vec<Continuation>,
}

static BOOK: LazyLock<HashMap<u64, Entry>> = LazyLock::new(|| {
    let (mut book, mut line) = (HashMap::new(), Vec::new());
    for text in include_str!("chess.tsv").lines() {
        add(&mut book, &mut line, text).expect("the list is built in, and a test reads all of it");
    }
    book
});

/// `line` has each move of the opening before, with the position that it leads to.
fn add(book: &mut HashMap<u64, Entry>, line: &mut Vec<(Move, Position)>, text: &'static str) -> Option<()> {
    static START: LazyLock<Position> = LazyLock::new(|| Position::start(Variant::Chess));
    let mut fields = text.split('\t');
    let opening = Opening { eco: fields.next()?, name: fields.next()? };
    line.truncate(fields.next()?.parse().ok()?);
    for play in fields.next()?.split(' ').map(Move::from_uci) {
        let after = line.last().map_or(&*START, |(_, position)| position).play(play?).ok()?;
        line.push((play?, after));
    }
    let (mut key, nearest) = (START.key(), (line.len(), opening));
    for &(play, ref after) in line.iter() {
        let known = &mut book.entry(key).or_default().continuations;
        match known.iter_mut().find(|known| known.play == play) {
            Some(known) if known.nearest.0 <= nearest.0 => known.lines += 1,
            Some(known) => *known = Continuation { play, nearest, lines: known.lines + 1 },
            None => known.push(Continuation { play, nearest, lines: 1 }),
        }
        key = after.key();
    }
    book.entry(key).or_default().opening.get_or_insert(opening);
    Some(())
}

fn entry(position: &Position) -> Option<&'static Entry> {
    (position.variant() == Variant::Chess).then(|| BOOK.get(&position.key()))?
}

pub(crate) fn named(position: &Position) -> Option<Opening> {
    entry(position)?.opening
}

pub(crate) fn continuations(position: &Position) -> &'static [Continuation] {
    entry(position).map_or(&[], |entry| &entry.continuations)
}
