//! Seeks and watched games, over a network that fails.

use serde_json::{Value, json};

use crate::network::{Rooms, State};
use crate::player::{Player, board, moves, opened_game};

fn seek(player: &Player) {
    player.ask(
        json!({"type": "quick-game", "game": "chess", "minutes": 15, "incrementSeconds": 10, "rated": false}),
    );
}

#[test]
fn a_seek_is_taken_up_again_on_a_new_connection_and_its_game_keeps_its_clock() {
    let rooms = Rooms::start();
    let route = rooms.route();
    let (mali, ben) = (Player::signed_up(&route.address, "Mali"), Player::signed_up(&rooms.address(), "Ben"));
    seek(&mali);
    mali.until(|session| session["seek"]["waiting"] == 1);
    route.set(State::Cut);
    mali.until(|session| session["status"] == "reconnecting");
    route.set(State::Open);
    mali.until(|session| session["status"] == "online");
    seek(&ben);
    let session = mali.until(|session| board(session).is_object());
    assert_eq!((&session["seek"], &session["terms"]["minutes"]), (&Value::Null, &json!(15)));

    let (white, black) = if board(&session)["side"] == "white" { (&mali, &ben) } else { (&ben, &mali) };
    white.play("e2e4");
    black.until(|session| moves(session).len() == 1);
    black.play("e7e5");
    black.act(json!({"declare": "resign"}));
    let id = mali.until(|session| session["libraryId"].is_number())["libraryId"].take();
    let tags = mali.call("library.exportGame", json!({"id": id})).to_string();
    assert!(tags.contains("900+10"), "{tags}");
}

#[test]
fn a_seek_that_is_cancelled_with_no_connection_stays_so() {
    let rooms = Rooms::start();
    let route = rooms.route();
    let mali = Player::signed_up(&route.address, "Mali");
    seek(&mali);
    mali.until(|session| session["seek"].is_object());
    route.set(State::Cut);
    mali.until(|session| session["status"] == "reconnecting");
    assert_eq!(mali.ask(json!({"type": "cancel-seek"}))["type"], "done");
    route.set(State::Open);
    assert_eq!(mali.until(|session| session["status"] == "online")["seek"], Value::Null);
    assert_eq!(mali.ask(json!({"type": "pools"}))["pools"], json!([]));
}

#[test]
fn a_watcher_gets_no_engine_on_the_game_until_it_ends() {
    let rooms = Rooms::start();
    let (mali, ben) = opened_game(&rooms.address(), &rooms.address());
    let route = rooms.route();
    let kit = Player::signed_up(&route.address, "Kit");
    let analyses = |kit: &Player, fen: &Value| {
        let path = json!({"variant": "chess", "start": fen, "actions": [], "playsOn": false});
        kit.try_call("review.look", json!({"path": path, "key": "k"})).map_err(|error| error.code()).map(drop)
    };
    let other = json!("4k3/8/8/8/8/8/4P3/4K3 w - - 0 1");
    kit.ask(json!({"type": "watch", "room": mali.session()["room"]["id"]}));
    assert_eq!(analyses(&kit, &other), Err("online-game"));

    route.set(State::Cut);
    for (player, uci) in [(&mali, "g1f3"), (&ben, "b8c6"), (&mali, "f1b5"), (&ben, "a7a6")] {
        player.play(uci);
    }
    route.set(State::Open);
    let seen = kit.until(|session| session["watched"]["board"]["game"]["history"][5].is_object());
    let fen = &seen["watched"]["board"]["game"]["fen"];
    kit.ask(json!({"type": "unwatch"}));
    let kit = kit.restart();
    assert_eq!((analyses(&kit, fen), analyses(&kit, &other)), (Err("online-game"), Ok(())));

    ben.act(json!({"declare": "resign"}));
    kit.connect(&route.address);
    for _ in 0..300 {
        if analyses(&kit, fen).is_ok() {
            return;
        }
        std::thread::sleep(std::time::Duration::from_millis(100));
    }
    panic!("the engine never came back");
}
