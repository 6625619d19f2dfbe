use serde_json::{Value, json};

use crate::{TestApp, database, go_on, import, play, reviewed};

const DAY_MS: i64 = 86_400_000;
/// White can mate with either rook, and gives one away instead.
const TWO_MATES: &str = "[FEN \"6k1/5ppp/8/8/8/r7/5PPP/3RR1K1 w\"] 1. Ra1 Rxa1 2. Rf1 0-1";

fn path(variant: &str, start: &str, actions: &[&str], plays_on: bool) -> Value {
    json!({"variant": variant, "start": start, "actions": actions, "playsOn": plays_on})
}

#[test]
fn the_tree_has_variations_and_comments_without_commands() {
    let app = TestApp::new();
    let id = import(&app, "1. e4! {[%clk 0:03:00] Central.} ({Or} 1. d4) 1... -- {[%clk 0:02:59]} *");
    let nodes = &app.call("review.open", json!({"id": id}))["nodes"];
    assert_eq!(nodes[0]["replies"], json!([1, 2]));
    assert_eq!((&nodes[1]["glyphs"], &nodes[1]["comments"]), (&json!(["!"]), &json!(["Central."])));
    assert_eq!(nodes[2]["commentsBefore"], json!(["Or"]));
    assert_eq!((&nodes[3]["actions"], &nodes[3]["comments"]), (&json!(["--"]), &json!([])));
}

#[test]
fn the_engine_reports_lines_from_whites_side() {
    let app = TestApp::new();
    let at = path("makruk", "8/8/8/8/8/3k4/r7/3K4 b", &[], false);
    app.call("review.look", json!({"path": at, "key": "a"}));
    let found = app.wait_for("review.lines", |lines| lines["key"] == "a");
    assert_eq!(found["lines"].as_array().unwrap().len(), 3);
    assert_eq!(found["lines"][0]["evaluation"], json!({"score": {"mate": -1}, "white": 0.0}));
    assert_eq!(found["lines"][0]["moves"], json!([{"uci": "a2a1", "san": "Ra1#", "thai": "ร-ก๑#"}]));
}

#[test]
fn a_repetition_is_a_draw_unless_the_game_went_on() {
    let app = TestApp::new();
    let shuffle = ["a1b1", "h8g8", "b1a1", "g8h8"].repeat(2);
    let look = |plays_on| json!({"path": path("chess", "7k/8/8/8/8/8/P7/K7 w", &shuffle, plays_on)});
    assert_eq!(app.call("review.look", look(false))["outcome"]["reason"], "repetition");
    assert_eq!(app.call("review.look", look(true))["outcome"], Value::Null);
}

#[test]
fn a_review_finds_the_blunder_and_is_stored() {
    let app = TestApp::new();
    let id = import(&app, "1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0");
    let report = reviewed(&app, &id);
    let points = report["turningPoints"].as_array().unwrap();
    let last = points.last().unwrap();
    assert_eq!((&last["played"]["san"], &last["judgement"]), (&json!("Nf6"), &json!("blunder")));
    let defences = ["g6", "Qe7", "Qf6", "Nh6", "d5"];
    assert!(defences.contains(&last["better"][0]["san"].as_str().unwrap()), "{report}");
    assert_eq!(report["evaluations"][7], json!({"score": {"over": "white"}, "white": 100.0}));
    assert!(report["accuracy"]["white"].as_u64() > report["accuracy"]["black"].as_u64());
    assert_eq!(app.restart().call("review.status", json!({"id": id}))["report"], report);
}

#[test]
fn a_missed_mate_is_a_turning_point_although_the_game_stays_won() {
    let app = TestApp::new();
    let id = import(&app, "[FEN \"6k1/5ppp/8/8/8/8/PPP5/1KB1R1NQ w\"] 1. Be3 *");
    assert_eq!(reviewed(&app, &id)["turningPoints"][0]["played"]["san"], "Be3");
}

#[test]
fn a_makruk_mate_given_while_counting_is_judged_a_draw() {
    let app = TestApp::new();
    let id = play(&app, "makruk", Some("3k4/R7/3K4/8/8/8/8/6mm w"), &["white:start-count", "a7a8"]);
    assert_eq!(reviewed(&app, &id)["evaluations"][1]["score"], json!({"over": null}));
}

/// White is counting, and Ra8 mates.
const COUNTING: &str = "6k1/R7/6K1/8/2s5/1nm5/2r5/8 w - 128 24 72";
/// White's next move is the last of its own count, and it mates in two.
const LAST_OF_THE_COUNT: &str = "7k/8/5K2/8/8/8/7m/1R6 w - 128 126 100";

#[test]
fn a_win_that_the_movers_own_count_draws_is_a_blunder_and_the_better_line_stops_the_count() {
    let app = TestApp::new();
    for (fen, moves) in [(COUNTING, &["a7a8"][..]), (COUNTING, &["a7a1"]), (LAST_OF_THE_COUNT, &["f6g6"])] {
        let report = reviewed(&app, &play(&app, "makruk", Some(fen), moves));
        let point = &report["turningPoints"][0];
        assert_eq!(point["judgement"], "blunder", "{moves:?}: {report}");
        assert_eq!(point["better"][0]["declaration"], "stop-count", "{moves:?}");
        assert!(point["better"].as_array().unwrap().last().unwrap()["san"].as_str().unwrap().ends_with('#'));
        assert!(report["accuracy"]["white"].as_u64() < Some(50));
    }
    let won = reviewed(&app, &play(&app, "makruk", Some(COUNTING), &["white:stop-count", "a7a8"]));
    assert_eq!((&won["accuracy"]["white"], &won["turningPoints"]), (&json!(100), &json!([])));
}

