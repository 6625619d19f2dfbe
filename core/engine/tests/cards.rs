//! The card chess player.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

use std::cell::Cell;

use chatur_engine::cards::{Level, Objection, Purpose, accepts_draw, advise, choose, consider};
use chatur_rules::Role;
use chatur_rules::cards::Card::{self, Bishop, Joker, Knight, Pawn, Queen, Rook};
use chatur_rules::cards::{Action, Game, PerTeam, Piece, Position, Record, Seat, Setup, View};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

const NEVER: &dyn Fn() -> bool = &|| false;

/// Yellow is to move, with pieces such as `yKb1`, and neither team has a token.
fn table(pieces: &str, hand: [Card; 2], common: [Card; 5], partners_show: bool) -> Game {
    let board = pieces.split(' ').map(|piece| (piece[2..].into(), piece[..2].into())).collect();
    let start =
        Position::try_from(Setup { board, turn: Seat::Yellow, tokens: PerTeam { light: 0, dark: 0 } });
    let top = [&hand[..], &[Joker; 6], &common].concat();
    let mut rest = Card::full_deck();
    for card in &top {
        rest.remove(rest.iter().position(|other| other == card).unwrap());
    }
    let decks = vec![[top, rest].concat()];
    Game::from_record(&Record { start: start.unwrap(), partners_show, decks, actions: Vec::new() }).unwrap()
}

fn yellow(game: &Game) -> View {
    game.view(Some(Seat::Yellow))
}

fn move_of(action: Action) -> String {
    let Action::Play { played, .. } = action else { panic!("{action:?} is no move") };
    played.to_string()
}

/// A game of a few turns, each paid with a common card, so that the hands are still as they were dealt.
fn opening(seed: u64, turns: usize) -> Game {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let mut game = Game::new(false, &mut rng);
    for _ in 0..turns {
        let mut choices = game.view(Some(game.turn())).choices;
        choices.shuffle(&mut rng);
        let quiet = choices.iter().find(|choice| choice.slots[0].common().is_some()).unwrap();
        game.apply(game.turn(), quiet.action(), &mut rng).unwrap();
    }
    game
}

/// The same game, with every card that `seat` has not seen in another place.
fn redealt(game: &Game, seat: Seat, seed: u64) -> Game {
    let mut record = game.record().clone();
    let other_hands = (0..8).filter(|place| place / 2 != seat as usize);
    let places: Vec<_> = other_hands.chain(13 + game.turns().len()..54).collect();
    let mut cards: Vec<_> = places.iter().map(|&place| record.decks[0][place]).collect();
    cards.shuffle(&mut ChaCha8Rng::seed_from_u64(seed));
    for (place, card) in places.into_iter().zip(cards) {
        record.decks[0][place] = card;
    }
    assert_ne!(record.decks, game.record().decks);
    Game::from_record(&record).unwrap()
}

#[test]
fn other_hands_and_the_order_of_the_deck_never_change_a_choice() {
    for (seed, level) in (0..12).zip(Level::ALL.into_iter().cycle()) {
        let game = opening(seed, seed as usize % 5);
        let choice = |game: &Game| choose(&game.view(Some(game.turn())), level, seed, NEVER).unwrap();
        let expected = choice(&game);
        for shuffle in 0..3 {
            assert_eq!(choice(&redealt(&game, game.turn(), shuffle)), expected, "seed {seed}");
        }
    }
}

#[test]
fn advice_does_not_depend_on_the_hand_of_the_player_advised() {
    for seed in 0..12 {
        let game = opening(seed, 2);
        let adviser = game.turn().partner();
        let advice = |game: &Game| advise(&game.view(Some(adviser)), Level::Strong, seed, NEVER).unwrap();
        assert_eq!(advice(&redealt(&game, adviser, seed)), advice(&game), "seed {seed}");
    }
}

#[test]
fn every_level_plays_legal_actions_to_the_end() {
    for (seed, level) in (0..).zip(Level::ALL) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let mut game = Game::new(seed % 2 == 1, &mut rng);
        while game.outcome().is_none() {
            let level = if game.turn().team() == Seat::Yellow.team() { level } else { Level::Beginner };
            let action = choose(&game.view(Some(game.turn())), level, seed, NEVER).unwrap();
            game.apply(game.turn(), action, &mut rng).unwrap();
        }
        assert_eq!(choose(&game.view(Some(game.turn())), level, seed, NEVER), None);
    }
}

