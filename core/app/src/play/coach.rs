//! A look at a move before it is made: for a blunder in a coached game, and for a lost goal in practice.

use std::sync::Arc;
use std::time::Duration;

use chatur_rules::tactics::threats;
use chatur_rules::{Action, Game, Move};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{LocalGame, Seen, driver};
use crate::advice::{Effort, Judgement, Verdict, Why, judge};
use crate::games::{self, MoveText};
use crate::{Core, Result, practice};

/// Every move waits for two glances, and only a doubtful one for two looks.
const GLANCE: Effort = Effort { nodes: 20_000, milliseconds: 60, is_parallel: false };
const LOOK: Effort = Effort { nodes: 150_000, milliseconds: 300, is_parallel: false };
/// Has time to solve a lone king's ending.
const PRACTICE: Effort = Effort { nodes: 200_000, milliseconds: 2_000, is_parallel: false };
/// With less on the clock, a warning could itself lose the game.
const LEAST_TIME: Duration = Duration::from_secs(20);
/// A piece that is given away is worth a word even in a won game, but not in one as lost as `HOPELESS`.
const PIECE: i32 = 250;
const HOPELESS: i32 = -600;

#[derive(Deserialize, TS)]
#[ts(rename = "PlayCheckRequest")]
pub(super) struct Request {
    #[serde(flatten)]
    seen: Seen,
    uci: String,
}

#[derive(Serialize, TS)]
#[ts(rename = "PlayWarning")]
pub(super) struct Warning {
    why: Option<Why>,
    /// The best answer to the move.
    reply: Option<MoveText>,
}

/// Changes nothing. There is no warning in a game that is neither coached nor practice.
pub(super) async fn check(core: Arc<Core>, Request { seen, uci }: Request) -> Result<Option<Warning>> {
    let (local, played) = (core.store.read(|db| LocalGame::load_seen(db, seen))?, games::read_uci(&uci)?);
    let (before, mut after) = (local.current(), local.current().clone());
    after.apply(Action::Move(played))?;
    let (side, is_hurried) = (before.turn(), local.flag().is_some_and(|(left, _)| left < LEAST_TIME));
    let exercise = local.exercise().and_then(|key| practice::find(key).ok());
    let efforts: &[Effort] = match exercise {
        _ if is_hurried || after.outcome().is_some_and(|end| end.winner == Some(side)) => &[],
        Some(_) => &[PRACTICE],
        None if local.is_coached() => &[GLANCE, LOOK],
        None => &[],
    };
    let mut warning = None;
    for &effort in efforts {
        let was = judge(&core, driver::searcher(&core), local.path(), before, effort).await?;
        if was.moves().first() == Some(&played) && after.outcome().is_none() {
            return Ok(None);
        }
        let is = judge(&core, driver::searcher(&core), local.path().then(played), &after, effort).await?;
        let why = Why::find_but_missed((before, &was), (&after, &is));
        let is_bad = match exercise {
            Some(exercise) => exercise.slips(was.standing, is.standing),
            None => is_blunder(before, &was, &is, why.as_ref()),
        };
        if !is_bad {
            return Ok(None);
        }
        warning = Some(Warning {
            why,
            reply: is.moves().first().map(|&reply| MoveText::new(after.position(), reply)),
        });
    }
    Ok(warning)
}

fn is_blunder(game: &Game, was: &Verdict, is: &Verdict, why: Option<&Why>) -> bool {
    let (side, loss) = (game.turn(), was.standing.loss(is.standing, game.turn(), game.variant()));
    let (before, after) = (was.standing.centipawns(side), is.standing.centipawns(side));
    let gives_away = matches!(why, Some(Why::Allows { .. })) && before - after >= PIECE && before > HOPELESS;
    gives_away || Judgement::of(loss) == Some(Judgement::Blunder)
}

/// The moves that the other side has ready against a coached player whose turn it is.
pub(super) fn threats_in(game: &LocalGame) -> Vec<Move> {
    let now = game.current();
    let is_shown = game.is_coached() && now.outcome().is_none() && game.computer_side() != Some(now.turn());
    if is_shown {
        threats(now.position()).into_iter().map(|threat| threat.play).collect()
    } else {
        Vec::new()
    }
}
