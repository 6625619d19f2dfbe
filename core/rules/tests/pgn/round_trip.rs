use chatur_rules::pgn::{PgnGame, Reader, Step};
use chatur_rules::{Action, Game, Side, Variant};
use proptest::prelude::*;

use crate::games;

/// Both sides can still count here, and captures can lead to a lone king.
const MAKRUK_ENDING: &str = "3mk3/2s5/8/8/8/8/3M~N3/R2K4 w - - 0 40";

fn actions_of(record: &PgnGame) -> Vec<Action> {
    let nodes = record.main_line().map(|node| &record.nodes()[node]);
    let moved = |step| if let Some(Step::Move(played)) = step { Some(Action::Move(played)) } else { None };
    nodes.flat_map(|node| moved(node.step).into_iter().chain(node.declarations.clone())).collect()
}

#[test]
fn writes_the_export_format() {
    let actions =
        ["black:start-count", "a1a2", "e8e7", "white:accept-count"].map(|text| text.parse().unwrap());
    let start = Game::from_fen(Variant::Makruk, MAKRUK_ENDING).unwrap();
    let mut record = PgnGame::from_actions(start, &actions).unwrap();
    record.set_tag("Mode", "Practice");
    record.set_tag("White", "A \"B\"\nC");
    let expected = r#"[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A \"B\" C"]
[Black "?"]
[Result "1/2-1/2"]
[FEN "3mk3/2s5/8/8/8/8/3M~N3/R2K4 w - - 0 40"]
[Mode "Practice"]
[SetUp "1"]
[Variant "Makruk"]

{[%declare black:start-count]} 40. Ra2 Ke7 {[%declare white:accept-count]}
1/2-1/2

"#;
    assert_eq!(record.to_pgn(), expected);
}

#[test]
fn long_comments_are_wrapped_and_come_back_whole() {
    let comment = "word [sic] 100 % sure ".repeat(30);
    let game = &games(format!("1. e4 {{{comment}}} ; a }} brace\n e5 *"))[0];
    let text = game.to_pgn();
    assert!(text.lines().skip(8).all(|line| line.len() < 80 && !line.starts_with(['[', '%'])), "{text}");
    assert_eq!(games(text)[0].nodes()[1].comments, [comment.trim(), "a } brace"]);
}

#[test]
fn a_start_that_its_count_has_decided_stays_decided() {
    for fen in [
        "8/4k3/8/8/3R4/8/8/M2K4 b - 16 841 1",
        "8/4k3/8/8/3R4/8/8/M2K4 b - 16 16 1",
        "3mk3/8/8/8/8/8/8/R2K4 b - 128 128 90",
        "1R5k/R7/8/8/m7/8/8/3K4 b - 128 5 90",
        "8/4k3/8/8/8/8/MMMM4/RR1K4 w - - 0 1",
    ] {
        let first = games(format!("[Variant \"Makruk\"] [FEN \"{fen}\"] *")).remove(0);
        let again = games(first.to_pgn()).remove(0);
        assert!(first.start().outcome().is_some(), "{fen}");
        assert_eq!((again.start().outcome(), again.to_pgn()), (first.start().outcome(), first.to_pgn()));
    }
}

#[test]
fn a_declaration_in_a_variation_with_no_move_never_takes_effect() {
    let written = games("1. c4 ({[%declare white:resign]}) e5 *")[0].to_pgn();
    assert!(written.ends_with("1. c4 {[declare white:resign]} 1... e5 *\n\n"), "{written}");
    assert_eq!(games(&written)[0].end().outcome(), None);
}

proptest! {
    #![proptest_config(ProptestConfig { failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_game_comes_back_with_its_declarations(
        start in prop::sample::select(vec![
            (Variant::Chess, Variant::Chess.start_fen()),
            (Variant::Makruk, Variant::Makruk.start_fen()),
            (Variant::Makruk, MAKRUK_ENDING),
        ]),
        choices in prop::collection::vec(any::<prop::sample::Index>(), 0..200),
    ) {
        let start = Game::from_fen(start.0, start.1).unwrap();
        let (mut game, mut actions) = (start.clone(), Vec::new());
        for choice in choices {
            let declare = |side| game.legal_declarations(side).into_iter().map(move |said| Action::Declare(side, said));
            let moves = game.legal_moves().repeat(4).into_iter().map(Action::Move);
            let legal: Vec<_> = moves.chain(Side::ALL.into_iter().flat_map(declare)).collect();
            if legal.is_empty() {
                break;
            }
            actions.push(*choice.get(&legal));
            game.apply(*choice.get(&legal)).unwrap();
        }
        let read = &games(PgnGame::from_actions(start, &actions).unwrap().to_pgn())[0];
        prop_assert_eq!(actions_of(read), actions);
        prop_assert_eq!(read.end(), game);
    }

    #[test]
    fn whatever_is_read_is_written_so_that_it_reads_the_same(
        pieces in prop::collection::vec(prop::sample::select(vec![
            "1.", "e4 ", "e5 ", "d4 ", "d5 ", "Nf3 ", "-- ", "-- ", "(", ")", "(-- ", "{", "}", "{a}", ";b}\n", "\n",
            "\n\n", "$1 ", "!", "*", "1-0 ", "[A \"b\"]", "[", "\"", "%", "ก", "½", "{[%declare white:offer-draw]}",
        ]), 0..24),
    ) {
        for game in Reader::new(format!("1. c4 {}", pieces.concat()).as_bytes()).flatten() {
            let written = game.to_pgn();
            prop_assert_eq!(games(&written).iter().map(PgnGame::to_pgn).collect::<String>(), written);
        }
    }

    #[test]
    fn any_bytes_end_in_games_or_errors(bytes in prop::collection::vec(any::<u8>(), 0..400)) {
        let file = [b"[Event \"Random\"]\n1. e4 ", &bytes[..]].concat();
        prop_assert!(Reader::new(&file[..]).count() > 0);
    }
}
