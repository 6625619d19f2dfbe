//! What the trainer's first screen, its rules page and the home-screen widget show. All of it only reads.

use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::sync::Arc;

use chatur_rules::memory::{Band, Level, Score, Setting};
use serde::Serialize;
use ts_rs::TS;

use super::calendar::{self, Streak};
use super::leaderboard;
use super::progress::{self, NextSetting};
use super::round::{Round, Source};
use super::rounds::{self, Finished};
use super::start::Choices;
use super::training::{self, Climb};
use crate::api::NoArgs;
use crate::{Core, Result};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MemoryRules")]
pub(super) struct Rules {
    levels: Vec<(Level, Setting)>,
    pieces: RangeInclusive<u32>,
    seconds: RangeInclusive<u32>,
    extra_penalty: u32,
    /// Each with its least accuracy, the best first.
    bands: Vec<(Band, u32)>,
    daily: Setting,
}

pub(super) fn rules(_: &Arc<Core>, _: NoArgs) -> Result<Rules> {
    Ok(Rules {
        levels: Level::ALL.map(|level| (level, level.setting())).into(),
        pieces: Setting::PIECES,
        seconds: Setting::SECONDS,
        extra_penalty: Score::EXTRA_PENALTY,
        bands: Band::ALL.map(|band| (band, band.least_accuracy())).into(),
        daily: Setting::DAILY,
    })
}

#[derive(Serialize, TS)]
#[ts(rename = "MemoryOverview")]
pub(super) struct Overview {
    choices: Choices,
    suggestion: NextSetting,
    streak: Streak,
    /// Today's attempt at the daily position.
    daily: Option<Finished>,
    /// The kind of round that is in progress.
    unfinished: Option<Source>,
    climbs: Vec<Climb>,
}

pub(super) fn overview(core: &Arc<Core>, _: NoArgs) -> Result<Overview> {
    let today = calendar::today(core.time());
    core.store.read(|db| {
        Ok(Overview {
            choices: Choices::load(db)?,
            suggestion: progress::suggestion(db)?,
            streak: calendar::streak(db, today)?,
            daily: calendar::daily_round(db, today)?.map(|id| rounds::get(db, id)).transpose()?,
            unfinished: Round::load(db)?.map(|round| round.source),
            climbs: training::climbs(db)?,
        })
    })
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MemoryGlance")]
pub(super) struct Glance {
    /// In days.
    streak: usize,
    best: Option<Best>,
    daily_done: bool,
}

/// Of the levels' best rounds, the one with the most pieces correct, and then the fewest wrong.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MemoryBest")]
struct Best {
    level: Level,
    correct: u32,
    wrong: u32,
    total: u32,
    view_ms: i64,
    solve_ms: i64,
}

pub(super) fn glance(core: &Arc<Core>, _: NoArgs) -> Result<Glance> {
    let today = calendar::today(core.time());
    core.store.read(|db| {
        let mut bests = Vec::new();
        for level in Level::ALL {
            bests.extend(leaderboard::best(db, level)?.and_then(Best::of));
        }
        Ok(Glance {
            streak: calendar::streak(db, today)?.current,
            best: bests.into_iter().max_by_key(|best| (best.correct, Reverse(best.wrong))),
            daily_done: calendar::daily_round(db, today)?.is_some(),
        })
    })
}

impl Best {
    fn of(Finished { level, correct, wrong, setting, view_ms, solve_ms, .. }: Finished) -> Option<Best> {
        Some(Best {
            level: level?,
            correct,
            wrong,
            total: setting.pieces,
            view_ms: view_ms?,
            solve_ms: solve_ms?,
        })
    }
}
