//! Chess and Makruk on this device, through the commands.
#![allow(clippy::unwrap_used, reason = "a panic is how a test fails")]

mod coach;
#[path = "../support/mod.rs"]
mod support;
mod table;

use std::sync::mpsc;
use std::time::Duration;

use chatur_app::host::Time;
use serde_json::{Value, json};
use support::TestApp;

fn start(app: &TestApp, changes: Value) -> Value {
    let mut options = json!({"variant": "chess", "twoPeople": false, "level": 1, "side": "white"});
    options.as_object_mut().expect("an object").extend(changes.as_object().expect("an object").clone());
    let id = app.call("play.new", options);
    app.call("play.open", json!({"id": id}))
}

fn seen(view: &Value) -> Value {
    json!({"id": view["id"], "revision": view["revision"]})
}

fn moving(view: &Value, uci: &str) -> Value {
    json!({"id": view["id"], "revision": view["revision"], "uci": uci})
}

fn declaring(view: &Value, side: &str, declaration: &str) -> Value {
    json!({"id": view["id"], "revision": view["revision"], "side": side, "declaration": declaration})
}

fn entries(view: &Value) -> usize {
    view["game"]["history"].as_array().map_or(0, Vec::len)
}

fn after_reply(app: &TestApp, view: &Value) -> Value {
    app.wait_for("play.changed", |next| {
        next["id"] == view["id"] && next["revision"].as_u64() > view["revision"].as_u64()
    })
}

#[test]
fn undo_takes_back_the_reply_too_and_redo_restores_it_after_a_restart() {
    let app = TestApp::stepped();
    let view = start(&app, json!({}));
    let replied = after_reply(&app, &app.call("play.move", moving(&view, "e2e4")));
    let undone = app.call("play.undo", seen(&replied));
    assert_eq!((entries(&undone), &undone["canUndo"]), (0, &json!(false)));

    let app = app.restart();
    let reopened = app.call("play.open", json!({"id": view["id"]}));
    assert_eq!(app.call("play.redo", seen(&reopened))["game"], replied["game"]);
}

#[test]
fn the_computers_opening_move_cannot_be_undone() {
    let app = TestApp::stepped();
    let opened = after_reply(&app, &start(&app, json!({"side": "black"})));
    assert_eq!(app.refusal("play.undo", seen(&opened)).to_string(), "There is nothing to undo.");
}

#[test]
fn the_computer_waits_in_the_background_and_moves_after_a_restart() {
    let app = TestApp::stepped();
    let view = start(&app, json!({}));
    app.call("app.setVisible", json!({"visible": false}));
    let moved = app.call("play.move", moving(&view, "e2e4"));
    assert_eq!(app.refusal("play.move", moving(&moved, "e7e5")).code(), "illegal");
    assert_eq!(app.refusal("play.declare", declaring(&moved, "black", "resign")).code(), "illegal");

    let app = app.restart();
    let reopened = app.call("play.open", json!({"id": view["id"]}));
    assert_eq!((entries(&reopened), entries(&after_reply(&app, &reopened))), (1, 2));
}

#[test]
fn a_refused_command_changes_nothing() {
    let app = TestApp::stepped();
    let first = start(&app, json!({"twoPeople": true}));
    let view = app.call("play.move", moving(&first, "e2e4"));
    let new_game = |level, fen| json!({"variant": "chess", "twoPeople": false, "level": level, "fen": fen});
    for (command, arguments, code) in [
        ("play.move", moving(&first, "e2e4"), "stale"),
        ("play.undo", seen(&first), "stale"),
        ("play.move", moving(&view, "e7e4"), "illegal"),
        ("play.move", moving(&view, "black:timeout"), "bad-request"),
        ("play.move", json!({"id": "one"}), "bad-request"),
        ("play.declare", declaring(&view, "black", "accept-draw"), "illegal"),
        ("play.redo", seen(&view), "illegal"),
        ("play.open", json!({"id": 99}), "not-found"),
        ("play.new", new_game(0, None), "bad-request"),
        ("play.new", new_game(1, Some("8/8 w")), "bad-position"),
        ("play.new", new_game(1, Some("R6k/8/6K1/8/8/8/8/8 b")), "bad-position"),
        ("play.cheat", json!({}), "unknown-command"),
    ] {
        assert_eq!(app.refusal(command, arguments).code(), code, "{command}");
    }
    assert_eq!(app.call("play.open", json!({"id": view["id"]})), view);
    assert_eq!(app.call("games.inProgress", json!({})).as_array().map(Vec::len), Some(1));
}

