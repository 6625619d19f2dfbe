//! Talk with a computer partner.

use super::*;

#[test]
fn only_a_computer_partner_advises_and_its_sure_move_is_legal() {
    let app = TestApp::stepped();
    let table = deal(&app, one_person());
    let advice = app.call("cards.advice", seen(&table, json!({})));
    let sure = if advice["best"]["needs"].is_null() { &advice["best"] } else { &advice["otherwise"] };
    assert!(table["view"]["choices"].as_array().unwrap().iter().any(|it| it["move"] == sure["move"]));
    assert!(sure["purpose"]["type"].is_string());

    let people = deal(&app, four_people());
    assert_eq!(app.refusal("cards.advice", seen(&people, json!({}))).code(), "illegal");
}

/// Blue is the one person, and green, its partner, is to move and listening. Yellow has moved.
fn listening(app: &TestApp) -> Value {
    app.call("app.setVisible", json!({"visible": false}));
    let table = deal(app, json!(["beginner", "beginner", "beginner", null]));
    let asked = app.call("cards.askToWait", seen(&table, json!({"seat": "green", "wait": true})));
    app.call("app.setVisible", json!({"visible": true}));
    after_turns(app, &asked, 1)
}

#[test]
fn a_listening_partner_follows_a_suggestion_or_says_why_not() {
    let app = TestApp::stepped();
    let table = listening(&app);
    // Its cards are not given away by the moves on offer.
    assert!(table["suggestions"].as_array().unwrap().iter().all(|it| it["slots"] == json!([])));
    let refusal = app.refusal("cards.suggest", seen(&table, json!({"move": "g8g1"})));
    assert!(refusal.to_string().contains("cannot move to g1"));

    let suggested = &table["suggestions"][0]["move"];
    let answered = app.call("cards.suggest", seen(&table, json!({"move": suggested})));
    let followed = answered["view"]["recent"][1]["move"] == *suggested;
    assert_eq!((&answered["remark"]["seat"], &answered["waiting"]), (&json!("green"), &json!([])));
    assert_eq!(answered["remark"]["objection"].is_null(), followed);
}

#[test]
fn a_listening_partner_can_be_left_to_choose_and_opponents_never_listen() {
    let app = TestApp::stepped();
    let table = listening(&app);
    let opponent = seen(&table, json!({"seat": "red", "wait": true}));
    assert_eq!(app.refusal("cards.askToWait", opponent).code(), "illegal");
    let released = app.call("cards.askToWait", seen(&table, json!({"seat": "green", "wait": false})));
    assert!(after_turns(&app, &released, 2)["remark"].is_null());
}
