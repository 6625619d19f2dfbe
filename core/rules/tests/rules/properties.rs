use chatur_rules::makruk::CountKind;
use chatur_rules::{Action, Declaration, Game, Notation, Side, Variant};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const STARTS: [(Variant, &str); 5] = [
    (Variant::Chess, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
    (Variant::Chess, "r3k2r/1P4P1/8/2pP4/8/8/1p4p1/R3K2R w KQkq c6 0 1"),
    (Variant::Makruk, "rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1"),
    (Variant::Makruk, "4k3/2s5/8/P6P/p7/8/1M3M2/R2K4 w - - 0 1"),
    (Variant::Makruk, "4k3/2m5/8/8/8/8/1S3N2/R2K4 w - - 0 1"),
];

/// Each state of a random game, with count declarations mixed in.
fn states() -> impl Strategy<Value = Vec<Game>> {
    (select(&STARTS[..]), prop::collection::vec(any::<Index>(), 0..160)).prop_map(
        |((variant, fen), choices)| {
            let mut game = Game::from_fen(variant, fen).unwrap();
            let mut states = vec![game.clone()];
            for choice in choices {
                let mut actions: Vec<_> = game.legal_moves().into_iter().map(Action::Move).collect();
                for side in Side::ALL {
                    let counts = game.legal_declarations(side).into_iter();
                    let counts =
                        counts.filter(|d| matches!(d, Declaration::StartCount | Declaration::StopCount));
                    actions.extend(counts.map(|declaration| Action::Declare(side, declaration)));
                }
                if actions.is_empty() {
                    break;
                }
                game.apply(*choice.get(&actions)).unwrap();
                states.push(game.clone());
            }
            states
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 128, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_fen_brings_back_the_position_and_its_count(states in states()) {
        for game in states.iter().filter(|game| game.outcome().is_none()) {
            let read = Game::from_fen(game.variant(), &game.fen()).unwrap();
            prop_assert_eq!(read.fen(), game.fen());
            prop_assert_eq!(read.position().key(), game.position().key());
            prop_assert_eq!(read.legal_moves(), game.legal_moves());
            prop_assert_eq!(read.count(), game.count().filter(|count| count.value > 0 || count.side == game.turn()));
        }
    }

    #[test]
    fn every_move_reads_back_from_every_notation(states in states()) {
        for position in states.iter().step_by(5).map(Game::position) {
            for played in position.legal_moves() {
                let written = [Notation::San, Notation::Thai].map(|notation| position.write_move(played, notation).unwrap());
                for text in written.into_iter().chain([played.to_uci(position.variant())]) {
                    prop_assert_eq!(position.read_move(&text), Ok(played), "{}", text);
                }
            }
        }
    }

    #[test]
    fn a_lone_king_count_keeps_its_limit_and_never_passes_it(states in states()) {
        for pair in states.windows(2) {
            if let (Some(before), Some(after)) = (pair[0].count(), pair[1].count()) && before.kind == CountKind::LoneKing {
                prop_assert_eq!((after.kind, after.side, after.limit), (before.kind, before.side, before.limit));
                prop_assert_eq!(after.value, before.value + u8::from(pair[0].turn() == before.side));
                prop_assert!(after.value <= after.limit);
            }
        }
    }

    #[test]
    fn a_damaged_fen_is_refused_or_playable((variant, fen) in select(&STARTS[..]), at: Index, patch in "[pnbsrqmkPNBSRQMK1-8/~ wé-]{0,2}") {
        let at = at.index(fen.len());
        if let Ok(game) = Game::from_fen(variant, &format!("{}{patch}{}", &fen[..at], &fen[at + 1..])) {
            for played in game.legal_moves() {
                prop_assert!(game.position().play(played).unwrap().to_setup().validate().is_ok());
            }
        }
    }

    #[test]
    fn any_text_is_refused_or_a_legal_move((variant, fen) in select(&STARTS[..]), text in "[NKSb]?[a-h]?[1-8]?[a-h][1-8][qQm]?|\\PC{0,6}") {
        let game = Game::from_fen(variant, fen).unwrap();
        if let Ok(played) = game.position().read_move(&text) {
            prop_assert!(game.position().is_legal(played));
        }
    }
}
