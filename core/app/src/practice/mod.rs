//! Practice positions against the computer at full strength, and progress through them and the courses.

mod catalogue;

use std::collections::HashSet;
use std::sync::Arc;

use chatur_engine::Level;
use chatur_rules::{Outcome, Side, Variant};
use rusqlite::{Connection, OptionalExtension};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::api::{Api, NoArgs};
use crate::games::{GameId, Header, Mode};
use crate::play::LocalGame;
use crate::store::now_ms;
use crate::{Core, Error, Result};
use catalogue::{EXERCISES, Goal, Theme};

const MAX_LESSON_NAME_BYTES: usize = 40;

pub(crate) fn register(api: &mut Api) {
    api.command("practice.list", list);
    api.command("practice.start", start);
    api.command("practice.completeLesson", complete_lesson);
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

#[derive(Deserialize, TS)]
struct ExerciseRef {
    key: String,
}

/// Goes on with an unfinished attempt, unless the position has been solved since.
fn start(core: &Arc<Core>, ExerciseRef { key }: ExerciseRef) -> Result<GameId> {
    let exercise = catalogue::find(&key)?;
    let header = Header {
        level: Some(Level::MAX.number()),
        side: Some(exercise.side()),
        ..Header::new(exercise.variant.into(), Mode::Practice)
    };
    core.store.write(|db| {
        let mut unfinished = db.prepare_cached(
            "SELECT id FROM games INDEXED BY games_in_progress
             WHERE result IS NULL AND deleted_at IS NULL AND mode = 'practice'
             AND record ->> 'exercise' = ?1
             AND updated_at > coalesce((SELECT completed_at FROM practice_progress WHERE key = ?1), 0)
             ORDER BY updated_at DESC",
        )?;
        match unfinished.query_row([&key], |row| row.get(0)).optional()? {
            Some(id) => Ok(id),
            None => LocalGame::create(db, header, &exercise.start()?, None, Some(&key)),
        }
    })
}

fn complete_lesson(core: &Arc<Core>, Lesson { variant, name }: Lesson) -> Result<()> {
    if name.len() > MAX_LESSON_NAME_BYTES {
        return Err(Error::bad_request("the lesson's name is too long"));
    }
    core.store.write(|db| complete(db, &format!("{variant}/{name}")))
}

fn complete(db: &Connection, key: &str) -> Result<()> {
    db.prepare_cached("INSERT OR IGNORE INTO practice_progress (key, completed_at) VALUES (?1, ?2)")?
        .execute((key, now_ms()))?;
    Ok(())
}

/// Closes an attempt that the player starts again, so that nothing leads back to it.
pub(crate) fn give_up(db: &Connection, id: GameId) -> Result<()> {
    db.execute("UPDATE games SET result = '*' WHERE id = ?1 AND mode = 'practice' AND result IS NULL", [id])?;
    Ok(())
}

/// Records progress if a practice game has ended as its goal asks.
pub(crate) fn note_outcome(db: &Connection, key: &str, outcome: Outcome) -> Result<()> {
    if catalogue::find(key).is_ok_and(|exercise| exercise.is_reached_by(outcome)) {
        complete(db, key)
    } else {
        Ok(())
    }
}

#[derive(Serialize, TS)]
pub(crate) struct ExerciseStatus {
    theme: Theme,
    /// Its place in the theme, from 1.
    number: usize,
    goal: Goal,
    reached: bool,
    /// The key of the position that follows in this game.
    next: Option<&'static str>,
}

pub(crate) fn status(key: &str, outcome: Option<Outcome>) -> Option<ExerciseStatus> {
    let index = EXERCISES.iter().position(|exercise| exercise.key == key)?;
    let exercise = &EXERCISES[index];
    Some(ExerciseStatus {
        theme: exercise.theme,
        number: EXERCISES[..=index].iter().filter(|other| other.theme == exercise.theme).count(),
        goal: exercise.goal,
        reached: outcome.is_some_and(|outcome| exercise.is_reached_by(outcome)),
        next: EXERCISES
            .get(index + 1)
            .filter(|next| next.variant == exercise.variant)
            .map(|next| next.key.as_str()),
    })
}
