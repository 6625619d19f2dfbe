//! Analysis of stored games: the move tree, live evaluation, the explorer, the whole-game review, and its puzzles.

mod accuracy;
mod all;
mod backup;
pub(crate) mod digest;
mod explorer;
mod live;
mod puzzles;
mod queue;
mod refusal;
mod report;
mod run;
mod tree;

pub(crate) use all::resume as resume_all;
use parking_lot::Mutex;
use serde::Deserialize;
use ts_rs::TS;

use crate::api::Api;
use crate::games::{GameId, Mode};
use crate::library::StoredGame;
use crate::lifecycle::Phase;
use crate::task::Task;
use crate::{Core, Result};
use refusal::Refusal;

#[derive(Default)]
pub(crate) struct State {
    live: Mutex<Option<Task>>,
    run: Mutex<Option<run::Run>>,
    all: all::Slot,
}

pub(crate) fn register(api: &mut Api) {
    api.command("review.open", tree::open);
    api.command("review.openPosition", tree::open_position);
    api.command("review.play", tree::play);
    api.command("review.look", live::look);
    api.command("review.stopLooking", live::stop);
    api.event::<live::Lines>();
    api.command("review.start", run::start);
    api.command("review.cancel", run::cancel);
    api.command("review.status", run::status);
    api.event::<run::Progress>();
    api.command("review.startAll", all::start);
    api.command("review.cancelAll", all::cancel);
    api.command("review.allStatus", all::status);
    api.event::<all::Status>();
    api.command("review.explore", explorer::explore);
    api.command("review.retry", puzzles::add);
    api.command("review.due", queue::due);
    api.command("review.queue", queue::list);
    api.command("review.puzzles", puzzles::list);
    api.command("review.puzzle", puzzles::open);
    api.waiting_command("review.answer", puzzles::answer);
    api.back_up(&backup::REVIEWS);
    api.back_up(&backup::PUZZLES);
    api.on_phase(|core, phase| {
        // A review is not ended by a glance at another app: it waits by itself.
        if phase != Phase::Visible {
            *core.review.live.lock() = None;
        }
        if phase == Phase::Closed {
            *core.review.run.lock() = None;
            *core.review.all.0.lock() = None;
        }
        Ok(())
    });
    api.refusals::<Refusal>();
}

#[derive(Deserialize, TS)]
#[ts(rename = "ReviewId")]
struct Which {
    id: i64,
}

/// A game that the engine may look at.
fn load(core: &Core, id: GameId) -> Result<StoredGame> {
    let game = core.store.read(|db| StoredGame::load(db, id))?;
    if game.summary.header.mode == Mode::Online && game.summary.header.result.is_none() {
        return Err(Refusal::ReviewTooEarly.into());
    }
    Ok(game)
}
