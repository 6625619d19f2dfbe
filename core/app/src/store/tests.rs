//! Faults that only SQLite's own switches can bring about on every machine.

#[path = "../../tests/support/mod.rs"]
mod support;

use serde_json::{Value, json};
use support::TestApp;

use crate::task::Task;

struct Scene(TestApp);

impl Scene {
    /// With game 1 stored, in which the player has White or Black.
    fn new(side: &str) -> Scene {
        let app = TestApp::stepped();
        app.call("play.new", json!({"variant": "chess", "twoPeople": false, "level": 1, "side": side}));
        Scene(app)
    }

    fn call(&self, name: &str, arguments: Value) -> crate::Result<Value> {
        self.0.try_call(name, arguments)
    }

    fn pragma(&self, text: &str) {
        self.0.app.core.store.read(|db| Ok(db.execute_batch(&format!("PRAGMA {text}"))?)).unwrap();
    }

    fn wait_for(&self, wanted: impl Fn(&Value) -> bool) -> Value {
        let events = std::iter::from_fn(|| self.0.next_event());
        events.map(|mut event| event["payload"].take()).find(wanted).unwrap()
    }
}

#[test]
fn a_full_disk_is_named_and_loses_nothing_that_was_acknowledged() {
    let scene = Scene::new("white");
    scene.pragma("max_page_count = 1");
    let mut stored = 1;
    let refusal = loop {
        match scene.call("play.rematch", json!({"id": 1})) {
            Ok(_) => stored += 1,
            Err(refusal) => break refusal,
        }
    };
    assert_eq!(refusal.code(), "disk-full");
    assert!(refusal.to_string().contains("the storage is full"));
    let page = scene.call("library.list", json!({"filter": {}, "offset": 0, "limit": 1})).unwrap();
    assert_eq!(page["total"], stored);
}

#[test]
fn a_move_that_cannot_be_stored_is_never_shown() {
    let scene = Scene::new("white");
    scene.pragma("query_only = ON");
    let play = || scene.call("play.move", json!({"id": 1, "revision": 0, "uci": "e2e4"}));
    assert_eq!(play().unwrap_err().code(), "read-only");
    assert_eq!(scene.0.take_events(), [Value::Null; 0]);
    scene.pragma("query_only = OFF");
    assert_eq!(play().unwrap()["revision"], 1);
}

#[test]
fn a_clock_stands_while_moves_cannot_be_stored_and_goes_on_with_the_next() {
    let scene = Scene::new("white");
    let control = json!({"initialSeconds": 600, "incrementSeconds": 0});
    let game = json!({"variant": "chess", "twoPeople": true, "level": 1, "timeControl": control});
    let id = scene.call("play.new", game).unwrap();
    let play = |revision, uci| scene.call("play.move", json!({"id": id, "revision": revision, "uci": uci}));
    let is_held = |news: &Value| news["clock"].is_object() && news["clock"]["running"].is_null();
    // First the clock finds out by itself, and then a move does.
    for (revision, uci, refused) in [(0, "e2e4", None), (1, "e7e5", Some("d2d4"))] {
        assert!(play(revision, uci).unwrap()["clock"]["running"].is_string());
        scene.pragma("query_only = ON");
        if let Some(uci) = refused {
            assert_eq!(play(revision + 1, uci).unwrap_err().code(), "read-only");
        }
        assert_eq!(scene.wait_for(is_held)["revision"], revision + 1);
        scene.pragma("query_only = OFF");
    }
    scene.pragma("query_only = ON");
    scene.call("play.close", json!({"id": id})).unwrap();
}

#[test]
fn the_computer_moves_as_soon_as_its_move_can_be_stored() {
    let scene = Scene::new("black");
    scene.pragma("query_only = ON");
    scene.call("play.open", json!({"id": 1})).unwrap();
    assert_eq!(scene.wait_for(|news| news["revision"] != 0)["code"], "read-only");
    scene.pragma("query_only = OFF");
    assert_eq!(scene.wait_for(|_| true)["revision"], 1);
}

#[test]
fn a_panic_in_a_write_is_reported_and_the_game_goes_on() {
    let scene = Scene::new("black");
    let _task = Task::start(&scene.0.app.core, "the computer", |core, _| async move {
        core.store.write(|db| {
            db.execute("DELETE FROM games", [])?;
            panic!("a fault in the task")
        })
    });
    assert_eq!(scene.wait_for(|_| true)["code"], "internal");
    scene.call("play.open", json!({"id": 1})).unwrap();
    assert_eq!(scene.wait_for(|news| news["revision"] != 0)["game"]["turn"], "black");
}
