//! Games played through, and what the core refuses during them.

use serde_json::{Value, json};

use crate::network::Rooms;
use crate::player::{Player, board, moves, opened_game, start_game};

#[test]
fn a_wrong_action_is_refused_before_it_is_sent() {
    let rooms = Rooms::start();
    let (mali, ben) = opened_game(&rooms.address(), &rooms.address());
    for (player, deed, code) in [
        (&mali, json!({"move": "e4e6"}), "illegal"),
        (&mali, json!({"move": "castle"}), "bad-request"),
        (&mali, json!({"declare": "start-count"}), "illegal"),
        (&mali, json!({"cards": {"type": "resign"}}), "bad-request"),
        (&ben, json!({"move": "g1f3"}), "stale"),
    ] {
        assert_eq!(player.try_act(deed).unwrap_err().code(), code);
    }
    let game = &board(&mali.session())["id"].clone();
    let unstored = json!({"request": {"type": "move", "game": game, "seq": 1, "uci": "g1f3"}});
    assert_eq!(mali.refusal("online.ask", unstored).code(), "bad-request");
    assert_eq!(moves(&mali.session()), ["e2e4", "e7e5"]);
}

/// On each pair of files, two Bia are taken and two are promoted.
fn moves_to_the_count() -> Vec<String> {
    let on_files = |[l, r]: [char; 2]| {
        format!("{l}3{l}4 {r}6{r}5 {l}4{r}5 {l}6{l}5 {r}3{r}4 {l}5{r}4 {r}5{r}6m {r}4{r}3m")
    };
    let moves = [['a', 'b'], ['c', 'd'], ['e', 'f'], ['g', 'h']].map(on_files).join(" ");
    moves.split(' ').map(str::to_owned).collect()
}

#[test]
fn makruks_count_is_started_stopped_and_accepted() {
    let rooms = Rooms::start();
    let players = ["Mali", "Ben"].map(|name| Player::signed_up(&rooms.address(), name));
    start_game("makruk", &players[0], &players[1]);
    let played = moves_to_the_count();
    for (uci, player) in played.iter().zip(players.iter().cycle()) {
        player.play(uci);
    }
    let (counter, chaser) = (&players[played.len() % 2], &players[1 - played.len() % 2]);
    counter.until(|session| moves(session).len() == played.len());
    for (declaration, is_counting) in [("start-count", true), ("stop-count", false), ("start-count", true)] {
        counter.act(json!({"declare": declaration}));
        chaser.until(|session| board(session)["game"]["count"].is_object() == is_counting);
    }
    chaser.act(json!({"declare": "accept-count"}));
    let over = counter.until(|session| session["libraryId"].is_number());
    assert_eq!(board(&over)["ending"]["outcome"], json!({"winner": null, "reason": "count-accepted"}));
    let ratings = &over["account"]["ratings"];
    assert_eq!([&ratings["makruk"]["draws"], &ratings["chess"]["draws"]], [1, 0]);
}

fn cards(session: &Value) -> &Value {
    &session["table"]["cards"]
}

#[test]
fn partners_talk_in_card_chess_and_the_game_is_replayed_from_the_library() {
    let rooms = Rooms::start();
    let players = ["Mali", "Ben", "Noi"].map(|name| Player::signed_up(&rooms.address(), name));
    let [yellow, green, red] = &players;
    let room = yellow.create_room("cards");
    for guest in [green, red] {
        guest.ask(json!({"type": "join-by-code", "code": room["code"]}));
    }
    yellow.ask(json!({"type": "seat-computer", "seat": 3, "level": "beginner"}));
    players.iter().for_each(Player::get_ready);
    yellow.ask(json!({"type": "start"}));

    let table = cards(&yellow.session()).clone();
    let tip = &table["partnerChoices"][0];
    let from = &tip["move"].as_str().unwrap()[..2];
    assert!(table["view"]["position"]["board"][from].as_str().unwrap().starts_with('r'));
    yellow.ask(json!({"type": "suggest", "game": table["id"], "suggestion": tip["move"]}));
    assert_eq!(&cards(&yellow.session())["suggested"], tip);
    red.until(|session| &cards(session)["suggestion"] == tip);
    green.ask(json!({"type": "sync"}));
    assert_eq!(cards(&green.session())["suggestion"], Value::Null);

    let choice = &table["view"]["choices"][0];
    yellow.act(json!({"cards": {"type": "play", "move": choice["move"], "slot": choice["slots"][0]}}));
    green.act(json!({"cards": {"type": "resign"}}));
    let id = red.until(|session| session["libraryId"].is_number())["libraryId"].take();
    assert_eq!(
        red.library(),
        [json!(["cards", "online", "white", "Mali & Noi", "Ben", "1-0", "resignation", 1])]
    );
    assert_eq!(red.call("cards.replay", json!({"id": id}))["frames"].as_array().unwrap().len(), 2);
}
