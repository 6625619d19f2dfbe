//! The levels, as amounts of work.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::search::Sight;

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "CardsLevel")]
pub enum Level {
    Beginner,
    #[default]
    Casual,
    Strong,
    Expert,
}

/// One round of weeding out candidates.
#[derive(Debug, Clone, Copy)]
pub(super) struct Stage {
    /// How many of the best candidates so far take part.
    pub(super) keep: usize,
    /// Whether each of them is then tried with every card that can pay for it.
    pub(super) vary_cards: bool,
    pub(super) sight: Sight,
    /// The stage ends after this many deals, or with the deal that passes `nodes` positions.
    pub(super) deals: u32,
    pub(super) nodes: u64,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Plan {
    pub(super) stages: &'static [Stage],
    /// The most by which a move is misjudged, on the scale from -1 for a loss to 1 for a win.
    pub(super) blur: f32,
}

const fn stage(keep: usize, sight: Sight, deals: u32, nodes: u64) -> Stage {
    Stage { keep, vary_cards: false, sight, deals, nodes }
}

const fn card_stage(keep: usize, sight: Sight, deals: u32, nodes: u64) -> Stage {
    Stage { vary_cards: true, ..stage(keep, sight, deals, nodes) }
}

const EVERY_MOVE: usize = usize::MAX;

/// Sees one round of captures, and no attack that is still to come.
const CAPTURES: Sight = Sight { full: 1, checks: 0, limit: 4 };
/// Tries checks up to the mover's next turn, so it sees the mates that two partners build together.
const ROUND: Sight = Sight { full: 1, checks: 4, limit: 12 };
const EVERY_REPLY: Sight = Sight { full: 2, checks: 4, limit: 12 };

const BEGINNER: Plan = Plan { stages: &[stage(EVERY_MOVE, CAPTURES, 1, 2_000)], blur: 0.3 };
const CASUAL: Plan =
    Plan { stages: &[stage(EVERY_MOVE, CAPTURES, 1, 2_000), stage(6, ROUND, 1, 10_000)], blur: 0.15 };
const STRONG: Plan =
    Plan { stages: &[stage(EVERY_MOVE, ROUND, 2, 25_000), card_stage(4, EVERY_REPLY, 2, 20_000)], blur: 0.0 };
const EXPERT: Plan = Plan {
    stages: &[
        stage(EVERY_MOVE, ROUND, 3, 40_000),
        stage(12, EVERY_REPLY, 4, 100_000),
        card_stage(4, EVERY_REPLY, 16, 150_000),
    ],
    blur: 0.0,
};

impl Level {
    pub const ALL: [Level; 4] = [Level::Beginner, Level::Casual, Level::Strong, Level::Expert];

    pub(super) fn plan(self) -> Plan {
        match self {
            Level::Beginner => BEGINNER,
            Level::Casual => CASUAL,
            Level::Strong => STRONG,
            Level::Expert => EXPERT,
        }
    }
}
