use std::time::Duration;

use chatur_app::App;
use serde_json::{Value, json};

use crate::{EMPTY, HOUR_MS, KINGS, Round, TestApp, database, dealt, play};

fn current(app: &TestApp) -> Value {
    app.call("memory.current", json!({}))
}

#[test]
fn the_piece_count_alone_decides_the_level() {
    let app = TestApp::stepped();
    let result = play(&app, dealt(6, 32), 5);
    assert_eq!(result["standing"], json!({"kind": "ranked", "level": "medium", "rank": 1, "total": 1}));
    assert_eq!([&result["round"]["accuracy"], &result["band"]], [&json!(83), &json!("strong")]);
    assert_eq!(["correct", "missed", "wrong"].map(|mark| result[mark].as_array().unwrap().len()), [5, 1, 0]);
    assert_eq!(current(&app), Value::Null);

    assert_eq!(play(&app, dealt(7, 10), 7)["standing"]["kind"], "custom");
    let remembered = app.restart().call("memory.overview", json!({}));
    assert_eq!(remembered["choices"]["setting"], json!({"pieces": 7, "seconds": 10}));
}

#[test]
fn viewing_runs_from_the_paint_to_the_skip_and_solving_from_there() {
    let app = TestApp::stepped();
    let round = Round::start(&app, dealt(2, 32));
    app.pass_ms(700);
    assert_eq!(current(&app)["viewLeftMs"], 32_000);
    for (command, then_ms) in
        [("memory.shown", 1_000), ("memory.shown", 200), ("memory.hide", 30), ("memory.hide", 4)]
    {
        round.send(&app, command);
        app.pass_ms(then_ms);
    }
    let result = round.submit(&app);
    assert_eq!([&result["round"]["viewMs"], &result["round"]["solveMs"]], [1_200, 34]);
}

#[test]
fn the_viewing_ends_on_time_unasked_and_the_original_is_never_sent_again() {
    let app = TestApp::stepped();
    let round = Round::start(&app, dealt(12, 2));
    round.send(&app, "memory.shown");
    app.pass_ms(2_000);
    let original = round.target.split(' ').next().unwrap();
    let replies = [
        current(&app),
        round.send(&app, "memory.shown"),
        round.send(&app, "memory.hide"),
        app.call("memory.overview", json!({})),
        app.call("memory.history", json!({"before": null})),
        app.call("memory.export", json!({"before": null})),
    ];
    assert_eq!([&replies[0]["stage"], &replies[0]["board"]], ["rebuild", EMPTY]);
    assert!(replies.iter().all(|reply| !reply.to_string().contains(original)));
    assert_eq!(round.submit(&app)["round"]["viewMs"], 2000);
}

#[test]
fn leaving_the_app_ends_the_viewing_but_not_the_solve_clock() {
    let app = TestApp::stepped();
    let round = Round::start(&app, dealt(2, 32));
    round.send(&app, "memory.shown");
    app.call("app.setVisible", json!({"visible": false}));
    app.pass_ms(60);
    app.host().suspend(Duration::from_secs(5));
    app.call("app.setVisible", json!({"visible": true}));
    assert_eq!(current(&app)["board"], EMPTY);
    let result = round.submit(&app);
    assert_eq!(result["round"]["solveMs"], 5_060);
    assert_eq!(result["standing"]["kind"], "ranked");
}

#[test]
fn a_round_resumed_after_a_restart_keeps_its_pieces_and_is_not_ranked() {
    let app = TestApp::stepped();
    let round = Round::rebuilding(&app, dealt(6, 10));
    round.place(&app, 4);
    let before = current(&app);
    let app = app.restart();
    let after = current(&app);
    assert_eq!([&after["board"], &after["resumed"]], [&before["board"], &json!(true)]);
    round.place(&app, 6);
    let result = round.submit(&app);
    assert_eq!([&result["standing"]["kind"], &result["band"]], ["interrupted", "perfect"]);
    assert!(result["round"]["solveMs"].is_null() && result["round"]["viewMs"].is_number());
}

#[test]
fn a_restart_gives_no_second_look() {
    let app = TestApp::stepped();
    let round = Round::start(&app, dealt(6, 32));
    let app = app.restart();
    assert_eq!(round.send(&app, "memory.shown")["level"], Value::Null);
    // The first app has not closed, so this one finds the data as a kill would leave it.
    let after_kill = App::open(app.folder()).unwrap().call("memory.current", "{}").unwrap();
    assert_eq!(serde_json::from_str::<Value>(&after_kill).unwrap()["board"], EMPTY);
}

#[test]
fn a_widget_leaves_a_round_alone() {
    let app = TestApp::stepped();
    let round = Round::start(&app, dealt(6, 32));
    round.send(&app, "memory.shown");
    let db = database(&app);
    let version = || db.pragma_query_value(None, "data_version", |row| row.get::<_, i64>(0)).unwrap();
    let before = version();
    App::memory_glance(app.folder()).unwrap();
    App::open(app.folder()).unwrap().call("memory.glance", "{}").unwrap();
    assert_eq!(version(), before);
    round.send(&app, "memory.hide");
    assert_eq!(round.submit(&app)["standing"]["kind"], "ranked");
}

