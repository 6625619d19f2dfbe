//! The kinds of tactic, and the parts of a game.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Position, Role, Side};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "TacticTheme")]
pub enum Theme {
    #[serde(rename = "mate-in-1")]
    MateIn1,
    #[serde(rename = "mate-in-2")]
    MateIn2,
    #[serde(rename = "mate-in-3")]
    MateIn3,
    LongMate,
    HangingPiece,
    Fork,
    Pin,
    Skewer,
    DiscoveredAttack,
    TrappedPiece,
    Deflection,
    RemovingTheDefender,
    Promotion,
    BeatingTheCount,
    /// Material is won in a way that has no name of its own.
    Combination,
}

impl Theme {
    pub const ALL: [Theme; 15] = [
        Theme::MateIn1,
        Theme::MateIn2,
        Theme::MateIn3,
        Theme::LongMate,
        Theme::HangingPiece,
        Theme::Fork,
        Theme::Pin,
        Theme::Skewer,
        Theme::DiscoveredAttack,
        Theme::TrappedPiece,
        Theme::Deflection,
        Theme::RemovingTheDefender,
        Theme::Promotion,
        Theme::BeatingTheCount,
        Theme::Combination,
    ];

    pub fn mate_in(moves: usize) -> Theme {
        match moves {
            ..=1 => Theme::MateIn1,
            2 => Theme::MateIn2,
            3 => Theme::MateIn3,
            _ => Theme::LongMate,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum GamePhase {
    Opening,
    Middlegame,
    Endgame,
}

impl GamePhase {
    pub const ALL: [GamePhase; 3] = [GamePhase::Opening, GamePhase::Middlegame, GamePhase::Endgame];

    pub fn of(position: &Position) -> GamePhase {
        const LAST_OPENING_MOVE: u32 = 12;
        /// Of both sides, with the kings and without the pawns.
        const MOST_IN_AN_ENDGAME: u32 = 8;
        let pawns = position.pieces(Side::White, Role::Pawn) | position.pieces(Side::Black, Role::Pawn);
        if (position.occupied() ^ pawns).len() <= MOST_IN_AN_ENDGAME {
            GamePhase::Endgame
        } else if position.move_number() <= LAST_OPENING_MOVE {
            GamePhase::Opening
        } else {
            GamePhase::Middlegame
        }
    }
}
