//! A game on this device as its screen draws it.

use std::time::Duration;

use chatur_rules::Side;
use serde::Serialize;
use ts_rs::TS;

use super::LocalGame;
use crate::events::Event;
use crate::games::{ClockView, GameId, GameView, Mode};
use crate::practice::{self, ExerciseStatus};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(super) struct PlayView {
    id: GameId,
    revision: u32,
    mode: Mode,
    /// The player's side and the computer's level. Neither is set when two people play.
    side: Option<Side>,
    level: Option<u8>,
    game: GameView,
    clock: Option<ClockView>,
    can_undo: bool,
    can_redo: bool,
    exercise: Option<ExerciseStatus>,
}

impl Event for PlayView {
    const NAME: &'static str = "play.changed";
}

impl PlayView {
    pub(super) fn new(game: &LocalGame, clock_runs: bool) -> PlayView {
        let mut clock = game.clock();
        if let (Some(clock), false) = (&mut clock, clock_runs) {
            clock.stop(Duration::ZERO);
        }
        PlayView {
            id: game.id,
            revision: game.seen().revision,
            mode: game.header.mode,
            side: game.header.side,
            level: game.header.level,
            game: GameView::new(&game.timeline),
            clock: clock.map(|clock| ClockView::new(&clock, Duration::ZERO)),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            exercise: game.exercise().and_then(|key| practice::status(key, game.current().outcome())),
        }
    }
}
