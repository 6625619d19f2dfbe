//! A game on this device as its screen draws it.

use std::time::Duration;

use chatur_engine::Level;
use chatur_rules::{PerSide, Side};
use serde::Serialize;
use ts_rs::TS;

use super::local_game::Score;
use super::{LocalGame, coach};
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
    /// That level's, in this game.
    rating: Option<u16>,
    game: GameView,
    /// Only in a brief view, whose `game.history` lacks its start.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    since: Option<Since>,
    clock: Option<ClockView>,
    can_undo: bool,
    can_redo: bool,
    exercise: Option<ExerciseStatus>,
    coached: bool,
    /// In a coached game, the moves with which the other side would mate or win a piece.
    threats: Vec<String>,
    /// Of two people, if they gave any.
    names: PerSide<Option<String>>,
    /// Their half points, over this game and those that it is a rematch of.
    score: Option<Score>,
    paused: bool,
}

/// The history starts with the first `kept` entries of the view with this `revision`.
#[derive(Serialize, TS)]
#[ts(rename = "PlaySince")]
struct Since {
    revision: u32,
    kept: usize,
}

/// A game before a change. Changes only add steps at its end, or take them from there.
#[derive(Clone, Copy)]
pub(super) struct Before {
    revision: u32,
    steps: usize,
}

impl Before {
    pub(super) fn of(game: &LocalGame) -> Before {
        Before { revision: game.seen().revision, steps: game.timeline.steps.len() }
    }
}

impl Event for PlayView {
    const NAME: &'static str = "play.changed";
}

impl PlayView {
    /// With `before`, the view is brief.
    pub(super) fn new(game: &LocalGame, clock_runs: bool, before: Option<Before>) -> PlayView {
        let known = before.map_or(0, |before| before.steps);
        let kept = game.timeline.steps.iter().take(known).filter(|step| step.is_listed()).count();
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
            rating: game
                .header
                .level
                .and_then(Level::new)
                .map(|level| level.rating(game.current().variant())),
            game: GameView::after(&game.timeline, known),
            since: before.map(|Before { revision, .. }| Since { revision, kept }),
            clock: clock.map(|clock| ClockView::new(&clock, Duration::ZERO)),
            can_undo: game.can_undo(),
            can_redo: game.can_redo(),
            exercise: game.exercise().and_then(|key| practice::status(key, game.current().outcome())),
            coached: game.is_coached(),
            names: PerSide { white: game.header.white.clone(), black: game.header.black.clone() },
            score: game.score(),
            paused: game.is_paused(),
            threats: coach::threats_in(game)
                .into_iter()
                .map(|play| play.to_uci(game.current().variant()))
                .collect(),
        }
    }
}
