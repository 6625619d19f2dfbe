//! Puts a name to why a move is good or bad, from the board alone.

use chatur_rules::cards::{Piece, Position, Seat, attacks};
use chatur_rules::{Role, Square};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::eval::{VALUES, attacked_by_team};
use super::rank::Candidate;

/// A mate is spoken of when it comes in at least this share of the deals.
const LIKELY: f32 = 0.5;
/// A risk of mate is spoken of when a move adds this much to it.
const RISKY: f32 = 0.2;

/// The main thing that a move achieves.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[ts(rename = "CardsPurpose")]
pub enum Purpose {
    LikelyMate,
    Captures { piece: Piece },
    EscapesCheck,
    RescuesPartner,
    Returns { piece: Piece },
    Checks { seat: Seat },
    Saves { piece: Piece },
    Attacks { piece: Piece },
    SheltersKing,
    GainsSpace,
    Waits,
}

/// Why a computer partner turns a suggestion down.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[ts(rename = "CardsObjection")]
pub enum Objection {
    NoCard { role: Role },
    AllowsMate,
    MissesMate,
    Loses { piece: Piece },
    MissesCapture { piece: Piece },
    LosesGround,
}

pub(super) fn purpose(before: &Position, candidate: &Candidate) -> Purpose {
    let Some((role, to)) = candidate.role.zip(candidate.played.target()) else { return Purpose::Waits };
    let (seat, mut after) = (before.turn(), *before);
    let captured = after.play_unchecked(role, to).filter(|piece| piece.seat.team() != seat.team());
    let newly_checked = seat.opponents().into_iter().find(|&it| after.in_check(it) && !before.in_check(it));
    let saved = in_danger(before, seat).find(|&piece| in_danger(&after, seat).all(|still| still != piece));
    let threatened = in_danger(&after, seat.next()).find(|piece| {
        after.square_of(piece.seat, piece.role).is_some_and(|on| attacks(role, to, after.occupied()).has(on))
    });
    let space = |position: &Position| attacked_by_team(position, seat).len();
    [
        (candidate.mates >= LIKELY).then_some(Purpose::LikelyMate),
        captured.map(|piece| Purpose::Captures { piece }),
        before.in_check(seat).then_some(Purpose::EscapesCheck),
        (before.in_check(seat.partner()) && !after.in_check(seat.partner()))
            .then_some(Purpose::RescuesPartner),
        candidate.played.origin().is_none().then_some(Purpose::Returns { piece: Piece { seat, role } }),
        newly_checked.map(|seat| Purpose::Checks { seat }),
        saved.map(|piece| Purpose::Saves { piece }),
        threatened.map(|piece| Purpose::Attacks { piece }),
        (space(&after) > space(before)).then_some(Purpose::GainsSpace),
        (role == Role::King).then_some(Purpose::SheltersKing),
    ]
    .into_iter()
    .flatten()
    .next()
    .unwrap_or(Purpose::Waits)
}

/// What is wrong with a move that the search found clearly worse than `best`.
pub(super) fn objection(before: &Position, suggested: &Candidate, best: &Candidate) -> Objection {
    let (seat, mut after) = (before.turn(), *before);
    let step = suggested.role.zip(suggested.played.target());
    let own_loss = step.and_then(|(role, to)| after.play_unchecked(role, to));
    let own_loss = own_loss.filter(|piece| piece.seat == seat.partner());
    if suggested.mated >= best.mated + RISKY {
        Objection::AllowsMate
    } else if best.mates >= LIKELY && suggested.mates < LIKELY {
        Objection::MissesMate
    } else if let Some(piece) = in_danger(&after, seat).chain(own_loss).max_by_key(|piece| piece.role) {
        Objection::Loses { piece }
    } else if let Purpose::Captures { piece } = purpose(before, best) {
        Objection::MissesCapture { piece }
    } else {
        Objection::LosesGround
    }
}

/// A team's pieces that are attacked and undefended, or attacked by a cheaper piece. The dearest come first.
fn in_danger(position: &Position, seat: Seat) -> impl Iterator<Item = Piece> {
    let defended = attacked_by_team(position, seat);
    let roles = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight, Role::Pawn];
    let pieces =
        roles.into_iter().flat_map(move |role| [seat, seat.partner()].map(|seat| Piece { seat, role }));
    pieces.filter(move |piece| {
        position.square_of(piece.seat, piece.role).is_some_and(|on| {
            let cheaper =
                |role: Role| role != Role::King && VALUES[role as usize] < VALUES[piece.role as usize];
            attackers(position, seat, on).any(|role| !defended.has(on) || cheaper(role))
        })
    })
}

/// The kinds of the opposing pieces that attack a square.
fn attackers(position: &Position, seat: Seat, square: Square) -> impl Iterator<Item = Role> {
    let opposing = Piece::all().filter(move |piece| piece.seat.team() != seat.team());
    opposing.filter_map(move |Piece { seat, role }| {
        attacks(role, position.square_of(seat, role)?, position.occupied()).has(square).then_some(role)
    })
}
