//! A player's app, driven through the online commands.

use std::ops::Deref;

use chatur_app::Error;
use serde_json::{Value, json};

use crate::support::TestApp;

pub(crate) struct Player(TestApp);

impl Deref for Player {
    type Target = TestApp;

    fn deref(&self) -> &TestApp {
        &self.0
    }
}

impl Player {
    pub(crate) fn new() -> Player {
        Player(TestApp::new())
    }

    pub(crate) fn signed_up(address: &str, nickname: &str) -> Player {
        let player = Player::new();
        player.connect(address);
        player.ask(json!({"type": "register", "nickname": nickname}));
        player
    }

    /// Gives the address. The first time it is a port of its own, as other tests would want the usual one.
    pub(crate) fn host(&self) -> String {
        let db = rusqlite::Connection::open(self.folder().join("chatur.sqlite")).unwrap();
        db.execute("INSERT OR IGNORE INTO preferences (key, value) VALUES ('online.hostPort', '0')", [])
            .unwrap();
        self.call("online.host", json!({}));
        format!("127.0.0.1:{}", self.until(|session| session["status"] == "online")["hostPort"])
    }

    pub(crate) fn restart(self) -> Player {
        Player(self.0.restart())
    }

    /// The session once the first attempt has succeeded or failed.
    pub(crate) fn connect(&self, address: &str) -> Value {
        self.call("online.connect", json!({"address": address}));
        self.until(|session| session["status"] != "connecting")
    }

    pub(crate) fn session(&self) -> Value {
        self.call("online.view", json!({}))["session"].take()
    }

    pub(crate) fn until(&self, wanted: impl Fn(&Value) -> bool) -> Value {
        let mut view = self.call("online.view", json!({}));
        if !wanted(&view["session"]) {
            let seen = view["revision"].as_u64();
            view = self.wait_for("online.changed", |view| {
                view["revision"].as_u64() > seen && wanted(&view["session"])
            });
        }
        view["session"].take()
    }

    pub(crate) fn answer(&self, request: Value) -> Value {
        self.call("online.ask", json!({"request": request}))
    }

    #[track_caller]
    pub(crate) fn ask(&self, request: Value) -> Value {
        let mut answer = self.answer(request);
        assert_eq!(answer["refusal"], Value::Null);
        answer["reply"].take()
    }

    pub(crate) fn create_room(&self, game: &str) -> Value {
        let settings = json!({"game": game, "access": "open", "time": "unlimited", "minRating": 0});
        self.ask(json!({"type": "create-room", "settings": settings}));
        self.session()["room"].take()
    }

    pub(crate) fn get_ready(&self) {
        self.ask(json!({"type": "sync"}));
        self.ask(json!({"type": "ready", "ready": true, "lineup": self.session()["room"]["lineup"]}));
    }

    /// Hands an action to the core, and does not wait for the server.
    pub(crate) fn try_act(&self, deed: Value) -> Result<Value, Error> {
        let table = self.session()["table"].take();
        let game = &table[table["type"].as_str().unwrap()];
        self.try_call("online.act", json!({"game": game["id"], "seq": game["nextSeq"], "deed": deed}))
    }

    pub(crate) fn act(&self, deed: Value) {
        self.try_act(deed).unwrap();
        self.until(|session| session["sending"] == false);
    }

    pub(crate) fn play(&self, uci: &str) {
        self.until(|session| board(session)["game"]["turn"] == board(session)["side"]);
        self.act(json!({"move": uci}));
    }

    pub(crate) fn library(&self) -> Vec<Value> {
        let db = rusqlite::Connection::open(self.folder().join("chatur.sqlite")).unwrap();
        let sql = "SELECT json_array(kind, mode, side, white, black, result, reason, plies) FROM games";
        let mut select = db.prepare(sql).unwrap();
        let rows = select.query_map([], |row| row.get::<_, String>(0)).unwrap();
        rows.map(|row| serde_json::from_str(&row.unwrap()).unwrap()).collect()
    }
}

pub(crate) fn board(session: &Value) -> &Value {
    &session["table"]["board"]
}

pub(crate) fn moves(session: &Value) -> Vec<&str> {
    let history = board(session)["game"]["history"].as_array().into_iter().flatten();
    history.filter_map(|entry| entry["played"]["uci"].as_str()).collect()
}

pub(crate) fn start_game(game: &str, white: &Player, black: &Player) {
    black.ask(json!({"type": "join", "room": white.create_room(game)["id"]}));
    white.get_ready();
    black.get_ready();
    white.ask(json!({"type": "start"}));
    black.until(|session| board(session).is_object());
}

/// Mali and Ben, who reach the server at these addresses, after one move each.
pub(crate) fn opened_game(malis_way: &str, bens_way: &str) -> (Player, Player) {
    let (mali, ben) = (Player::signed_up(malis_way, "Mali"), Player::signed_up(bens_way, "Ben"));
    start_game("chess", &mali, &ben);
    mali.play("e2e4");
    ben.play("e7e5");
    mali.until(|session| moves(session).len() == 2);
    (mali, ben)
}