const MATE_IN_ONE: &str = "yKa1 yRb2 rKb1 rRa7 gKg8 bKh4";

#[test]
fn every_level_takes_a_mate() {
    let view = yellow(&table(MATE_IN_ONE, [Rook, Pawn], [Knight; 5], false));
    for level in Level::ALL {
        assert_eq!(move_of(choose(&view, level, 1, NEVER).unwrap()), "b2b8", "{level:?}");
    }
}

#[test]
fn it_rescues_a_partner_who_would_be_mated() {
    let view = yellow(&table("yKg1 yBc5 rKa8 gKe4 gRb2 bRa3 bKe5 bNf8", [Bishop, Pawn], [Knight; 5], false));
    for level in [Level::Strong, Level::Expert] {
        assert_eq!(move_of(choose(&view, level, 1, NEVER).unwrap()), "c5a3", "{level:?}");
    }
}

#[test]
fn it_spends_the_common_card_that_the_next_player_needs() {
    // Only the king can move, and any card pays. The one queen card is of use to green alone.
    let view = yellow(&table(
        "yKb1 rKa2 gKg8 gQf8 bKh7",
        [Pawn, Pawn],
        [Knight, Knight, Queen, Knight, Knight],
        false,
    ));
    let Action::Play { slot, .. } = choose(&view, Level::Expert, 1, NEVER).unwrap() else { panic!() };
    assert_eq!(view.spendable().unwrap()[slot.index()], Queen);
}

#[test]
fn a_search_ends_at_the_first_look_after_it_is_stopped() {
    let looks = Cell::new(0);
    let stop = || {
        looks.set(looks.get() + 1);
        looks.get() > 2
    };
    assert_eq!(choose(&yellow(&opening(1, 0)), Level::Expert, 1, &stop), None);
    assert_eq!(looks.get(), 3);
}

const QUEEN_ON_OFFER: &str = "yKb1 yRd2 yNg1 rKa2 gKg8 gQd7 bKh7";

#[test]
fn advice_says_when_it_counts_on_a_hidden_card() {
    let advice = |partners_show| {
        let game = table(QUEEN_ON_OFFER, [Rook, Pawn], [Knight; 5], partners_show);
        advise(&game.view(Some(Seat::Red)), Level::Casual, 1, NEVER).unwrap()
    };
    let (blind, seeing) = (advice(false), advice(true));
    let takes_the_queen = Purpose::Captures { piece: Piece { seat: Seat::Green, role: Role::Queen } };
    assert_eq!((blind.best.played.to_string(), blind.best.purpose), ("d2d7".into(), takes_the_queen));
    assert_eq!((blind.best.needs, blind.otherwise.unwrap().needs), (Some(Rook), None));
    assert_eq!((seeing.best.played, seeing.best.needs, seeing.otherwise), (blind.best.played, None, None));
}

#[test]
fn a_suggestion_is_followed_unless_the_card_is_lacking_or_it_clearly_loses() {
    let view = yellow(&table(
        "yKb1 yQc1 yRe1 yNg1 rKa2 rRa5 gKg8 gRd8 gQf8 bKh7",
        [Queen, Pawn],
        [Knight; 5],
        false,
    ));
    let reply = |text: &str| {
        let reply = consider(&view, text.parse().unwrap(), Level::Beginner, 1, NEVER).unwrap();
        (move_of(reply.action) == text, reply.objection)
    };
    assert_eq!(reply("g1e2"), (true, None));
    assert_eq!(reply("e1e2"), (false, Some(Objection::NoCard { role: Role::Rook })));
    let queen = Piece { seat: Seat::Yellow, role: Role::Queen };
    assert_eq!(reply("c1h6"), (false, Some(Objection::Loses { piece: queen })));
}

#[test]
fn only_the_team_that_is_behind_takes_an_early_draw() {
    let game = table("yKb1 rKa2 gKg8 gQf8 bKh7", [Pawn, Pawn], [Knight; 5], false);
    assert_eq!(Seat::ALL.map(|seat| accepts_draw(&game.view(Some(seat)))), [true, false, true, false]);
}