#[test]
fn a_refusal_has_its_reason_and_facts_beside_its_code_and_message() {
    let app = TestApp::stepped();
    let refusal = app.refusal("play.move", moving(&start(&app, json!({})), "b1b3"));
    let cause = json!({"key": "piece-out-of-reach", "piece": {"key": "knight"}, "from": "b1", "to": "b3"});
    assert_eq!(
        json!(refusal),
        json!({
            "code": "illegal",
            "message": "That is not allowed: the knight on b1 cannot move to b3.",
            "reason": {"key": "not-allowed", "cause": cause},
        })
    );
}

#[test]
fn brief_views_add_up_to_the_whole_ones_and_hold_only_what_is_new() {
    let app = TestApp::stepped();
    let (sender, brief_events) = mpsc::channel();
    let _listening = app.app.subscribe_brief(move |event| drop(sender.send(event.parse::<Value>())));
    let control = json!({"initialSeconds": 9, "incrementSeconds": 0});
    let mut shown = start(&app, json!({"twoPeople": true, "timeControl": control}));
    for (command, mut arguments, wait_ms, new_entries) in [
        ("play.move", json!({"uci": "e2e4"}), 0, 1),
        ("play.move", json!({"uci": "e7e5"}), 0, 1),
        ("play.declare", json!({"side": "white", "declaration": "offer-draw"}), 0, 1),
        ("play.undo", json!({}), 0, 0),
        ("play.redo", json!({}), 0, 1),
        // The flag falls before each of these, which is a step of the game with no entry.
        ("play.undo", json!({}), 9_000, 0),
        ("play.redo", json!({}), 0, 0),
    ] {
        app.pass_ms(wait_ms);
        if wait_ms > 0 {
            shown = after_reply(&app, &shown);
        }
        (arguments["id"], arguments["revision"]) = (shown["id"].clone(), shown["revision"].clone());
        arguments["brief"] = json!(true);
        let mut brief = app.call(command, arguments);
        assert_eq!(brief_events.try_iter().last().expect("an event").expect("JSON")["payload"], brief);
        assert_eq!(entries(&brief), new_entries, "{command}");

        let since = brief.as_object_mut().and_then(|view| view.remove("since")).expect("a brief view");
        assert_eq!(since["revision"], shown["revision"]);
        let history = |view: &Value| view["game"]["history"].as_array().expect("a history").clone();
        let kept = &history(&shown)[..since["kept"].as_u64().expect("a count") as usize];
        brief["game"]["history"] = json!([kept, &history(&brief)].concat());
        shown = after_reply(&app, &shown);
        assert_eq!(brief, shown, "{command}");
    }
}

#[test]
fn the_running_clock_follows_the_side_to_move_through_an_undo() {
    let app = TestApp::stepped();
    let control = json!({"initialSeconds": 600, "incrementSeconds": 100});
    let view = start(&app, json!({"twoPeople": true, "timeControl": control}));
    assert_eq!(view["clock"]["running"], Value::Null);
    let first = app.call("play.move", moving(&view, "e2e4"));
    app.pass_ms(2_500);
    let second = app.call("play.move", moving(&first, "e7e5"));
    assert_eq!(second["clock"]["running"], "white");
    assert_eq!(second["clock"]["left"]["black"], 600_000 - 2_500 + 100_000);
    assert_eq!(app.call("play.undo", seen(&second))["clock"], first["clock"]);
}

#[test]
fn a_clock_that_runs_out_ends_the_game_by_itself() {
    let app = TestApp::stepped();
    let view =
        start(&app, json!({"twoPeople": true, "timeControl": {"initialSeconds": 1, "incrementSeconds": 0}}));
    let moved = app.call("play.move", moving(&view, "e2e4"));
    let ended = after_reply(&app, &moved);
    assert_eq!(app.host().uptime(), Duration::from_secs(1));
    assert_eq!(ended["game"]["outcome"], json!({"winner": "white", "reason": "timeout"}));
    assert_eq!(app.call("games.inProgress", json!({})), json!([]));
}

#[test]
fn a_clock_stands_in_the_background_and_while_the_phone_sleeps() {
    let app = TestApp::stepped();
    let view =
        start(&app, json!({"twoPeople": true, "timeControl": {"initialSeconds": 60, "incrementSeconds": 0}}));
    app.call("play.move", moving(&view, "e2e4"));
    app.pass_ms(1_250);
    app.host().suspend(Duration::from_secs(3600));
    app.call("app.setVisible", json!({"visible": false}));
    app.pass_ms(3_600_000);
    app.call("app.setVisible", json!({"visible": true}));
    app.pass_ms(500);
    assert_eq!(app.call("play.open", json!({"id": view["id"]}))["clock"]["left"]["black"], 58_250);
}