#[test]
fn a_new_round_keeps_an_unfinished_one_only_if_it_has_pieces() {
    let app = TestApp::stepped();
    Round::rebuilding(&app, dealt(2, 10));
    Round::rebuilding(&app, dealt(6, 10)).place(&app, 3);
    Round::start(&app, dealt(12, 8));
    let history = app.call("memory.history", json!({"before": null}));
    let [kept] = &history["rounds"].as_array().unwrap()[..] else { panic!("{history}") };
    assert_eq!([&kept["correct"], &kept["level"]], [&json!(3), &Value::Null]);
}

#[test]
fn the_daily_position_is_shared_has_one_attempt_and_is_not_ranked() {
    let (app, daily) = (TestApp::stepped(), json!({"source": "daily"}));
    let round = Round::rebuilding(&app, daily.clone());
    assert_eq!(Round::start(&TestApp::stepped(), daily.clone()).target, round.target);
    assert_eq!(app.call("memory.start", daily.clone())["board"], EMPTY);
    assert_eq!(app.call("memory.glance", json!({}))["dailyDone"], false);

    // Walking away to another round uses the attempt up.
    let other = Round::start(&app, dealt(2, 10));
    assert_eq!(app.refusal("memory.start", daily).code(), "daily-done");
    assert_eq!(current(&app)["uid"], other.uid);
    assert_eq!(app.call("memory.glance", json!({})), json!({"streak": 1, "best": null, "dailyDone": true}));
}

#[test]
fn yesterdays_daily_round_does_not_use_up_todays() {
    let (app, daily) = (TestApp::stepped(), json!({"source": "daily"}));
    let unfinished = Round::rebuilding(&app, daily.clone());
    app.pass_ms(12 * HOUR_MS - 1);
    assert_eq!(app.call("memory.start", daily.clone())["uid"], unfinished.uid);
    // It is the player's own midnight that counts.
    app.pass_ms(1);
    let today = Round::rebuilding(&app, daily);
    assert_ne!(today.uid, unfinished.uid);
    assert_eq!(today.submit(&app)["standing"]["kind"], "daily");
    assert_eq!(app.call("memory.glance", json!({}))["streak"], 2);
}

#[test]
fn an_unreadable_round_in_progress_does_not_block_the_next() {
    let app = TestApp::stepped();
    Round::rebuilding(&app, dealt(6, 10));
    database(&app).execute("UPDATE memory_current SET round = '{'", []).unwrap();
    assert_eq!(current(&app), Value::Null);
    assert_eq!(play(&app, dealt(2, 10), 2)["band"], "perfect");
}

#[test]
fn makruk_and_chosen_positions_are_not_ranked() {
    let app = TestApp::stepped();
    let mut makruk = dealt(6, 10);
    makruk["variant"] = json!("makruk");
    assert_eq!(play(&app, makruk, 6)["standing"]["kind"], "makruk");
    for (variant, board) in [("chess", KINGS), ("makruk", "4k3/8/2M~5/8/8/2S5/8/3K4")] {
        let request =
            json!({"source": "position", "variant": variant, "fen": format!("{board} w"), "seconds": 5});
        let result = play(&app, request, 4);
        assert_eq!([&result["standing"]["kind"], &result["round"]["answer"]], ["position", board]);
    }
    assert_eq!(app.call("memory.glance", json!({}))["best"], Value::Null);
}

#[test]
fn bad_and_late_commands_are_refused_and_change_nothing() {
    let app = TestApp::stepped();
    let round = Round::start(&app, dealt(6, 32));
    let uid = &round.uid;
    let pawn = |promoted| json!({"side": "white", "role": "pawn", "promoted": promoted});
    let refuse = |command, arguments| app.refusal(command, arguments).code();
    assert_eq!(refuse("memory.submit", json!({"uid": uid})), "illegal");
    assert_eq!(refuse("memory.place", json!({"uid": uid, "square": "e4", "piece": pawn(false)})), "illegal");
    round.send(&app, "memory.shown");
    round.send(&app, "memory.hide");
    for (square, piece) in [("e9", pawn(false)), ("é", pawn(false)), ("e4", pawn(true))] {
        assert_eq!(
            refuse("memory.place", json!({"uid": uid, "square": square, "piece": piece})),
            "bad-request"
        );
    }
    for request in [dealt(1, 10), dealt(33, 10), dealt(6, 1), dealt(6, 33)] {
        assert_eq!(refuse("memory.start", request), "bad-request");
    }
    let no_kings =
        json!({"source": "position", "variant": "chess", "fen": format!("{EMPTY} w"), "seconds": 5});
    assert_eq!(refuse("memory.start", no_kings), "bad-position");
    assert_eq!(refuse("memory.hide", json!({"uid": "another"})), "stale");
    assert_eq!(round.submit(&app)["round"]["answer"], EMPTY);
    assert_eq!(refuse("memory.submit", json!({"uid": uid})), "stale");
    assert_eq!(refuse("memory.result", json!({"id": 2})), "not-found");
}
