use std::collections::HashSet;
use std::time::Duration;

use chatur_engine::{Engine, Level, Limits, Opponent, Stop, TimeLeft};
use chatur_rules::Side::{self, Black, White};
use chatur_rules::Variant::{self, Chess, Makruk};
use chatur_rules::{Action, Game, Move, Rank};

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

fn chosen(game: &Game, opponent: Opponent) -> Move {
    let limits = Limits { nodes: Some(3_000), ..Limits::default() };
    Engine::new(1).choose(game, Some(opponent), &limits, None, &Stop::default(), |_| {}).lines[0].moves[0]
}

#[test]
fn the_ratings_rise_in_small_steps_and_the_whole_levels_keep_their_numbers() {
    let whole: Vec<_> = Level::all().filter(|level| level.is_whole()).map(Level::number).collect();
    assert_eq!(whole, (1..=14).collect::<Vec<_>>());
    for variant in Variant::ALL {
        for (below, level) in Level::all().zip(Level::all().skip(1)) {
            assert_eq!(Level::new(level.number()), Some(level));
            let [below, rating] = [below, level].map(|level| level.rating(variant));
            assert!(below < rating, "{variant} at level {level}");
            assert!(below >= 2000 || rating - below <= 150, "{variant} has too high a step to level {level}");
        }
    }
}

#[test]
fn a_weak_level_misses_a_backward_capture_more_often_than_a_forward_one() {
    // The queen can take a knight that a rook guards: from in front of it, or from behind.
    let falls_for = |fen| {
        let game = play(Chess, fen, "");
        (0..150).filter(|&seed| chosen(&game, opponent(2, seed)).to_uci(Chess) == "a4d4").count()
    };
    let forward = falls_for("8/5ppk/3r3p/8/Q2n4/7P/6PK/8 w - - 0 30");
    let backward = falls_for("8/5ppk/7p/8/Q2n4/7P/3r2PK/8 w - - 0 30");
    assert!(forward > 0 && backward > 2 * forward, "{forward} and {backward}");
}

#[test]
fn stronger_levels_follow_their_openings_further() {
    let najdorf = "e2e4 c7c5 g1f3 d7d6 d2d4 c5d4 f3d4 g8f6 b1c3 a7a6 c1e3";
    let game = play(Chess, Chess.start_fen(), najdorf);
    let replies = |level| {
        (0..20).map(|seed| chosen(&game, opponent(level, seed)).to_uci(Chess)).collect::<HashSet<_>>()
    };
    assert_eq!(replies(7), HashSet::from(["e7e5".to_owned()]));
    assert!(replies(2).len() > 1);
}

#[test]
fn a_known_opening_gives_way_to_the_moves_asked_for() {
    let (game, only) = (Game::new(Chess), Move::from_uci("h2h4").unwrap());
    let search = |engine: &mut Engine| {
        engine.choose(&game, Some(opponent(7, 1)), &Limits::default(), None, &Stop::default(), |_| {})
    };
    assert_eq!(Engine::new(1).among(&[only], search).lines[0].moves[0], only);
}

#[test]
fn in_makruk_it_builds_a_set_up_but_takes_a_free_piece_first() {
    for seed in 0..6 {
        let mut game = Game::new(Makruk);
        for _ in 0..12 {
            game.apply(Action::Move(chosen(&game, opponent(7, seed)))).unwrap();
        }
        let at_home = game.position().side_pieces(White) & Rank::First.bitboard();
        assert!(at_home.len() <= 6, "{}", game.fen());
        let gift = play(Makruk, Makruk.start_fen(), "e3e4 g8e7 h3h4 e7f5");
        assert_eq!(chosen(&gift, opponent(7, seed)).to_uci(Makruk), "e4f5");
    }
}

#[test]
fn the_top_level_plays_out_a_count_that_only_perfect_defence_holds() {
    let accepts = |level, fen: &str| {
        let actions =
            Engine::new(1).act(&play(Makruk, fen, ""), White, opponent(level, 1), None, &Stop::default());
        actions.unwrap() == ["white:accept-count".parse().unwrap()]
    };
    // The Ruea needs three moves against the best defence, and has two.
    let near_miss = "6k1/8/8/5K2/8/8/8/R7 w - 32 29 40";
    assert!(accepts(13, near_miss) && !accepts(14, near_miss));
    assert!(accepts(14, "8/8/8/4k3/8/8/8/R3K3 w - 32 29 40"), "too far from any mate");
    assert!(accepts(14, "8/8/8/4k3/8/8/8/K1MM4 w - 128 11 40"), "too little to mate with");
}
