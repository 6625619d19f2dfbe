//! A file seldom says which letters it uses, or even which game. The one reading that is legal throughout stands.

use super::Fault;
use super::build::{Builder, Problem};
use super::letters::Letters;
use super::scan::Token;
use super::titles::is_move;
use crate::{Game, MoveTextError};

/// A larger game is read in the usual letters alone, so that it need not be held twice.
const MOST_KEPT_BYTES: usize = 1 << 20;

/// One game's movetext. It is built in the usual way as it comes, and kept in case that fails.
pub(super) struct Readings {
    /// The games that it may be, the likeliest first.
    starts: Vec<Game>,
    first_line: u64,
    usual: Reading,
    /// Their ranges are in `text`.
    tokens: Vec<(Token, u64)>,
    text: String,
}

struct Reading {
    built: Result<Builder, Problem>,
    tokens_taken: usize,
}

impl Reading {
    fn new(start: &Game, letters: Letters, line: u64) -> Reading {
        Reading { built: Ok(Builder::new(start.clone(), letters, line)), tokens_taken: 0 }
    }

    fn add(&mut self, token: &Token, text: &str, line: u64) {
        let Ok(builder) = &mut self.built else { return };
        match builder.take(token, text, line) {
            Ok(()) => self.tokens_taken += 1,
            Err(problem) => self.built = Err(problem),
        }
    }

    /// Of two readings that fail, the one that got further, or at least knew the letter, names the true fault.
    fn merit(&self) -> (usize, bool) {
        let is_unreadable = |problem: &Problem| {
            matches!(problem.fault, Fault::Move(MoveTextError::Unreadable) | Fault::MakrukWithoutTag)
        };
        (self.tokens_taken, !self.built.as_ref().is_err_and(is_unreadable))
    }
}

impl Readings {
    /// There must be a start.
    pub(super) fn new(starts: Vec<Game>, first_line: u64) -> Readings {
        let usual = Reading::new(&starts[0], Letters::Usual, first_line);
        Readings {
            starts,
            first_line,
            usual,
            tokens: Vec::with_capacity(256),
            text: String::with_capacity(1024),
        }
    }

    /// `source` is the text that the token's range is in.
    pub(super) fn add(&mut self, mut token: Token, source: &str, line: u64) {
        self.usual.add(&token, source, line);
        if self.is_kept() {
            if let Token::Word(range) | Token::Comment(range) = &mut token {
                let start = self.text.len();
                self.text.push_str(&source[range.clone()]);
                *range = start..self.text.len();
            }
            self.tokens.push((token, line));
        }
    }

    fn is_kept(&self) -> bool {
        self.text.len() + self.tokens.len() * size_of::<(Token, u64)>() < MOST_KEPT_BYTES
    }

    /// A lone slip at the end of a chess game can be a legal move of Makruk. So unless the file `may_hide_makruk`,
    /// it takes a letter that chess lacks, or a move after that one, to change the game.
    pub(super) fn settle(self, may_hide_makruk: bool) -> Result<Builder, Problem> {
        if self.usual.built.is_ok() || !self.is_kept() {
            return self.usual.built;
        }
        let (taken, knew_the_letter) = self.usual.merit();
        let is_later_move = |(token, _): &(Token, u64)| matches!(token, Token::Word(range) if is_move(&self.text[range.clone()]));
        let is_slip =
            knew_the_letter && !may_hide_makruk && !self.tokens.iter().skip(taken + 1).any(is_later_move);
        let starts = if is_slip { &self.starts[..1] } else { &self.starts };
        let ways = starts.iter().flat_map(|start| Letters::all(start.variant()).map(move |it| (start, it)));
        let mut best = self.usual;
        for (start, letters) in ways.skip(1) {
            let mut other = Reading::new(start, letters, self.first_line);
            self.tokens.iter().for_each(|(token, line)| other.add(token, &self.text, *line));
            match (&best.built, &other.built) {
                (Ok(one), Ok(another)) if !one.has_same_moves(another) => {
                    return Err(Problem {
                        line: self.first_line,
                        at_move: None,
                        fault: Fault::AmbiguousLetters,
                    });
                }
                _ if other.merit() > best.merit() => best = other,
                _ => {}
            }
        }
        best.built
    }
}
