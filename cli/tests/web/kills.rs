//! Whatever was acknowledged outlives a kill at any moment, and a second process on the same folder.
//!
//! `CHATUR_KILLS=200` makes the long run.

use std::collections::BTreeMap;
use std::path::Path;
use std::thread;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::{Web, call};

const USUAL_KILLS: u64 = 12;
const LONGEST_LIFE_MS: u64 = 250;

/// Plays chess, Makruk, card chess and memory rounds by turns, and remembers what was acknowledged.
struct Player {
    rng: ChaCha8Rng,
    /// Each game's moves by its id, and the game being played.
    boards: BTreeMap<i64, Vec<Value>>,
    board: Option<Value>,
    cards: BTreeMap<i64, Vec<Value>>,
    table: Option<Value>,
    /// The round being rebuilt, and the finished ones, with how many pieces each answer has.
    round: Option<(Value, usize)>,
    rounds: BTreeMap<i64, usize>,
    acknowledged: usize,
}

fn pieces_on(board: &Value) -> usize {
    board.as_str().unwrap().split(' ').next().unwrap().matches(char::is_alphabetic).count()
}

impl Player {
    fn new(seed: u64) -> Player {
        let (boards, board, cards, table, round, rounds) = Default::default();
        Player {
            rng: ChaCha8Rng::seed_from_u64(seed),
            boards,
            board,
            cards,
            table,
            round,
            rounds,
            acknowledged: 0,
        }
    }

    /// `None` once the process is dead.
    fn act(&mut self, at: &str) -> Option<()> {
        match self.rng.random_range(0..3) {
            0 => self.move_a_piece(at)?,
            1 => self.play_a_card(at)?,
            _ => self.rebuild(at)?,
        }
        self.acknowledged += 1;
        Some(())
    }

    fn move_a_piece(&mut self, at: &str) -> Option<()> {
        let Some(view) = self.board.take().filter(|view| view["game"]["outcome"].is_null()) else {
            let variant = ["chess", "makruk"].choose(&mut self.rng);
            let id = call(at, "play.new", json!({"variant": variant, "twoPeople": true, "level": 1}))?;
            self.boards.insert(id.as_i64().unwrap(), Vec::new());
            self.board = Some(call(at, "play.open", json!({"id": id}))?);
            return Some(());
        };
        let uci = &view["game"]["legal"].as_array().unwrap().choose(&mut self.rng).unwrap()["uci"];
        self.board =
            Some(call(at, "play.move", json!({"id": view["id"], "revision": view["revision"], "uci": uci}))?);
        self.boards.get_mut(&view["id"].as_i64().unwrap()).unwrap().push(uci.clone());
        Some(())
    }

    fn play_a_card(&mut self, at: &str) -> Option<()> {
        let Some(table) = self.table.take().filter(|table| table["over"] == false) else {
            let id = call(
                at,
                "cards.new",
                json!({"players": [null, null, null, null], "partnersShow": false, "quick": true}),
            )?;
            self.cards.insert(id.as_i64().unwrap(), Vec::new());
            self.table = Some(call(at, "cards.open", json!({"id": id}))?);
            return Some(());
        };
        let (id, revision) = (&table["id"], &table["revision"]);
        let view = call(at, "cards.reveal", json!({"id": id, "revision": revision}))?["view"].take();
        let choice = view["choices"].as_array().unwrap().choose(&mut self.rng).unwrap();
        let action = json!({"type": "play", "move": choice["move"], "slot": choice["slots"][0]});
        self.table = Some(call(
            at,
            "cards.act",
            json!({"id": id, "revision": revision, "seat": view["seat"], "action": action}),
        )?);
        self.cards.get_mut(&id.as_i64().unwrap()).unwrap().push(choice["move"].clone());
        Some(())
    }

