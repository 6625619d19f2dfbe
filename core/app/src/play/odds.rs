//! Odds: the stronger player starts without some pieces.

use chatur_rules::{Game, Position, Role, Side, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::Result;

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "PlayOddsPieces")]
enum Pieces {
    Knight,
    Rook,
    Queen,
    Rooks,
}

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[ts(rename = "PlayOdds")]
pub(super) struct Odds {
    pieces: Pieces,
    /// Who gives them when two people play. Otherwise the computer does.
    pub side: Side,
}

impl Odds {
    /// As is the custom, a single knight or rook is the one nearer to the a-file.
    pub(super) fn start(self, variant: Variant) -> Result<Game> {
        let (role, count) = match self.pieces {
            Pieces::Knight => (Role::Knight, 1),
            Pieces::Rook => (Role::Rook, 1),
            Pieces::Queen => (Role::Queen, 1),
            Pieces::Rooks => (Role::Rook, 2),
        };
        let usual = Position::start(variant);
        let mut setup = usual.to_setup();
        for square in usual.pieces(self.side, role).into_iter().take(count) {
            setup.placement[square] = None;
        }
        Ok(Game::from_foreign_fen(variant, &setup.to_fen())?)
    }
}
