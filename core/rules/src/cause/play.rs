//! The causes of refused moves and declarations in chess and Makruk.

use super::{Cause, Phrase};
use crate::{IllegalAction, IllegalMove, MoveTextError, ParseActionError};

impl From<&IllegalAction> for Cause {
    fn from(error: &IllegalAction) -> Cause {
        match error {
            IllegalAction::GameOver => Cause::GameIsOver,
            IllegalAction::Move(inner) => inner.into(),
            IllegalAction::NoCountingInChess => Cause::NoCountingInChess,
            IllegalAction::PawnsRemain => Cause::CountWithPawns,
            IllegalAction::CountRunning => Cause::CountRunning,
            IllegalAction::NoCount => Cause::NoCountRunning,
            IllegalAction::CountIsAutomatic => Cause::CountIsAutomatic,
            IllegalAction::NotCounting => Cause::NotTheCountingSide,
            IllegalAction::NotChasing => Cause::NotTheChaser,
            IllegalAction::OfferPending => Cause::DrawOfferPending,
            IllegalAction::NoOffer => Cause::NoDrawOffer,
        }
    }
}

impl From<&IllegalMove> for Cause {
    fn from(error: &IllegalMove) -> Cause {
        match error {
            IllegalMove::EmptySquare(square) => Cause::NoPieceOnSquare { square: square.to_string() },
            IllegalMove::WrongTurn(player) => Cause::WrongTurn { player: (*player).into() },
            IllegalMove::OutOfReach { piece, from, to } => Cause::PieceOutOfReach {
                piece: Phrase::of(piece),
                from: from.to_string(),
                to: to.to_string(),
            },
            IllegalMove::KingInCheck => Cause::KingWouldBeInCheck,
            IllegalMove::CannotCastle => Cause::CannotCastle,
            IllegalMove::NeedsPromotion(example) => Cause::MoveNeedsPromotion { example: example.clone() },
            IllegalMove::WrongPromotion => Cause::WrongPromotion,
            IllegalMove::PassInCheck => Cause::PassInCheck,
        }
    }
}

impl From<&MoveTextError> for Cause {
    fn from(error: &MoveTextError) -> Cause {
        match error {
            MoveTextError::Unreadable => Cause::MoveTextUnreadable,
            MoveTextError::NoSuchMove { piece, to } => {
                Cause::MoveTextImpossible { piece: Phrase::of(piece), to: to.to_string() }
            }
            MoveTextError::Ambiguous { piece, to } => {
                Cause::MoveTextAmbiguous { piece: Phrase::of(piece), to: to.to_string() }
            }
            MoveTextError::Illegal(inner) => inner.into(),
        }
    }
}

impl From<&ParseActionError> for Cause {
    fn from(error: &ParseActionError) -> Cause {
        Cause::ActionTextUnreadable { text: error.0.clone() }
    }
}
