use std::collections::HashSet;

use serde_json::{Value, json};

use crate::{EMPTY, Round, TestApp, dealt, play};

const ALL: usize = 32;

fn count(field: &Value) -> usize {
    field.as_str().unwrap().split(' ').next().unwrap().matches(char::is_alphabetic).count()
}

#[test]
fn real_positions_are_the_puzzles_own_and_never_ranked() {
    let app = TestApp::stepped();
    let puzzles = [
        ("chess", include_str!("../../src/puzzles/chess.tsv")),
        ("makruk", include_str!("../../src/puzzles/makruk.tsv")),
    ];
    for (variant, catalogue) in puzzles {
        let mut seen = HashSet::new();
        for (asked, given) in [(2, 6), (12, 12), (12, 12), (12, 12), (20, 20)] {
            let request =
                json!({"drill": "real", "variant": variant, "setting": {"pieces": asked, "seconds": 9}});
            let result = play(&app, request, ALL);
            let round = &result["round"];
            let placement = round["target"].as_str().unwrap().split(' ').next().unwrap();
            assert!(catalogue.contains(&format!("\t{placement} ")), "{placement}");
            assert_eq!(round["setting"], json!({"pieces": given, "seconds": 9}));
            assert_eq!(
                [&round["drill"], &round["level"], &result["comparison"]],
                [&json!("real"), &json!(null), &json!(null)]
            );
            seen.insert(placement.to_owned());
        }
        assert!(seen.len() > 3);
    }
    assert_eq!(app.call("memory.progress", json!({}))["records"], json!([]));
}

#[test]
fn the_climb_adds_a_piece_for_a_perfect_round_and_takes_one_off_for_two_misses() {
    let mut app = TestApp::stepped();
    let climb = json!({"drill": "climb", "variant": "chess"});
    for (pieces, correct) in
        [(3, 0), (3, 0), (3, ALL), (4, ALL), (5, ALL), (6, 5), (6, ALL), (7, 6), (7, 6), (6, 0), (6, 0)]
    {
        let result = play(&app, climb.clone(), correct);
        assert_eq!(
            (&result["round"]["setting"]["pieces"], &result["round"]["level"]),
            (&json!(pieces), &json!(null))
        );
        play(&app, dealt(2, 10), ALL);
        app = app.restart();
    }
    let climbs = json!([{"variant": "chess", "next": 5, "highest": 6}, {"variant": "makruk", "next": 3, "highest": null}]);
    assert_eq!(app.call("memory.overview", json!({}))["climbs"], climbs);
}

#[test]
fn a_second_try_asks_only_for_what_was_missed_and_leaves_the_first_alone() {
    let app = TestApp::stepped();
    let first = play(&app, dealt(6, 10), 3);
    let again = |result: &Value| json!({"drill": "second-try", "id": result["round"]["id"]});
    let misses = app.call("memory.progress", json!({}))["misses"].take();

    let round = Round::rebuilding(&app, again(&first));
    let app = app.restart();
    let view = app.call("memory.current", json!({}));
    assert_eq!((&view["board"], &view["given"]), (&json!(EMPTY), &first["round"]["answer"]));
    let on_given = json!({"uid": round.uid, "square": first["correct"][0], "piece": null});
    assert_eq!(app.refusal("memory.place", on_given).code(), "bad-request");
    round.place(&app, 2);
    let second = round.submit(&app);
    assert_eq!((&second["round"]["accuracy"], &second["missed"][0]), (&json!(67), &first["missed"][2]));

    let third = play(&app, again(&second), ALL);
    assert_eq!([count(&third["round"]["target"]), count(&third["round"]["given"])], [1, 5]);
    assert_eq!(app.refusal("memory.train", again(&third)).code(), "illegal");
    assert_eq!(app.call("memory.leaderboard", json!({"level": "medium"}))["rounds"], json!([first["round"]]));
    assert_eq!(app.call("memory.progress", json!({}))["misses"], misses);
}
