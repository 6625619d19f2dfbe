//! The causes of refusals in card chess.

use super::{Cause, Phrase, Term};
use crate::cards::{Card, IllegalAction, ParseMoveError, RecordError};
use crate::{Role, Variant};

impl From<&IllegalAction> for Cause {
    fn from(error: &IllegalAction) -> Cause {
        match error {
            IllegalAction::GameOver => Cause::GameIsOver,
            IllegalAction::WrongTurn(player) => Cause::WrongTurn { player: (*player).into() },
            IllegalAction::EmptySquare(square) => Cause::NoPieceOnSquare { square: square.to_string() },
            IllegalAction::NotYours(square, owner) => {
                Cause::CardsNotYourPiece { square: square.to_string(), owner: (*owner).into() }
            }
            IllegalAction::OutOfReach { role, from, to } => Cause::PieceOutOfReach {
                piece: Phrase::Term(piece(*role)),
                from: from.to_string(),
                to: to.to_string(),
            },
            IllegalAction::OwnPiece(square) => Cause::CardsOwnPiece { square: square.to_string() },
            IllegalAction::KingInTheWay(square) => Cause::CardsKingInTheWay { square: square.to_string() },
            IllegalAction::KingInCheck => Cause::CardsKingInCheck,
            IllegalAction::WrongCard { card, role } => {
                Cause::CardsWrongCard { card: card_name(*card), piece: piece(*role) }
            }
            IllegalAction::NotCaptured(role) => Cause::CardsNotCaptured { piece: piece(*role) },
            IllegalAction::NotHome { role, home } => {
                Cause::CardsNotHome { piece: piece(*role), home: home.to_string() }
            }
            IllegalAction::NoToken => Cause::CardsNoToken,
            IllegalAction::CannotPass => Cause::CardsCannotPass,
            IllegalAction::OfferPending => Cause::DrawOfferPending,
            IllegalAction::NoOffer => Cause::CardsNoDrawOffer,
        }
    }
}

impl From<&RecordError> for Cause {
    fn from(error: &RecordError) -> Cause {
        match error {
            RecordError::FirstDeck => Cause::CardsRecordFirstDeck,
            RecordError::LaterDeck(deck) => Cause::CardsRecordLaterDeck { deck: *deck },
            RecordError::Action(action, why) => {
                Cause::CardsRecordAction { action: *action, cause: Box::new(why.into()) }
            }
        }
    }
}

impl From<&ParseMoveError> for Cause {
    fn from(error: &ParseMoveError) -> Cause {
        Cause::CardsMoveUnreadable { text: error.0.clone() }
    }
}

fn piece(role: Role) -> Term {
    Term::piece(Variant::Chess, role)
}

/// A joker pays for any move, so no player meets its name here.
fn card_name(card: Card) -> Phrase {
    match card {
        Card::Joker => Phrase::Text(card.to_string()),
        _ => Phrase::Term(piece(Role::ALL[card as usize])),
    }
}