    fn rebuild(&mut self, at: &str) -> Option<()> {
        match self.round.clone() {
            None => {
                let start =
                    json!({"source": "dealt", "variant": "chess", "setting": {"pieces": 6, "seconds": 10}});
                let round = json!({"uid": call(at, "memory.start", start)?["uid"]});
                call(at, "memory.shown", round.clone())?;
                call(at, "memory.hide", round.clone())?;
                self.round = Some((round["uid"].clone(), 0));
            }
            Some((uid, placed)) if placed < 6 => {
                let piece = json!({"side": "white", "role": "rook", "promoted": false});
                call(
                    at,
                    "memory.place",
                    json!({"uid": uid, "square": format!("a{}", placed + 1), "piece": piece}),
                )?;
                self.round = Some((uid, placed + 1));
            }
            Some((uid, placed)) => {
                self.round = None;
                self.rounds.insert(call(at, "memory.submit", json!({"uid": uid}))?.as_i64().unwrap(), placed);
            }
        }
        Some(())
    }

    /// A game may also hold the one move whose answer was cut off.
    fn find_everything(&self, at: &str) {
        let ask = |name, id: &i64| call(at, name, json!({"id": id})).unwrap();
        let holds = |stored: Vec<&Value>, wanted: &[Value]| {
            stored.len() <= wanted.len() + 1 && stored.into_iter().take(wanted.len()).eq(wanted)
        };
        for (id, moves) in &self.boards {
            let view = ask("play.open", id);
            let stored =
                view["game"]["history"].as_array().unwrap().iter().map(|entry| &entry["played"]["uci"]);
            assert!(holds(stored.collect(), moves), "game {id} lacks some of {moves:?}");
        }
        for (id, moves) in &self.cards {
            let replay = ask("cards.replay", id);
            let turns = replay["frames"]
                .as_array()
                .unwrap()
                .iter()
                .filter_map(|frame| frame["recent"].as_array()?.last());
            assert!(
                holds(turns.map(|turn| &turn["move"]).collect(), moves),
                "game {id} lacks some of {moves:?}"
            );
        }
        for (id, &placed) in &self.rounds {
            assert_eq!(pieces_on(&ask("memory.result", id)["round"]["answer"]), placed);
        }
        if let Some((uid, placed)) = &self.round {
            let round = call(at, "memory.current", json!({})).unwrap();
            assert_eq!(&round["uid"], uid);
            assert!(pieces_on(&round["board"]) >= *placed);
        }
    }
}

/// A database that was set aside as damaged would leave a sound but empty one, which the search above notices.
fn assert_sound(folder: &Path) {
    let db = rusqlite::Connection::open(folder.join("chatur.sqlite")).unwrap();
    assert_eq!(db.query_row("PRAGMA integrity_check", [], |row| row.get::<_, String>(0)).unwrap(), "ok");
}

#[test]
fn no_kill_loses_an_acknowledged_action() {
    let kills = std::env::var("CHATUR_KILLS").map_or(USUAL_KILLS, |kills| kills.parse().unwrap());
    let folder = tempfile::tempdir().unwrap();
    let (mut web, mut players) = (Web::start(folder.path()), Vec::new());
    for seed in 0..kills {
        let (mut player, address) = (Player::new(seed), web.address.clone());
        let life = Duration::from_millis(player.rng.random_range(0..LONGEST_LIFE_MS));
        player.act(&address).unwrap();
        thread::scope(|scope| {
            scope.spawn(move || {
                thread::sleep(life);
                drop(web);
            });
            while player.act(&address).is_some() {}
        });
        web = Web::start(folder.path());
        player.find_everything(&web.address);
        assert_sound(folder.path());
        players.push(Player { round: None, ..player });
    }
    players.iter().for_each(|player| player.find_everything(&web.address));
    println!("{kills} kills, {} actions", players.iter().map(|player| player.acknowledged).sum::<usize>());
}

#[test]
fn two_processes_share_one_folder_from_its_creation() {
    let folder = tempfile::tempdir().unwrap();
    let play = |seed| {
        let (web, mut player) = (Web::start(folder.path()), Player::new(seed));
        for _ in 0..60 {
            player.move_a_piece(&web.address).and_then(|()| player.play_a_card(&web.address)).unwrap();
        }
        player
    };
    let players = thread::scope(|scope| {
        [1, 2].map(|seed| scope.spawn(move || play(seed))).map(|it| it.join().unwrap())
    });
    let web = Web::start(folder.path());
    players.iter().for_each(|player| player.find_everything(&web.address));
    assert_sound(folder.path());
}
