//! The causes of refused positions in chess and Makruk.

use super::{Cause, Phrase};
use crate::{FenError, PlacementError, SetupError, UnknownVariant};

impl From<&FenError> for Cause {
    fn from(error: &FenError) -> Cause {
        match error {
            FenError::Empty => Cause::FenEmpty,
            FenError::Placement(inner) => inner.into(),
            FenError::NoTurn => Cause::FenNoTurn,
            FenError::Field { expected, found } => {
                Cause::FenBadField { found: found.clone(), expected: Phrase::of(expected) }
            }
            FenError::Trailing(text) => Cause::FenTrailing { text: text.clone() },
            FenError::CountWithPawns => Cause::FenCountWithPawns,
            FenError::CountWithoutLoneKing(limit) => {
                Cause::FenCountWithoutLoneKing { limit: (*limit).into() }
            }
            FenError::Setup(inner) => inner.into(),
        }
    }
}

impl From<&PlacementError> for Cause {
    fn from(error: &PlacementError) -> Cause {
        match error {
            PlacementError::RankCount(found) => Cause::PlacementRankCount { found: *found },
            PlacementError::RankLength(rank) => Cause::PlacementRankLength { rank: rank.to_string() },
            PlacementError::UnknownPiece { letter, rank, variant } => Cause::PlacementUnknownPiece {
                letter: format!("{letter:?}"),
                rank: rank.to_string(),
                variant: (*variant).into(),
            },
        }
    }
}

impl From<&SetupError> for Cause {
    fn from(error: &SetupError) -> Cause {
        match error {
            SetupError::NoKing(side) => Cause::SetupNoKing { side: (*side).into() },
            SetupError::ManyKings(side) => Cause::SetupManyKings { side: (*side).into() },
            SetupError::TooManyPieces(side) => Cause::SetupTooManyPieces { side: (*side).into() },
            SetupError::TooManyPromotions(side) => Cause::SetupTooManyPromotions { side: (*side).into() },
            SetupError::PawnOnEdge(square) => Cause::SetupPawnOnEdge { square: square.to_string() },
            SetupError::BiaOutOfRange(square) => Cause::SetupBiaOutOfRange { square: square.to_string() },
            SetupError::KingsTouch => Cause::SetupKingsTouch,
            SetupError::WaitingSideInCheck(side) => Cause::SetupWaitingSideInCheck { side: (*side).into() },
            SetupError::TripleCheck => Cause::SetupTripleCheck,
            SetupError::Castling(side) => Cause::SetupCastling { side: (*side).into() },
            SetupError::EnPassant(square) => Cause::SetupEnPassant { square: square.to_string() },
            SetupError::NotInMakruk => Cause::SetupNotInMakruk,
        }
    }
}

impl From<&UnknownVariant> for Cause {
    fn from(error: &UnknownVariant) -> Cause {
        Cause::VariantUnknown { name: error.0.clone() }
    }
}
