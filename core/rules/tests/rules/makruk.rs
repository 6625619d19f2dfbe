use chatur_rules::Variant::Makruk;
use chatur_rules::makruk::{Count, CountKind};
use chatur_rules::{Declaration, Game, Reason, Side, Square};
use serde_json::json;

use crate::{perft, play, vectors};

#[test]
fn perft_vectors() {
    for case in vectors(include_str!("../vectors/makruk-perft.jsonl")) {
        let game = play(Makruk, case["fen"].as_str().unwrap(), "");
        assert_eq!(perft(game.position(), case["depth"].as_u64().unwrap()), case["nodes"], "{case}");
    }
}

#[test]
fn game_vectors() {
    for case in vectors(include_str!("../vectors/makruk-games.jsonl")) {
        let mut game = play(Makruk, case["fen"].as_str().unwrap(), "");
        let actions = case["actions"].as_array().unwrap();
        let refused =
            actions.iter().position(|action| game.apply(action.as_str().unwrap().parse().unwrap()).is_err());
        if case["illegal"].is_string() {
            assert_eq!(refused, Some(actions.len() - 1), "{case}");
            assert_eq!(actions.last(), Some(&case["illegal"]));
            continue;
        }
        assert_eq!(refused, None, "{case}");
        assert_eq!(game.outcome().map_or("*", |outcome| outcome.result()), case["result"], "{case}");
        assert_eq!(json!(game.outcome().map(|outcome| outcome.reason)), case["reason"], "{case}");
        assert_eq!(json!(game.count()), case["count"], "{case}");
    }
}

fn reason(fen: &str, actions: &str) -> Option<Reason> {
    play(Makruk, fen, actions).outcome().map(|outcome| outcome.reason)
}

#[test]
fn a_fen_carries_the_count() {
    let fen = "8/4k3/8/8/3R4/8/8/R2K4 b - 16 8 41";
    let game = play(Makruk, fen, "");
    assert_eq!(
        game.count(),
        Some(Count { kind: CountKind::LoneKing, side: Side::Black, value: 4, limit: 8 })
    );
    assert_eq!(game.fen(), fen);
    assert_eq!(play(Makruk, fen, "e7e6").fen(), "8/8/4k3/8/3R4/8/8/R2K4 w - 16 9 42");
}

#[test]
fn a_board_count_at_zero_is_written_only_on_the_counting_sides_turn() {
    let fen = "7k/R7/8/8/m7/8/8/1R1K4 w - - 0 1";
    assert_eq!(play(Makruk, fen, "black:start-count").fen(), fen);
    assert!(play(Makruk, fen, "black:start-count d1d2").fen().ends_with("b - 128 0 1"));
}

#[test]
fn the_board_count_gives_the_chaser_one_last_reply() {
    let fen = "7k/R7/8/8/m7/8/8/1R1K4 b - 128 126 70";
    assert_eq!(reason(fen, "h8g8"), None);
    assert_eq!(reason(fen, "h8g8 b1b8"), Some(Reason::Checkmate));
    assert_eq!(reason(fen, "h8g8 d1d2"), Some(Reason::CountLimit));
    assert_eq!(reason(fen, "h8g8 a7a4"), Some(Reason::CountLimit), "baring the king is not a mate");
    assert_eq!(reason(fen, "h8g8 black:stop-count d1d2"), None);
}

#[test]
fn a_mate_that_also_bares_the_king_draws_for_the_counting_side() {
    assert_eq!(
        reason("1m5k/R7/8/8/8/8/8/1R1K4 w - - 0 1", "white:start-count b1b8"),
        Some(Reason::MateWhileCounting)
    );
}

#[test]
fn a_flipped_bia_stays_one_and_repeats_as_a_met() {
    let game = play(Makruk, "7k/8/7p/P7/8/8/8/1R1K4 w - - 0 1", "a5a6m h8h7 a6b7");
    assert!(game.position().piece_at(Square::B7).unwrap().promoted);
    assert!(game.fen().starts_with("8/1M~5k/"));
    let key = |fen| play(Makruk, fen, "").position().key();
    assert_eq!(key("7k/8/M~7/8/8/8/8/3K4 w"), key("7k/8/M7/8/8/8/8/3K4 w"));
}

#[test]
fn only_legal_declarations_are_offered() {
    use Declaration::{AcceptCount, OfferDraw, Resign, StartCount, StopCount};
    assert_eq!(Game::new(Makruk).legal_declarations(Side::White), [OfferDraw, Resign]);
    let fen = "7k/R7/8/8/m7/8/8/1R1K4 w - - 0 1";
    assert_eq!(play(Makruk, fen, "").legal_declarations(Side::Black), [StartCount, OfferDraw, Resign]);
    let counting = play(Makruk, fen, "black:start-count");
    assert_eq!(counting.legal_declarations(Side::Black), [StopCount, OfferDraw, Resign]);
    assert_eq!(counting.legal_declarations(Side::White), [AcceptCount, OfferDraw, Resign]);
}

#[test]
fn a_lone_king_cannot_win_on_time() {
    let winner = |action| play(Makruk, "7k/8/8/8/8/8/M7/3K4 w", action).outcome().unwrap().winner;
    assert_eq!(winner("white:timeout"), None);
    assert_eq!(winner("black:timeout"), Some(Side::White));
}
