//! `chatur uci`, `chatur bench` and `chatur levels`, as another program would use them.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

const MAKRUK: &str = "setoption name UCI_Variant value makruk\n";

fn start(arguments: &[&str]) -> Child {
    let mut chatur = Command::new(env!("CARGO_BIN_EXE_chatur"));
    chatur.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()
}

/// Every line of the answer to `input`, which must end in a clean exit.
fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Vec<String> {
    let mut child = start(arguments);
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap().lines().map(str::to_owned).collect()
}

fn last_line(input: &str) -> String {
    run(&["uci"], input).pop().unwrap()
}

#[test]
fn announces_its_options() {
    let lines = run(&["uci"], "\u{feff}uci\r\nisready\r\n");
    for name in ["UCI_Variant", "Hash", "Threads", "MultiPV", "Level"] {
        assert!(lines.iter().any(|line| line.starts_with(&format!("option name {name} type"))), "{name}");
    }
    assert_eq!(lines[lines.len() - 2..], ["uciok", "readyok"]);
}

#[test]
fn perft_ends_with_the_count_even_when_quit_follows() {
    assert_eq!(last_line("position startpos moves e2e4\ngo perft 3\nquit\n"), "Nodes searched: 13160");
    assert_eq!(last_line(&format!("{MAKRUK}position startpos\ngo perft 4\n")), "Nodes searched: 273026");
}

#[test]
fn every_kind_of_limit_gives_a_move() {
    let position = "position fen 6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1";
    for limit in ["depth 3", "nodes 1", "movetime 20", "wtime 300 btime -5 winc 10 movestogo 3"] {
        assert_eq!(last_line(&format!("{position}\ngo {limit}\n")), "bestmove a1a8", "{limit}");
    }
    assert_eq!(last_line(&format!("{position}\nsetoption name Level value 1\ngo\n")), "bestmove a1a8");
    assert_eq!(last_line(&format!("{position} moves a1a8\ngo depth 3\n")), "bestmove (none)");
}

#[test]
fn shows_several_lines_from_several_threads() {
    let lines = run(&["uci"], "setoption name multipv value 3\nsetoption name Threads value 2\ngo depth 5\n");
    assert_eq!(lines.iter().filter(|line| line.starts_with("info depth 5 multipv ")).count(), 3);
}

#[test]
fn an_infinite_search_answers_isready_and_holds_its_move_until_stop() {
    let mut child = start(&["uci"]);
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    writeln!(input, "position fen 7k/8/6K1/8/8/8/8/R7 w\ngo infinite").unwrap();
    assert!(lines.any(|line| line.contains("score mate 1")));
    writeln!(input, "isready").unwrap();
    assert_eq!(lines.find(|line| !line.starts_with("info")).unwrap(), "readyok");
    writeln!(input, "stop\nquit").unwrap();
    assert_eq!(lines.last().unwrap(), "bestmove a1a8");
    assert!(child.wait().unwrap().success());
}

