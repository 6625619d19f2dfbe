//! Runs of puzzles that get harder until a miss. The open one is stored, so leaving it neither ends nor dodges it.

use chatur_rules::Variant;
use rusqlite::OptionalExtension;
use serde::Serialize;
use ts_rs::TS;

use super::catalogue::{Catalogue, Puzzle};
use super::{attempts, choose};
use crate::Result;
use crate::store::section::{LAST_TIME, Section, is_named, up_to};
use crate::store::{Db, Name};

const FIRST_RATING: u32 = 500;
const RATING_STEP: u32 = 70;

pub(super) const SECTION: Section = Section {
    name: "run",
    rows: || "(SELECT id AS rowid, * FROM puzzle_runs)".into(),
    private: false,
    columns: &[
        ("variant", is_named::<Variant>),
        ("started_at", up_to::<LAST_TIME>),
        ("length", up_to::<1_000_000>),
    ],
    merge: |db, entry| {
        let sql =
            "INSERT INTO puzzle_runs (variant, started_at, length) VALUES (:variant, :started_at, :length)
                   ON CONFLICT DO UPDATE SET length = :length, puzzle = NULL WHERE length < :length";
        entry.run(db, sql)
    },
};

#[derive(Serialize, TS)]
#[ts(rename = "PuzzleRun")]
pub(super) struct Run {
    /// The puzzles solved in it.
    length: u32,
    /// Of all the other runs.
    best: u32,
}

struct Open {
    id: i64,
    length: u32,
    puzzle: String,
}

fn open(db: &Db, variant: Variant) -> Result<Option<Open>> {
    let mut select = db.prepare_cached(
        "SELECT id, length, puzzle FROM puzzle_runs WHERE variant = ?1 AND puzzle NOT NULL ORDER BY id DESC",
    )?;
    let read =
        |row: &rusqlite::Row<'_>| Ok(Open { id: row.get(0)?, length: row.get(1)?, puzzle: row.get(2)? });
    Ok(select.query_row([Name(variant)], read).optional()?)
}

fn best_but(db: &Db, variant: Variant, id: Option<i64>) -> Result<u32> {
    let select = "SELECT ifnull(max(length), 0) FROM puzzle_runs WHERE variant = ?1 AND id IS NOT ?2";
    Ok(db.query_row(select, (Name(variant), id), |row| row.get(0))?)
}

/// The open run, or one of no length.
pub(super) fn current(db: &Db, variant: Variant) -> Result<Run> {
    let (id, length) = open(db, variant)?.map(|run| (run.id, run.length)).unzip();
    Ok(Run { length: length.unwrap_or(0), best: best_but(db, variant, id)? })
}

fn deal<'a>(db: &Db, catalogue: &'a Catalogue, variant: Variant, length: u32) -> Result<&'a Puzzle> {
    let rating = u16::try_from(FIRST_RATING + RATING_STEP * length).unwrap_or(u16::MAX);
    Ok(choose::near(catalogue, &attempts::all(db, variant)?, None, rating, rand::random()))
}

/// The open run's puzzle, or the first of a new run.
pub(super) fn puzzle<'a>(db: &Db, catalogue: &'a Catalogue, variant: Variant) -> Result<&'a Puzzle> {
    if let Some(puzzle) = open(db, variant)?.and_then(|run| catalogue.find(&run.puzzle)) {
        return Ok(puzzle);
    }
    let puzzle = deal(db, catalogue, variant, 0)?;
    let insert = "INSERT INTO puzzle_runs (variant, started_at, length, puzzle)
                  VALUES (?1, max(?2, (SELECT ifnull(max(started_at), 0) + 1 FROM puzzle_runs)), 0, ?3)";
    db.execute(insert, (Name(variant), db.time().now_ms(), puzzle.id))?;
    Ok(puzzle)
}

/// Takes the run on, or ends it. `None` if the puzzle is not the open run's, as when an answer comes twice.
pub(super) fn note(db: &Db, catalogue: &Catalogue, puzzle: &Puzzle, is_solved: bool) -> Result<Option<Run>> {
    let Some(run) = open(db, puzzle.variant)?.filter(|run| run.puzzle == puzzle.id) else { return Ok(None) };
    let length = run.length + u32::from(is_solved);
    let next = is_solved.then(|| deal(db, catalogue, puzzle.variant, length)).transpose()?;
    db.execute(
        "UPDATE puzzle_runs SET length = ?2, puzzle = ?3 WHERE id = ?1",
        (run.id, length, next.map(|next| next.id)),
    )?;
    Ok(Some(Run { length, best: best_but(db, puzzle.variant, Some(run.id))? }))
}
