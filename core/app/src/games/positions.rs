//! Commands about a position that belongs to no stored game: the editor's checks, lessons and typed moves.

use std::sync::Arc;

use chatur_rules::{Castling, Cause, Game, Move, Outcome, PerSide, Setup, Side, Variant, excerpt};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use super::{GameView, Timeline};
use crate::{Core, Error, Result};

const MAX_TRIED_MOVES: usize = 2_000;

#[derive(Deserialize, TS)]
pub(super) struct PositionRequest {
    variant: Variant,
    /// Left out, it is the starting position.
    #[ts(optional)]
    fen: Option<String>,
}

#[derive(Serialize, TS)]
pub(super) struct PositionCheck {
    fen: String,
    turn: Side,
    castling: PerSide<Castling>,
    /// Why the position is impossible, in English and as a reason.
    problem: Option<String>,
    reason: Option<Cause>,
    /// Set if a game from here would be over at once.
    outcome: Option<Outcome>,
}

/// Refuses only text that is no FEN at all, as an impossible position can still be shown and mended.
pub(super) fn check(
    _: &Arc<Core>,
    PositionRequest { variant, fen }: PositionRequest,
) -> Result<PositionCheck> {
    let text = fen.as_deref().unwrap_or(variant.start_fen());
    let mut setup = Setup::from_fen(variant, text)?;
    setup.drop_stale_rights();
    let (fen, reason, outcome) = match Game::from_foreign_fen(variant, text) {
        Ok(game) => (game.fen(), None, game.outcome()),
        Err(problem) => (setup.to_fen(), Some(Cause::from(&problem)), None),
    };
    let problem = reason.as_ref().map(Cause::to_string);
    Ok(PositionCheck { fen, turn: setup.turn, castling: setup.castling, problem, reason, outcome })
}

#[derive(Deserialize, TS)]
pub(super) struct TypedMove {
    variant: Variant,
    fen: String,
    text: String,
}

/// The legal move that some typed text means, such as `e2e4` for `e4`.
pub(super) fn read_move(_: &Arc<Core>, TypedMove { variant, fen, text }: TypedMove) -> Result<String> {
    let played = Game::from_fen(variant, &fen)?.position().read_move(&text);
    let played =
        played.map_err(|cause| Refusal::TypedMoveRefused { text: excerpt(&text), cause: cause.into() })?;
    Ok(played.to_uci(variant))
}

#[derive(Deserialize, TS)]
pub(super) struct TriedMoves {
    variant: Variant,
    fen: String,
    moves: Vec<String>,
}

/// The game after some moves from a position, with nothing stored.
pub(super) fn try_moves(_: &Arc<Core>, TriedMoves { variant, fen, moves }: TriedMoves) -> Result<GameView> {
    if moves.len() > MAX_TRIED_MOVES {
        return Err(Error::bad_request("there are too many moves"));
    }
    let mut timeline = Timeline::new(Game::from_fen(variant, &fen)?);
    for text in moves {
        timeline.push(text.parse().map_err(Error::bad_request)?)?;
    }
    Ok(GameView::new(&timeline))
}

/// A move as the screens send it.
pub(crate) fn read_uci(text: &str) -> Result<Move> {
    Ok(Move::from_uci(text).ok_or_else(|| Refusal::NotAMove { text: excerpt(text) })?)
}
