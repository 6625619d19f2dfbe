use chatur_rules::memory::{Band, Level, Marks, Score, Setting};
use chatur_rules::{BitBoard, Placement, Square, Variant};
use serde_json::{Value, json};

fn chess(field: &str) -> Placement {
    Placement::parse(Variant::Chess, field).unwrap()
}

#[test]
fn scores_match_the_vectors() {
    let lines = include_str!("../vectors/memory-scores.jsonl").lines();
    let cases: Vec<Value> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!cases.is_empty());
    for case in cases {
        let score =
            Score::of(&chess(case["target"].as_str().unwrap()), &chess(case["answer"].as_str().unwrap()));
        for field in ["correct", "wrong", "extra", "accuracy"] {
            assert_eq!(json!(score)[field], case[field], "{field} of {}", case["name"]);
        }
    }
}

#[test]
fn a_wrong_piece_on_the_right_square_is_both_wrong_and_missed() {
    let marks = Marks::of(&chess("4k3/8/8/8/8/8/4P3/4K3"), &chess("4k3/8/8/8/8/8/4p3/3K4"));
    assert_eq!(marks.correct, Square::E8.bitboard());
    assert_eq!(marks.wrong, BitBoard::from_iter([Square::D1, Square::E2]));
    assert_eq!(marks.missed, BitBoard::from_iter([Square::E1, Square::E2]));
}

#[test]
fn a_flipped_bia_is_not_a_met() {
    let [flipped, met] =
        ["M~", "M"].map(|piece| Placement::parse(Variant::Makruk, &format!("k7/8/8/8/8/8/8/K6{piece}")));
    assert_eq!(Score::of(&flipped.unwrap(), &met.unwrap()).correct, 2);
}

#[test]
fn an_empty_original_counts_only_extras() {
    assert_eq!(Score::of(&Placement::EMPTY, &Placement::EMPTY).accuracy, 100);
    assert_eq!(Score::of(&Placement::EMPTY, &chess("k7/8/8/8/8/8/8/8")).accuracy, 90);
}

#[test]
fn each_band_starts_at_its_figure() {
    use Band::*;
    assert_eq!([100, 90, 80, 70, 50, 0].map(Band::of), [Perfect, Excellent, Strong, Good, Fair, Low]);
    assert_eq!([99, 89, 79, 69, 49].map(Band::of), [Excellent, Strong, Good, Fair, Low]);
}

#[test]
fn four_counts_are_levels_and_the_sliders_have_ends() {
    let levels = Setting::PIECES.filter_map(Level::of_count).map(Level::setting);
    assert_eq!(
        Vec::from_iter(levels.map(|level| (level.pieces, level.seconds))),
        [(2, 10), (6, 10), (12, 8), (20, 5)]
    );
    assert!(Setting::new(2, 32).is_ok() && Setting::new(32, 2).is_ok());
    assert_eq!(Setting::new(33, 5).unwrap_err().to_string(), "a round has 2 to 32 pieces, not 33");
    assert_eq!(Setting::new(6, 1).unwrap_err().to_string(), "a position is shown for 2 to 32 seconds, not 1");
}
