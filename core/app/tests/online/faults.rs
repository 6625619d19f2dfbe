//! A network that fails, and an app that is ended, in the middle of a game.

use serde_json::{Value, json};

use crate::network::{Rooms, State};
use crate::player::{board, moves, opened_game};

#[test]
fn a_move_made_without_a_network_outlives_the_app_and_is_played_once() {
    let rooms = Rooms::start();
    let route = rooms.route();
    let (mali, ben) = opened_game(&route.address, &rooms.address());
    route.set(State::Cut);
    mali.until(|session| session["status"] == "reconnecting");
    assert_eq!(mali.try_act(json!({"move": "g1f3"})).unwrap()["session"]["sending"], true);
    assert_eq!(mali.try_act(json!({"move": "g1f3"})).unwrap_err().code(), "stale");
    assert_eq!(mali.try_act(json!({"move": "b1c3"})).unwrap_err().code(), "sending");

    let mali = mali.restart();
    assert_eq!(
        mali.connect(&route.address)["status"],
        "reconnecting",
        "a waiting seat is worth more attempts"
    );
    route.set(State::Open);
    ben.play("b8c6");
    let session = mali.until(|session| moves(session).len() == 4);
    assert_eq!(moves(&session), ["e2e4", "e7e5", "g1f3", "b8c6"]);
    assert_eq!(session["sending"], false);
}

#[test]
fn a_socket_that_dies_silently_is_replaced_and_its_unacknowledged_move_counts_once() {
    let rooms = Rooms::start();
    let route = rooms.route();
    let (mali, ben) = opened_game(&route.address, &rooms.address());
    route.set(State::Deaf);
    mali.try_act(json!({"move": "g1f3"})).unwrap();
    ben.play("b8c6");
    assert_eq!(mali.session()["sending"], true);

    route.set(State::Open);
    mali.until(|session| session["sending"] == false);
    mali.play("f1b5");
    assert_eq!(
        moves(&ben.until(|session| moves(session).len() == 5)),
        ["e2e4", "e7e5", "g1f3", "b8c6", "f1b5"]
    );
}

#[test]
fn coming_back_from_the_background_takes_a_fresh_socket_and_resyncs() {
    let rooms = Rooms::start();
    let route = rooms.route();
    let (mali, ben) = opened_game(&rooms.address(), &route.address);
    ben.call("app.setVisible", json!({"visible": false}));
    route.set(State::Deaf);
    mali.play("g1f3");
    mali.act(json!({"declare": "offer-draw"}));
    route.set(State::Open);

    ben.call("app.setVisible", json!({"visible": true}));
    // With no trouble named, it was the return that asked for the socket, and not a time-out.
    ben.wait_for("online.changed", |view| {
        view["session"]["status"] == "reconnecting" && view["session"]["trouble"].is_null()
    });
    let session = ben.until(|session| board(session)["game"]["drawOffer"] == "white");
    assert_eq!(moves(&session), ["e2e4", "e7e5", "g1f3"]);
}

#[test]
fn an_action_that_the_game_has_overtaken_is_given_up_with_a_reason() {
    let rooms = Rooms::start();
    let route = rooms.route();
    let (mali, ben) = opened_game(&rooms.address(), &route.address);
    route.set(State::Cut);
    ben.until(|session| session["status"] == "reconnecting");
    ben.try_act(json!({"declare": "offer-draw"})).unwrap();
    mali.act(json!({"declare": "offer-draw"}));

    route.set(State::Open);
    let refusal = ben.wait_for("online.news", |news| news["type"] == "refused")["refusal"].take();
    assert_eq!([&refusal["code"], &refusal["reason"]["key"]], ["illegal", "against-rules"]);
    ben.act(json!({"declare": "accept-draw"}));
    assert_eq!(board(&ben.session())["ending"]["outcome"]["reason"], "agreement");
}

#[test]
fn a_game_that_ends_in_the_players_absence_reaches_the_library_once() {
    let rooms = Rooms::start();
    let (mali, ben) = opened_game(&rooms.address(), &rooms.address());
    let ben = ben.restart();
    mali.ask(json!({"type": "leave", "room": mali.session()["room"]["id"]}));
    mali.wait_for("online.news", |news| news["type"] == "saved");
    assert_eq!(ben.library(), Vec::<Value>::new());

    for _ in 0..2 {
        ben.connect(&rooms.address());
        ben.until(|session| session["libraryId"].is_number());
    }
    assert_eq!(ben.library(), [json!(["chess", "online", "black", "Mali", "Ben", "0-1", "abandonment", 2])]);
    let rating = |session: Value| session["account"]["ratings"]["chess"]["value"].as_i64().unwrap();
    assert_eq!([rating(mali.session()), rating(ben.session())], [1176, 1662]);
}

#[test]
fn a_move_that_the_server_cannot_store_is_said_to_wait_and_then_played() {
    let rooms = Rooms::start();
    let (mali, _ben) = opened_game(&rooms.address(), &rooms.address());
    rooms.run_sql("CREATE TRIGGER fault BEFORE INSERT ON journal BEGIN SELECT RAISE(ROLLBACK, 'disk'); END");
    mali.try_act(json!({"move": "g1f3"})).unwrap();
    mali.until(|session| session["stalled"] == true);
    rooms.run_sql("DROP TRIGGER fault");
    assert_eq!(mali.until(|session| moves(session).len() == 3)["stalled"], false);
}
