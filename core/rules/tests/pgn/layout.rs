use chatur_rules::Variant;
use chatur_rules::pgn::find_fen;

use crate::{games, outline};

#[test]
fn reads_moves_as_people_save_them() {
    for (text, clean) in [
        ("1.e4 1....e5 2.♘f3 2…♞c6 3. ... Bc4", "1. e4 e5 2. Nf3 Nc6 3. Bc4 *"),
        ("e2e4 e7e5 g1f3 g8f6 f1c4 f8c5 e1g1", "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O *"),
        ("1 e4 e5, 2 Nf3 Nf6, 3 Bc4 Bc5 4.0-0 0–0 0 - 1", "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5 4. O-O O-O 0-1"),
        ("1. e4 Z0 2. d4 -- 3.--! 1/2", "1. e4 -- 2. d4 -- 3. -- $1 1/2-1/2"),
        (
            "1. e4!? e5$2 2. Nf3 +- Nc6?!= 3. Bb5 N ±",
            "1. e4 $5 e5 $2 2. Nf3 $18 Nc6 $6 $10 3. Bb5 $146 $16 *",
        ),
        ("1. e4 a6 2. e5 d5 3. exd6 e.p. *", "1. e4 a6 2. e5 d5 3. exd6 *"),
        ("1. f3 e5 2. g4 Qh4++", "1. f3 e5 2. g4 Qh4# 0-1"),
        ("[FEN \"8/4P3/8/8/8/k7/p7/7K w\"] 1. e8Q a1(R)+", "1. e8=Q a1=R+ *"),
        ("[fen \"7k/8/8/8/8/8/8/KR6 b - - 0 10\"] 10....Kg7", "10... Kg7 *"),
        ("[FEN \"7k/8/8/8/8/8/8/KS6 w\"] 1. Bb2", "1. Sb2 *"),
        ("๑. บ-จ๔ บ-ง๕", "1. e4 d5 *"),
    ] {
        assert_eq!(outline(text), [clean], "{text}");
    }
}

#[test]
fn keeps_comments_and_variations() {
    for (text, clean) in [
        ("{Intro} 1. e4 {a}{b\n c} e5 1-0 {Resigns}", "{Intro} 1. e4 {a} {b c} 1... e5 {Resigns} 1-0"),
        ("1. e4 ; to the end (\ne5\n% escaped\n*", "1. e4 {to the end (} 1... e5 *"),
        ("1. e4 {1-0\n\n[Event \"quoted\"]\n} *", "1. e4 {1-0 [Event \"quoted\"]} *"),
        (
            "1.e4({Or}1.d4 d5(1...Nf6 2.c4(2.Nf3))2.c4)(1.c4){Back}e5",
            "1. e4 ({Or} 1. d4 d5 (1... Nf6 2. c4 (2. Nf3)) 2. c4) (1. c4) {Back} 1... e5 *",
        ),
        ("1. e4 (1. d4 (1. c4) d5) (1. b3) e5", "1. e4 (1. d4 d5) (1. c4) (1. b3) 1... e5 *"),
        ("1. e4 ({only words}) () (1. d4 1-0) *", "1. e4 {only words} (1. d4 {1-0}) *"),
        ("[Result \"1-0\"] 1. e4 0-1", "1. e4 {The moves ended with 0-1.} 1-0"),
        ("[Result \"*\"] 1. e4 0-1", "1. e4 0-1"),
    ] {
        assert_eq!(outline(text), [clean], "{text}");
    }
}

#[test]
fn passes_over_titles() {
    for title in [
        "My games",
        "1997 match (New York)",
        "1. Round one",
        "[Club]",
        "e4 openings",
        "*** Best ***",
        "vs 1. e4",
    ] {
        assert_eq!(
            outline(format!("{title}\n[Event \"A\"]\n1. d4 *\n{title}\n\n1. c4 *")),
            ["1. d4 *", "1. c4 *"]
        );
    }
    assert_eq!(outline("Game 1: 1. e4 e5 1-0"), ["1. e4 e5 1-0"]);
}

