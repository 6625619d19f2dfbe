//! The best move for the side to move, and why, where the rules can tell.

use std::sync::Arc;
use std::time::Duration;

use chatur_engine::Score;
use chatur_rules::tactics::{Aim, Gain, Tactic};
use chatur_rules::{Declaration, Game, Piece};
use serde::Serialize;
use ts_rs::TS;

use super::Refusal;
use super::{LocalGame, Seen, driver};
use crate::advice::Point;
use crate::games::MoveText;
use crate::openings::chess::{self, Opening};
use crate::search::{Analyse, counting};
use crate::{Core, Result};

const THINKING_TIME: Duration = Duration::from_millis(700);
/// A pawn.
const LEAST_GAIN: i32 = 100;

#[derive(Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum HintReason {
    Mates {
        moves: i32,
    },
    /// Mates before the running count is out.
    BeatsCount {
        moves: i32,
    },
    /// The counting side's move leaves no mate in sight before the count is out.
    OutlastsCount,
    WinsMaterial,
    SavesPiece {
        piece: Piece,
    },
}

#[derive(Serialize, TS)]
pub(super) struct Hint {
    /// To be said before the move.
    declaration: Option<Declaration>,
    played: MoveText,
    reason: Option<HintReason>,
    /// How it wins material, if that is the reason.
    point: Option<Point>,
    /// What else it does, and the opening that it leads to.
    aim: Option<Aim>,
    opening: Option<Opening>,
}

pub(super) async fn find(core: Arc<Core>, seen: Seen) -> Result<Hint> {
    let local = core.store.read(|db| LocalGame::load_seen(db, seen))?;
    let game = local.current();
    let search =
        Analyse { path: local.path(), time: THINKING_TIME, nodes: None, lines: 1, is_parallel: false };
    let line = driver::searcher(&core).find(&core, search).await?.lines().next();
    let best = line.as_ref().and_then(|line| Some((line, *line.moves.first()?)));
    let (line, played) = best.ok_or(Refusal::NoHint)?;
    let is_ahead = counting::centipawns(line.score, game, game.turn()) >= counting::AHEAD;
    // Taking back what was just taken wins nothing.
    let tactic = Tactic::find_most(game, &line.moves, LEAST_GAIN + local.just_lost());
    let tactic = tactic.filter(|it| {
        matches!((it.gain, line.score), (Gain::Material(_), Score::Centipawns(_))) && it.is_direct(game)
    });
    let aim = Aim::of(game.position(), played);
    Ok(Hint {
        declaration: counting::declaration_before(game, played, is_ahead),
        played: MoveText::new(game.position(), played),
        reason: explain(game, line.score, tactic.is_some(), aim)
            .filter(|reason| !is_ahead || *reason != HintReason::OutlastsCount),
        point: tactic.map(|tactic| Point::new(game, &tactic)),
        aim,
        opening: game.position().play(played).ok().as_ref().and_then(chess::named),
    })
}

fn explain(game: &Game, score: Score, wins_material: bool, aim: Option<Aim>) -> Option<HintReason> {
    let counting = game.count().map(|count| count.side == game.turn());
    match (score, aim) {
        (Score::Mate(moves @ 2..), _) if counting == Some(false) => Some(HintReason::BeatsCount { moves }),
        (Score::Mate(moves @ 1..), _) => Some(HintReason::Mates { moves }),
        (Score::Mate(_), _) => None,
        _ if wins_material => Some(HintReason::WinsMaterial),
        (_, Some(Aim::Saves { piece })) => Some(HintReason::SavesPiece { piece }),
        _ => (counting == Some(true)).then_some(HintReason::OutlastsCount),
    }
}
