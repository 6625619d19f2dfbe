//! Two people at one device, and what follows a result.

use serde_json::{Value, json};

use crate::{TestApp, declaring, moving, start};

fn resign(app: &TestApp, view: &Value, side: &str) -> Value {
    app.call("play.declare", declaring(view, side, "resign"))
}

fn rematch(app: &TestApp, view: &Value, level: Option<u8>) -> Value {
    app.call("play.open", json!({"id": app.call("play.rematch", json!({"id": view["id"], "level": level}))}))
}

fn result(app: &TestApp, view: &Value) -> Value {
    app.call("play.result", json!({"id": view["id"]}))
}

#[test]
fn names_and_the_score_follow_the_people_when_a_rematch_swaps_colours() {
    let app = TestApp::stepped();
    let first = start(&app, json!({"twoPeople": true, "names": {"white": " Ann\n\"A\" ", "black": "  "}}));
    assert_eq!(
        [&first["names"], &first["score"]],
        [&json!({"white": "Ann \"A\"", "black": null}), &json!(null)]
    );
    let second = rematch(&app, &resign(&app, &first, "black"), None);
    assert_eq!(second["names"], json!({"white": null, "black": "Ann \"A\""}));
    assert_eq!(second["score"], json!({"white": 0, "black": 2}));

    let offered = app.call("play.declare", declaring(&second, "white", "offer-draw"));
    let drawn = app.call("play.declare", declaring(&offered, "black", "accept-draw"));
    assert_eq!(drawn["score"], json!({"white": 1, "black": 3}));
    assert_eq!(app.call("play.undo", crate::seen(&drawn))["score"], second["score"]);
    let pgn = app.call("library.exportGame", json!({"id": second["id"]}));
    assert!(pgn.as_str().unwrap().contains(r#"[Black "Ann \"A\""]"#), "{pgn}");

    let long = json!({"variant": "chess", "twoPeople": true, "level": 1, "names": {"white": "ก".repeat(25), "black": ""}});
    assert_eq!(app.refusal("play.new", long).to_string(), "A name can have at most 24 characters.");
}

#[test]
fn a_pause_holds_the_clock_through_a_restart_until_it_is_lifted() {
    let app = TestApp::stepped();
    let pause = |app: &TestApp, view: &Value, paused: bool| {
        app.call("play.pause", json!({"id": view["id"], "revision": view["revision"], "paused": paused}))
    };
    let view =
        start(&app, json!({"twoPeople": true, "timeControl": {"initialSeconds": 60, "incrementSeconds": 2}}));
    let view = app.call("play.move", moving(&view, "e2e4"));
    app.pass_ms(1500);
    let paused = pause(&app, &view, true);
    assert_eq!(paused["clock"], json!({"left": {"white": 60_000, "black": 58_500}, "running": null}));

    app.pass_ms(100_000);
    let app = app.restart();
    app.call("play.open", json!({"id": view["id"]}));
    app.pass_ms(100_000);
    let reopened = app.call("play.open", json!({"id": view["id"]}));
    assert_eq!((&reopened["paused"], &reopened["clock"]), (&json!(true), &paused["clock"]));

    let resumed = pause(&app, &reopened, false);
    app.pass_ms(500);
    let paused = pause(&app, &resumed, true);
    // A program that knows no pause ends it by moving, and gets its increment.
    let moved = app.call("play.move", moving(&paused, "e7e5"));
    assert_eq!(moved["clock"], json!({"left": {"white": 60_000, "black": 60_000}, "running": "white"}));
}

#[test]
fn a_result_gives_its_own_change_of_the_rating_that_progress_shows() {
    let app = TestApp::stepped();
    let rating =
        || app.call("progress.show", json!({"variant": "chess"}))["rating"]["value"].as_i64().unwrap();
    let mut results = Vec::new();
    for _ in 0..3 {
        let (before, view) = (rating(), start(&app, json!({"level": 5})));
        assert_eq!(result(&app, &view), json!({"rating": null, "nextOpponent": null, "swapsSides": true}));
        resign(&app, &view, "white");
        let shown = result(&app, &view)["rating"].take();
        assert!(rating() < before);
        assert_eq!([&shown["value"], &shown["change"]], [rating(), rating() - before]);
        results.push((view, shown));
    }
    for (view, shown) in results {
        assert_eq!(result(&app, &view)["rating"], shown);
    }
    let coached = resign(&app, &start(&app, json!({"coach": "on"})), "white");
    assert_eq!(result(&app, &coached), json!({"rating": null, "nextOpponent": null, "swapsSides": true}));
}

#[test]
fn the_next_opponent_after_a_loss_is_weaker_and_is_remembered() {
    let app = TestApp::stepped();
    let lost = resign(&app, &start(&app, json!({"level": 3, "coach": "usual"})), "white");
    assert_eq!(
        (&lost["coached"], &result(&app, &lost)["nextOpponent"]["level"]),
        (&json!(false), &json!(125))
    );
    assert_eq!(app.refusal("play.rematch", json!({"id": lost["id"], "level": 99})).code(), "bad-request");
    let next = rematch(&app, &lost, Some(125));
    assert_eq!((&next["level"], &next["coached"]), (&json!(125), &json!(true)));
    assert_eq!(app.call("play.choices", json!({"variant": "chess"}))["last"]["level"], 125);
}

#[test]
fn flipped_boards_outlast_a_restart() {
    let app = TestApp::stepped();
    for (board, flipped) in [("game/1", true), ("game/2", true), ("game/2", true), ("game/1", false)] {
        app.call("app.setFlipped", json!({"board": board, "flipped": flipped}));
    }
    assert_eq!(app.restart().call("app.start", json!({}))["flipped"], json!(["game/2"]));
}
