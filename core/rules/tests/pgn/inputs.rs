//! Files in the forms that sites and programs produce, and others of each kind.

use chatur_rules::Variant;
use chatur_rules::pgn::find_fen;

use crate::{games, outline};

fn input(name: &str) -> Vec<u8> {
    std::fs::read(format!("{}/tests/inputs/{name}.pgn", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn each_sample_gives_its_games() {
    for (name, moves) in [
        ("01-playok-makruk", &["1. e4 d5 2. exd5 Sf7 3. dxc6=M Ne7 4. d4 Mc7 5. Md5 exd5 6. Mf2 0-1"][..]),
        ("02-thai-dotted", &["1. c4 f5 2. Nc3 Nf6 3. Mf2 Sc7 *"]),
        ("03-windows-1251", &["1. e4 {Смелое начало} 1... e5 *"]),
        ("05-stale-castling", &["1. Rd8# 1-0"]),
        ("06-move-zero", &["1. c4 e6 2. d4 d5 3. Nc3 *"]),
        ("07-forum-wrapper", &["1. d4 d5 2. c4 1-0", "1. e4 c5 2. Nf3 d6 0-1", "1. c4 e5 *"]),
        ("08-local-letters", &["1. d4 Nf6 2. c4 e6 3. Nc3 Bb4 4. Qc2 O-O *"]),
        ("09-forfeit-result", &["1-0"]),
        ("10-makruk-short-fen", &["1. Ra7 Kd7 *"]),
        (
            "11-other-programs-marks",
            &["1. e4 e5 *", "1. d4 ;a set {x, y} of plans 1... d5 *", "1. c4 e5 2. g3 h5 $146 3. h4 *"],
        ),
    ] {
        assert_eq!(outline(input(name)), moves, "{name}");
    }
    let game = |name| games(input(name)).remove(0);
    assert_eq!(game("01-playok-makruk").start().variant(), Variant::Makruk);
    assert_eq!(game("03-windows-1251").tag("White"), Some("Ветров, Игнат"));
    assert_eq!(game("04-windows-1250").tag("White"), Some("Kovačević, Đuro"));
    assert_eq!(game("05-stale-castling").start_fen(), "6k1/5ppp/8/8/8/8/5PPP/3R2K1 w - - 0 1");
    assert_eq!(game("10-makruk-short-fen").start_fen(), "4k3/2s5/8/3P4/8/8/8/R2K4 w - - 0 1");
    assert_eq!(find_fen(b"4k3/2s5/8/8/8/8/8/R2K4 b 3 9").unwrap().1, "4k3/2s5/8/8/8/8/8/R2K4 b 3 9");
}

#[test]
fn moves_are_found_whatever_stands_around_them() {
    let long_title = format!("{} 1. e4 c5 2. Nf3", "word ".repeat(300));
    for text in [
        "[pgn]1. e4 c5 2. Nf3[/pgn]",
        "Look: [PGN width=300]\n1. e4 c5 2. Nf3\n[/PGN] and so on",
        "[pgn][Event \"A\"]\n1. e4 c5 2. Nf3 *[/pgn]",
        "My game:1.e4 c5 2.Nf3",
        "<p>1. e4 c5 2. Nf3 *</p>",
        "> 1. e4 c5 2. Nf3 *",
        "```\n1. e4 c5 2. Nf3\n*\n```",
        "Game 2 - 1. e4 c5 2. Sf3",
        "0.e4 c5\n1.Nf3",
        &long_title,
    ] {
        assert_eq!(
            outline(format!("1. d4 *\n\n{text}\n\n1. c4 *")),
            ["1. d4 *", "1. e4 c5 2. Nf3 *", "1. c4 *"],
            "{text}"
        );
    }
    assert_eq!(outline("0. e4 e5\n1. d4\n0. c4 c5\n1. a3"), ["1. e4 e5 2. d4 *", "1. c4 c5 2. a3 *"]);
}

#[test]
fn other_programs_marks_are_read() {
    for (text, clean) in [
        ("[Result \"--+\"]\n\n--+", "0-1"),
        ("[Result \"+:-\"]\n\n*", "1-0"),
        ("[Event \"A\"]\n\n--+", "0-1"),
        ("[Result \"0-0\"]\n\n0-0", "*"),
        ("[Result \"+--\"] 1. e4 +--", "1. e4 1-0"),
        ("1. e4 +-- e5 *", "1. e4 $20 e5 *"),
        ("1. e4!N e5TN 2. Nf3N!? *", "1. e4 $1 $146 e5 $146 2. Nf3 $146 $5 *"),
        ("[FEN \"8/4P3/8/8/8/k7/p7/7K w\"] 1. e8N", "1. e8=N *"),
        (r"1. e4 {C:\games\} e5 {next} *", r"1. e4 {C:\games\} 1... e5 {next} *"),
        (r"1. e4 {a \{b\} c\} d} e5 *", "1. e4 ;a {b} c} d 1... e5 *"),
        ("[FEN \"r3k3/8/8/8/8/8/8/4K2R w KQkq e6 0 1\"] 1. O-O O-O-O", "1. O-O O-O-O *"),
    ] {
        assert_eq!(outline(text), [clean], "{text}");
    }
}
