//! The words that stand inside a cause's sentence, and must be translated with it.

use std::fmt;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::cards::Seat;
use crate::{Role, Side, Variant};

macro_rules! terms {
    ($($name:ident = $english:literal,)*) => {
        /// A word or a name, such as that of a side, a piece or a kind of file. It displays in English.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
        #[serde(tag = "key", rename_all = "kebab-case")]
        #[ts(rename = "RulesTerm")]
        #[non_exhaustive]
        pub enum Term {
            $($name,)*
        }

        impl Term {
            const ALL: &[Term] = &[$(Term::$name,)*];

            pub(crate) const fn english(self) -> &'static str {
                match self {
                    $(Term::$name => $english,)*
                }
            }
        }
    };
}

terms! {
    White = "White",
    Black = "Black",
    Yellow = "yellow",
    Green = "green",
    Red = "red",
    Blue = "blue",
    Chess = "chess",
    Makruk = "makruk",

    Pawn = "pawn",
    Knight = "knight",
    Bishop = "bishop",
    Rook = "rook",
    Queen = "queen",
    King = "king",
    Bia = "Bia",
    Ma = "Ma",
    Khon = "Khon",
    Ruea = "Ruea",
    Met = "Met",
    Khun = "Khun",

    FenTurn = "a side to move, \"w\" or \"b\"",
    FenCastling = "a set of castling rights such as \"KQkq\" or \"-\"",
    FenEnPassant = "an en passant square",
    FenCountLimit = "twice a count's limit: 16, 32, 44, 64, 88 or 128",
    FenPlies = "a number of plies",
    FenMoveNumber = "a move number",

    FileBackup = "a Chatur backup",
    FileZip = "a ZIP archive or an office document",
    FileGzip = "a gzip archive",
    FileZstandard = "a Zstandard archive",
    FileBzip2 = "a bzip2 archive",
    FileSevenZip = "a 7-Zip archive",
    FilePdf = "a PDF document",
    FileRichText = "a rich text document",
    FileBinary = "binary data",
}

impl Term {
    pub(crate) fn piece(variant: Variant, role: Role) -> Term {
        let names = match variant {
            Variant::Chess => [Term::Pawn, Term::Knight, Term::Bishop, Term::Rook, Term::Queen, Term::King],
            Variant::Makruk => [Term::Bia, Term::Ma, Term::Khon, Term::Ruea, Term::Met, Term::Khun],
        };
        names[role as usize]
    }
}

impl From<Side> for Term {
    fn from(side: Side) -> Term {
        [Term::White, Term::Black][side as usize]
    }
}

impl From<Variant> for Term {
    fn from(variant: Variant) -> Term {
        match variant {
            Variant::Chess => Term::Chess,
            Variant::Makruk => Term::Makruk,
        }
    }
}

impl From<Seat> for Term {
    fn from(seat: Seat) -> Term {
        [Term::Yellow, Term::Green, Term::Red, Term::Blue][seat as usize]
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.english())
    }
}

/// A fact that an error holds as English text: a term, or else a name such as `UTF-32`, shown as it is.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(untagged)]
#[ts(rename = "RulesPhrase")]
pub enum Phrase {
    Term(Term),
    Text(String),
}

impl Phrase {
    /// Finds the term in the table that the text came from.
    pub(crate) fn of(english: &str) -> Phrase {
        let term = Term::ALL.iter().copied().find(|term| term.english() == english);
        term.map_or_else(|| Phrase::Text(english.to_owned()), Phrase::Term)
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Phrase::Term(term) => term.fmt(f),
            Phrase::Text(text) => f.write_str(text),
        }
    }
}
