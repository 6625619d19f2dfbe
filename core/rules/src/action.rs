//! Everything that can happen in a game of chess or Makruk. A game is its start and a list of these.

use std::str::FromStr;

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Move, Side, Variant, excerpt};

/// Something that a player says. It uses no turn.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Declaration {
    StartCount,
    StopCount,
    AcceptCount,
    OfferDraw,
    AcceptDraw,
    DeclineDraw,
    Resign,
}

impl Declaration {
    pub const ALL: [Declaration; 7] = [
        Declaration::StartCount,
        Declaration::StopCount,
        Declaration::AcceptCount,
        Declaration::OfferDraw,
        Declaration::AcceptDraw,
        Declaration::DeclineDraw,
        Declaration::Resign,
    ];

    pub fn id(self) -> &'static str {
        match self {
            Declaration::StartCount => "start-count",
            Declaration::StopCount => "stop-count",
            Declaration::AcceptCount => "accept-count",
            Declaration::OfferDraw => "offer-draw",
            Declaration::AcceptDraw => "accept-draw",
            Declaration::DeclineDraw => "decline-draw",
            Declaration::Resign => "resign",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Action {
    Move(Move),
    Declare(Side, Declaration),
    /// The side's clock ran out. Only the keeper of the clocks says this, never a player.
    Timeout(Side),
    /// The side left an online game. Only the server says this.
    Abandon(Side),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", crate::Cause::from(self))]
pub struct ParseActionError(pub(crate) String);

impl Action {
    /// `e2e4`, `a5a6m` or `white:resign`, as [`str::parse`] reads it back.
    pub fn to_text(self, variant: Variant) -> String {
        match self {
            Action::Move(played) => played.to_uci(variant),
            Action::Declare(side, declaration) => format!("{}:{}", side.id(), declaration.id()),
            Action::Timeout(side) => format!("{}:timeout", side.id()),
            Action::Abandon(side) => format!("{}:abandon", side.id()),
        }
    }

    fn read(text: &str) -> Option<Action> {
        let Some((side, what)) = text.split_once(':') else {
            return Move::from_uci(text).map(Action::Move);
        };
        let side = Side::ALL.into_iter().find(|candidate| candidate.id() == side)?;
        match what {
            "timeout" => Some(Action::Timeout(side)),
            "abandon" => Some(Action::Abandon(side)),
            _ => Declaration::ALL.into_iter().find(|d| d.id() == what).map(|d| Action::Declare(side, d)),
        }
    }
}

impl FromStr for Action {
    type Err = ParseActionError;

    fn from_str(text: &str) -> Result<Action, ParseActionError> {
        Action::read(text).ok_or_else(|| ParseActionError(excerpt(text)))
    }
}
