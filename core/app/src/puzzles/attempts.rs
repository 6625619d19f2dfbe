//! The player's first try at each puzzle, and when a missed one comes back.

use chatur_rules::Variant;
use rusqlite::{OptionalExtension, Row};
use skillratings::Outcomes;

use super::catalogue::Puzzle;
use crate::rating::Rating;
use crate::store::section::{LAST_TIME, Section, is_named, is_null, is_text, up_to};
use crate::store::{Db, Name};
use crate::{Result, retry};

/// A subquery for the queue of things to retry: `puzzle` and `due_at`.
pub(crate) const MISSED: &str = "(SELECT puzzle, due_at FROM puzzle_attempts WHERE due_at NOT NULL)";

pub(super) const SECTION: Section = Section {
    name: "attempt",
    rows: || "(SELECT id AS rowid, * FROM puzzle_attempts)".into(),
    private: false,
    columns: &[
        ("puzzle", is_text),
        ("variant", is_named::<Variant>),
        ("rating", |rating| is_null(rating) || up_to::<9_999>(rating)),
        ("is_solved", up_to::<1>),
        ("tried_at", up_to::<LAST_TIME>),
        ("streak", up_to::<{ u32::MAX as i64 }>),
        ("due_at", |time| is_null(time) || up_to::<LAST_TIME>(time)),
    ],
    merge: |db, entry| {
        // The earlier try was the first, and the device's own schedule stands if it has one.
        let sql = "INSERT INTO puzzle_attempts (puzzle, variant, rating, is_solved, tried_at, streak, due_at)
                   VALUES (:puzzle, :variant, :rating, :is_solved, :tried_at, :streak, :due_at)
                   ON CONFLICT DO UPDATE SET rating = :rating, is_solved = :is_solved, tried_at = :tried_at,
                                             due_at = ifnull(due_at, :due_at)
                   WHERE :tried_at < tried_at";
        entry.run(db, sql)
    },
};

pub(super) struct Attempt {
    pub puzzle: String,
    rating: Option<u16>,
    pub is_solved: bool,
}

/// In the order in which they were made.
pub(super) fn all(db: &Db, variant: Variant) -> Result<Vec<Attempt>> {
    let mut select = db.prepare_cached(
        "SELECT puzzle, rating, is_solved FROM puzzle_attempts WHERE variant = ?1 ORDER BY tried_at, id",
    )?;
    let read =
        |row: &Row<'_>| Ok(Attempt { puzzle: row.get(0)?, rating: row.get(1)?, is_solved: row.get(2)? });
    Ok(select.query_map([Name(variant)], read)?.collect::<Result<_, _>>()?)
}

pub(super) fn rating_after(attempts: &[Attempt]) -> Rating {
    let outcome = |attempt: &Attempt| if attempt.is_solved { Outcomes::WIN } else { Outcomes::LOSS };
    Rating::after(attempts.iter().filter_map(|attempt| Some((attempt.rating?, outcome(attempt)))))
}

pub(crate) fn rating(db: &Db, variant: Variant) -> Result<Rating> {
    Ok(rating_after(&all(db, variant)?))
}

/// Only a first try counts for the rating. Returns when the puzzle comes back, if it does.
pub(super) fn note(db: &Db, puzzle: &Puzzle, is_rated: bool, is_solved: bool) -> Result<Option<i64>> {
    let mut select = db.prepare_cached("SELECT streak, due_at FROM puzzle_attempts WHERE puzzle = ?1")?;
    let known: Option<(u32, Option<i64>)> = select.query_row([puzzle.id], |row| row.try_into()).optional()?;
    let ((streak, due_at), now) = (known.unwrap_or_default(), db.time().now_ms());
    let comes_back = due_at.is_some() || !is_solved;
    let (streak, due_at) =
        comes_back.then(|| retry::schedule(streak, due_at.unwrap_or(now), is_solved, now)).unzip();
    // A clock that was set back must not put this try before the others.
    let mut upsert = db.prepare_cached(
        "INSERT INTO puzzle_attempts (puzzle, variant, rating, is_solved, tried_at, streak, due_at)
         VALUES (?1, ?2, ?3, ?4, max(?5, (SELECT ifnull(max(tried_at), 0) FROM puzzle_attempts)), ifnull(?6, 0), ?7)
         ON CONFLICT DO UPDATE SET streak = excluded.streak, due_at = ?7",
    )?;
    upsert.execute((
        puzzle.id,
        Name(puzzle.variant),
        is_rated.then_some(puzzle.rating),
        is_solved,
        now,
        streak,
        due_at,
    ))?;
    Ok(due_at)
}