#[test]
#[cfg(target_os = "linux")]
fn a_new_game_gives_back_the_memory_of_the_last() {
    let mut child = start(&["uci"]);
    let (mut input, status) = (child.stdin.take().unwrap(), format!("/proc/{}/status", child.id()));
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut kilobytes_after = |commands: &str| -> u64 {
        writeln!(input, "{commands}\nucinewgame\nisready").unwrap();
        assert!(lines.any(|line| line == "readyok"));
        let status = std::fs::read_to_string(&status).unwrap();
        status.split_whitespace().skip_while(|&word| word != "RssAnon:").nth(1).unwrap().parse().unwrap()
    };
    let at_first = kilobytes_after(&format!("{MAKRUK}go depth 1"));
    for pieces in ["SM", "RS", "NS"] {
        let now = kilobytes_after(&format!("position fen 7k/8/8/8/8/8/{pieces}6/K7 w\ngo nodes 15000"));
        assert!(now < at_first + 6_000, "{at_first} kB at first, and {now} kB after {pieces}");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn the_board_count_starts_by_itself_and_play_goes_on_past_a_repetition() {
    let last_pawn_goes = format!("{MAKRUK}position fen 3sk3/8/8/P7/8/8/8/R3K3 w - - 0 1 moves a5a6m\nd\n");
    assert_eq!(last_line(&last_pawn_goes), "Fen: 3sk3/8/M~7/8/8/8/8/R3K3 b - 128 0 1");
    let shuffle = "g1f3 g8f6 f3g1 f6g8 ".repeat(3);
    assert!(!last_line(&format!("position startpos moves {shuffle}\ngo depth 2\n")).contains("none"));
}

#[test]
fn malformed_input_gets_a_message_and_changes_nothing() {
    let too_long = "x".repeat(3 << 20);
    let faults: [&[u8]; 12] = [
        b"castle",
        b"\xff\xfe\x00",
        b"go perft 200",
        b"position",
        b"position fen 8/8/8/8/8/8/8/8 w",
        b"position startpos moves e2e5",
        "position startpos moves é2e4".as_bytes(),
        b"setoption",
        b"setoption name Hash value 99999999999",
        b"setoption name Level value 0",
        b"setoption name UCI_Variant value shogi",
        too_long.as_bytes(),
    ];
    let input = [b"position startpos moves e2e4\n".as_slice(), &faults.join(&b'\n'), b"\nd\n"].concat();
    let mut lines = run(&["uci"], input);
    assert_eq!(lines.pop().unwrap(), "Fen: rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
    assert_eq!(lines.len(), faults.len());
    assert!(lines.iter().all(|line| line.starts_with("info string error: ")));
}

#[test]
fn bench_searches_the_same_nodes_every_time() {
    let nodes = || {
        let last = run(&["bench", "--depth", "7"], "").pop().unwrap();
        assert!(last.ends_with(" nps"));
        last.split_once(" nodes ").unwrap().0.parse::<u64>().unwrap()
    };
    assert_eq!(nodes(), nodes());
}

fn answer_to(name: &str) -> Vec<String> {
    run(&["uci"], std::fs::read(format!("{}/tests/inputs/{name}.uci", env!("CARGO_MANIFEST_DIR"))).unwrap())
}

#[test]
fn searchmoves_limits_the_choice() {
    let best = answer_to("12-searchmoves").pop().unwrap();
    assert!(["bestmove a7a6", "bestmove h7h6"].contains(&best.as_str()), "{best}");
    let castling = "position fen 4k3/8/8/8/8/8/8/4K2R w K -\nsetoption name MultiPV value 3";
    assert_eq!(last_line(&format!("{castling}\ngo searchmoves a1a2 e1g1 depth 3\n")), "bestmove e1g1");
}

#[test]
fn every_go_is_answered_without_a_stop() {
    assert!(answer_to("13-go-unanswered").pop().unwrap().starts_with("bestmove "));
    let mut child = start(&["uci"]);
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    for words in
        ["depth", "movetime soon", "fast depth 2", "depth -1", "wtime 90.5 btime 1e3", "btime 50", "nodes -4"]
    {
        writeln!(input, "go {words}").unwrap();
        let best = lines.find(|line| line.starts_with("bestmove")).unwrap();
        assert_eq!(best.len(), "bestmove e2e4".len(), "{words}: {best}");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn epd_is_read_and_a_refused_position_gets_no_move() {
    assert_eq!(answer_to("14-refused-position").pop().unwrap(), "bestmove c8c1");
    let epd = "position fen 2r3k1/5ppp/8/8/8/8/5PPP/6K1 w - - id \"two moves\"; moves g1h1";
    assert_eq!(last_line(&format!("{epd}\ngo depth 3\n")), "bestmove c8c1");
    for refused in ["fen 8/8/8/8/8/8/8/8 w", "startpos moves e2e5"] {
        let input = format!("position startpos\nposition {refused}\ngo depth 1\n");
        assert_eq!(last_line(&input), "bestmove (none)");
        assert_ne!(last_line(&format!("{input}position startpos\ngo depth 1\n")), "bestmove (none)");
    }
}

#[test]
fn pondering_names_the_reply_and_answers_once_after_a_hit() {
    assert!(run(&["uci"], "uci\n").contains(&"option name Ponder type check default false".to_owned()));
    let best = answer_to("15-no-ponder").pop().unwrap();
    assert!(matches!(best.split(' ').collect::<Vec<_>>()[..], ["bestmove", _, "ponder", _]), "{best}");
    let lines = run(&["uci"], "go ponder depth 7\nponderhit\n");
    assert_eq!(lines.iter().filter(|line| line.starts_with("bestmove")).count(), 1);
    assert!(lines[lines.len() - 2].starts_with("info depth 7 "), "{lines:?}");
}

#[test]
fn a_mates_line_goes_to_the_mate() {
    let lines = answer_to("16-short-mate-line");
    let (score, moves) = lines[lines.len() - 2].split_once(" pv ").unwrap();
    assert!(score.contains("score mate 3 ") && moves.split(' ').count() == 5, "{lines:?}");
    let played = format!("position fen 8/PP3P2/1k6/2p4R/2p1RK2/2N5/8/8 w moves {moves}\ngo depth 1\n");
    assert_eq!(run(&["uci"], played)[0], "info depth 0 score mate 0");
}

#[test]
fn go_mate_finds_the_mate_or_soon_gives_a_move_without_one() {
    let position = "position fen 8/3p4/2pP4/2k1P3/8/3RN2p/2PP3K/1R6 w - -";
    let lines = run(&["uci"], format!("{position}\ngo mate 3\n"));
    assert!(lines[lines.len() - 2].contains("score mate 3 "), "{lines:?}");
    assert!(last_line("position startpos\ngo mate 2\n").starts_with("bestmove "));
}

#[test]
fn every_level_that_is_listed_can_be_played() {
    for game in ["chess", "makruk"] {
        let levels: Vec<serde_json::Value> =
            run(&["levels", game], "").iter().map(|line| line.parse().unwrap()).collect();
        assert!(levels.len() > 14 && levels.is_sorted_by_key(|line| line["rating"].as_u64().unwrap()));
        let games =
            levels.iter().map(|line| format!("setoption name Level value {}\ngo nodes 500\n", line["level"]));
        let said =
            run(&["uci"], format!("setoption name UCI_Variant value {game}\n{}", games.collect::<String>()));
        assert_eq!(said.iter().filter(|line| line.starts_with("bestmove ")).count(), levels.len());
        assert!(!said.iter().any(|line| line.contains("error")), "{said:?}");
    }
}
