//! The causes of refused files and games.

use super::{BadGame, Fault, PgnError, limits};
use crate::{Cause, Phrase};

impl From<&PgnError> for Cause {
    fn from(error: &PgnError) -> Cause {
        match error {
            PgnError::Game(inner) => inner.into(),
            PgnError::NoGames => Cause::PgnNoGames,
            PgnError::NotText(kind) => Cause::PgnNotText { kind: Phrase::of(kind) },
            PgnError::Read(detail) => Cause::PgnReadFailed { detail: detail.to_string() },
        }
    }
}

impl From<&BadGame> for Cause {
    fn from(error: &BadGame) -> Cause {
        let (game, line, cause) = (error.game, error.line, Box::new(Cause::from(&error.fault)));
        match error.at_move.clone() {
            Some(at_move) => Cause::PgnBadGameAtMove { game, line, at_move, cause },
            None => Cause::PgnBadGame { game, line, cause },
        }
    }
}

impl From<&Fault> for Cause {
    fn from(error: &Fault) -> Cause {
        match error {
            Fault::Move(inner) => inner.into(),
            Fault::MakrukWithoutTag => Cause::PgnMakrukWithoutTag,
            Fault::AfterTheEnd => Cause::PgnAfterTheEnd,
            Fault::Variant(name) => Cause::PgnVariant { name: name.clone() },
            Fault::Fen(why) => Cause::PgnFenTag { cause: Box::new(why.into()) },
            Fault::LateStart(number) => Cause::PgnLateStart { number: *number },
            Fault::Tag(text) => Cause::PgnBadTag { text: text.clone() },
            Fault::UnknownDeclaration(inner) => inner.into(),
            Fault::Declaration(declaration, why) => {
                Cause::PgnDeclaration { declaration: declaration.clone(), cause: Box::new(why.into()) }
            }
            Fault::Glyph(text) => Cause::PgnGlyph { text: text.clone() },
            Fault::OpenComment => Cause::PgnOpenComment,
            Fault::OpenVariation => Cause::PgnOpenVariation,
            Fault::StrayBracket(bracket) => Cause::PgnStrayBracket { bracket: bracket.to_string() },
            Fault::EarlyVariation => Cause::PgnEarlyVariation,
            Fault::GameTooLarge => Cause::PgnGameTooLarge { limit: limits::GAME_BYTES >> 20 },
            Fault::CommentTooLarge => Cause::PgnCommentTooLarge { limit: limits::COMMENT_BYTES >> 20 },
            Fault::TagTooLarge => Cause::PgnTagTooLarge { limit: limits::TAG_BYTES >> 10 },
            Fault::TooManyTags => Cause::PgnTooManyTags { limit: limits::TAGS },
            Fault::TooManyPlies => Cause::PgnTooManyPlies { limit: limits::PLIES },
            Fault::LineTooLong => Cause::PgnLineTooLong { limit: limits::PLIES_IN_A_LINE },
            Fault::TooDeep => Cause::PgnTooDeep { limit: limits::NESTING },
            Fault::AmbiguousLetters => Cause::PgnAmbiguousLetters,
            Fault::StrayMoves(text) => Cause::PgnStrayMoves { text: text.clone() },
        }
    }
}
