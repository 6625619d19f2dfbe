//! Attempts at practice positions, which are games against the computer at full strength.

use std::sync::Arc;

use chatur_engine::Level;

use super::LocalGame;
use super::local_game::Terms;
use crate::games::{self, GameId, Header, Mode};
use crate::practice::{self, ExerciseRef};
use crate::{Core, Result};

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
            None => LocalGame::create(
                db,
                header,
                &exercise.start()?,
                Terms { exercise: Some(key.clone()), ..Terms::default() },
            ),
        }
    })
}