#[test]
fn a_side_that_its_count_saves_is_never_told_to_stop() {
    let app = TestApp::new();
    let at = path("makruk", "r3k2r/8/8/8/8/8/3M4/3K4 w - 128 126 100", &[], false);
    app.call("review.look", json!({"path": at, "key": "a"}));
    let best = &app.wait_for("review.lines", |lines| lines["key"] == "a")["lines"][0];
    assert_eq!(
        (&best["evaluation"]["white"], &best["moves"][0]["declaration"]),
        (&json!(50.0), &Value::Null)
    );
}

#[test]
fn a_hint_and_a_puzzle_stop_the_count_too() {
    let app = TestApp::new();
    for (fen, mistake) in [(COUNTING, "a7a8"), (LAST_OF_THE_COUNT, "f6g6")] {
        let game = play(&app, "makruk", Some(fen), &[]);
        let hint = app.call("play.hint", json!({"id": game, "revision": 0}));
        assert_eq!((&hint["declaration"], &hint["reason"]["kind"]), (&json!("stop-count"), &json!("mates")));

        go_on(&app, &game, &[mistake]);
        reviewed(&app, &game);
        let mistakes = json!({"game": game, "side": "white"});
        app.call("review.retry", mistakes.clone());
        let id = app.call("review.puzzles", json!({"from": mistakes}))[0].take();
        assert_eq!(app.call("review.answer", json!({"id": id, "played": mistake}))["solved"], false);
        let marking =
            app.call("review.answer", json!({"id": id, "played": mistake, "declaration": "stop-count"}));
        assert_eq!(
            (&marking["solved"], &marking["best"]["declaration"]),
            (&json!(true), &json!("stop-count"))
        );
    }
}

#[test]
fn a_review_lapses_when_the_game_goes_on() {
    let app = TestApp::new();
    let id = play(&app, "chess", None, &["e2e4"]);
    assert_eq!(reviewed(&app, &id)["accuracy"]["black"], Value::Null);
    go_on(&app, &id, &["e7e5"]);
    assert_eq!(app.call("review.status", json!({"id": id}))["report"], Value::Null);
}

#[test]
fn a_cancelled_review_stores_nothing() {
    let app = TestApp::new();
    let id = import(&app, "1. e4 e5 *");
    // While the app is hidden the review waits, so it cannot finish before it is cancelled.
    app.call("app.setVisible", json!({"visible": false}));
    app.call("review.start", json!({"id": id}));
    assert_eq!(app.call("review.status", json!({"id": id}))["percent"], 0);
    app.call("review.cancel", json!({"id": id}));
    app.wait_for("review.progress", |progress| progress["percent"].is_null());
    assert_eq!(app.call("review.status", json!({"id": id})), json!({"percent": null, "report": null}));
}

#[test]
fn an_online_game_in_progress_cannot_be_reviewed() {
    let app = TestApp::new();
    let id = play(&app, "chess", None, &["e2e4"]);
    database(&app).execute("UPDATE games SET mode = 'online'", []).unwrap();
    for command in ["review.open", "review.start", "review.status"] {
        assert_eq!(app.refusal(command, json!({"id": id})).code(), "in-progress");
    }
}

#[test]
fn mistakes_come_back_at_growing_intervals() {
    let app = TestApp::new();
    let game = import(&app, TWO_MATES);
    reviewed(&app, &game);
    app.call("review.retry", json!({"game": game, "side": "white"}));
    let id = app.call("review.puzzles", json!({}))[0].take();
    assert_eq!(app.call("review.puzzle", json!({"id": id}))["played"]["san"], "Ra1");

    let db = database(&app);
    let is_due = || app.call("review.puzzles", json!({})).as_array().unwrap().contains(&id);
    let days_after = |played: &str| {
        let marking = app.call("review.answer", json!({"id": id, "played": played}));
        assert_eq!(marking["best"].is_null(), marking["solved"] == false);
        let now: i64 = db.query_row("SELECT unixepoch() * 1000", [], |row| row.get(0)).unwrap();
        (marking["dueAt"].as_i64().unwrap() - now + DAY_MS / 2) / DAY_MS
    };
    let wait = || db.execute("UPDATE review_puzzles SET due_at = 0", []).unwrap();
    for (played, days) in [("Rd8", 1), ("Re8", 3), ("Rd8", 7), ("Ra1", 0), ("Re8", 1), ("Kh1", 0)] {
        wait();
        assert!(is_due());
        assert_eq!(days_after(played), days, "{played}");
        assert!(!is_due());
    }
    assert_eq!(days_after("Rd8"), 0, "solving it right after a miss earns nothing");

    app.call("library.delete", json!({"id": game}));
    assert_eq!(app.call("review.due", json!({}))["total"], 0);
}
