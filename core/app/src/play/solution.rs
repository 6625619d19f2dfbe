//! A practice position played out, step by step.

use std::sync::Arc;

use chatur_rules::Action;
use chatur_rules::tactics::Aim;
use serde::Serialize;
use ts_rs::TS;

use crate::games::{GameView, Record};
use crate::practice::{self, ExerciseRef, ExerciseStatus};
use crate::{Core, Result};

#[derive(Serialize, TS)]
#[ts(rename = "PracticeSolution")]
pub(super) struct Solution {
    exercise: Option<ExerciseStatus>,
    game: GameView,
    /// What each entry of the history does, if it is a move of the player's side.
    aims: Vec<Option<Aim>>,
}

pub(super) fn show(_: &Arc<Core>, ExerciseRef { key }: ExerciseRef) -> Result<Solution> {
    let exercise = practice::find(&key)?;
    let record = Record { start: exercise.start()?.fen(), actions: exercise.solution(), time_control: None };
    let timeline = record.replay(exercise.variant)?;
    let aims = timeline.steps.iter().enumerate().map(|(index, step)| match step.action {
        Some(Action::Move(played)) if step.side == timeline.start.turn() => {
            Aim::of(timeline.before(index).position(), played)
        }
        _ => None,
    });
    Ok(Solution {
        exercise: practice::status(&key, None),
        aims: aims.collect(),
        game: GameView::new(&timeline),
    })
}
