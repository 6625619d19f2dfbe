//! Personal bests, trends, and what is missed most. Trends read only the latest rounds, as those say
//! how the player does now, and so they take no longer as the history grows.

use std::collections::BTreeMap;
use std::sync::Arc;

use chatur_rules::memory::{Level, Suggestion};
use chatur_rules::{Role, Variant};
use serde::Serialize;
use ts_rs::TS;

use super::calendar::{self, Streak};
use super::round::{self, Source};
use super::rounds::{self, Finished};
use super::start::Choices;
use super::training::{self, Climb, Drill};
use super::{leaderboard, records};
use crate::api::NoArgs;
use crate::store::Db;
use crate::{Core, Result};

const ROUNDS_PLOTTED: usize = 40;
const ROUNDS_MAPPED: usize = 200;
/// Enough to find a few dealt rounds behind a long spell of drills.
const ROUNDS_FOR_SUGGESTION: usize = 200;

#[derive(Serialize, TS)]
#[ts(rename = "MemoryProgress")]
pub(super) struct Progress {
    rounds: u32,
    streak: Streak,
    suggestion: NextSetting,
    /// The game last dealt, in which to try the suggestion.
    variant: Variant,
    levels: Vec<LevelProgress>,
    /// For each game among the latest rounds.
    misses: Vec<Misses>,
    /// The best dealt round at each count of each game.
    records: Vec<Finished>,
    climbs: Vec<Climb>,
}

#[derive(Serialize, TS)]
#[ts(rename = "MemoryNextSetting")]
pub(super) struct NextSetting {
    #[serde(flatten)]
    pub(super) suggestion: Suggestion,
    /// Where a chess round with that setting is ranked.
    level: Option<Level>,
}

#[derive(Serialize, TS)]
#[ts(rename = "MemoryLevelProgress")]
struct LevelProgress {
    level: Level,
    best: Option<Finished>,
    /// The oldest first.
    latest: Vec<Finished>,
}

#[derive(Serialize, TS)]
#[ts(rename = "MemoryMisses")]
struct Misses {
    variant: Variant,
    rounds: u32,
    squares: BTreeMap<String, Tally>,
    /// A flipped Bia counts as the Met that it moves like.
    kinds: Vec<(Role, Tally)>,
}

#[derive(Clone, Copy, Default, Serialize, TS)]
#[ts(rename = "MemoryTally")]
struct Tally {
    shown: u32,
    missed: u32,
}

impl Tally {
    fn add(&mut self, missed: bool) {
        self.shown += 1;
        self.missed += u32::from(missed);
    }
}

pub(super) fn progress(core: &Arc<Core>, _: NoArgs) -> Result<Progress> {
    core.store.read(|db| {
        let latest = rounds::latest(db, None, ROUNDS_MAPPED)?;
        let misses = Variant::ALL.into_iter().map(|variant| count_misses(variant, &latest));
        Ok(Progress {
            rounds: rounds::count_all(db)?,
            streak: calendar::streak(db, calendar::today(core.time()))?,
            suggestion: suggestion(db)?,
            variant: Choices::load(db)?.variant,
            levels: Level::ALL.into_iter().map(|level| level_progress(db, level)).collect::<Result<_>>()?,
            misses: misses.filter(|misses| misses.rounds > 0).collect(),
            records: records::all(db)?,
            climbs: training::climbs(db)?,
        })
    })
}

fn level_progress(db: &Db, level: Level) -> Result<LevelProgress> {
    let mut latest = rounds::latest_at(db, level, ROUNDS_PLOTTED)?;
    latest.reverse();
    Ok(LevelProgress { level, best: leaderboard::best(db, level)?, latest })
}

/// A damaged round is left out, so that it does not take the whole screen with it.
fn count_misses(variant: Variant, latest: &[Finished]) -> Misses {
    let (mut rounds, mut squares, mut kinds) = (0, BTreeMap::<_, Tally>::new(), BTreeMap::<_, Tally>::new());
    let played =
        latest.iter().filter(|round| round.variant == variant && round.drill != Some(Drill::SecondTry));
    for (target, answer) in played.flat_map(|round| round::read_boards(variant, &round.target, &round.answer))
    {
        rounds += 1;
        for (square, piece) in target.pieces() {
            let missed = answer[square] != Some(piece);
            squares.entry(square.to_string()).or_default().add(missed);
            kinds.entry(piece.role).or_default().add(missed);
        }
    }
    Misses { variant, rounds, squares, kinds: kinds.into_iter().collect() }
}

pub(super) fn suggestion(db: &Db) -> Result<NextSetting> {
    let latest = rounds::latest(db, None, ROUNDS_FOR_SUGGESTION)?;
    let dealt = latest.iter().filter(|round| round.source == Source::Dealt);
    let suggestion =
        Suggestion::after(&dealt.map(|round| (round.setting, round.accuracy)).collect::<Vec<_>>());
    Ok(NextSetting { suggestion, level: Level::of_count(suggestion.setting.pieces) })
}