#[test]
fn the_computer_takes_a_moment_but_little_of_a_short_clock() {
    let short = json!({"initialSeconds": 10, "incrementSeconds": 0});
    for (control, pace_ms) in [(Value::Null, 450..900), (short, 100..101)] {
        let app = TestApp::stepped();
        after_reply(&app, &start(&app, json!({"side": "black", "timeControl": control})));
        assert!(pace_ms.contains(&app.host().uptime().as_millis()), "{:?}", app.host().uptime());
    }
}

#[test]
fn a_search_that_always_fails_is_reported_and_the_computer_still_answers_and_moves() {
    let app = TestApp::stepped();
    app.host().break_searches();
    let view = app.call("play.move", moving(&start(&app, json!({})), "e2e4"));
    let offered = app.call("play.declare", declaring(&view, "white", "offer-draw"));
    assert_eq!(app.wait_for("app.fault", |_| true)["code"], "internal");
    let answered = after_reply(&app, &offered);
    assert_eq!(answered["game"]["history"][2]["declaration"], "decline-draw");
    assert_eq!((entries(&answered), &answered["game"]["turn"]), (4, &json!("white")));
    assert_eq!(app.refusal("play.hint", seen(&answered)).code(), "internal");
}

#[test]
fn the_computer_answers_a_draw_offer_on_the_players_turn() {
    let app = TestApp::stepped();
    for (fen, answer) in
        [("3qk3/8/8/8/8/8/P7/4K3 w", "decline-draw"), ("4k3/8/8/8/8/8/P7/3QK3 w", "accept-draw")]
    {
        let view = start(&app, json!({"fen": fen}));
        let answered = after_reply(&app, &app.call("play.declare", declaring(&view, "white", "offer-draw")));
        assert_eq!(answered["game"]["history"][1]["declaration"], answer);
        assert_eq!(entries(&app.call("play.undo", seen(&answered))), 0);
    }
}

#[test]
fn a_hint_says_why() {
    let app = TestApp::stepped();
    for (variant, fen, reason) in [
        ("chess", "6k1/5ppp/8/8/8/8/8/R3K3 w", "mates"),
        ("chess", "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 w", "wins-material"),
        ("chess", "rnbqkbnr/pppp1ppp/8/8/4p3/5N2/PPPPPPPP/RNBQKB1R w", "saves-piece"),
        ("makruk", "8/4k3/R7/8/8/8/8/1R1K4 w", "beats-count"),
        ("makruk", "r3k3/8/8/8/3K4/8/8/8 w - 32 26 40", "outlasts-count"),
    ] {
        let view = start(&app, json!({"variant": variant, "fen": fen}));
        assert_eq!(app.call("play.hint", seen(&view))["reason"]["kind"], reason, "{fen}");
    }
}

#[test]
fn choices_are_remembered_for_each_game() {
    let app = TestApp::stepped();
    let choices = |variant| app.call("play.choices", json!({"variant": variant}));
    start(&app, json!({"level": 4}));
    assert_eq!(choices("chess")["last"]["level"], 4);
    assert_eq!(choices("makruk")["last"]["level"], 2);
}

#[test]
fn a_flag_behind_a_wall_of_pawns_is_a_draw() {
    let app = TestApp::stepped();
    let clock = json!({"initialSeconds": 2, "incrementSeconds": 0});
    let fen = "3k4/8/8/1p1p1p1p/1P1P1P1P/8/8/3K4 w - - 0 1";
    let view = start(&app, json!({"twoPeople": true, "fen": fen, "timeControl": clock}));
    app.call("play.move", moving(&view, "d1d2"));
    let over = app.wait_for("play.changed", |view| view["game"]["outcome"].is_object());
    assert_eq!(over["game"]["outcome"], json!({"winner": null, "reason": "timeout"}));
}

#[test]
fn an_attempt_that_was_started_again_is_never_reopened() {
    let app = TestApp::stepped();
    let key = json!({"key": app.call("practice.list", json!({}))["exercises"][0]["key"]});
    let first = app.call("practice.start", key.clone());
    let second = app.call("play.rematch", json!({"id": first}));
    assert_eq!(app.call("practice.start", key.clone()), second);
    let view = app.call("play.open", json!({"id": second}));
    let side = view["side"].as_str().expect("a side");
    app.call("play.declare", declaring(&view, side, "resign"));
    assert!(![first, second].contains(&app.call("practice.start", key)));
}

#[test]
fn all_games_in_progress_are_counted_and_can_be_listed() {
    let app = TestApp::stepped();
    for _ in 0..31 {
        app.call("play.new", json!({"variant": "chess", "twoPeople": true, "level": 1}));
    }
    let listed = |request| app.call("games.inProgress", request).as_array().map_or(0, Vec::len);
    assert_eq!([listed(json!({})), listed(json!({"all": true}))], [20, 31]);
    assert_eq!(app.call("games.countInProgress", json!({})), 31);
}
