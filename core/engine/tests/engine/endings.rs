use chatur_engine::Score::{Centipawns, Mate};
use chatur_engine::{Engine, Limits, Stop};
use chatur_rules::Variant::{self, Chess, Makruk};
use chatur_rules::{Action, Reason};

use crate::{nodes, play, verdict};

/// Lets the engine play both sides to a checkmate, and returns the score that it gave before each move.
fn play_to_mate(variant: Variant, fen: &str) -> Vec<chatur_engine::Score> {
    let (mut game, mut engine, mut scores) = (play(variant, fen, ""), Engine::new(2), Vec::new());
    while let Some(line) = engine.analyse(&game, &nodes(50_000), &Stop::default(), |_| {}).lines.pop() {
        scores.push(line.score);
        game.apply(Action::Move(line.moves[0])).unwrap();
    }
    assert_eq!(game.outcome().unwrap().reason, Reason::Checkmate, "{fen} ended as {}", game.fen());
    scores
}

#[test]
fn solved_endings_are_mated_on_the_very_move_announced() {
    for (variant, fen) in [
        (Makruk, "8/8/8/4k3/8/8/8/R3K3 w"),
        (Makruk, "8/8/8/4k3/8/8/8/KSM5 w"),
        (Makruk, "ksm5/8/8/8/4K3/8/8/8 b"),
        (Makruk, "2M5/5M2/8/4M3/5K2/8/8/1k6 w"),
        (Makruk, "k7/8/1KM5/8/8/8/8/4N3 w"),
        (Chess, "8/8/8/4k3/8/8/8/KQ6 w"),
        (Chess, "8/8/8/4k3/8/8/8/KBB5 w"),
        (Chess, "kbn5/8/8/8/4K3/8/8/8 b"),
    ] {
        let scores = play_to_mate(variant, fen);
        let countdown = (1..=scores.len() as i32)
            .rev()
            .map(|plies| Mate(if plies % 2 == 1 { plies / 2 + 1 } else { -plies / 2 }));
        assert_eq!(scores, countdown.collect::<Vec<_>>(), "{fen}");
    }
}

#[test]
fn a_solved_mate_is_as_short_as_a_search_finds_it_and_comes_with_its_whole_line() {
    let game = play(Makruk, "k7/8/2K5/2S5/3M4/8/8/8 w", "");
    let searched = crate::analyse(&game, &Limits { depth: Some(11), ..Limits::default() }).lines.remove(0);
    let solved = crate::analyse(&game, &Limits::default()).lines.remove(0);
    assert_eq!(searched.score, solved.score);
    assert_eq!(solved.score, Mate(solved.moves.len() as i32 / 2 + 1));
}

#[test]
fn larger_forces_and_a_lone_pawn_win_by_search() {
    play_to_mate(Makruk, "2M2M2/8/8/8/7S/4k3/K7/8 w");
    play_to_mate(Makruk, "8/8/8/3K4/8/1R6/1M3M2/1k6 w");
    play_to_mate(Chess, "4k3/8/8/8/8/8/4P3/4K3 w");
}

#[test]
fn a_mate_that_misses_the_count_is_no_mate() {
    let with_count = |plies| verdict(&play(Makruk, &format!("7k/8/5K2/8/8/8/8/R7 w - 32 {plies} 40"), "")).0;
    assert_eq!(with_count(29), Mate(2));
    assert!(matches!(with_count(31), Centipawns(0..=15)));
}

#[test]
fn material_that_cannot_mate_is_worth_next_to_nothing() {
    for (variant, fen) in [
        (Makruk, "8/8/8/4k3/8/8/8/KNM5 w"),
        (Makruk, "8/8/8/4k3/8/8/8/KM1M1M1M w"),
        (Makruk, "8/8/8/4k3/8/1P6/8/K1M1M3 w"),
        (Chess, "8/8/8/4k3/8/8/8/KNN5 w"),
    ] {
        assert!(matches!(verdict(&play(variant, fen, "")).0, Centipawns(-15..=15)), "{fen}");
    }
}
