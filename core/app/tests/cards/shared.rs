//! Several people on one device.

use super::*;

fn reveal(app: &TestApp, table: &Value) -> Value {
    app.call("cards.reveal", seen(table, json!({})))
}

#[track_caller]
fn assert_covered(table: &Value, seat: &str) {
    let view = &table["view"];
    assert_eq!((&table["covered"], &table["facing"]), (&json!(true), &json!(seat)));
    assert!(view["hand"].is_null() && view["partnerHand"].is_null(), "{view}");
    assert_eq!((&view["choices"], &view["paid"]), (&json!([]), &json!([])));
}

#[test]
fn a_hand_leaves_the_core_only_between_its_cover_and_its_move() {
    let mut app = TestApp::stepped();
    let mut table = deal(&app, four_people());
    for seat in SEATS {
        assert_covered(&table, seat);
        let hand = reveal(&app, &table)["view"]["hand"].take();
        app = app.restart();
        table = app.call("cards.open", json!({"id": table["id"]}));
        assert_covered(&table, seat);
        let shown = reveal(&app, &table);
        assert_eq!((&shown["view"]["seat"], &shown["view"]["hand"]), (&json!(seat), &hand));
        table = app.call("cards.act", quiet_move(&shown));
        // A second tap on the same cover must not show the next hand.
        assert_eq!(app.refusal("cards.reveal", seen(&shown, json!({}))).code(), "stale");
    }
    assert!(table["canUndo"].is_null());
    assert!(app.refusal("cards.undo", seen(&table, json!({}))).to_string().contains("one person"));
}

#[test]
fn the_background_puts_the_cover_back() {
    let app = TestApp::stepped();
    let shown = reveal(&app, &deal(&app, four_people()));
    app.call("app.setVisible", json!({"visible": false}));
    let is_later = |next: &Value| next["sequence"].as_u64() > shown["sequence"].as_u64();
    assert_covered(&app.wait_for("cards.changed", is_later), "yellow");
}

#[test]
fn the_device_is_passed_on_before_a_computer_takes_its_partners_suggestion() {
    let app = TestApp::stepped();
    let yellow = reveal(&app, &deal(&app, json!([null, null, "beginner", "beginner"])));
    let yellow = app.call("cards.askToWait", seen(&yellow, json!({"seat": "red", "wait": true})));
    let green = reveal(&app, &app.call("cards.act", quiet_move(&yellow)));
    let listening = app.call("cards.act", quiet_move(&green));
    assert_covered(&listening, "yellow");

    let taken = reveal(&app, &listening);
    assert_eq!((&taken["covered"], &taken["view"]["hand"]), (&json!(false), &Value::Null));
    let answered = app.call("cards.suggest", seen(&taken, json!({"move": taken["suggestions"][0]["move"]})));
    // Green was the last person to move, but the answer is for yellow, who has the device.
    assert_eq!(answered["facing"], "yellow");
    assert_covered(&after_turns(&app, &answered, 4), "yellow");
}

#[test]
fn partners_see_each_others_cards_only_at_a_table_that_says_so() {
    let app = TestApp::stepped();
    assert!(reveal(&app, &deal(&app, four_people()))["view"]["partnerHand"].is_null());
    let open_hands = json!({"players": four_people(), "partnersShow": true, "quick": false});
    let yellow = reveal(&app, &deal_with(&app, open_hands));
    let green = reveal(&app, &app.call("cards.act", quiet_move(&yellow)));
    let red = reveal(&app, &app.call("cards.act", quiet_move(&green)));
    assert_eq!(yellow["view"]["partnerHand"], red["view"]["hand"]);
}

#[test]
fn a_replay_shows_hands_only_once_the_game_is_over() {
    let app = TestApp::stepped();
    let yellow = reveal(&app, &deal(&app, four_people()));
    let green = reveal(&app, &app.call("cards.act", quiet_move(&yellow)));
    let hands = || {
        let replay = app.call("cards.replay", json!({"id": yellow["id"]}));
        replay["frames"].as_array().unwrap().iter().map(|frame| frame["hand"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(hands(), [Value::Null, Value::Null]);

    let offered = app.call("cards.act", request(&green, "green", json!({"type": "offer-draw"})));
    let agreed = app.call("cards.act", request(&offered, "red", json!({"type": "accept-draw"})));
    assert_eq!(agreed["view"]["outcome"]["reason"], "agreement");
    assert_eq!(hands(), [yellow["view"]["hand"].clone(), green["view"]["hand"].clone()]);
}

#[test]
fn only_people_have_names_and_a_rematch_keeps_them() {
    let app = TestApp::stepped();
    let players = json!([null, null, "beginner", null]);
    let options =
        json!({"players": players, "partnersShow": false, "quick": true, "names": [" Ann ", "Bo", "Cy", ""]});
    let id = app.call("cards.rematch", json!({"id": app.call("cards.new", options)}));
    assert_eq!(app.call("cards.open", json!({"id": id}))["names"], json!(["Ann", "Bo", null, null]));
    let listed = app.call("games.inProgress", json!({}));
    assert_eq!([&listed[0]["white"], &listed[0]["black"]], ["Ann", "Bo"]);
}
