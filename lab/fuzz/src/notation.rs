//! FEN, moves as text, and PGN.

use chatur_engine::{Engine, Limits, Stop};
use chatur_rules::pgn::{Reader, find_fen};
use chatur_rules::{Action, Game, Notation, Variant};

/// A position that is accepted can be written, read back, moved from and searched.
pub fn fen(input: &[u8]) {
    let text = String::from_utf8_lossy(input);
    let _ = find_fen(input);
    for game in Variant::ALL.into_iter().filter_map(|variant| Game::from_fen(variant, &text).ok()) {
        for played in game.legal_moves() {
            let mut next = game.clone();
            next.apply(Action::Move(played)).unwrap();
            assert_reads_back(&next);
        }
        assert_reads_back(&game);
        let analysis = Engine::new(1).analyse(
            &game,
            &Limits { nodes: Some(300), ..Limits::default() },
            &Stop::default(),
            |_| {},
        );
        assert_eq!(analysis.lines.is_empty(), game.outcome().is_some());
    }
}

fn assert_reads_back(game: &Game) {
    let fen = game.fen();
    let again = Game::from_fen(game.variant(), &fen).unwrap_or_else(|error| panic!("{fen}: {error}"));
    assert_eq!(again.position().key(), game.position().key(), "{fen}");
}

/// Each word that reads as a move is legal, and reads the same once it is written in either notation.
pub fn san(input: &[u8]) {
    for variant in Variant::ALL {
        let mut position = Game::new(variant).position().clone();
        for word in String::from_utf8_lossy(input).split(' ') {
            let Ok(played) = position.read_move(word) else { continue };
            for notation in [Notation::San, Notation::Thai] {
                assert_eq!(position.read_move(&position.write_move(played, notation).unwrap()), Ok(played));
            }
            position = position.play(played).unwrap();
        }
    }
}

/// What is written of a game reads back as that one game.
pub fn pgn(input: &[u8]) {
    for game in Reader::new(input).flatten() {
        let written = game.to_pgn();
        let again: Vec<_> = Reader::new(written.as_bytes())
            .map(|game| game.unwrap_or_else(|error| panic!("{error}\n{written}")).to_pgn())
            .collect();
        assert_eq!(again, [written]);
    }
}
