//! The practice positions. `lab`'s `practice` program checks that each goal can be reached.

use std::sync::LazyLock;

use chatur_rules::{Game, Outcome, Reason, Side, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use crate::Result;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "PracticeTheme")]
pub(super) enum Theme {
    TwoRuea,
    OneRuea,
    KhonAndBia,
    ThreeBia,
    MaAndMet,
    LoneKing,
    BoardCount,
    MateInOne,
    MateInTwo,
    BasicMates,
    PawnEndings,
    SavingDraws,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "PracticeGoal")]
pub(super) enum Goal {
    Mate,
    /// A win counts too.
    Draw,
}

/// The player has the side to move.
#[derive(Deserialize)]
pub(crate) struct Exercise {
    /// What progress is stored under, so it is never changed or used again.
    pub(super) key: String,
    pub(crate) variant: Variant,
    pub(super) theme: Theme,
    pub(super) goal: Goal,
    pub(super) fen: String,
}

pub(super) static EXERCISES: LazyLock<Vec<Exercise>> = LazyLock::new(|| {
    let read =
        |line| serde_json::from_str(line).expect("the catalogue is built in, and tests read all of it");
    include_str!("exercises.jsonl").lines().map(read).collect()
});

pub(crate) fn find(key: &str) -> Result<&'static Exercise> {
    let found = EXERCISES.iter().find(|exercise| exercise.key == key);
    found.ok_or_else(|| Refusal::NoSuchExercise.into())
}

impl Exercise {
    pub(crate) fn start(&self) -> Result<Game> {
        Ok(Game::from_fen(self.variant, &self.fen)?)
    }

    pub(crate) fn side(&self) -> Side {
        self.start().map_or(Side::White, |game| game.turn())
    }

    /// A draw that the computer merely agreed to was not held.
    pub(super) fn is_reached_by(&self, outcome: Outcome) -> bool {
        match outcome.winner {
            Some(winner) => winner == self.side(),
            None => self.goal == Goal::Draw && outcome.reason != Reason::Agreement,
        }
    }
}
