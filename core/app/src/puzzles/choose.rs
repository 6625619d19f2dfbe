//! Which puzzle comes next.

use std::collections::HashSet;
use std::sync::Arc;

use chatur_rules::Variant;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::attempts::{self, Attempt};
use super::catalogue::{Catalogue, Puzzle, Topic};
use super::{Mode, runs};
use crate::games::{GameView, Timeline};
use crate::store::{Db, preferences};
use crate::{Core, Result};

/// A puzzle may be chosen over one that is this much nearer to the rating.
const SPREAD: u64 = 150;
/// A daily puzzle is for everyone: neither a giveaway nor a wall.
const DAILY_RATINGS: std::ops::RangeInclusive<u16> = 1_200..=1_800;

/// The same on every device and in every version.
fn lot(puzzle: &Puzzle, seed: u64) -> u64 {
    let stir =
        |hash: u64, byte: u8| (hash.rotate_left(29) ^ u64::from(byte)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
    seed.to_le_bytes().into_iter().chain(puzzle.id.bytes()).fold(0, stir) >> 16
}

/// An unseen puzzle near `rating`. Once a topic has none left, any of its own will do, and failing those any at all.
pub(super) fn near<'a>(
    catalogue: &'a Catalogue,
    seen: &[Attempt],
    topic: Option<Topic>,
    rating: u16,
    seed: u64,
) -> &'a Puzzle {
    let seen: HashSet<_> = seen.iter().map(|attempt| attempt.puzzle.as_str()).collect();
    let order = |puzzle: &&Puzzle| {
        let is_off_topic = topic.is_some_and(|topic| !puzzle.is_about(topic));
        let (is_seen, lot) = (seen.contains(puzzle.id), lot(puzzle, seed));
        let distance =
            if is_seen { rand::random() } else { u64::from(puzzle.rating.abs_diff(rating)) + lot % SPREAD };
        (is_off_topic, is_seen, distance, lot)
    };
    catalogue.0.iter().min_by_key(order).expect("a catalogue is never empty")
}

pub(super) fn today(db: &Db) -> i32 {
    db.time().date_at(db.time().now_ms()).unwrap_or_default().to_epoch_days()
}

/// By lot, so that puzzles added later change few days' choice.
pub(super) fn daily(catalogue: &Catalogue, day: i32) -> &Puzzle {
    let is_unfit = |puzzle: &Puzzle| !DAILY_RATINGS.contains(&puzzle.rating) || puzzle.moves.len() == 1;
    let order = |puzzle: &&Puzzle| (is_unfit(puzzle), lot(puzzle, day as u64));
    catalogue.0.iter().min_by_key(order).expect("a catalogue is never empty")
}

/// The last day whose puzzle was tried, and whether that first try solved it.
fn daily_key(variant: Variant) -> String {
    format!("puzzles.daily.{variant}")
}

/// `None` until today's has been tried.
pub(super) fn is_daily_solved(db: &Db, variant: Variant) -> Result<Option<bool>> {
    let last: Option<(i32, bool)> = preferences::get(db, &daily_key(variant))?;
    Ok(last.filter(|&(day, _)| day == today(db)).map(|(_, is_solved)| is_solved))
}

/// Yesterday's puzzle, answered after midnight, does not use up today's.
pub(super) fn note_daily(db: &Db, catalogue: &Catalogue, puzzle: &Puzzle, is_solved: bool) -> Result<()> {
    if daily(catalogue, today(db)).id == puzzle.id && is_daily_solved(db, puzzle.variant)?.is_none() {
        preferences::set(db, &daily_key(puzzle.variant), &(today(db), is_solved))?;
    }
    Ok(())
}

/// It holds neither the answer nor the themes.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "PuzzleTask")]
pub(super) struct Task {
    id: &'static str,
    view: GameView,
    /// The move that led to it.
    last: &'static str,
    own_rating: u16,
    run: Option<runs::Run>,
}

impl Task {
    fn new(puzzle: &Puzzle, seen: &[Attempt]) -> Result<Task> {
        let (view, own_rating) =
            (GameView::new(&Timeline::new(puzzle.start()?)), attempts::rating_after(seen).value);
        Ok(Task { id: puzzle.id, view, last: puzzle.last, own_rating, run: None })
    }
}

#[derive(Deserialize, TS)]
#[ts(rename = "PuzzleRequest")]
pub(super) struct Request {
    variant: Variant,
    mode: Mode,
    /// For a rated puzzle.
    #[ts(optional)]
    topic: Option<Topic>,
}

/// The same puzzle comes until it has been tried.
pub(super) async fn next(core: Arc<Core>, Request { variant, mode, topic }: Request) -> Result<Task> {
    let catalogue = Catalogue::of(&core, variant).await?;
    let (seen, day) = core.store.read(|db| Ok((attempts::all(db, variant)?, today(db))))?;
    match mode {
        Mode::Rated => {
            Task::new(near(catalogue, &seen, topic, attempts::rating_after(&seen).value, 0), &seen)
        }
        Mode::Daily => Task::new(daily(catalogue, day), &seen),
        Mode::Run => core.store.write(|db| {
            let task = Task::new(runs::puzzle(db, catalogue, variant)?, &seen)?;
            Ok(Task { run: Some(runs::current(db, variant)?), ..task })
        }),
    }
}

#[derive(Deserialize, TS)]
#[ts(rename = "PuzzleId")]
pub(super) struct Which {
    id: String,
}

pub(super) async fn open(core: Arc<Core>, Which { id }: Which) -> Result<Task> {
    let (_, puzzle) = Catalogue::holding(&core, &id).await?;
    Task::new(puzzle, &core.store.read(|db| attempts::all(db, puzzle.variant))?)
}
