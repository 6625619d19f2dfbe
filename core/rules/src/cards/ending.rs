//! How a game ended, and what would have saved a mated king.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Move, PerTeam, Position, Roles, Seat, Setup, Team};
use crate::Role;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "CardsEnding")]
pub enum Ending {
    Checkmate,
    Resignation,
    Agreement,
    /// 100 turns in a row without a capture or re-entry.
    QuietTurns,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[ts(rename = "CardsOutcome")]
pub struct Outcome {
    /// `None` for a draw.
    pub winner: Option<Team>,
    pub reason: Ending,
    /// Who was mated, or who resigned.
    pub loser: Option<Seat>,
}

impl Outcome {
    pub(super) fn loss(loser: Seat, reason: Ending) -> Outcome {
        Outcome { winner: Some(!loser.team()), reason, loser: Some(loser) }
    }

    pub(super) fn draw(reason: Ending) -> Outcome {
        Outcome { winner: None, reason, loser: None }
    }

    /// `1-0` when light won, `0-1` or `1/2-1/2`.
    pub fn result(self) -> &'static str {
        match self.winner {
            Some(Team::Light) => "1-0",
            Some(Team::Dark) => "0-1",
            None => "1/2-1/2",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "CardsDefence")]
pub enum Defence {
    Block,
    Capture,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "CardsLack")]
pub enum Lack {
    Card,
    Token,
    CardAndToken,
}

/// A move that would have answered a mate, and what the player lacked to make it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[ts(rename = "CardsMissedDefence")]
pub struct MissedDefence {
    #[serde(rename = "move")]
    #[ts(type = "string")]
    pub played: Move,
    pub role: Role,
    pub defence: Defence,
    pub lack: Lack,
}

/// One for each piece that could have answered the check, given any card and a token.
pub(super) fn missed_defences(mated: &Position, paid: Roles) -> Vec<MissedDefence> {
    let seat = mated.turn();
    let funded = Setup { tokens: PerTeam { light: 1, dark: 1 }, ..Setup::from(*mated) };
    let funded = Position::try_from(funded).expect("only the tokens of a valid position changed");
    let missed = |(role, targets): (Role, crate::BitBoard)| {
        let capture = (targets & mated.checkers(seat)).next_square();
        let played = mated.move_of(role, capture.or(targets.next_square())?);
        let no_token = played.origin().is_none() && mated.tokens()[seat.team()] == 0;
        let lack = match (paid.has(role), no_token) {
            (true, _) => Lack::Token,
            (false, true) => Lack::CardAndToken,
            (false, false) => Lack::Card,
        };
        let defence = if capture.is_some() { Defence::Capture } else { Defence::Block };
        Some(MissedDefence { played, role, defence, lack })
    };
    Role::ALL.into_iter().zip(funded.targets(Roles::ALL)).filter_map(missed).collect()
}
