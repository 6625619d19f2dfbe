//! New positions to memorise.
//!
//! The daily position comes from this code, and must be the same in every version. So it takes only raw
//! words from the generator, as `rand`'s ranges and shuffles may change, and a test pins what it deals.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::{Setting, SettingError};
use crate::{BitBoard, PerSide, Piece, Placement, Position, Rank, Role, Setup, Side, Square, Variant};

/// Up to three arrangements in five break a rule, so all of these fail less than once in 10^14 deals.
const ATTEMPTS: u32 = 64;
/// One side's set, apart from its king.
const SET: [(Role, usize); 5] =
    [(Role::Pawn, 8), (Role::Knight, 2), (Role::Bishop, 2), (Role::Rook, 2), (Role::Queen, 1)];
/// With the day's number in its last four bytes.
const DAILY_SEED: [u8; 32] = *b"Chatur daily memory position\0\0\0\0";

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Deal {
    pub setup: Setup,
    /// No random arrangement obeyed the rules, so this is the starting position with pieces taken off.
    pub trimmed: bool,
}

/// A legal position of `pieces` pieces, kings included, that a real set could show.
pub fn deal(variant: Variant, pieces: u32, rng: &mut impl Rng) -> Result<Deal, SettingError> {
    if !Setting::PIECES.contains(&pieces) {
        return Err(SettingError::Pieces(pieces));
    }
    Ok(deal_within(ATTEMPTS, variant, pieces, rng))
}

/// The chess position of a day, counted from 1 January 1970.
pub fn daily(day: i32) -> Setup {
    let mut seed = DAILY_SEED;
    seed[28..].copy_from_slice(&day.to_le_bytes());
    deal_within(ATTEMPTS, Variant::Chess, Setting::DAILY.pieces, &mut ChaCha8Rng::from_seed(seed)).setup
}

fn deal_within(attempts: u32, variant: Variant, count: u32, rng: &mut impl Rng) -> Deal {
    // Drawn once for all attempts, or the kinds that give check more often would be dealt less often.
    let pieces = draw_pieces(count, rng);
    match (0..attempts).find_map(|_| with_turn(variant, scatter(variant, &pieces, rng)?)) {
        Some(setup) => Deal { setup, trimmed: false },
        None => Deal { setup: trim_start(variant, &pieces, rng), trimmed: true },
    }
}

/// The kings, and each side's share from a set of its own. Pawns, with the fewest squares, come first.
fn draw_pieces(count: u32, rng: &mut impl Rng) -> Vec<Piece> {
    let others = count - Side::ALL.len() as u32;
    let shares = PerSide { white: others.div_ceil(2), black: others / 2 };
    let mut pieces = Vec::with_capacity(count as usize);
    for side in Side::ALL {
        let mut set: Vec<_> =
            SET.into_iter().flat_map(|(role, count)| std::iter::repeat_n(role, count)).collect();
        pieces.extend((0..shares[side]).map(|_| Piece::new(side, set.remove(below(set.len(), rng)))));
        pieces.push(Piece::new(side, Role::King));
    }
    pieces.sort_by_key(|piece| piece.role);
    pieces
}

fn scatter(variant: Variant, pieces: &[Piece], rng: &mut impl Rng) -> Option<Placement> {
    let mut placement = Placement::EMPTY;
    let mut free = BitBoard::FULL;
    for &piece in pieces {
        let square = pick(free & allowed_squares(variant, piece, &placement), rng)?;
        placement[square] = Some(piece);
        free ^= square.bitboard();
    }
    Some(placement)
}

fn allowed_squares(variant: Variant, piece: Piece, placement: &Placement) -> BitBoard {
    let own_rank = |rank: Rank| rank.relative_to(piece.side.into()).bitboard();
    match (variant, piece.role) {
        (Variant::Chess, Role::Pawn) => !(own_rank(Rank::First) | own_rank(Rank::Eighth)),
        (Variant::Makruk, Role::Pawn) => {
            own_rank(Rank::Third) | own_rank(Rank::Fourth) | own_rank(Rank::Fifth)
        }
        (Variant::Chess, Role::Bishop) => match squares_of(piece, placement).next_square() {
            Some(first) if BitBoard::DARK_SQUARES.has(first) => BitBoard::LIGHT_SQUARES,
            Some(_) => BitBoard::DARK_SQUARES,
            None => BitBoard::FULL,
        },
        _ => BitBoard::FULL,
    }
}

/// Gives the move to a side in check, or else to White. Touching kings check each other, so they are
/// refused here too, as is a double check, which few arrangements could explain by a last move.
fn with_turn(variant: Variant, placement: Placement) -> Option<Setup> {
    let occupied: BitBoard = placement.pieces().map(|(square, _)| square).collect();
    let kings = PerSide::from_fn(|side| squares_of(Piece::new(side, Role::King), &placement));
    let checkers = placement
        .pieces()
        .filter(|&(square, piece)| !variant.attacks(piece, square, occupied).is_disjoint(kings[!piece.side]));
    let turn = match checkers.collect::<Vec<_>>()[..] {
        [] => Side::White,
        [(_, checker)] => !checker.side,
        _ => return None,
    };
    Some(Setup::new(variant, placement, turn))
}

/// No piece attacks a king from its starting square, whatever is taken off around it.
fn trim_start(variant: Variant, pieces: &[Piece], rng: &mut impl Rng) -> Setup {
    let mut start = Position::start(variant).placement();
    let mut kept = Placement::EMPTY;
    for &piece in pieces {
        if let Some(square) = pick(squares_of(piece, &start), rng) {
            kept[square] = start[square].take();
        }
    }
    Setup::new(variant, kept, Side::White)
}

fn squares_of(wanted: Piece, placement: &Placement) -> BitBoard {
    placement.pieces().filter(|&(_, piece)| piece == wanted).map(|(square, _)| square).collect()
}

fn pick(squares: BitBoard, rng: &mut impl Rng) -> Option<Square> {
    squares.into_iter().nth(below(squares.len() as usize, rng))
}

/// A number under `bound`. With bounds of at most 64, the bias is under one part in 60 million.
fn below(bound: usize, rng: &mut impl Rng) -> usize {
    ((u64::from(rng.next_u32()) * bound as u64) >> u32::BITS) as usize
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Chance never reaches the fallback, so it is forced here. Part of the starting position obeys the
    /// rules about pawns, kinds and bishops as the whole does.
    #[test]
    fn with_no_attempts_left_the_starting_position_is_trimmed() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for variant in Variant::ALL {
            let start = Position::start(variant).placement();
            for count in Setting::PIECES.flat_map(|count| [count; 20]) {
                let Deal { setup, trimmed } = deal_within(0, variant, count, &mut rng);
                let position = setup.validate().unwrap();
                assert!(trimmed && !position.in_check());
                assert!(setup.placement.pieces().all(|(square, piece)| start[square] == Some(piece)));
                let sizes = Side::ALL.map(|side| position.side_pieces(side).len());
                assert_eq!(sizes, [count.div_ceil(2), count / 2]);
            }
        }
    }

    #[test]
    fn a_single_attempt_works_at_least_two_times_in_five() {
        let mut rng = ChaCha8Rng::seed_from_u64(2);
        for count in Setting::PIECES {
            let failed = (0..500).filter(|_| deal_within(1, Variant::Chess, count, &mut rng).trimmed).count();
            assert!((1..300).contains(&failed), "{failed} of 500 at {count} pieces");
        }
    }
}
