//! The way to a position, which repetitions and counts depend on.

use chatur_rules::{Game, Move, Variant};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::record::{read_action, take};
use crate::{Error, Result};

#[derive(Clone, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ReviewPath")]
pub(crate) struct Path {
    pub(crate) variant: Variant,
    pub(crate) start: String,
    pub(crate) actions: Vec<String>,
    /// The game went on from here, so a draw that could have been claimed was not.
    pub(crate) plays_on: bool,
}

impl Path {
    /// More than the longest line that an imported game may have.
    pub(crate) const MOST_ACTIONS: usize = 25_000;

    pub(crate) fn game(&self) -> Result<Game> {
        if self.actions.len() > Path::MOST_ACTIONS {
            return Err(Error::bad_request("the line is too long"));
        }
        self.replay().ok_or_else(|| Error::bad_request("the line is not legal"))
    }

    /// One move further.
    pub(crate) fn then(mut self, played: Move) -> Path {
        self.actions.push(played.to_uci(self.variant));
        self
    }

    fn replay(&self) -> Option<Game> {
        let mut game = Game::from_fen(self.variant, &self.start).ok()?;
        for text in &self.actions {
            game.play_on();
            take(&mut game, read_action(text).ok()?).ok()?;
        }
        if self.plays_on {
            game.play_on();
        }
        Some(game)
    }
}
