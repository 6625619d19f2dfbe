//! Advice that allows for Makruk's board count.
//!
//! The engine makes moves and no declarations. It sees a count through to its draw, and takes the counting
//! side's mate for a win. But that side may stop its count at any time, and must do so to win.

use chatur_engine::{Analysis, Engine, Limits, Score, Stop};
use chatur_rules::{Action, Declaration, Game, Move, Reason, Side};

/// Further behind than this, in centipawns, the counting side has nothing to gain by stopping.
const BEHIND: i32 = -25;
/// An advantage that is worth giving up a count for.
pub(crate) const AHEAD: i32 = 60;

/// The side that is counting, and the game once it has stopped, if it may.
fn stopped(game: &Game) -> Option<(Side, Game)> {
    let (side, mut game) = (game.count()?.side, game.clone());
    game.apply(Action::Declare(side, Declaration::StopCount)).ok().map(|()| (side, game))
}

/// Searches as [`Engine::analyse`] does, but without a count that its owner would do better to stop.
pub(super) fn analyse(
    engine: &mut Engine,
    game: &Game,
    limits: &Limits,
    stop: &Stop,
    mut on_depth: impl FnMut(&Analysis),
) -> Analysis {
    // Once the chaser has its last reply to make, the counting side has let its chance go.
    let has_another_turn = game
        .count()
        .is_some_and(|count| count.side == game.turn() || count.chaser_moves_left(game.turn()) > 1);
    let Some((side, uncounted)) = stopped(game).filter(|_| has_another_turn) else {
        return engine.analyse(game, limits, stop, on_depth);
    };
    let value =
        |analysis: &Analysis| analysis.lines.first().map_or(0, |line| centipawns(line.score, game, side));
    let limits = Limits { time: limits.time.map(|time| time / 2), ..limits.clone() };
    let counted = engine.analyse(game, &limits, stop, &mut on_depth);
    if value(&counted) < BEHIND {
        return counted;
    }
    let uncounted = engine.analyse(&uncounted, &limits, stop, |_| {});
    if value(&uncounted) >= AHEAD { uncounted } else { counted }
}

/// How `side` stands by a score of `game`.
pub(crate) fn centipawns(score: Score, game: &Game, side: Side) -> i32 {
    let for_mover = match score {
        Score::Centipawns(value) => value,
        Score::Mate(moves) => moves.signum() * i32::MAX,
    };
    if side == game.turn() { for_mover } else { -for_mover }
}

/// What the mover must say before `played` so as not to give a win away. It is said no sooner than it must be.
pub(crate) fn declaration_before(game: &Game, played: Move, is_ahead: bool) -> Option<Declaration> {
    stopped(game).filter(|(side, _)| *side == game.turn())?;
    let is_last = game.count().is_some_and(|count| count.value.saturating_add(1) >= count.limit);
    let mut after = game.clone();
    after.apply(Action::Move(played)).ok()?;
    let mates = after.outcome().is_some_and(|outcome| outcome.reason == Reason::MateWhileCounting);
    (mates || (is_last && is_ahead)).then_some(Declaration::StopCount)
}
