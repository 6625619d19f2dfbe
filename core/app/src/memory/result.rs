//! A finished round in full.

use std::sync::Arc;

use chatur_rules::memory::{Band, Level, Marks, Score};
use chatur_rules::{BitBoard, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::leaderboard;
use super::progress::{self, NextSetting};
use super::records::{self, Comparison};
use super::round::{self, Source};
use super::rounds::{self, Finished, RoundId};
use super::training::{self, Climb, Drill};
use crate::store::Db;
use crate::{Core, Result};

#[derive(Deserialize, TS)]
#[ts(rename = "MemoryResultRequest")]
pub(super) struct ResultRequest {
    id: RoundId,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MemoryResult")]
pub(super) struct RoundResult {
    round: Finished,
    band: Band,
    extra: u32,
    /// Squares.
    correct: Vec<String>,
    wrong: Vec<String>,
    missed: Vec<String>,
    standing: Standing,
    personal_best: bool,
    /// Set if this is the latest round, and another setting would now suit better.
    suggestion: Option<NextSetting>,
    /// With the record at this count, if the round could be one.
    comparison: Option<Comparison>,
    /// After a round of the climb, where that stands now.
    climb: Option<Climb>,
}

/// A round's place on the leaderboard, or why it has none.
#[derive(Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "MemoryStanding")]
enum Standing {
    Ranked { level: Level, rank: u32, total: u32 },
    Daily,
    Position,
    Makruk,
    Custom,
    Interrupted,
}

pub(super) fn result(core: &Arc<Core>, ResultRequest { id }: ResultRequest) -> Result<RoundResult> {
    core.store.read(|db| {
        let round = rounds::get(db, id)?;
        let (target, answer) = round::read_boards(round.variant, &round.target, &round.answer)?;
        let marks = Marks::of(&target, &answer);
        let names = |squares: BitBoard| squares.into_iter().map(|square| square.to_string()).collect();
        let best = round.level.map_or(Ok(None), |level| leaderboard::best(db, level))?;
        Ok(RoundResult {
            band: Band::of(round.accuracy),
            extra: Score::of(&target, &answer).extra,
            correct: names(marks.correct),
            wrong: names(marks.wrong),
            missed: names(marks.missed),
            standing: standing(db, &round)?,
            personal_best: best.is_some_and(|best| best.id == id),
            suggestion: new_suggestion(db, &round)?,
            comparison: records::compare(db, &round)?,
            climb: (round.drill == Some(Drill::Climb))
                .then(|| training::climb(db, round.variant))
                .transpose()?,
            round,
        })
    })
}

fn standing(db: &Db, round: &Finished) -> Result<Standing> {
    Ok(match (round.level, round.source) {
        (Some(level), _) => Standing::Ranked {
            level,
            rank: leaderboard::rank(db, level, round)?,
            total: rounds::count_at(db, level)?,
        },
        (None, Source::Daily) => Standing::Daily,
        (None, Source::Position) => Standing::Position,
        (None, Source::Dealt) if round.variant == Variant::Makruk => Standing::Makruk,
        (None, Source::Dealt) if Level::of_count(round.setting.pieces).is_none() => Standing::Custom,
        (None, Source::Dealt) => Standing::Interrupted,
    })
}

fn new_suggestion(db: &Db, round: &Finished) -> Result<Option<NextSetting>> {
    let is_latest = rounds::latest(db, None, 1)?.iter().any(|latest| latest.id == round.id);
    if !is_latest || round.source != Source::Dealt {
        return Ok(None);
    }
    Ok(Some(progress::suggestion(db)?).filter(|next| next.suggestion.setting != round.setting))
}
