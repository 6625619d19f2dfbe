//! A chess or Makruk game as it is stored, and every state that it went through.

use chatur_rules::{Action, Game, IllegalAction, ParseActionError, Side, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use crate::{Error, Result};

/// How a null move stands among the actions.
const PASS: &str = "--";

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "GameTimeControl")]
pub(crate) struct TimeControl {
    pub(crate) initial_seconds: u32,
    pub(crate) increment_seconds: u32,
}

/// The part of the `record` column that every mode writes. A mode may flatten it among fields of its own.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Record {
    /// A FEN.
    pub(crate) start: String,
    /// As [`Action::to_text`] writes them, and `--` for a null move.
    pub(crate) actions: Vec<String>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) time_control: Option<TimeControl>,
}

#[derive(Debug, Clone)]
pub(crate) struct Step {
    /// `None` is a null move.
    pub(crate) action: Option<Action>,
    /// Who moved or declared, or whose clock ran out.
    pub(crate) side: Side,
    pub(crate) after: Game,
}

impl Step {
    pub(crate) fn is_move(&self) -> bool {
        matches!(self.action, None | Some(Action::Move(_)))
    }

    /// Whether a view's history has an entry for it.
    pub(crate) fn is_listed(&self) -> bool {
        !matches!(self.action, Some(Action::Timeout(_) | Action::Abandon(_)))
    }
}

#[derive(Debug, Clone)]
pub(crate) struct Timeline {
    pub(crate) start: Game,
    pub(crate) steps: Vec<Step>,
}

impl Record {
    /// Plays the record through. As imported games do, it may go on past a draw that nobody claimed.
    pub(crate) fn replay(&self, variant: Variant) -> Result<Timeline> {
        let mut timeline = Timeline::new(Game::from_fen(variant, &self.start).map_err(Error::damaged)?);
        for text in &self.actions {
            let action = read_action(text).map_err(Error::damaged)?;
            let mut game = timeline.current().clone();
            game.play_on();
            timeline.extend(game, action).map_err(|error| Refusal::StoredActionIllegal {
                action: text.clone(),
                cause: error.into(),
            })?;
        }
        Ok(timeline)
    }
}

impl Timeline {
    pub(crate) fn new(start: Game) -> Timeline {
        Timeline { start, steps: Vec::new() }
    }

    pub(crate) fn current(&self) -> &Game {
        self.before(self.steps.len())
    }

    /// The game before step `index`.
    pub(crate) fn before(&self, index: usize) -> &Game {
        index.checked_sub(1).map_or(&self.start, |previous| &self.steps[previous].after)
    }

    pub(crate) fn plies(&self) -> usize {
        self.steps.iter().filter(|step| step.is_move()).count()
    }

    pub(crate) fn push(&mut self, action: Action) -> Result<(), IllegalAction> {
        self.extend(self.current().clone(), Some(action))
    }

    fn extend(&mut self, mut game: Game, action: Option<Action>) -> Result<(), IllegalAction> {
        let side = match action {
            Some(Action::Declare(side, _) | Action::Timeout(side) | Action::Abandon(side)) => side,
            Some(Action::Move(_)) | None => game.turn(),
        };
        take(&mut game, action)?;
        self.steps.push(Step { action, side, after: game });
        Ok(())
    }
}

/// `None` is a null move.
pub(super) fn read_action(text: &str) -> Result<Option<Action>, ParseActionError> {
    (text != PASS).then(|| text.parse()).transpose()
}

pub(super) fn take(game: &mut Game, action: Option<Action>) -> Result<(), IllegalAction> {
    match action {
        Some(action) => game.apply(action),
        None => game.pass(),
    }
}
