use crate::{games, outline};

const GOOD: &str = "[Event \"Good\"]\n\n1. d4 *\n\n";

/// The error of a bad game, which starts on line 5, between two good ones that must still load.
fn fault(bad: &str) -> String {
    let read = outline(format!("{GOOD}{bad}\n\n{GOOD}"));
    assert!(read.len() == 3 && read[0] == "1. d4 *" && read[2] == read[0], "{read:?}");
    read[1].clone()
}

#[test]
fn a_bad_game_is_named_by_game_line_and_move() {
    for (bad, message) in [
        ("1. e4 e5\n2. Nf3 Nf3 3. d4 *", "line 6, move 2... Nf3: no knight can move to f3"),
        ("1. e4 {a\nb} (1. e5) *", "line 6, move 1. e5: no pawn can move to e5"),
        ("1. Zz9 e5 *", "line 5, move 1. Zz9: it does not read as a move"),
        ("1. Cf3 Cf6 2. Cf4 *", "line 5, move 2. Cf4: no knight can move to f4"),
        ("1. Hf3 Hf6 2. c4 *", "line 5, move 1. Hf3: it does not read as a move"),
        ("1. e4 e5 2. Nd2 *", "line 5, move 2. Nd2: no knight can move to d2"),
        ("1. e4 d5 2. exd5 Bf7 3. Qf3 *", "line 5, move 3. Qf3: no Met can move to f3"),
        ("1. e4 e5 2. Se2 Se7 *", "line 5: the piece letters fit more than one game"),
        ("and then 12. Nf3 Nf6 13. Bg5", "line 5: \"12. Nf3 Nf6 13. Bg5\" looks like moves"),
        ("we played e4 e5 Nf3 Nc6", "line 5: \"e4 e5 Nf3 Nc6\" looks like moves"),
        ("1. e4 e5 2. N f3 *", "line 5, move 2. N: it does not read as a move"),
        ("1. e4 e5\nthen came\n2. Nf3 *", "line 6, move 2. then came: it does not read as a move"),
        ("1. e4 e5 2. Nf3\nNxz6", "line 6, move 2... Nxz6: it does not read as a move"),
        ("1. e4 f5 2. Qh5+ -- *", "line 5, move 2... --: a side in check cannot pass"),
        ("1. f3 e5 2. g4 Qh4# 3. a3", "line 5, move 3. a3: the game is already over"),
        ("[Variant \"Standard\"] 1. e4 e5 2. Md2 *", "line 5, move 2. Md2: chess has no such piece"),
        ("1. e4 (1. d4\nd5 *", "line 5, move 1... d5: the variation that starts here is never closed"),
        ("1. e4 ) *", "line 5, move 1. e4: \")\" closes nothing"),
        ("1. e4 {never\nclosed *", "line 5, move 1. e4: the comment that starts here is never closed"),
        ("1. e4 $999 *", "line 5, move 1. e4: \"$999\" is not a glyph"),
        ("12. Nf3 Nf6 *", "line 5: the moves start at number 12"),
        ("[Event \"x\"]\n[White \"cut\n[Black \"y\"]\n1. e4 *", "line 6: [White \"cut is not a tag"),
        ("[Variant \"Crazyhouse\"]\n1. e4 *", "line 5: the variant \"Crazyhouse\" is not supported"),
        ("[Event \"x\"]\n[FEN \"8/8/8/8/8/8/8/K7 w\"]\n*", "line 6: the FEN tag is wrong: Black has no king"),
        ("1. e4 {[%declare black:start-count]} *", "line 5, move 1. e4: black:start-count is not allowed"),
        ("1. e4 {[%declare black:resign]} e5 *", "line 5, move 1... e5: the game is already over"),
    ] {
        let found = fault(bad);
        assert!(found.starts_with(&format!("game 2, {message}")), "{found}");
    }
}

#[test]
fn an_open_comment_does_not_swallow_the_next_game_with_comments() {
    let read = outline("1. e4 {open *\n\n[Event \"B\"]\n\n1. d4 {closed} *\n\n1. Ke2 *");
    assert_eq!(read[1], "1. d4 {closed} *");
    assert!(read[2].starts_with("game 3, line 7,"), "{read:?}");
}

#[test]
fn each_limit_is_stated_when_it_is_passed() {
    let tags: String = (0..1001).map(|number| format!("[T{number} \"\"]\n")).collect();
    for (bad, limit) in [
        (format!("1. e4 {}", "(1. d4 ".repeat(100_000)), "nested deeper than the limit of 1000"),
        (format!("1. e4 {{{}}} *", "a".repeat(2 << 20)), "comment is over the limit of 1 MiB"),
        (format!("1. e4 {} *", format!("{{{}}}", "a".repeat(1 << 20)).repeat(17)), "limit of 16 MiB"),
        (format!("[Event \"{}\"]\n*", "a".repeat(20_000)), "tag is over the limit of 16 KiB"),
        (tags + "*", "limit of 1000 tags"),
        ("Nf3 Nf6 Ng1 Ng8 ".repeat(5001) + "*", "limit of 20000 plies"),
        (format!("1. e4 {} *", "(1. d4)".repeat(200_000)), "limit of 200000 plies"),
    ] {
        let found = fault(&bad);
        assert!(found.contains(limit), "{found}");
    }
}

#[test]
fn the_deepest_nesting_allowed_is_read_and_written() {
    let shuffle = ["Nf3", "Nf6", "Ng1", "Ng8"].into_iter().cycle();
    let opened: String = shuffle.take(1000).map(|san| format!("-- ({san} ")).collect();
    let game = &games(format!("1. {opened}{} *", ")".repeat(1000)))[0];
    assert_eq!(game.nodes().len(), 2001);
    assert_eq!(&games(game.to_pgn())[0].nodes(), &game.nodes());
}
