use chatur_rules::Role;
use chatur_rules::cards::Card::{self, Bishop, Joker, Knight, Pawn, Queen, Rook};
use chatur_rules::cards::{
    Action, Choice, Defence, Ending, Game, IllegalAction, Lack, Move, PerTeam, Position, Record, RecordError,
    Seat, Setup, Slot, Team,
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

fn rng() -> ChaCha8Rng {
    ChaCha8Rng::seed_from_u64(7)
}

/// Yellow is to move, with pieces such as `yKb1`. The deck starts with `top`: four hands, then the common cards.
fn table(pieces: &str, tokens: u8, top: &[Card]) -> Game {
    let board = pieces.split(' ').map(|piece| (piece[2..].into(), piece[..2].into())).collect();
    let setup = Setup { board, turn: Seat::Yellow, tokens: PerTeam { light: tokens, dark: tokens } };
    let mut rest = Card::full_deck();
    for card in top {
        rest.remove(rest.iter().position(|other| other == card).unwrap());
    }
    let decks = vec![[top, &rest].concat()];
    let start = Position::try_from(setup).unwrap();
    Game::from_record(&Record { start, partners_show: false, decks, actions: Vec::new() }).unwrap()
}

/// Yellow holds `hand`, and the common cards are all knights.
fn holding(hand: [Card; 2]) -> Vec<Card> {
    [&hand[..], &[Joker; 6], &[Knight; 5]].concat()
}

fn play(game: &mut Game, text: &str, slot: usize) -> Result<(), IllegalAction> {
    game.apply(game.turn(), Action::Play { played: text.parse().unwrap(), slot: Slot::ALL[slot] }, &mut rng())
}

#[test]
fn an_illegal_action_names_its_reason_and_changes_nothing() {
    let mut game = table("yKb1 yRb3 yPd4 yBe1 rKa2 gKg8 gRb8 bKc1 bNd6", 0, &holding([Rook, Pawn]));
    let before = game.clone();
    for (text, slot, reason) in [
        ("e5e6", 0, "there is no piece on e5"),
        ("a2a3", 0, "the piece on a2 is red's, and a player moves only their own colour"),
        ("d4d6", 1, "the pawn on d4 cannot move to d6"),
        ("b3b1", 0, "your own piece stands on b1"),
        ("b1a2", 0, "a king stands on a2, and kings are never captured"),
        ("b3c3", 0, "your king would be in check"),
        ("R@e1", 0, "your rook has not been captured"),
        ("N@g2", 2, "your knight re-enters on g1"),
        ("N@g1", 2, "your team has no re-entry token left"),
        ("pass", 0, "a player may pass only when they have no legal move"),
    ] {
        assert_eq!(play(&mut game, text, slot).unwrap_err().to_string(), reason);
    }
    let out_of_turn = Action::Play { played: "g8g7".parse().unwrap(), slot: Slot::ALL[0] };
    assert_eq!(game.apply(Seat::Green, out_of_turn, &mut rng()), Err(IllegalAction::WrongTurn(Seat::Yellow)));
    assert_eq!(game, before);

    let mut game = table("yKb1 yRb3 rKa2 gKg8 bKh7", 0, &holding([Rook, Pawn]));
    assert_eq!(play(&mut game, "b3b4", 1).unwrap_err().to_string(), "a pawn card does not move the rook");
}

#[test]
fn a_re_entry_costs_a_token_and_captures_even_a_partner() {
    let mut game = table("yKb1 rKa2 rRc1 gKg8 bKh7", 2, &holding([Queen, Pawn]));
    play(&mut game, "Q@c1", 0).unwrap();
    let view = game.view(None);
    assert_eq!(view.position.tokens(), PerTeam { light: 1, dark: 2 });
    assert_eq!(view.recent[0].captured.map(|piece| (piece.seat, piece.role)), Some((Seat::Red, Role::Rook)));
    assert_eq!((view.discards, view.deck_size), (vec![Queen], 40));
}

#[test]
fn a_mate_names_what_was_lacking() {
    let pieces = "yKa1 yRd5 yPg2 rKa2 gRh1 gKg8 bRb8 bKh7";
    let game = table(pieces, 0, &holding([Bishop, Bishop]));
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.winner, outcome.loser), (Some(Team::Dark), Some(Seat::Yellow)));
    let missed = game.view(None).missed_defences;
    assert_eq!(
        missed.iter().map(|missed| (missed.role, missed.defence, missed.lack)).collect::<Vec<_>>(),
        [
            (Role::Pawn, Defence::Capture, Lack::Card),
            (Role::Knight, Defence::Block, Lack::Token),
            (Role::Bishop, Defence::Block, Lack::Token),
            (Role::Rook, Defence::Block, Lack::Card),
            (Role::Queen, Defence::Block, Lack::CardAndToken),
        ]
    );
    assert_eq!(table(pieces, 0, &holding([Rook, Bishop])).outcome(), None);
    assert_eq!(table(pieces, 1, &holding([Bishop, Bishop])).outcome(), None);
}

