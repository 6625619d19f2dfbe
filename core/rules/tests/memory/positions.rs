use std::collections::HashSet;

use chatur_rules::memory::{Deal, Setting, daily, deal};
use chatur_rules::{BitBoard, Game, Rank, Role, Setup, Side, Variant};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

const SET: [(Role, usize); 5] =
    [(Role::Pawn, 8), (Role::Knight, 2), (Role::Bishop, 2), (Role::Rook, 2), (Role::Queen, 1)];

fn deals(variant: Variant, pieces: u32, count: usize) -> impl Iterator<Item = Deal> {
    let mut rng = ChaCha8Rng::seed_from_u64(pieces.into());
    (0..count).map(move |_| deal(variant, pieces, &mut rng).unwrap())
}

fn check_rules(setup: &Setup, pieces: u32) {
    let fen = setup.to_fen();
    // Reading it back checks one king a side, that they are apart, and that only the mover is in check.
    let game = Game::from_fen(setup.variant, &fen).unwrap_or_else(|error| panic!("{fen}: {error}"));
    let position = game.position();
    assert_eq!(
        Side::ALL.map(|side| position.side_pieces(side).len()),
        [pieces.div_ceil(2), pieces / 2],
        "{fen}"
    );
    for side in Side::ALL {
        assert!(SET.iter().all(|&(role, most)| setup.placement.count(side, role) <= most), "{fen}");
        let edges = Rank::First.bitboard() | Rank::Eighth.bitboard();
        assert!(position.pieces(side, Role::Pawn).is_disjoint(edges), "{fen}");
        let bishops = position.pieces(side, Role::Bishop);
        if setup.variant == Variant::Chess && bishops.len() == 2 {
            assert_eq!((bishops & BitBoard::DARK_SQUARES).len(), 1, "{fen}");
        }
    }
}

#[test]
fn every_count_obeys_every_rule_and_rarely_falls_back() {
    const DEALS: usize = 500;
    for variant in Variant::ALL {
        for pieces in Setting::PIECES {
            let checked = deals(variant, pieces, DEALS).inspect(|deal| check_rules(&deal.setup, pieces));
            let trimmed = checked.filter(|deal| deal.trimmed).count();
            assert!(trimmed * 100 < DEALS, "{trimmed} fallbacks at {pieces} pieces of {variant}");
        }
    }
}

#[test]
fn kinds_come_in_a_real_sets_proportions() {
    for pieces in [3, 6, 12, 20, 31] {
        let dealt: Vec<_> = deals(Variant::Chess, pieces, 24_000 / pieces as usize).collect();
        let drawn = (dealt.len() * (pieces as usize - 2)) as f64;
        for (role, in_a_set) in SET {
            let found =
                dealt.iter().flat_map(|deal| Side::ALL.map(|side| deal.setup.placement.count(side, role)));
            let (share, expected) = (found.sum::<usize>() as f64 / drawn, in_a_set as f64 / 15.0);
            let deviation = (expected * (1.0 - expected) / drawn).sqrt();
            assert!((share - expected).abs() < 4.0 * deviation, "{role:?} at {pieces} pieces: {share}");
        }
    }
}

#[test]
fn kings_reach_every_square_and_either_may_be_in_check() {
    let positions: Vec<_> =
        deals(Variant::Chess, 12, 1500).map(|deal| deal.setup.validate().unwrap()).collect();
    for side in Side::ALL {
        assert_eq!(BitBoard::from_iter(positions.iter().map(|position| position.king(side))), BitBoard::FULL);
        assert!(positions.iter().any(|position| position.in_check() && position.turn() == side));
    }
}

#[test]
fn counts_off_the_slider_are_refused() {
    for pieces in [0, 1, 33, u32::MAX] {
        assert!(deal(Variant::Chess, pieces, &mut ChaCha8Rng::seed_from_u64(0)).is_err());
    }
}

/// Players on different versions compare results. If this fails, mend the generator and not the test.
#[test]
fn the_daily_positions_never_change() {
    let decade: Vec<_> = (20_454..24_106).map(daily).collect();
    decade.iter().for_each(|setup| check_rules(setup, Setting::DAILY.pieces));
    let fens: Vec<_> = decade.iter().map(Setup::to_fen).collect();
    assert_eq!(HashSet::<&String>::from_iter(&fens).len(), fens.len());
    let digest =
        fens.concat().bytes().fold(0u64, |sum, byte| sum.wrapping_mul(131).wrapping_add(byte.into()));
    assert_eq!(
        (fens[0].as_str(), digest),
        ("2Kn4/7R/6p1/2N5/4P1pk/1p6/8/5B2 b - - 0 1", 8_388_536_725_115_498_042)
    );
}
