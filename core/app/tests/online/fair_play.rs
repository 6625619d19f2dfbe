//! The engine gives no help while an online game goes on, and is back as soon as none does.

use serde_json::{Value, json};

use crate::network::Rooms;
use crate::player::{Player, board, opened_game};

fn new_game(player: &Player, two_people: bool) -> Result<Value, chatur_app::Error> {
    player.try_call(
        "play.new",
        json!({"variant": "chess", "twoPeople": two_people, "level": 14, "side": "black"}),
    )
}

/// Whether the engine can be had, which must be the same by every way to it.
#[track_caller]
fn has_engine(player: &Player) -> bool {
    let id = new_game(player, true).unwrap();
    let view = player.call("play.open", json!({"id": id}));
    let view = player.call("play.move", json!({"id": id, "revision": view["revision"], "uci": "e2e4"}));
    player.call("review.open", json!({"id": id}));
    let answers = [
        new_game(player, false),
        player.try_call("play.hint", json!({"id": id, "revision": view["revision"]})),
        player.try_call("review.start", json!({"id": id})),
    ];
    let codes = answers.map(|answer| answer.err().map(|error| error.code()));
    assert!(codes == [None; 3] || codes == [Some("online-game"); 3], "{codes:?}");
    codes[0].is_none()
}

#[test]
fn neither_a_disconnect_nor_a_restart_frees_the_engine_before_the_game_is_over() {
    let rooms = Rooms::start();
    let (mali, ben) = opened_game(&rooms.address(), &rooms.address());
    assert!(!has_engine(&mali));
    assert_eq!(mali.refusal("cards.advice", json!({"id": 1, "revision": 0})).code(), "online-game");
    mali.call("online.disconnect", json!({"forgetSeat": true}));
    assert!(!has_engine(&mali));
    let mali = mali.restart();
    assert!(!has_engine(&mali));
    let elsewhere = Rooms::start();
    mali.connect(&elsewhere.address());
    assert!(!has_engine(&mali));

    ben.act(json!({"declare": "resign"}));
    mali.connect(&rooms.address());
    let over = mali.until(|session| session["libraryId"].is_number());
    assert!(has_engine(&mali));
    assert!(mali.try_call("play.undo", json!({"id": over["libraryId"], "revision": 0})).is_err());
    assert!(has_engine(&mali.restart()));
}

#[test]
fn the_computer_in_an_older_game_waits_for_the_online_one_to_end() {
    let rooms = Rooms::start();
    let [mali, ben] = ["Mali", "Ben"].map(|name| Player::signed_up(&rooms.address(), name));
    let game = json!({"variant": "chess", "twoPeople": false, "level": 1, "side": "black"});
    let id = mali.call("play.new", game);
    crate::player::start_game("chess", &mali, &ben);
    mali.call("play.open", json!({"id": id}));
    assert_eq!(mali.wait_for("app.fault", |_| true)["code"], "online-game");
    mali.try_act(json!({"declare": "resign"})).unwrap();
    mali.wait_for("play.changed", |view| view["game"]["turn"] == "black");
}

#[test]
fn a_stopped_server_stops_the_clock_frees_the_engine_and_can_be_left() {
    let [host, guest] = [Player::new(), Player::new()];
    let address = host.host();
    host.ask(json!({"type": "register", "nickname": "Mali"}));
    guest.connect(&address);
    guest.ask(json!({"type": "register", "nickname": "Ben"}));
    let settings = json!({"game": "chess", "access": "open", "time": "5", "minRating": 0});
    guest.ask(json!({"type": "create-room", "settings": settings}));

    // The guest's link names the host's own server.
    let link = guest.call("online.share", json!({"room": guest.session()["room"]["code"]}))[0]["link"].take();
    let destination = host.call("online.readLink", json!({"text": link}));
    assert_eq!(destination["current"], true);
    assert_eq!(host.connect(&address)["address"], Value::Null);
    host.ask(json!({"type": "join-by-code", "code": destination["room"]}));
    [&host, &guest].into_iter().for_each(Player::get_ready);
    guest.ask(json!({"type": "start"}));
    assert_eq!(board(&guest.session())["clock"]["running"], "white");

    host.call("online.disconnect", json!({}));
    guest.until(|session| session["trouble"] == "server-stopped");
    // Later attempts find only a closed port, and must not lose the reason.
    let seen = guest.call("online.view", json!({}))["revision"].as_u64();
    let later = guest.wait_for("online.changed", |view| view["revision"].as_u64() > seen)["session"].take();
    assert_eq!(
        (&later["trouble"], &board(&later)["clock"]["running"]),
        (&json!("server-stopped"), &Value::Null)
    );
    assert!(has_engine(&guest) && has_engine(&host));

    guest.call("online.disconnect", json!({"forgetSeat": true}));
    assert_eq!(guest.call("online.servers", json!({}))[0]["seated"], false);
    assert!(has_engine(&guest.restart()));
}
