//! The best move for the side to move, and why, where the rules can tell.

use std::sync::Arc;
use std::time::Duration;

use chatur_engine::{Line, Score};
use chatur_rules::{Declaration, Game, Move, Piece, Position, Role, Side, Square};
use serde::Serialize;
use ts_rs::TS;

use super::Refusal;
use super::{LocalGame, Seen, driver};
use crate::games::MoveText;
use crate::search::{Analyse, counting};
use crate::{Core, Result};

const THINKING_TIME: Duration = Duration::from_millis(700);
/// A gain must show within this many plies, or a player would not see the point of it.
const GAIN_WITHIN_PLIES: usize = 5;
/// A little under a pawn, in hundredths.
const LEAST_GAIN: i32 = 90;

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
    Ok(Hint {
        declaration: counting::declaration_before(game, played, is_ahead),
        played: MoveText::new(game.position(), played),
        reason: explain(game, line, played)
            .filter(|reason| !is_ahead || *reason != HintReason::OutlastsCount),
    })
}

fn explain(game: &Game, line: &Line, played: Move) -> Option<HintReason> {
    let position = game.position();
    let counting = game.count().map(|count| count.side == game.turn());
    match line.score {
        Score::Mate(moves @ 2..) if counting == Some(false) => Some(HintReason::BeatsCount { moves }),
        Score::Mate(moves @ 1..) => Some(HintReason::Mates { moves }),
        Score::Mate(_) => None,
        _ if wins_material(position, &line.moves) => Some(HintReason::WinsMaterial),
        _ => saved_piece(position, played)
            .map(|piece| HintReason::SavesPiece { piece })
            .or((counting == Some(true)).then_some(HintReason::OutlastsCount)),
    }
}

/// Whether the line gains material soon, and keeps it to its end.
fn wins_material(start: &Position, moves: &[Move]) -> bool {
    let us = start.turn();
    let lead = |position: &Position| position.material(us) - position.material(!us);
    let mut position = start.clone();
    // Counted only after the other side's replies, so that a capture which is answered is no gain.
    let mut gains = Vec::new();
    for &played in moves {
        let Ok(next) = position.play(played) else { break };
        position = next;
        if position.turn() == us {
            gains.push(lead(&position) - lead(start) >= LEAST_GAIN);
        }
    }
    if let [only] = moves {
        // A search that ran out of time may have no reply to show.
        return lead(&position) - lead(start) >= LEAST_GAIN && !in_danger(&position, only.to);
    }
    let soon = gains.len().min(GAIN_WITHIN_PLIES.div_ceil(2)).saturating_sub(1);
    !gains.is_empty() && gains[soon..].iter().all(|&gained| gained)
}

/// The most valuable piece that was in danger before the move and is not after it.
fn saved_piece(before: &Position, played: Move) -> Option<Piece> {
    let after = before.play(played).ok()?;
    let saved = before.side_pieces(before.turn()).into_iter().filter(|&square| {
        in_danger(before, square)
            && !in_danger(&after, if square == played.from { played.to } else { square })
    });
    saved.filter_map(|square| before.piece_at(square)).max_by_key(|piece| before.variant().value(piece.role))
}

/// Attacked, and either unguarded or attacked by something worth less.
fn in_danger(position: &Position, square: Square) -> bool {
    let Some(piece) = position.piece_at(square).filter(|piece| piece.role != Role::King) else {
        return false;
    };
    let variant = position.variant();
    let attackers = |side: Side| {
        position.side_pieces(side).into_iter().filter_map(move |from| {
            position
                .piece_at(from)
                .filter(|&other| variant.attacks(other, from, position.occupied()).has(square))
        })
    };
    let unguarded = attackers(piece.side).next().is_none();
    let is_cheaper = |role| role != Role::King && variant.value(role) < variant.value(piece.role);
    attackers(!piece.side).any(|attacker| unguarded || is_cheaper(attacker.role))
}

#[cfg(test)]
mod tests {
    use chatur_rules::Variant;

    use super::*;

    #[test]
    fn a_line_of_one_capture_wins_material_unless_it_can_be_answered() {
        for (fen, wins) in [("4k3/8/8/3n4/8/8/8/3RK3 w", true), ("4k3/8/4p3/3n4/8/8/8/3RK3 w", false)] {
            let game = Game::from_fen(Variant::Chess, fen).unwrap();
            assert_eq!(wins_material(game.position(), &[Move::from_uci("d1d5").unwrap()]), wins);
        }
    }
}