#[test]
fn the_partner_may_come_to_the_rescue() {
    let mut game = table("yKa1 yRb6 yQg5 rKb1 gKe8 gNg4 bKh8", 0, &holding([Rook, Pawn]));
    play(&mut game, "b6h6", 0).unwrap();
    assert_eq!((game.outcome(), game.view(None).checks[0].seat), (None, Seat::Blue));
    let mut unaided = game.clone();
    for (game, green) in [(&mut game, "g4h6"), (&mut unaided, "g4f2")] {
        play(game, green, 0).unwrap();
        play(game, "b1c1", 0).unwrap();
    }
    assert_eq!(game.outcome(), None);
    assert_eq!(unaided.outcome().unwrap().loser, Some(Seat::Blue));
}

#[test]
fn a_player_with_no_move_discards_any_card_and_passes() {
    let mut game = table("yKa1 yPh3 rKa2 gKg8 gRb8 bKh7", 0, &holding([Rook, Queen]));
    let choices = game.view(Some(Seat::Yellow)).choices;
    assert_eq!((choices.len(), choices[0].played, choices[0].slots.len()), (1, Move::Pass, 7));
    play(&mut game, "pass", 1).unwrap();
    assert_eq!((game.turn(), game.view(None).discards), (Seat::Green, vec![Queen]));
}

/// Kings step to and fro, paid for from one slot.
fn shuffle_kings(game: &mut Game, turns: usize, slot: usize) {
    for _ in 0..turns {
        let steps = ["b1c1", "g8f8", "a2a3", "h7h6", "c1b1", "f8g8", "a3a2", "h6h7"];
        play(game, steps[game.turns().len() % steps.len()], slot).unwrap();
    }
}

#[test]
fn a_hundred_quiet_turns_draw() {
    let mut game = table("yKb1 rKa2 gKg8 bKh7", 0, &[]);
    shuffle_kings(&mut game, 99, 0);
    assert_eq!(game.outcome(), None);
    shuffle_kings(&mut game, 1, 0);
    assert_eq!(game.outcome().map(|end| (end.winner, end.reason)), Some((None, Ending::QuietTurns)));
}

#[test]
fn an_undo_across_a_shuffle_deals_the_same_cards() {
    let mut game = table("yKb1 rKa2 gKg8 bKh7", 0, &[]);
    shuffle_kings(&mut game, 50, 0);
    let mut again = game.rewound(38);
    for entry in &game.record().actions[38..] {
        again.apply(entry.seat, entry.action, &mut ChaCha8Rng::seed_from_u64(99)).unwrap();
    }
    assert_eq!(again, game);

    // One other card goes into the shuffle, and it alone differs in the new deck.
    let mut other = game.rewound(41);
    shuffle_kings(&mut other, 1, 3);
    let decks = game.record().decks[1].iter().zip(&other.record().decks[1]);
    assert_eq!(decks.filter(|(before, after)| before != after).count(), 1);
    assert_eq!(Game::from_record(other.record()).unwrap(), other);
}

#[test]
fn a_damaged_record_is_refused() {
    let mut game = table("yKb1 rKa2 gKg8 bKh7", 0, &[]);
    shuffle_kings(&mut game, 50, 0);
    let damaged = |damage: fn(&mut Record)| {
        let mut record = game.record().clone();
        damage(&mut record);
        Game::from_record(&record).unwrap_err()
    };
    assert_eq!(damaged(|record| record.decks[0].truncate(53)), RecordError::FirstDeck);
    assert_eq!(damaged(|record| record.decks.truncate(1)), RecordError::LaterDeck(2));
    assert_eq!(damaged(|record| record.decks[1].push(Joker)), RecordError::LaterDeck(2));
    assert!(matches!(damaged(|record| record.actions.swap(3, 4)), RecordError::Action(4, _)));
}

#[test]
fn either_opponent_answers_a_draw_offer_within_a_round() {
    let mut game = table("yKb1 rKa2 gKg8 bKh7", 0, &[]);
    game.apply(Seat::Yellow, Action::OfferDraw, &mut rng()).unwrap();
    assert_eq!(game.apply(Seat::Red, Action::AcceptDraw, &mut rng()), Err(IllegalAction::NoOffer));
    shuffle_kings(&mut game, 3, 0);
    let mut agreed = game.clone();
    agreed.apply(Seat::Blue, Action::AcceptDraw, &mut rng()).unwrap();
    assert_eq!(agreed.outcome().unwrap().reason, Ending::Agreement);
    shuffle_kings(&mut game, 1, 0);
    assert_eq!(game.apply(Seat::Blue, Action::AcceptDraw, &mut rng()), Err(IllegalAction::NoOffer));
    game.apply(Seat::Red, Action::Resign, &mut rng()).unwrap();
    assert_eq!(game.outcome().unwrap().winner, Some(Team::Dark));
    assert_eq!(play(&mut game, "c1b1", 0), Err(IllegalAction::GameOver));
}

#[test]
fn any_move_of_the_seat_may_be_suggested_and_names_no_card() {
    let position = Position::start();
    for seat in Seat::ALL {
        let choices = Choice::suggestible(&position, seat);
        assert!(!choices.is_empty());
        for choice in choices {
            assert_eq!(position.piece_on(choice.played.origin().unwrap()).unwrap().seat, seat);
            assert_eq!(choice.slots, []);
        }
    }
}
