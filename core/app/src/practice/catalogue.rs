//! The practice positions. `lab`'s `practice` program checks that each goal can be reached.

use std::sync::LazyLock;

use chatur_rules::{Game, Outcome, Reason, Side, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use crate::Result;
use crate::advice::Standing;

/// In centipawns: with this lead a win is still there, and this far behind a draw is not.
const WINNING: i32 = 100;
const LOSING: i32 = -250;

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

    /// The actions of both sides up to the goal, as `lab`'s `practice` program played them.
    pub(crate) fn solution(&self) -> Vec<String> {
        let lines = include_str!("solutions.tsv").lines().filter_map(|line| line.split_once('\t'));
        lines
            .filter(|&(key, _)| key == self.key)
            .flat_map(|(_, actions)| actions.split(' '))
            .map(str::to_owned)
            .collect()
    }

    pub(crate) fn side(&self) -> Side {
        self.start().map_or(Side::White, |game| game.turn())
    }

    /// Whether a move of the player's that turns `before` into `after` lets the goal go.
    pub(crate) fn slips(&self, before: Standing, after: Standing) -> bool {
        let side = self.side();
        let falls_below = |line| before.centipawns(side) >= line && after.centipawns(side) < line;
        match (self.goal, before.mate_for(side)) {
            // Here the task is the quickest mate, and not any win.
            (Goal::Mate, Some(moves)) if matches!(self.theme, Theme::MateInOne | Theme::MateInTwo) => {
                after.mate_for(side).is_none_or(|left| left >= moves)
            }
            (Goal::Mate, _) => falls_below(WINNING),
            (Goal::Draw, _) => {
                falls_below(LOSING) || (before.mate_for(!side).is_none() && after.mate_for(!side).is_some())
            }
        }
    }

    /// A draw that the computer merely agreed to was not held.
    pub(super) fn is_reached_by(&self, outcome: Outcome) -> bool {
        match outcome.winner {
            Some(winner) => winner == self.side(),
            None => self.goal == Goal::Draw && outcome.reason != Reason::Agreement,
        }
    }
}
