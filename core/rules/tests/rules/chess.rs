use chatur_rules::Variant::Chess;
use chatur_rules::{Game, Reason, Side, Square};

use crate::{perft, play};

const KIWIPETE: &str = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1";

#[test]
fn well_known_perft_counts() {
    for (fen, depth, nodes) in [
        (Chess.start_fen(), 5, 4_865_609),
        (KIWIPETE, 4, 4_085_603),
        ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", 5, 674_624),
        ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", 4, 422_333),
        ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", 4, 2_103_487),
        ("r4rk1/1pp1qppp/p1np1n2/2b1p1B1/2B1P1b1/P1NP1N2/1PP1QPPP/R4RK1 w - - 0 10", 4, 3_894_594),
    ] {
        assert_eq!(perft(play(Chess, fen, "").position(), depth), nodes, "{fen}");
    }
}

#[test]
fn games_end_without_a_claim() {
    for (fen, actions, reason) in [
        (Chess.start_fen(), "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8", Some(Reason::Repetition)),
        // No pawn can take on e3, so the position after e4 is the first of the three.
        (Chess.start_fen(), "e2e4 g8f6 g1f3 f6g8 f3g1 g8f6 g1f3 f6g8 f3g1", Some(Reason::Repetition)),
        // Here one can, so it is not.
        ("4k3/8/8/8/3p4/8/4P3/4K3 w", "e2e4 e8e7 e1e2 e7e8 e2e1 e8e7 e1e2 e7e8 e2e1", None),
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "a1a2", Some(Reason::FiftyMoves)),
        ("7k/8/6K1/8/8/8/8/R7 w - - 99 80", "a1a8", Some(Reason::Checkmate)),
        ("7k/8/6K1/8/8/8/8/5Q2 w", "f1f7", Some(Reason::Stalemate)),
        ("7k/8/8/8/8/8/8/KN6 w", "", Some(Reason::InsufficientMaterial)),
        ("6bk/8/8/8/8/8/8/KB6 w", "", Some(Reason::InsufficientMaterial)),
        ("5b1k/8/8/8/8/8/8/KB6 w", "", None),
        ("6nk/8/8/8/8/8/8/KN6 w", "", None),
        ("6nk/8/8/8/8/8/8/KB6 w", "", None),
        ("7k/8/8/8/8/8/8/KNN5 w", "", None),
    ] {
        assert_eq!(
            play(Chess, fen, actions).outcome().map(|outcome| outcome.reason),
            reason,
            "{fen} {actions}"
        );
    }
}

#[test]
fn time_loses_only_to_a_side_that_could_mate() {
    for (fen, winner) in [
        ("6rk/8/8/8/8/8/8/K7 b", None),
        ("5q1k/8/8/8/8/8/8/KN6 b", None),
        ("6rk/8/8/8/8/8/8/KB6 b", None),
        ("6rk/8/8/8/8/8/8/KN6 b", Some(Side::White)),
        ("7k/p7/8/8/8/8/8/KB6 b", Some(Side::White)),
        // Walls that no king or bishop can pass, and one with a gap.
        ("3k4/8/8/1p1p1p1p/1P1P1P1P/8/8/3K4 b", None),
        ("2bk4/8/8/1p1p1p1p/1P1P1P1P/8/8/2BK4 b", None),
        ("3k4/8/8/1p1p1p2/1P1P1P2/8/8/3K4 b", Some(Side::White)),
        // Black's only move takes the queen.
        ("7k/6Q1/8/8/8/8/8/K7 b", None),
        ("7k/6Q1/8/8/8/8/P7/K7 b", Some(Side::White)),
    ] {
        assert_eq!(play(Chess, fen, "black:timeout").outcome().unwrap().winner, winner, "{fen}");
    }
}

#[test]
fn a_refusal_gives_its_reason_and_changes_nothing() {
    for (fen, action, message) in [
        (Chess.start_fen(), "e3e4", "there is no piece on e3"),
        (Chess.start_fen(), "e7e5", "it is White's turn"),
        (Chess.start_fen(), "e2e5", "the pawn on e2 cannot move to e5"),
        (Chess.start_fen(), "e1g1", "castling is not allowed here"),
        (Chess.start_fen(), "e2e4q", "this move allows no such promotion"),
        (Chess.start_fen(), "white:start-count", "chess has no counting"),
        (KIWIPETE, "e1h1", "the king on e1 cannot move to h1"),
        ("4r2k/8/8/8/8/8/4N3/4K3 w", "e2c3", "the king would be in check"),
        ("7k/P7/8/8/8/8/8/4K3 w", "a7a8", "the pawn must be promoted, as in a7a8q"),
        ("R6k/8/6K1/8/8/8/8/8 b", "h8h7", "the game is over"),
    ] {
        let mut game = play(Chess, fen, "");
        assert_eq!(game.apply(action.parse().unwrap()).unwrap_err().to_string(), message);
        assert_eq!(game, play(Chess, fen, ""));
    }
}

#[test]
fn a_recorded_game_may_play_on_past_a_repetition_but_not_past_mate() {
    let mut game = play(Chess, Chess.start_fen(), "g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8");
    game.play_on();
    assert_eq!(game.apply("e2e4".parse().unwrap()), Ok(()));
    let mut mated = play(Chess, "R6k/8/6K1/8/8/8/8/8 b", "");
    mated.play_on();
    assert!(mated.outcome().is_some());
}

#[test]
fn premoves_ignore_what_stands_in_the_way() {
    let game = Game::new(Chess);
    let targets = |square| game.position().premove_targets(square);
    assert_eq!(targets(Square::E7).len(), 4);
    assert_eq!(targets(Square::A8).len(), 14);
    assert!(targets(Square::E8).has(Square::G8));
}
