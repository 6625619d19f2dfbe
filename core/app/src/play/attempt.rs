//! Attempts at practice positions, which are games against the computer at full strength.

use std::sync::Arc;

use chatur_engine::Level;
use serde::Deserialize;
use ts_rs::TS;

use super::LocalGame;
use crate::games::{self, GameId, Header, Mode};
use crate::{Core, Result, practice};

#[derive(Deserialize, TS)]
pub(super) struct ExerciseRef {
    key: String,
}

/// Goes on with an unfinished attempt, unless the position has been solved since.
pub(super) fn start(core: &Arc<Core>, ExerciseRef { key }: ExerciseRef) -> Result<GameId> {
    let exercise = practice::find(&key)?;
    let header = Header {
        level: Some(Level::MAX.number()),
        side: Some(exercise.side()),
        ..Header::new(exercise.variant.into(), Mode::Practice)
    };
    core.store.write(|db| {
        let solved_at = practice::completed_at(db, &key)?.unwrap_or(0);
        match games::unfinished_attempt(db, &key, solved_at)? {
            Some(id) => Ok(id),
            None => LocalGame::create(db, header, &exercise.start()?, None, Some(&key)),
        }
    })
}
