//! "Which player are you?", openings, "Review all", and what Progress makes of them.

use chatur_rules::Variant;
use serde_json::{Value, json};

use crate::{TestApp, import, list, play, upload};

const LOSSES: &str = r#"[White "Anan"] [Black "mali"] [Date "2026.01.05"] 1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0

[White "mali"] [Black "Boon"] [Date "2026.02.05"] 1. e4 e5 2. Nf3 Nc6 3. Ng5 Qxg5 0-1

[White "mali"] [Black "Chai"] [Date "2026.03.05"] 1. d4 d5 2. Qd3 Nc6 3. Qa3 Nxd4 4. h3 Nxc2+ 5. Kd1 Nxa3 0-1"#;

fn claim(app: &TestApp, name: &str, is_own: bool) {
    app.call("library.claim", json!({"names": [name], "isOwn": is_own}));
}

fn with_losses(app: TestApp) -> TestApp {
    import(&app, LOSSES);
    claim(&app, "mali", true);
    app
}

fn progress(app: &TestApp) -> Value {
    app.call("progress.show", json!({"variant": "chess"}))
}

fn explore(app: &TestApp, variant: Variant, actions: &[&str]) -> Value {
    let path =
        json!({"variant": variant, "start": variant.start_fen(), "actions": actions, "playsOn": false});
    app.call("review.explore", json!({"path": path, "side": "white"}))
}

#[test]
fn the_player_is_asked_once_and_their_games_then_count_as_their_own() {
    let app = TestApp::new();
    let lost = || list(&app, json!({"outcome": "lost"})).len();
    assert_eq!(
        upload(&app, LOSSES, false)["players"][0],
        json!({"name": "mali", "games": 3, "isOwn": false})
    );
    assert_eq!(lost(), 0);
    claim(&app, "mali", true);
    let later = upload(&app, r#"[White "Dao"] [Black "mali"] 1. c4 1-0"#, false);
    assert_eq!((lost(), &later["players"]), (4, &json!([])));
    assert_eq!(app.call("review.open", json!({"id": later["firstGame"]}))["summary"]["side"], "black");
    claim(&app, "mali", false);
    assert_eq!((lost(), &upload(&app, LOSSES, false)["players"]), (0, &json!([])));
}

#[test]
fn an_opening_is_named_by_its_position_and_found_by_search() {
    let app = TestApp::new();
    import(&app, "1. Nf3 Nc6 2. e4 e5 3. Bb5 h6 *");
    play(&app, "chess", Some("4k3/8/8/8/8/8/4P3/4K3 w"), &["e2e4"]);
    play(&app, "makruk", None, &["f3f4", "c6c5", "g1f3", "d6d5", "b1d2"]);
    let names = |filter| list(&app, filter).into_iter().map(|mut it| it["opening"].take()).collect::<Value>();
    assert_eq!(names(json!({"search": "LOPEZ ruy"})), json!(["Ruy Lopez"]));
    assert_eq!(names(json!({"opening": "Ruy Lopez"})), json!(["Ruy Lopez"]));
    assert_eq!(names(json!({"search": "phuk"})), json!(["Ma phuk"]));
    assert_eq!(names(json!({"search": "pawn"})), json!([]));
}

#[test]
fn the_explorer_has_the_names_and_only_the_players_kept_games_with_that_side() {
    let app = with_losses(TestApp::new());
    let moves = explore(&app, Variant::Chess, &["e2e4"])["moves"].take();
    assert_eq!(
        (&moves[0]["played"]["san"], &moves[0]["own"]),
        (&json!("e5"), &json!({"won": 0, "drawn": 0, "lost": 1}))
    );
    assert_eq!(moves[1]["opening"], json!({"eco": "B20", "name": "Sicilian Defense"}));
    app.call("library.delete", json!({"search": "Boon"}));
    assert_eq!(explore(&app, Variant::Chess, &["e2e4"])["moves"][0]["own"], Value::Null);
}

#[test]
fn both_sides_can_build_each_makruk_set_up() {
    let set_ups = explore(&TestApp::new(), Variant::Makruk, &[])["setUps"].take();
    let plies: Vec<_> =
        set_ups.as_array().unwrap().iter().map(|it| it[1].as_array().unwrap().len()).collect();
    assert_eq!(plies, [14; 4]);
}

#[test]
fn review_all_goes_on_after_a_restart_and_progress_says_where_most_was_lost() {
    let app = with_losses(TestApp::stepped());
    import(&app, r#"[White "Anan"] [Black "Boon"] 1. e4 1-0"#);
    app.call("review.startAll", json!({"variant": "chess"}));
    app.call("review.cancelAll", json!({}));
    let app = app.restart();
    app.call("app.start", json!({}));
    app.pass_ms(5_000);
    assert_eq!((&progress(&app)["reviewed"], &progress(&app)["unreviewed"]), (&json!(0), &json!(3)));

    app.call("app.setVisible", json!({"visible": false}));
    app.call("review.startAll", json!({"variant": "chess"}));
    let app = app.restart();
    app.call("app.start", json!({}));
    app.wait_for("review.allChanged", |status| status["work"].is_null());
    let view = progress(&app);
    assert_eq!(
        (&view["reviewed"], &view["unreviewed"], &view["phases"]),
        (&json!(3), &json!(0), &json!([["opening", 100]]))
    );
    assert_eq!(view["sides"]["white"]["all"], json!({"won": 0, "drawn": 0, "lost": 2}));
    let themes: Vec<_> =
        view["themes"].as_array().unwrap().iter().map(|it| it[0].as_str().unwrap()).collect();
    assert!(["mate-in-1", "hanging-piece", "fork"].iter().all(|theme| themes.contains(theme)), "{themes:?}");

    app.call("library.delete", json!({"search": "Chai"}));
    assert_eq!(progress(&app)["steps"].as_array().unwrap().len(), 2);
}
