use std::collections::HashSet;
use std::time::Duration;

use chatur_engine::{Engine, Level, Opponent, Stop, TimeLeft};
use chatur_rules::Side::{self, Black, White};
use chatur_rules::Variant::{self, Chess, Makruk};
use chatur_rules::{Action, Game};

use crate::play;

/// White has two Ruea and a Ma against a Khon and a Met.
const WHITE_AHEAD: &str = "4k3/3sm3/8/8/8/8/3N4/R2K3R";

fn opponent(level: u8, seed: u64) -> Opponent {
    Opponent { level: Level::new(level).unwrap(), seed }
}

/// What a middling level does, with any move written as `move`. All of it must be legal.
fn does(game: &Game, side: Side) -> String {
    let actions = Engine::new(1).act(game, side, opponent(7, 1), None, &Stop::default()).unwrap();
    let mut game = game.clone();
    let words = actions.into_iter().map(|action| {
        game.apply(action).unwrap();
        if let Action::Declare(_, declaration) = action { declaration.id() } else { "move" }
    });
    words.collect::<Vec<_>>().join(" ")
}

#[test]
fn there_are_at_least_ten_levels_from_one() {
    assert!(Level::MAX.number() >= 10);
    assert_eq!([0, Level::MAX.number() + 1].map(Level::new), [None, None]);
}

#[test]
fn counts_only_while_it_is_behind() {
    assert_eq!(does(&play(Makruk, &format!("{WHITE_AHEAD} b"), ""), Black), "start-count move");
    assert_eq!(does(&play(Makruk, &format!("{WHITE_AHEAD} b"), "black:start-count"), Black), "move");
    assert_eq!(does(&play(Makruk, &format!("{WHITE_AHEAD} w"), ""), White), "move");
    assert_eq!(
        does(&play(Makruk, &format!("{WHITE_AHEAD} w"), "white:start-count"), White),
        "stop-count move"
    );
}

#[test]
fn never_mates_while_counting() {
    let fen = "6k1/R7/6K1/8/8/8/ssnn4/mm6 w";
    assert_eq!(does(&play(Makruk, fen, "white:start-count"), White), "stop-count move");
    assert_eq!(does(&play(Makruk, fen, ""), White), "move");
}

#[test]
fn accepts_a_count_only_without_a_winning_chance() {
    assert_eq!(does(&play(Makruk, &format!("{WHITE_AHEAD} b"), "black:start-count"), White), "");
    assert_eq!(does(&play(Makruk, "8/8/8/4k3/8/8/8/KSM5 b", "e5d5"), White), "move");
    assert_eq!(does(&play(Makruk, "8/8/8/4k3/8/8/8/K1MM4 b", ""), White), "accept-count");
    assert_eq!(does(&play(Makruk, "4k3/4s3/8/8/8/8/4S3/4K3 w", "black:start-count"), White), "accept-count");
}

#[test]
fn accepts_a_draw_only_without_a_winning_chance() {
    for variant in Variant::ALL {
        let start = play(variant, variant.start_fen(), "white:offer-draw");
        assert_eq!(does(&start, Black), "decline-draw");
        assert_eq!(does(&play(variant, variant.start_fen(), "black:offer-draw"), White), "decline-draw move");
    }
    let lost = "4k3/pppp4/8/8/8/8/PPPP4/RNBQK3 w";
    assert_eq!(does(&play(Chess, lost, "white:offer-draw"), Black), "accept-draw");
    assert_eq!(does(&play(Chess, lost, "black:offer-draw"), White), "decline-draw move");
}

#[test]
fn does_nothing_off_its_turn_or_after_the_end_and_gives_up_when_stopped() {
    assert_eq!(does(&Game::new(Chess), Black), "");
    assert_eq!(does(&play(Chess, Chess.start_fen(), "black:resign"), White), "");
    let stop = Stop::default();
    stop.stop();
    assert_eq!(Engine::new(1).act(&Game::new(Chess), White, opponent(12, 1), None, &stop), None);
}

#[test]
fn moves_with_no_time_left() {
    let clock = Some(TimeLeft { remaining: Duration::ZERO, increment: Duration::MAX });
    let actions = Engine::new(1).act(
        &Game::new(Makruk),
        White,
        opponent(Level::MAX.number(), 1),
        clock,
        &Stop::default(),
    );
    assert!(matches!(actions.as_deref(), Some([Action::Move(_)])));
}

#[test]
fn the_seed_decides_the_opening() {
    for (variant, level) in [(Chess, 1), (Chess, 9), (Makruk, 4), (Makruk, 9)] {
        let first = |seed| {
            Engine::new(1).act(&Game::new(variant), White, opponent(level, seed), None, &Stop::default())
        };
        assert_eq!(first(5), first(5));
        assert!((0..12).map(first).collect::<HashSet<_>>().len() >= 3, "{variant} at level {level}");
    }
}

#[test]
fn even_the_first_level_takes_a_mate_in_one_and_a_free_queen() {
    for seed in 0..10 {
        for (fen, best) in
            [("6k1/5ppp/8/8/8/8/5PPP/R5K1 w", "a1a8"), ("6k1/5ppp/8/3q4/4P3/8/5PPP/6K1 w", "e4d5")]
        {
            let actions =
                Engine::new(1).act(&play(Chess, fen, ""), White, opponent(1, seed), None, &Stop::default());
            assert_eq!(actions, Some(vec![best.parse().unwrap()]));
        }
    }
}

#[test]
fn a_much_higher_level_wins_a_whole_game() {
    for variant in Variant::ALL {
        let (mut game, mut engine) = (Game::new(variant), Engine::new(1));
        while game.outcome().is_none() {
            let player = opponent(if game.turn() == White { 2 } else { 9 }, 1);
            let actions = engine.act(&game, game.turn(), player, None, &Stop::default()).unwrap();
            actions.into_iter().for_each(|action| game.apply(action).unwrap());
        }
        assert_eq!(game.outcome().unwrap().winner, Some(Black), "{}", game.fen());
    }
}
