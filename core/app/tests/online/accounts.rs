//! Saved servers, accounts, and hosting.

use std::io::{ErrorKind, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};
use std::thread;

use serde_json::{Value, json};

use crate::network::{Rooms, State};
use crate::player::{Player, moves, start_game};

#[test]
fn nothing_connects_until_the_player_asks() {
    let rooms = Rooms::start();
    let mali = Player::signed_up(&rooms.address(), "Mali").restart();
    mali.call("app.start", json!({}));
    for visible in [false, true] {
        mali.call("app.setVisible", json!({"visible": visible}));
    }
    mali.call("online.reconnect", json!({}));
    assert_eq!(mali.session(), Value::Null);
    assert_eq!(mali.refusal("online.ask", json!({"request": {"type": "ping"}})).code(), "offline");

    let door = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let link = format!("chatur://join?server={}&room=AB23CD", door.local_addr().unwrap());
    assert_eq!(mali.call("online.readLink", json!({"text": link}))["room"], "AB23CD");
    door.set_nonblocking(true).unwrap();
    assert_eq!(door.accept().unwrap_err().kind(), ErrorKind::WouldBlock);

    let saved = json!([{"address": rooms.address(), "nickname": "Mali", "revision": 1, "seated": false}]);
    assert_eq!(mali.call("online.servers", json!({})), saved);
    assert_eq!(mali.connect(&format!("ws://{}/ws", rooms.address()))["account"]["nickname"], "Mali");
    assert_eq!(rooms.players_online(), 1);
}

#[test]
fn each_address_has_its_own_secret_until_the_player_says_that_a_server_moved() {
    let rooms = Rooms::start();
    let (old, new) = (rooms.address(), rooms.route());
    let mali = Player::signed_up(&old, "Mali");
    assert_eq!(mali.refusal("online.forget", json!({"address": old})).code(), "in-use");
    assert_eq!(mali.connect(&new.address)["account"], Value::Null);

    mali.call("online.disconnect", json!({}));
    mali.call("online.readdress", json!({"address": old, "to": new.address}));
    assert_eq!(mali.connect(&new.address)["account"]["nickname"], "Mali");

    mali.call("online.disconnect", json!({}));
    mali.call("online.forget", json!({"address": new.address}));
    assert_eq!(mali.call("online.servers", json!({})), json!([]));
    assert_eq!(mali.connect(&new.address)["account"], Value::Null);
}

#[test]
fn a_recovery_code_moves_the_account_and_deleting_it_signs_out() {
    let rooms = Rooms::start();
    let (old, new) = (Player::signed_up(&rooms.address(), "Mali"), Player::new());
    let code = old.ask(json!({"type": "new-recovery-code"}))["code"].take();
    new.connect(&rooms.address());
    new.ask(json!({"type": "recover", "code": code}));
    assert_eq!(new.session()["account"]["nickname"], "Mali");
    assert_eq!(old.until(|session| session["status"] == "failed")["trouble"], "replaced");
    assert_eq!(old.connect(&rooms.address())["account"], Value::Null);

    new.ask(json!({"type": "delete-account"}));
    assert_eq!(new.session()["account"], Value::Null);
    assert_eq!(new.call("online.servers", json!({}))[0]["nickname"], Value::Null);
    old.ask(json!({"type": "register", "nickname": "Mali"}));
}

/// The address of something that reads each request, gives `answer` and hangs up.
fn answering(answer: &'static [u8]) -> String {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let address = listener.local_addr().unwrap().to_string();
    thread::spawn(move || {
        for mut visitor in listener.incoming().flatten() {
            let _ = visitor.read(&mut [0; 4096]);
            let _ = visitor.write_all(answer);
        }
    });
    address
}

#[test]
fn a_wrong_address_is_explained_and_not_saved() {
    let rooms = Rooms::start();
    let down = rooms.route();
    down.set(State::Cut);
    let website = answering(b"HTTP/1.1 404 Not Found\r\ncontent-length: 0\r\n\r\n");

    let player = Player::new();
    assert_eq!(player.refusal("online.connect", json!({"address": "my friend"})).code(), "bad-address");
    for (address, trouble) in [
        (&down.address, "unreachable"),
        (&answering(b""), "unreachable"),
        (&website, "not-a-server"),
        (&format!("wss://{website}"), "insecure"),
    ] {
        let session = player.connect(address);
        assert_eq!([&session["status"], &session["trouble"]], ["failed", trouble]);
    }
    assert_eq!(player.call("online.servers", json!({})), json!([]));
}

#[test]
fn a_device_hosts_only_while_it_is_on_and_its_games_outlast_the_app() {
    let host = Player::new();
    let address = host.host();
    host.ask(json!({"type": "register", "nickname": "Mali"}));
    let guest = Player::signed_up(&address, "Ben");
    start_game("makruk", &host, &guest);
    host.play("e3e4");

    let host = host.restart();
    guest.until(|session| session["status"] == "reconnecting");
    assert!(TcpStream::connect(&address).is_err());
    assert_eq!(
        host.call("online.servers", json!({})),
        json!([{"address": null, "nickname": "Mali", "revision": 1, "seated": true}])
    );

    assert_eq!(host.host(), address);
    guest.play("d6d5");
    host.until(|session| moves(session) == ["e3e4", "d6d5"]);
    host.call("online.disconnect", json!({}));
    assert!(TcpStream::connect(&address).is_err());
}
