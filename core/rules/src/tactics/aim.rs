//! What a move that wins nothing does, as far as the board itself shows it.

use cozy_chess::{BitBoard, File, Square};
use serde::Serialize;
use ts_rs::TS;

use super::exchange::{best_on, exchange};
use super::{GamePhase, threats};
use crate::{Move, Piece, Position, Role, Side};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[ts(rename = "MoveAim")]
pub enum Aim {
    Mates,
    StopsMate,
    Promotes,
    /// Takes a piece, and loses nothing by it.
    Takes {
        piece: Piece,
    },
    EscapesCheck,
    /// The piece could have been won, and now cannot.
    Saves {
        piece: Piece,
    },
    ThreatensMate,
    /// A lone king can now get to only so many squares.
    Confines {
        squares: u32,
    },
    Checks,
    /// The piece could now be won.
    Threatens {
        piece: Piece,
    },
    Castles,
    Develops {
        piece: Piece,
    },
    TakesCentre,
    PushesPassedPawn,
    TakesOpenFile,
    /// Towards the other king.
    BringsKing,
}

impl Aim {
    /// The first of the aims above that is true of `played`.
    pub fn of(before: &Position, played: Move) -> Option<Aim> {
        let (after, piece) = (before.play(played).ok()?, before.piece_at(played.from)?);
        forcing(before, played, &after).or_else(|| quiet(before, played, &after, piece))
    }
}

fn forcing(before: &Position, played: Move, after: &Position) -> Option<Aim> {
    let (feared, posed) = (threats(before), threats(after));
    let can_mate = |position: &Position| {
        position.legal_moves().into_iter().any(|reply| position.play_unchecked(reply).is_checkmate())
    };
    let dearest = |pieces: &mut dyn Iterator<Item = Option<Piece>>| {
        pieces.flatten().max_by_key(|piece| before.variant().value(piece.role))
    };
    let is_saved = |square| best_on(after, if square == played.from { played.to } else { square }) == 0;
    let in_danger = feared.iter().filter(|threat| !threat.is_mate).map(|threat| threat.play.to);
    let saved =
        dearest(&mut in_danger.filter(|&square| is_saved(square)).map(|square| before.piece_at(square)));
    let by_mover =
        posed.iter().filter(|threat| threat.play.from == played.to && best_on(after, played.to) == 0);
    let attacked = dearest(&mut by_mover.map(|threat| after.piece_at(threat.play.to)));
    let squares = room(after, after.turn()).filter(|&now| Some(now) < room(before, after.turn()));
    let aims = [
        after.is_checkmate().then_some(Aim::Mates),
        (feared.iter().any(|threat| threat.is_mate) && !after.in_check() && !can_mate(after))
            .then_some(Aim::StopsMate),
        played.promotion.map(|_| Aim::Promotes),
        before.captured(played).filter(|_| exchange(before, played) >= 0).map(|piece| Aim::Takes { piece }),
        before.in_check().then_some(Aim::EscapesCheck),
        saved.filter(|_| !after.in_check()).map(|piece| Aim::Saves { piece }),
        posed.iter().any(|threat| threat.is_mate).then_some(Aim::ThreatensMate),
        squares.filter(|_| !after.in_check()).map(|squares| Aim::Confines { squares }),
        after.in_check().then_some(Aim::Checks),
        attacked.map(|piece| Aim::Threatens { piece }),
    ];
    aims.into_iter().flatten().next()
}

fn quiet(before: &Position, played: Move, after: &Position, piece: Piece) -> Option<Aim> {
    let (side, phase) = (piece.side, GamePhase::of(before));
    let rank = |square: Square| square.rank().relative_to(side.into()) as usize;
    let pawns = |side| after.pieces(side, Role::Pawn);
    let is_passed = || {
        let files = played.to.file().bitboard() | played.to.file().adjacent();
        (pawns(!side) & files).into_iter().all(|other| rank(other) <= rank(played.to))
    };
    let is_central = matches!(played.to.file(), File::D | File::E) && rank(played.to) == 3;
    let is_open = |file: File| ((pawns(side) | pawns(!side)) & file.bitboard()).is_empty();
    let gap = |square: Square| {
        let other = after.king(!side);
        (square.file() as usize).abs_diff(other.file() as usize).pow(2)
            + rank(square).abs_diff(rank(other)).pow(2)
    };
    let comes_out = phase == GamePhase::Opening && rank(played.from) == 0 && rank(played.to) > 0;
    match piece.role {
        Role::King if before.is_castling(played) => Some(Aim::Castles),
        Role::King if phase == GamePhase::Endgame && gap(played.to) < gap(played.from) => {
            Some(Aim::BringsKing)
        }
        Role::Knight | Role::Bishop | Role::Queen if comes_out => Some(Aim::Develops { piece }),
        Role::Pawn if phase == GamePhase::Opening && is_central => Some(Aim::TakesCentre),
        Role::Pawn if is_passed() => Some(Aim::PushesPassedPawn),
        Role::Rook
            if phase != GamePhase::Endgame && is_open(played.to.file()) && !is_open(played.from.file()) =>
        {
            Some(Aim::TakesOpenFile)
        }
        _ => None,
    }
}

/// How many squares a lone king could walk to, its own among them, if nothing else moved.
fn room(position: &Position, side: Side) -> Option<u32> {
    let mut reached = Some(position.side_pieces(side)).filter(|pieces| pieces.len() == 1)?;
    let others = position.side_pieces(!side);
    let walls = others.into_iter().fold(others, |walls, from| {
        let through_king = |piece| position.variant().attacks(piece, from, others);
        walls | position.piece_at(from).map_or(BitBoard::EMPTY, through_king)
    });
    loop {
        let steps =
            reached.into_iter().fold(BitBoard::EMPTY, |all, from| all | cozy_chess::get_king_moves(from));
        if (steps & !walls & !reached).is_empty() {
            return Some(reached.len());
        }
        reached |= steps & !walls;
    }
}
