//! The personal record at each count of pieces, and how a round compares with it.

use chatur_rules::Variant;
use chatur_rules::memory::Setting;
use serde::Serialize;
use ts_rs::TS;

use super::leaderboard::{self, BEST_FIRST};
use super::round::{Source, level_of};
use super::rounds::{self, Finished};
use crate::Result;
use crate::store::{Db, Name};

/// As `memory_records` spells it.
const UNRANKED: &str = "source = 'dealt' AND level IS NULL AND solve_ms NOT NULL AND accuracy > 0";

/// The best two, in a leaderboard's order. A count that has a leaderboard takes them from there.
fn top_two(db: &Db, variant: Variant, pieces: u32) -> Result<Vec<Finished>> {
    if let Some(level) = level_of(variant, pieces) {
        return leaderboard::top(db, level, 2);
    }
    let clauses = format!("WHERE {UNRANKED} AND variant = ?1 AND pieces = ?2 ORDER BY {BEST_FIRST} LIMIT 2");
    rounds::select(db, &clauses, (Name(variant), pieces))
}

/// By game, and then by count.
pub(super) fn all(db: &Db) -> Result<Vec<Finished>> {
    let mut records = Vec::new();
    for variant in Variant::ALL {
        for pieces in Setting::PIECES {
            records.extend(top_two(db, variant, pieces)?.into_iter().next());
        }
    }
    Ok(records)
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "MemoryComparison")]
pub(super) struct Comparison {
    is_record: bool,
    /// From the record, or for the record from the next best. Null if there is no other round, or they tie.
    gap: Option<Gap>,
}

/// In the first of the ranking's figures that differs: pieces, or milliseconds.
#[derive(Serialize, TS)]
#[ts(rename = "MemoryGap")]
struct Gap {
    figure: Figure,
    size: u64,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "MemoryFigure")]
enum Figure {
    Correct,
    Wrong,
    View,
    Solve,
}

/// `None` for a round that could not be a record, or while its count has none.
pub(super) fn compare(db: &Db, round: &Finished) -> Result<Option<Comparison>> {
    let Finished { variant, setting: Setting { pieces, .. }, .. } = *round;
    let is_whole = round.solve_ms.is_some() && round.level == level_of(variant, pieces);
    if round.source != Source::Dealt || !is_whole || round.accuracy == 0 {
        return Ok(None);
    }
    let top = top_two(db, variant, pieces)?;
    let rival = top.iter().find(|other| other.id != round.id);
    let gap = rival.and_then(|rival| gap(round, rival));
    Ok(top.first().map(|record| Comparison { is_record: record.id == round.id, gap }))
}

fn gap(one: &Finished, other: &Finished) -> Option<Gap> {
    let sizes = [
        (Figure::Correct, one.correct.abs_diff(other.correct).into()),
        (Figure::Wrong, one.wrong.abs_diff(other.wrong).into()),
        (Figure::View, one.view_ms?.abs_diff(other.view_ms?)),
        (Figure::Solve, one.solve_ms?.abs_diff(other.solve_ms?)),
    ];
    sizes.into_iter().find(|&(_, size)| size > 0).map(|(figure, size)| Gap { figure, size })
}
