//! The coach, odds, the reasons of hints, and practice that notices.

use serde_json::{Value, json};

use crate::{TestApp, declaring, entries, moving, seen, start};

fn coached(app: &TestApp, variant: &str, fen: &str) -> Value {
    start(app, json!({"variant": variant, "fen": fen, "twoPeople": true, "coach": "on"}))
}

#[test]
fn a_blunder_is_warned_of_with_its_reason_and_nothing_is_played() {
    let app = TestApp::stepped();
    let view = coached(&app, "chess", "r1bqkbnr/pppp1ppp/2n5/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R w KQkq - 2 3");
    let warning = app.call("play.check", moving(&view, "f3g5"));
    assert_eq!((&warning["why"]["kind"], &warning["reply"]["san"]), (&json!("allows"), &json!("Qxg5")));
    assert_eq!(warning["why"]["point"]["target"][1], "g5");
    assert_eq!(app.call("play.check", moving(&view, "f1c4")), Value::Null);
    assert_eq!(app.refusal("play.check", moving(&view, "f3f5")).code(), "illegal");
    assert_eq!(entries(&app.call("play.open", json!({"id": view["id"]}))), 0);
}

#[test]
fn a_stalemate_and_a_mate_under_ones_own_count_are_warned_of() {
    let app = TestApp::stepped();
    for (variant, fen, uci, kind) in [
        ("chess", "7k/8/5K2/8/8/8/8/6Q1 w", "g1g6", "stalemates"),
        ("makruk", "6k1/R7/6K1/8/2s5/1nm5/2r5/8 w - 128 24 72", "a7a8", "mates-while-counting"),
    ] {
        let warning = app.call("play.check", moving(&coached(&app, variant, fen), uci));
        assert_eq!(warning["why"]["kind"], kind);
    }
}

#[test]
fn only_a_coached_game_has_warnings_and_threats() {
    let (app, fen) = (TestApp::stepped(), "4k3/8/3p4/4p3/3N4/8/5PP1/4K3 w");
    assert_eq!(coached(&app, "chess", fen)["threats"], json!(["e5d4"]));
    let plain = start(&app, json!({"fen": fen, "twoPeople": true}));
    assert_eq!(
        (&plain["threats"], app.call("play.check", moving(&plain, "g2g3"))),
        (&json!([]), Value::Null)
    );
}

#[test]
fn games_with_the_coach_or_with_odds_leave_the_rating_alone() {
    let app = TestApp::stepped();
    let rated_after = |options: Value| {
        let view = start(&app, options);
        app.call("play.declare", declaring(&view, "white", "resign"));
        let rating = app.call("progress.show", json!({"variant": "chess"}))["rating"].take();
        (view["coached"] == true, rating["history"].as_array().unwrap().len())
    };
    assert_eq!(rated_after(json!({"coach": "usual"})), (true, 0));
    assert_eq!(rated_after(json!({"coach": "on", "level": 9})), (true, 0));
    assert_eq!(rated_after(json!({"odds": {"pieces": "queen", "side": "white"}})), (false, 0));
    assert_eq!(rated_after(json!({"coach": "usual", "level": 9})), (false, 1));
    assert_eq!(rated_after(json!({})), (false, 2));
}

#[test]
fn odds_take_the_castling_right_with_the_rook_and_come_from_the_computer() {
    let app = TestApp::stepped();
    let fen = |two_people| {
        let odds = json!({"pieces": "rook", "side": "white"});
        start(&app, json!({"twoPeople": two_people, "odds": odds}))["game"]["fen"].take()
    };
    assert_eq!(fen(true), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR w Kkq - 0 1");
    assert_eq!(fen(false), "1nbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQk - 0 1");
}

#[test]
fn a_hint_names_the_tactic_but_calls_no_recapture_a_win() {
    let app = TestApp::stepped();
    let hint = app.call("play.hint", seen(&coached(&app, "chess", "r3k3/pp6/8/3N4/8/8/PP6/4K3 w")));
    assert_eq!((&hint["played"]["san"], &hint["point"]["theme"]), (&json!("Nc7+"), &json!("fork")));

    let view = coached(&app, "chess", "3qk3/ppp5/8/8/8/8/PPP5/3QK3 b");
    let hint = app.call("play.hint", seen(&app.call("play.move", moving(&view, "d8d1"))));
    assert_eq!((&hint["point"], &hint["aim"]["kind"]), (&Value::Null, &json!("takes")));
}

fn exercise(app: &TestApp, key: &Value) -> Value {
    app.call("play.open", json!({"id": app.call("practice.start", json!({"key": key}))}))
}

#[test]
fn practice_notices_when_the_goal_slips() {
    let app = TestApp::stepped();
    for (key, uci, slips) in [
        ("mate-in-one-back-rank", "d1d7", true),
        ("mate-in-one-back-rank", "d1d8", false),
        ("mate-in-two-doubled-rooks", "e3e7", true),
        ("saving-draws-keep-the-opposition", "e2d2", false),
        ("saving-draws-keep-the-opposition", "e2f2", true),
        ("two-ruea-ladder", "b6e6", true),
    ] {
        let warning = app.call("play.check", moving(&exercise(&app, &json!(key)), uci));
        assert_eq!(!warning.is_null(), slips, "{key} {uci}");
    }
}

#[test]
fn every_exercise_has_a_solution_that_reaches_its_goal_and_starts_without_a_warning() {
    let app = TestApp::stepped();
    for item in app.call("practice.list", json!({}))["exercises"].as_array().unwrap() {
        let (key, view) = (&item["key"], exercise(&app, &item["key"]));
        let game = app.call("practice.solution", json!({"key": key}))["game"].take();
        let winner = if item["goal"] == "mate" { view["game"]["turn"].clone() } else { Value::Null };
        assert_eq!(game["outcome"].get("winner"), Some(&winner), "{key}");
        if let Some(uci) = game["history"][0]["played"]["uci"].as_str() {
            assert_eq!(app.call("play.check", moving(&view, uci)), Value::Null, "{key}");
        }
    }
}
