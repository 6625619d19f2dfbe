//! The computer's turn: a search, a pause that makes it feel considered, and its actions.

use std::ops::Range;
use std::sync::Arc;
use std::time::Duration;

use chatur_rules::{Action, Declaration, Game, Side};

use super::{LocalGame, driver};
use crate::search::Act;
use crate::task::{Task, keep_trying};
use crate::{Core, Error};

/// An instant reply feels like being brushed aside, so the computer takes at least about this long.
const PACE_MS: Range<u64> = 450..900;
/// On a clock, pacing costs at most this part of the computer's time.
const PACE_SHARE: u32 = 100;

pub(super) fn think(core: &Arc<Core>, game: &LocalGame, search: Act) -> Task {
    let (seen, position) = (game.seen(), game.current().clone());
    let pace = Duration::from_millis(rand::random_range(PACE_MS));
    let due = core.time().uptime() + search.clock.map_or(pace, |(left, _)| pace.min(left / PACE_SHARE));
    Task::start(core, "the computer", |core, cancellation| async move {
        let decide = || async {
            let stand_in = || keep_playing(&position, search.side);
            let actions = driver::searcher(&core).find_or(&core, search.clone(), stand_in).await;
            if let Err(error) = &actions {
                driver::hold_clock_for(&core, seen, error);
            }
            actions
        };
        let actions = keep_trying(&core, decide).await?;
        if actions.is_empty() {
            return Ok(());
        }
        core.time().timer(due).await;
        let act = |game: &mut LocalGame| {
            actions.iter().try_for_each(|action| game.act(action.parse().map_err(Error::internal)?))
        };
        keep_trying(&core, || async { driver::change_unless(&core, &cancellation, seen, act) }).await
    })
}

/// Declines any offer, and makes any move.
fn keep_playing(game: &Game, side: Side) -> Vec<String> {
    let is_asked = game.legal_declarations(side).contains(&Declaration::DeclineDraw);
    let answer = is_asked.then_some(Action::Declare(side, Declaration::DeclineDraw));
    let any_move = game.legal_moves().pop().filter(|_| game.turn() == side);
    answer
        .into_iter()
        .chain(any_move.map(Action::Move))
        .map(|action| action.to_text(game.variant()))
        .collect()
}
