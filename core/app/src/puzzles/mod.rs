//! The app's own puzzles: choosing one, solving it, and what the player's tries add up to.

mod attempts;
pub(crate) mod catalogue;
mod choose;
mod overview;
mod refusal;
mod runs;
mod solve;

pub(crate) use attempts::{MISSED, rating};
pub(crate) use catalogue::{State, position_of_size};

use serde::Deserialize;
use ts_rs::TS;

use crate::api::Api;
use refusal::Refusal;

pub(crate) fn register(api: &mut Api) {
    api.waiting_command("puzzles.overview", overview::show);
    api.command("puzzles.daily", overview::daily);
    api.waiting_command("puzzles.next", choose::next);
    api.waiting_command("puzzles.open", choose::open);
    api.waiting_command("puzzles.answer", solve::answer);
    api.back_up(&attempts::SECTION);
    api.back_up(&runs::SECTION);
    api.refusals::<Refusal>();
}

#[derive(Clone, Copy, PartialEq, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "PuzzleMode")]
enum Mode {
    Rated,
    Daily,
    /// Harder each time, until a miss. It leaves the rating alone.
    Run,
}
