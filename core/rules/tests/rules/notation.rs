use chatur_rules::Variant::{Chess, Makruk};
use chatur_rules::{Game, Move, Notation};

use crate::play;

const BUSY: &str = "r3k3/1P6/8/3pP3/8/1N3N2/8/RN2K2R w KQq d6 0 20";

#[test]
fn writes_san() {
    let game = play(Chess, BUSY, "");
    for (uci, san) in [
        ("e1g1", "O-O"),
        ("e5d6", "exd6"),
        ("b7a8n", "bxa8=N"),
        ("b7b8q", "b8=Q+"),
        ("f3d4", "Nfd4"),
        ("b1d2", "N1d2"),
        ("b3d2", "Nb3d2"),
    ] {
        assert_eq!(game.position().san(Move::from_uci(uci).unwrap()).unwrap(), san);
    }
}

#[test]
fn writes_makruk_in_both_notations() {
    let game = play(Makruk, "7k/8/4S2p/P7/8/2M~5/8/3K4 w", "");
    for (uci, san, thai) in [("e6f7", "Sf7", "ค-ฉ๗"), ("a5a6m", "a6=M", "บ-ก๖=ง"), ("c3d4", "Md4", "ง-ง๔")]
    {
        let played = Move::from_uci(uci).unwrap();
        assert_eq!(game.position().san(played).unwrap(), san);
        assert_eq!(game.position().write_move(played, Notation::Thai).unwrap(), thai);
    }
    for (text, uci) in
        [("Bf7", "e6f7"), ("Qd4", "c3d4"), ("a6", "a5a6m"), ("a6=Q", "a5a6m"), ("a5a6", "a5a6m")]
    {
        assert_eq!(game.position().read_move(text).unwrap().to_uci(Makruk), uci);
    }
}

#[test]
fn reads_moves_as_people_write_them() {
    let game = play(Chess, BUSY, "");
    for (text, uci) in [
        ("0-0", "e1g1"),
        ("O–O", "e1g1"),
        ("e1h1", "e1g1"),
        ("b8Q", "b7b8q"),
        ("b8(R)+!?", "b7b8r"),
        ("bxa8=♘", "b7a8n"),
        ("♘g5", "f3g5"),
        ("Nf3-g5", "f3g5"),
        ("ng5", "f3g5"),
        ("exd6e.p.", "e5d6"),
        ("E6", "e5e6"),
    ] {
        assert_eq!(
            game.position().read_move(text).map(|played| played.to_uci(Chess)),
            Ok(uci.to_owned()),
            "{text}"
        );
    }
    for (text, message) in [
        ("Nd2", "more than one knight can move to d2"),
        ("Qd2", "no queen can move to d2"),
        ("d6", "no pawn can move to d6"),
        ("b8", "the pawn must be promoted"),
        ("O-O-O", "castling is not allowed here"),
        ("hello", "it does not read as a move"),
    ] {
        assert!(game.position().read_move(text).unwrap_err().to_string().starts_with(message), "{text}");
    }
}

#[test]
fn a_bad_fen_is_refused_with_its_cause() {
    for (variant, fen, cause) in [
        (Chess, " ", "empty"),
        (Chess, "8/8/8 w", "8 ranks"),
        (Chess, "7k/9/8/8/8/8/8/K7 w", "rank 7"),
        (Chess, "7k/8/8/8/8/8/8/KS6 w", "not a chess piece"),
        (Chess, "7k/8/8/8/8/8/8/K7", "whose turn"),
        (Chess, "7k/8/8/8/8/8/8/K7 w - - x 1", "number of plies"),
        (Chess, "8/8/8/8/8/8/8/K7 w", "Black has no king"),
        (Chess, "7k/8/8/8/8/8/8/K6K w", "more than one king"),
        (Chess, "8/8/8/8/8/8/8/Kk6 w", "next to each other"),
        (Chess, "R6k/8/8/8/8/8/8/K7 w", "Black is in check"),
        (Chess, "7k/8/8/8/8/8/8/KP6 w", "first or last rank"),
        (Chess, "7k/8/8/8/8/8/PPPPPPPP/KQQ5 w", "promoted"),
        (Chess, "7k/8/8/8/8/8/8/K6R b K", "may not castle"),
        (Chess, "7k/8/8/8/8/8/8/KR6 w - e6", "en passant"),
        (Chess, "R6k/5N2/8/8/8/8/8/K6R b", "three pieces"),
        (Makruk, "7k/8/P7/8/8/8/8/K7 w", "Bia on a6"),
        (Makruk, "7k/8/8/8/8/MMMMMMMM/MMMMMMMM/K7 w", "more than 16"),
        (Makruk, "7k/8/8/8/8/8/8/KR6 w - 17 4", "twice a count's limit"),
        (Makruk, "7k/8/8/P7/8/8/8/KR6 w - 32 4", "no unpromoted pawn"),
        (Makruk, "6mk/8/8/8/8/8/8/KR6 w - 32 4", "only a lone king"),
        (Makruk, "7k/8/8/8/8/8/8/KR6 w KQ", "no castling"),
    ] {
        let message = Game::from_fen(variant, fen).unwrap_err().to_string();
        assert!(message.contains(cause), "{fen}: {message}");
    }
}

#[test]
fn reads_a_fen_as_it_is_pasted() {
    let pasted = "\u{feff} \"rnbqkbnr/8/pppppppp/8/8/PPPPPPPP/8/RNBKQBNR\u{a0}w - - 0 1\"\r\n";
    assert_eq!(Game::from_fen(Makruk, pasted).unwrap().fen(), Makruk.start_fen());
}
