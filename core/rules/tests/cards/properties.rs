use chatur_rules::cards::{Action, Card, Game, Move, Piece, QUIET_TURN_LIMIT, Roles, Seat, View, attacks};
use chatur_rules::{Role, Square};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

/// Twenty pieces can be captured, and ten more re-enter and be captured, with a quiet spell after each.
const LONGEST_GAME: usize = (20 + 10 + 10 + 1) * QUIET_TURN_LIMIT as usize;

/// Plays a random game to its end, and shows `inspect` every state.
fn random_game(seed: u64, mut inspect: impl FnMut(&Game)) -> Game {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut game = Game::new(false, &mut rng);
    inspect(&game);
    while game.outcome().is_none() && game.turns().len() <= LONGEST_GAME {
        let choices = game.view(Some(game.turn())).choices;
        let choice = choices.choose(&mut rng).unwrap();
        let action = Action::Play { played: choice.played, slot: *choice.slots.choose(&mut rng).unwrap() };
        game.apply(game.turn(), action, &mut rng).unwrap();
        inspect(&game);
    }
    game
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(54), failure_persistence: None, ..Default::default() }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn all_54_cards_are_accounted_for(seed: u64) {
        random_game(seed, |game| {
            let table = game.view(None);
            let deck = &game.record().decks.last().unwrap();
            let hands = Seat::ALL.map(|seat| game.view(Some(seat)).hand.unwrap()).concat();
            let undrawn = &deck[deck.len() - table.deck_size..];
            let mut cards = [&hands, &table.common[..], &table.discards, undrawn].concat();
            cards.sort();
            assert_eq!(cards, Card::full_deck());
            assert_eq!(table.unseen().len(), table.deck_size + hands.len());
        });
    }

    #[test]
    fn each_re_entry_takes_one_of_five_tokens(seed: u64) {
        random_game(seed, |game| {
            for team in [Seat::Yellow.team(), Seat::Green.team()] {
                let own = game.turns().iter().filter(|turn| turn.seat.team() == team);
                let entries = own.filter(|turn| matches!(turn.played, Move::Enter { .. })).count();
                assert_eq!(usize::from(game.position().tokens()[team]) + entries, 5);
            }
        });
    }

    #[test]
    fn no_king_is_captured_or_left_in_check_by_its_owner(seed: u64) {
        random_game(seed, |game| {
            assert!(game.view(None).captured.iter().all(|piece| piece.role != Role::King));
            assert!(game.turns().last().is_none_or(|turn| !game.position().in_check(turn.seat)));
        });
    }

    #[test]
    fn every_game_ends_and_is_read_back_from_its_record(seed: u64) {
        let game = random_game(seed, |_| {});
        prop_assert!(game.outcome().is_some());
        let record = serde_json::from_str(&serde_json::to_string(game.record()).unwrap()).unwrap();
        prop_assert_eq!(&Game::from_record(&record).unwrap(), &game);
        let view = game.rewound(game.turns().len() - 1).view(Some(game.turns().last().unwrap().seat));
        prop_assert_eq!(serde_json::from_str::<View>(&serde_json::to_string(&view).unwrap()).unwrap(), view);
    }

    /// The move generator reasons about pins and checks; this tries each capture and looks.
    #[test]
    fn a_capture_is_legal_exactly_when_it_leaves_the_king_safe(seed: u64) {
        random_game(seed, |game| {
            let (position, seat) = (game.position(), game.turn());
            let open = |to: &Square| {
                position.piece_on(*to).is_some_and(|piece| piece.seat != seat && piece.role != Role::King)
            };
            for Piece { role, .. } in Piece::all().filter(|piece| piece.seat == seat) {
                let Some(from) = position.square_of(seat, role) else { continue };
                for to in attacks(role, from, position.occupied()).into_iter().filter(open) {
                    let mut after = *position;
                    after.play_unchecked(role, to);
                    assert_eq!(position.targets(Roles::ALL)[role as usize].has(to), !after.in_check(seat));
                }
            }
        });
    }

    #[test]
    fn a_view_does_not_depend_on_other_hands_or_the_deck(seed: u64, partners_show: bool) {
        let game = Game::new(partners_show, &mut ChaCha8Rng::seed_from_u64(seed));
        let mut record = game.record().clone();
        let red_hand = if partners_show { 0..0 } else { 4..6 };
        for (hidden, in_deck) in (2..4).chain(red_hand).chain(6..8).zip(13..) {
            record.decks[0].swap(hidden, in_deck);
        }
        record.decks[0][13..].reverse();
        let view = Game::from_record(&record).unwrap().view(Some(Seat::Yellow));
        prop_assert_eq!(view.partner_hand.is_some(), partners_show);
        prop_assert_eq!(view, game.view(Some(Seat::Yellow)));
    }
}
