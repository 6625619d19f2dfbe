use std::collections::HashSet;
use std::thread;
use std::time::Duration;

use chatur_engine::Score::{Centipawns, Mate};
use chatur_engine::{Engine, Limits, Stop, perft};
use chatur_rules::Variant::{self, Chess, Makruk};
use chatur_rules::{Action, Board, Game, Square};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::{analyse, nodes, play, verdict};

/// Every position of some seeded random games.
fn random_positions(variant: Variant, games: u64) -> Vec<Game> {
    let mut positions = Vec::new();
    for seed in 0..games {
        let (mut game, mut rng) = (Game::new(variant), ChaCha8Rng::seed_from_u64(seed));
        while let Some(&chosen) = game.legal_moves().choose(&mut rng) {
            positions.push(game.clone());
            game.apply(Action::Move(chosen)).unwrap();
        }
    }
    positions
}

#[test]
fn finds_the_shortest_mate_for_either_side() {
    let fen = "r1b1kb1r/pppp1ppp/5q2/4n3/3KP3/2N3PN/PPP4P/R1BQ1B1R b kq - 0 1";
    assert_eq!(verdict(&play(Chess, fen, "")), (Mate(3), "f8c5".to_owned()));
    assert_eq!(verdict(&play(Chess, fen, "f8c5")).0, Mate(-2));
    assert_eq!(verdict(&play(Makruk, "7k/8/p7/8/8/8/2R5/1R2K3 w", "")).0, Mate(2));
}

#[test]
fn castles_and_underpromotes_as_players_write_it() {
    assert_eq!(verdict(&play(Chess, "4rkr1/4p1p1/8/8/8/8/4P3/4K2R w K", "")).0, Mate(1));
    let lines =
        analyse(&play(Chess, "4k3/p7/8/8/8/8/P7/R3K2R w KQ", ""), &Limits { lines: 99, ..nodes(5_000) })
            .lines;
    assert!(
        ["e1g1", "e1c1"]
            .iter()
            .all(|castling| lines.iter().any(|line| line.moves[0].to_uci(Chess) == *castling))
    );
    assert_eq!(verdict(&play(Chess, "6nb/5Ppk/7p/8/8/8/8/K7 w", "")), (Mate(1), "f7f8n".to_owned()));
}

#[test]
fn a_losing_side_takes_the_third_repetition() {
    let fen = "qq2k3/8/8/8/8/8/PPP5/1K4N1 b";
    let game = play(Chess, fen, "e8d8 g1f3 d8e8 f3g1 e8d8 g1f3 d8e8");
    assert_eq!(verdict(&game), (Centipawns(0), "f3g1".to_owned()));
    assert_ne!(verdict(&play(Chess, fen, "e8d8 g1f3 d8e8")).0, Centipawns(0));
}

#[test]
fn a_mate_must_come_before_the_fiftieth_move_is_over() {
    let after = |plies| verdict(&play(Chess, &format!("7k/8/8/8/p7/P7/2R5/1R2K3 w - - {plies} 80"), "")).0;
    assert_eq!([after(97), after(98)], [Mate(2), Centipawns(0)]);
}

#[test]
fn a_mate_must_come_within_the_board_count() {
    let at = |plies| verdict(&play(Makruk, &format!("7k/8/8/8/8/m7/2R5/1R2K3 w - 128 {plies} 80"), "")).0;
    assert_eq!([at(125), at(127)], [Mate(2), Centipawns(0)]);
}

#[test]
fn leaves_the_last_piece_when_taking_it_would_draw_at_once() {
    let game = play(Makruk, "4k3/8/8/3m4/2S5/2SNN3/8/R2K3R w", "");
    let lines = analyse(&game, &Limits { lines: 99, depth: Some(3), ..Limits::default() }).lines;
    let captures = lines.iter().filter(|line| line.moves[0].to == Square::D5);
    assert_eq!(captures.map(|line| line.score).collect::<Vec<_>>(), [Centipawns(0); 2]);
    assert_ne!(lines[0].moves[0].to, Square::D5);
}

#[test]
fn a_finished_game_has_no_lines() {
    assert!(analyse(&play(Chess, Chess.start_fen(), "white:resign"), &nodes(100)).lines.is_empty());
}

#[test]
fn each_depth_is_reported_once_with_distinct_lines_best_first() {
    let (limits, mut depths) = (Limits { depth: Some(7), lines: 3, ..Limits::default() }, Vec::new());
    Engine::new(1).analyse(&Game::new(Makruk), &limits, &Stop::default(), |analysis| {
        depths.push(analysis.depth);
        assert_eq!(analysis.lines.iter().map(|line| line.moves[0]).collect::<HashSet<_>>().len(), 3);
        let values =
            analysis.lines.iter().map(|line| if let Centipawns(value) = line.score { -value } else { 0 });
        assert!(values.is_sorted());
    });
    assert_eq!(depths, [1, 2, 3, 4, 5, 6, 7]);
}

#[test]
fn a_search_by_nodes_is_repeatable_and_keeps_to_them() {
    for game in Variant::ALL.map(Game::new) {
        let analysis = analyse(&game, &nodes(30_000));
        assert_eq!(analysis, analyse(&game, &nodes(30_000)));
        assert!((30_000..30_500).contains(&analysis.nodes));
    }
}

