//! The practice positions, and progress through them and the courses. `play` runs the attempts.

mod catalogue;
mod refusal;

use std::collections::HashSet;
use std::sync::Arc;

use chatur_rules::{Outcome, Side, Variant};
use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::api::{Api, NoArgs};
use crate::store::Db;
use crate::store::section::{LAST_TIME, Section, is_text, up_to};
use crate::{Core, Error, Result};
pub(crate) use catalogue::find;
use catalogue::{EXERCISES, Goal, Theme};
use refusal::Refusal;

const MAX_LESSON_NAME_BYTES: usize = 40;

const SECTION: Section = Section {
    name: "progress",
    rows: || "practice_progress".into(),
    private: false,
    columns: &[("key", is_text), ("completed_at", up_to::<LAST_TIME>)],
    merge: |db, entry| {
        let sql = "INSERT INTO practice_progress (key, completed_at) VALUES (:key, :completed_at)
                   ON CONFLICT DO NOTHING";
        entry.run(db, sql)
    },
};

pub(crate) fn register(api: &mut Api) {
    api.command("practice.list", list);
    api.command("practice.completeLesson", complete_lesson);
    api.back_up(&SECTION);
    api.refusals::<Refusal>();
}

#[derive(Deserialize, TS)]
pub(crate) struct ExerciseRef {
    pub(crate) key: String,
}

#[derive(Serialize, TS)]
struct ExerciseItem {
    key: &'static str,
    variant: Variant,
    theme: Theme,
    goal: Goal,
    fen: &'static str,
    side: Side,
    done: bool,
}

#[derive(Serialize, TS)]
struct PracticeList {
    exercises: Vec<ExerciseItem>,
    /// The completed lessons of each game's course.
    lessons: Vec<Lesson>,
}

#[derive(Serialize, Deserialize, TS)]
#[ts(rename = "PracticeLesson")]
struct Lesson {
    variant: Variant,
    name: String,
}

fn list(core: &Arc<Core>, _: NoArgs) -> Result<PracticeList> {
    let done: HashSet<String> = core.store.read(|db| {
        Ok(db
            .prepare_cached("SELECT key FROM practice_progress")?
            .query_map([], |row| row.get(0))?
            .collect::<Result<_, _>>()?)
    })?;
    let exercises = EXERCISES.iter().map(|exercise| ExerciseItem {
        key: &exercise.key,
        variant: exercise.variant,
        theme: exercise.theme,
        goal: exercise.goal,
        fen: &exercise.fen,
        side: exercise.side(),
        done: done.contains(&exercise.key),
    });
    let lessons = done.iter().filter_map(|key| {
        let (variant, name) = key.split_once('/')?;
        Some(Lesson { variant: variant.parse().ok()?, name: name.to_owned() })
    });
    Ok(PracticeList { exercises: exercises.collect(), lessons: lessons.collect() })
}

fn complete_lesson(core: &Arc<Core>, Lesson { variant, name }: Lesson) -> Result<()> {
    if name.len() > MAX_LESSON_NAME_BYTES {
        return Err(Error::bad_request("the lesson's name is too long"));
    }
    core.store.write(|db| complete(db, &format!("{variant}/{name}")))
}

fn complete(db: &Db, key: &str) -> Result<()> {
    db.prepare_cached("INSERT OR IGNORE INTO practice_progress (key, completed_at) VALUES (?1, ?2)")?
        .execute((key, db.time().now_ms()))?;
    Ok(())
}

/// When the exercise was first completed.
pub(crate) fn completed_at(db: &Db, key: &str) -> Result<Option<i64>> {
    let mut select = db.prepare_cached("SELECT completed_at FROM practice_progress WHERE key = ?1")?;
    Ok(select.query_row([key], |row| row.get(0)).optional()?)
}

/// Records progress if a practice game has ended as its goal asks.
pub(crate) fn note_outcome(db: &Db, key: &str, outcome: Outcome) -> Result<()> {
    if catalogue::find(key).is_ok_and(|exercise| exercise.is_reached_by(outcome)) {
        complete(db, key)
    } else {
        Ok(())
    }
}

#[derive(Serialize, TS)]
pub(crate) struct ExerciseStatus {
    key: &'static str,
    theme: Theme,
    /// Its place in the theme, from 1.
    number: usize,
    total: usize,
    goal: Goal,
    reached: bool,
    /// The key of the position that follows in this game.
    next: Option<&'static str>,
}

pub(crate) fn status(key: &str, outcome: Option<Outcome>) -> Option<ExerciseStatus> {
    let index = EXERCISES.iter().position(|exercise| exercise.key == key)?;
    let exercise = &EXERCISES[index];
    Some(ExerciseStatus {
        key: &exercise.key,
        theme: exercise.theme,
        number: EXERCISES[..=index].iter().filter(|other| other.theme == exercise.theme).count(),
        total: EXERCISES.iter().filter(|other| other.theme == exercise.theme).count(),
        goal: exercise.goal,
        reached: outcome.is_some_and(|outcome| exercise.is_reached_by(outcome)),
        next: EXERCISES
            .get(index + 1)
            .filter(|next| next.variant == exercise.variant)
            .map(|next| next.key.as_str()),
    })
}
