//! One person with three computers.

use chatur_app::host::Time;

use super::*;

fn play_round(app: &TestApp, table: &Value) -> Value {
    after_turns(app, &app.call("cards.act", quiet_move(table)), 4)
}

#[test]
fn the_computers_take_their_turns_and_an_undo_deals_the_same_cards() {
    let app = TestApp::stepped();
    let start = deal(&app, one_person());
    assert_eq!(start["canUndo"], false);
    let first = play_round(&app, &start);
    let movers: Vec<_> = first["view"]["recent"].as_array().unwrap().iter().map(|it| &it["seat"]).collect();
    assert_eq!(movers, SEATS);

    let undone = app.call("cards.undo", seen(&first, json!({})));
    assert_eq!(undone["view"], start["view"]);
    assert_eq!(play_round(&app, &undone)["view"], first["view"]);
}

#[test]
fn each_computer_leaves_time_to_see_the_move_before() {
    for (quick, pace_ms) in [(false, 1100), (true, 200)] {
        let app = TestApp::stepped();
        play_round(
            &app,
            &deal_with(&app, json!({"players": one_person(), "partnersShow": false, "quick": quick})),
        );
        assert_eq!(app.host().uptime().as_millis(), 3 * pace_ms);
    }
}

#[test]
fn a_computer_whose_search_fails_is_reported_and_still_plays() {
    let app = TestApp::stepped();
    app.host().break_searches();
    let moved = app.call("cards.act", quiet_move(&deal(&app, one_person())));
    assert_eq!(app.wait_for("app.fault", |_| true)["code"], "internal");
    assert_eq!(after_turns(&app, &moved, 2)["view"]["position"]["turn"], "red");
}

#[test]
fn the_computers_turns_do_not_overtake_an_undo() {
    let app = TestApp::stepped();
    let start = deal(&app, one_person());
    let moved = app.call("cards.act", quiet_move(&start));
    after_turns(&app, &moved, 2);
    assert_eq!(app.call("cards.undo", seen(&moved, json!({})))["view"], start["view"]);
}

#[test]
fn the_computers_wait_in_the_background_and_play_on_after_a_restart() {
    let app = TestApp::stepped();
    app.call("app.setVisible", json!({"visible": false}));
    let moved = app.call("cards.act", quiet_move(&deal(&app, one_person())));
    app.pass_ms(60_000);
    let app = app.restart();
    let listed = app.call("games.inProgress", json!({}));
    assert_eq!((&listed[0]["kind"], &listed[0]["plies"]), (&json!("cards"), &json!(1)));
    let reopened = app.call("cards.open", json!({"id": moved["id"]}));
    assert_eq!(reopened["view"], moved["view"]);
    assert_eq!(after_turns(&app, &reopened, 4)["view"]["position"]["turn"], "yellow");
}

#[test]
fn a_refused_action_gives_its_reason_and_changes_nothing() {
    let app = TestApp::stepped();
    let table = deal(&app, one_person());
    let play = |text: &str, slot: u8| json!({"type": "play", "move": text, "slot": slot});
    for (seat, action, reason) in [
        ("yellow", play("b1b5", 0), "the king on b1 cannot move to b5"),
        ("yellow", play("a7b5", 0), "a player moves only their own colour"),
        ("yellow", play("Q@c1", 0), "your queen has not been captured"),
        ("yellow", play("pass", 0), "only when they have no legal move"),
        ("yellow", play("b1b2", 7), "there is no card 7"),
        ("yellow", play("e9", 0), "is not a move"),
        ("yellow", json!({"type": "accept-draw"}), "has not offered a draw"),
        ("green", json!({"type": "resign"}), "The computer plays that seat."),
    ] {
        let message = app.refusal("cards.act", request(&table, seat, action)).to_string();
        assert!(message.contains(reason), "{message}");
    }
    let reopened = app.call("cards.open", json!({"id": table["id"]}));
    assert_eq!((&reopened["view"], &reopened["revision"]), (&table["view"], &table["revision"]));

    app.call("cards.act", quiet_move(&table));
    assert_eq!(app.refusal("cards.act", quiet_move(&table)).code(), "stale");
}

#[test]
fn the_last_set_up_is_remembered_unless_it_was_refused() {
    let app = TestApp::stepped();
    deal(&app, four_people());
    let nobody = json!({"players": vec!["expert"; 4], "partnersShow": true, "quick": false});
    assert_eq!(app.refusal("cards.new", nobody).code(), "bad-options");
    assert_eq!(app.call("cards.options", json!({}))["players"], four_people());
}

#[test]
fn level_computers_decline_a_draw_and_a_resignation_reaches_the_library() {
    let app = TestApp::stepped();
    let table = deal(&app, json!([null, "casual", "expert", "strong"]));
    let table = app.call("cards.act", request(&table, "yellow", json!({"type": "offer-draw"})));
    assert_eq!((&table["view"]["drawOffer"], &table["over"]), (&Value::Null, &json!(false)));
    app.call("cards.act", request(&table, "yellow", json!({"type": "resign"})));
    assert_eq!(app.call("games.inProgress", json!({})), json!([]));
    let results = app.call("library.results", json!({}));
    assert_eq!(results, json!([{"kind": "cards", "level": 3, "won": 0, "drawn": 0, "lost": 1}]));
}

#[test]
fn the_guided_game_takes_only_the_move_of_its_lesson() {
    let app = TestApp::stepped();
    let table = app.call("cards.open", json!({"id": app.call("cards.newGuided", json!({}))}));
    assert_eq!(
        (&table["lesson"], &table["view"]["choices"][0]["move"]),
        (&json!("from-card"), &json!("g1f3"))
    );
    let other = request(&table, "yellow", json!({"type": "play", "move": "b1b2", "slot": 0}));
    assert!(app.refusal("cards.act", other).to_string().contains("guided game"));
}

#[test]
fn the_guided_game_is_not_among_the_results_and_the_real_game_after_it_is() {
    let app = TestApp::stepped();
    let resign = |id: &Value| {
        let table = app.call("cards.open", json!({"id": id}));
        app.call("cards.act", request(&table, "yellow", json!({"type": "resign"})));
        app.call("library.results", json!({}))
    };
    let guided = app.call("cards.newGuided", json!({}));
    assert_eq!(resign(&guided), json!([]));
    assert_eq!(resign(&app.call("cards.rematch", json!({"id": guided})))[0]["lost"], 1);
}

#[test]
fn a_damaged_game_is_refused() {
    let app = TestApp::stepped();
    let id = deal(&app, one_person())["id"].take();
    database(&app).execute("UPDATE games SET record = json_remove(record, '$.decks[0][0]')", []).unwrap();
    for command in ["cards.open", "cards.replay"] {
        assert_eq!(app.refusal(command, json!({"id": id})).code(), "damaged");
    }
}