#[test]
fn an_endless_search_ends_when_stopped_or_out_of_time() {
    for threads in [1, 3] {
        let (game, limits, stop) =
            (Game::new(Chess), Limits { threads, ..Limits::default() }, Stop::default());
        let (sender, receiver) = std::sync::mpsc::channel();
        thread::scope(|scope| {
            let search = scope
                .spawn(|| Engine::new(1).analyse(&game, &limits, &stop, |at| sender.send(at.depth).unwrap()));
            receiver.iter().find(|&depth| depth == 6);
            stop.stop();
            assert!(search.join().unwrap().depth >= 6);
        });
        assert_eq!(Engine::new(1).analyse(&game, &limits, &stop, |_| {}).lines.len(), 1);
        assert_eq!(analyse(&game, &Limits { time: Some(Duration::ZERO), ..limits }).lines.len(), 1);
    }
}

#[test]
fn every_line_is_legal_and_every_mate_is_real() {
    let mut engine = Engine::new(1);
    for game in Variant::ALL.into_iter().flat_map(|variant| random_positions(variant, 4)) {
        let line = engine.analyse(&game, &nodes(400), &Stop::default(), |_| {}).lines.remove(0);
        let end =
            line.moves.iter().fold(game.position().clone(), |position, &next| position.play(next).unwrap());
        assert!(line.score != Mate(1) || end.is_checkmate(), "{}", game.fen());
    }
}

#[test]
fn the_most_crowded_set_ups_are_searched() {
    let most_moves = play(Chess, "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w", "");
    assert_eq!(analyse(&most_moves, &Limits { lines: 300, ..nodes(20_000) }).lines.len(), 218);
    let mets = play(Makruk, "mmmmkmmm/mmmmmmmm/8/8/8/8/MMMMMMMM/MMMKMMMM w", "");
    assert!(matches!(verdict(&mets).0, Centipawns(-500..500)));
}

#[test]
fn perft_gives_the_well_known_counts() {
    let promotions = play(Chess, "r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", "");
    assert_eq!(perft(promotions.position(), 4), 422_333);
    let castlings = play(Chess, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", "");
    assert_eq!(perft(castlings.position(), 4), 4_085_603);
    let pins_and_en_passant = play(Chess, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", "");
    assert_eq!(perft(pins_and_en_passant.position(), 5), 674_624);
    assert_eq!([0, 1, 5].map(|depth| perft(Game::new(Makruk).position(), depth)), [1, 23, 6_223_994]);
}

#[test]
fn the_quick_legality_test_of_makruk_agrees_with_the_move_list() {
    for game in random_positions(Makruk, 3) {
        let Board::Makruk(board) = game.position().board() else { unreachable!() };
        let pairs = Square::ALL.into_iter().flat_map(|from| Square::ALL.map(|to| (from, to)));
        let accepted: HashSet<_> = pairs
            .flat_map(|(from, to)| {
                [None, Some(cozy_chess::Piece::Queen)].map(|promotion| cozy_chess::Move {
                    from,
                    to,
                    promotion,
                })
            })
            .filter(|&candidate| board.is_legal(candidate))
            .map(|legal| game.position().player_move(legal))
            .collect();
        assert_eq!(accepted, game.legal_moves().into_iter().collect(), "{}", game.fen());
    }
}

/// The score and the line that a search for a mate in so many moves ends with.
fn seek_mate(game: &Game, moves: u8, limits: &Limits) -> chatur_engine::Line {
    let search = |engine: &mut Engine| engine.analyse(game, limits, &Stop::default(), |_| {});
    Engine::new(2).seeking_mate(Some(moves), search).lines.remove(0)
}

#[test]
fn a_search_for_a_mate_finds_one_that_exists_and_ends_when_none_does() {
    // At depth 1 nothing but the proof can find them.
    let shallow = Limits { depth: Some(1), ..Limits::default() };
    for (variant, fen, moves) in [
        (Chess, "8/3p4/2pP4/2k1P3/8/3RN2p/2PP3K/1R6 w", 3),
        (Chess, "kbK5/pp6/1P6/8/8/8/8/R7 w", 2),
        (Makruk, "7k/8/5K2/8/8/8/8/R7 w - 32 29 40", 2),
    ] {
        let game = play(variant, fen, "");
        for limits in [&shallow, &Limits::default()] {
            assert_eq!(seek_mate(&game, moves, limits).score, Mate(moves.into()), "{fen}");
        }
        let line = seek_mate(&game, moves, &shallow).moves;
        let end = line.iter().fold(game.position().clone(), |position, &next| position.play(next).unwrap());
        assert!(end.is_checkmate() && line.len() == 2 * usize::from(moves) - 1, "{fen}");
    }
    let too_late = play(Makruk, "7k/8/5K2/8/8/8/8/R7 w - 32 31 40", "");
    assert!(matches!(seek_mate(&too_late, 2, &shallow).score, Centipawns(_)));
    assert!(matches!(seek_mate(&Game::new(Chess), 2, &Limits::default()).score, Centipawns(_)));
}

#[test]
fn the_proof_of_a_mate_in_two_agrees_with_trying_every_move() {
    let mates_within = |game: &Game, last: &dyn Fn(&Game) -> bool| {
        let after = |game: &Game, play| {
            let mut next = game.clone();
            next.apply(Action::Move(play)).map(|()| next).unwrap()
        };
        game.legal_moves().into_iter().map(|play| after(game, play)).any(|next| {
            let replies = next.legal_moves();
            next.position().is_checkmate()
                || (!replies.is_empty() && replies.into_iter().all(|reply| last(&after(&next, reply))))
        })
    };
    let (shallow, mut mates) = (Limits { depth: Some(1), ..Limits::default() }, 0);
    for game in random_positions(Chess, 6).into_iter().step_by(3) {
        let exists = mates_within(&game, &|game| mates_within(game, &|_| false));
        assert_eq!(matches!(seek_mate(&game, 2, &shallow).score, Mate(1 | 2)), exists, "{}", game.fen());
        mates += u32::from(exists);
    }
    assert!(mates >= 5);
}