#[test]
fn finds_each_game_whatever_the_blank_lines() {
    for text in [
        "[Event \"A\"]\n1. e4 e5 *\n[Event \"B\"]\n1. d4 *",
        "\n\n[Event \"A\"]\n\n\n[Site \"x\"]\n\n\n1. e4\n\ne5\n\n*\n\n\n[Event \"B\"]\n\n1. d4",
        "[Event \"A\"][Site \"x\"]1. e4 e5[Event \"B\"]1. d4",
        "1. e4 e5 * 1. d4 *",
        "1. e4 e5\n\n1. d4\n\u{1a}",
        "1. e4 e5\n1. d4",
        "Game 1\n1. e4 e5\nGame 2\nPlayed in Paris\n1. d4\n\nFrom my notebook",
        "1. e4\n1... e5\n\nเกมที่สอง\n\n[Event \"B\"]\n1. d4",
    ] {
        assert_eq!(outline(text), ["1. e4 e5 *", "1. d4 *"], "{text}");
    }
    assert_eq!(outline("1. e4 !?\n\n1... e5"), ["1. e4 $5 e5 *"]);
    assert_eq!(outline("[Event \"A\"]\n\n[Event \"B\"]\n\n1. d4 *"), ["*", "1. d4 *"]);
}

#[test]
fn reads_tags_whether_or_not_they_are_escaped() {
    let text = r#"[White "A \"B\" \\ [C]"] [Black "Jo "Rook" Li"] [Event “Open”] [Date "2024-3-9"]
[Site "C:\games\"]
*"#;
    let game = &games(text)[0];
    let values = ["White", "Black", "Event", "Date", "Site"].map(|name| game.tag(name).unwrap());
    assert_eq!(values, [r#"A "B" \ [C]"#, r#"Jo "Rook" Li"#, "Open", "2024.03.09", r"C:\games\"]);
    assert_eq!(games(game.to_pgn())[0].to_pgn(), game.to_pgn());
}

#[test]
fn plays_on_past_draws_that_nobody_claimed() {
    let repeated = format!("{} e4 1-0", "Nf3 Nf6 Ng1 Ng8 ".repeat(30));
    let game = &games(repeated)[0];
    assert_eq!(game.main_line().count(), 122);
    assert_eq!(game.end().position().move_number(), 61);
    assert_eq!(game.end().outcome(), None);
}

#[test]
fn a_bare_fen_sets_up_the_moves_below_it() {
    const FEN: &str = "6k1/5ppp/8/8/8/8/4P3/R3K3 w - - 0 1";
    let starts = |text: String| Vec::from_iter(games(text).iter().map(|game| game.start().fen() == FEN));
    assert_eq!(starts(format!("{FEN}\nWhite to play\n1. e4 *\n\nFEN: {FEN}\n\n1. e3 *")), [true, true]);
    assert_eq!(starts(format!("1. e4 *\n{FEN}\n\n1. e4 *")), [false, false]);
    assert_eq!(starts(format!("{FEN}\n[Event \"A\"]\n1. e4 *")), [false]);
}

#[test]
fn a_fen_is_found_among_other_text() {
    const BOARD: &str = "6k1/5ppp/8/8/8/8/4P3/R3K3";
    for (text, fields) in [
        (format!("{BOARD}\r\n"), "w"),
        (format!("Puzzle 3\nFEN: {BOARD} b Q - 4 20 (mate in two)"), "b Q - 4 20"),
        (format!("{BOARD} w - - bm Ra8#; id \"one\";"), "w - -"),
        (format!("00sHx,{BOARD} b - - 0 17,e8d7 a2e6,1760"), "b - - 0 17"),
        (format!("{BOARD}_w_-_-_0_1"), "w - - 0 1"),
    ] {
        assert_eq!(find_fen(text.as_bytes()), Some((Variant::Chess, format!("{BOARD} {fields}"))), "{text}");
    }
    assert_eq!(find_fen(b"https://example.org/a/b/c/d/e"), None);
}
