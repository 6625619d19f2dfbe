use serde_json::{Value, json};

use crate::{TestApp, database, import, list, play};

fn ids(app: &TestApp, filter: Value) -> Vec<i64> {
    list(app, filter).iter().map(|game| game["id"].as_i64().unwrap()).collect()
}

/// Games 1 to 4 are against level 3: won as White, lost as Black, drawn, and won as Black in Makruk.
fn four_games() -> TestApp {
    let app = TestApp::new();
    import(&app, "1. a3 1-0 1. b3 1-0 1. c3 1/2-1/2 [Variant \"Makruk\"] 1. a4 0-1");
    let against_computer =
        "UPDATE games SET mode = 'computer', level = 3, side = iif(id % 2, 'white', 'black')";
    database(&app).execute(against_computer, []).unwrap();
    app
}

#[test]
fn filters_narrow_the_list() {
    let app = four_games();
    import(&app, "[White \"Émile [x]\"] [Event \"Paris Open\"] 1. d4 0-1");
    play(&app, "chess", None, &["e2e4"]);
    for (filter, expected) in [
        (json!({"level": 3}), vec![1, 2, 3, 4]),
        (json!({"kind": "makruk"}), vec![4]),
        (json!({"mode": "imported"}), vec![5]),
        (json!({"outcome": "won"}), vec![1, 4]),
        (json!({"outcome": "lost"}), vec![2]),
        (json!({"outcome": "drawn"}), vec![3]),
        (json!({"outcome": "in-progress"}), vec![6]),
        (json!({"outcome": "white-won", "side": "black"}), vec![2]),
        (json!({"search": "éMILE paris"}), vec![5]),
        (json!({"search": "[x]"}), vec![5]),
        (json!({"search": "*"}), vec![]),
    ] {
        assert_eq!(ids(&app, filter.clone()), expected, "{filter}");
    }
    let page = app.call("library.list", json!({"filter": {"level": 3}, "offset": 2, "limit": 1}));
    assert_eq!((&page["total"], &page["games"][0]["id"]), (&json!(4), &json!(3)));
}

#[test]
fn results_are_counted_by_game_and_level() {
    assert_eq!(
        four_games().call("library.results", json!({})),
        json!([
            {"kind": "chess", "level": 3, "won": 1, "drawn": 1, "lost": 1},
            {"kind": "makruk", "level": 3, "won": 1, "drawn": 0, "lost": 0},
        ])
    );
}

#[test]
fn undo_brings_back_just_the_games_of_that_deletion() {
    let app = four_games();
    app.call("library.delete", json!({"id": 1}));
    let second = app.call("library.delete", json!({"kind": "chess"}));
    assert_eq!(second["games"], 2);
    assert_eq!(ids(&app, json!({})), [4]);
    app.call("library.undoDelete", second);
    assert_eq!(ids(&app, json!({})), [2, 3, 4]);

    let app = app.restart();
    assert_eq!(ids(&app, json!({"deleted": true})), [1]);
    app.call("library.restore", json!({"id": 1, "deleted": true}));
    assert_eq!(ids(&app, json!({})), [1, 2, 3, 4]);
}

#[test]
fn deleted_games_are_removed_after_thirty_days() {
    let app = four_games();
    app.call("library.delete", json!({"outcome": "won"}));
    database(&app)
        .execute("UPDATE games SET deleted_at = deleted_at - iif(id = 1, 31, 29) * 86400000", [])
        .unwrap();
    assert_eq!(ids(&app.restart(), json!({"deleted": true})), [4]);
}

#[test]
fn a_misspelt_filter_deletes_nothing() {
    let app = four_games();
    assert_eq!(app.refusal("library.delete", json!({"ids": [1]})).code(), "bad-request");
    assert_eq!(ids(&app, json!({})).len(), 4);
}

#[test]
fn the_latest_results_at_the_last_level_suggest_the_next() {
    // Each game is a level and a win, draw or loss, the oldest first. The level that they suggest follows.
    for (games, expected) in [
        ("", None),
        ("3W", None),
        ("3W 3W", Some(4)),
        ("3W 3D 3W", Some(4)),
        ("3W 3L", Some(3)),
        ("3W 3W 4L 4L", Some(3)),
        ("3L 3L 3L 3L 3W 3L 3W 3W 3W", Some(4)),
        ("135W 135W", Some(4)),
        ("135W 135L", Some(3)),
        ("135L 135L", Some(3)),
        ("1L 1L", Some(1)),
        ("14W 14W", Some(14)),
    ] {
        let app = TestApp::new();
        let db = database(&app);
        for (number, game) in games.split_whitespace().enumerate() {
            let (level, outcome) = game.split_at(game.len() - 1);
            let result =
                [("W", "0-1"), ("D", "1/2-1/2"), ("L", "1-0")].into_iter().find(|row| row.0 == outcome);
            let id = import(&app, &format!("[Round \"{number}\"] 1. e4 {}", result.unwrap().1));
            let update = "UPDATE games SET mode = 'computer', side = 'black', level = ?2 + 0 WHERE id = ?1";
            db.execute(update, (id.as_i64(), level)).unwrap();
        }
        let [chess, makruk] = ["chess", "makruk"].map(|it| app.call("play.choices", json!({"variant": it})));
        assert_eq!(
            (chess["suggestedLevel"].as_u64(), makruk["suggestedLevel"].as_u64()),
            (expected, None),
            "{games}"
        );
        // The opponent is the one nearest to the rating, here as in Progress.
        let progress = app.call("progress.show", json!({"variant": "chess"}));
        let gap = |it: &&Value| {
            it["rating"].as_u64().unwrap().abs_diff(progress["rating"]["value"].as_u64().unwrap())
        };
        let nearest = chess["opponents"].as_array().unwrap().iter().min_by_key(gap).unwrap();
        let suggested = [&chess, &progress].map(|it| it["suggestedOpponent"].as_u64());
        assert_eq!(suggested, [expected.and(nearest["level"].as_u64()); 2], "{games}");
    }
}

#[test]
fn games_from_a_set_up_position_neither_count_nor_move_the_suggested_level() {
    for (variant, set_up) in
        [("chess", "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"), ("makruk", "4k3/8/8/8/8/P7/8/R2K4 w")]
    {
        let app = TestApp::new();
        let win = |level: u8, fen: Option<&str>| {
            let game =
                json!({"variant": variant, "twoPeople": false, "level": level, "side": "white", "fen": fen});
            let id = app.call("play.new", game);
            database(&app).execute("UPDATE games SET result = '1-0' WHERE id = ?1", [id.as_i64()]).unwrap();
            app.call("play.choices", json!({"variant": variant}))["suggestedLevel"].take()
        };
        assert_eq!([win(3, Some(set_up)), win(3, Some(set_up)), win(3, None)], [const { Value::Null }; 3]);
        assert_eq!([win(3, None), win(9, Some(set_up)), win(9, Some(set_up))], [4; 3]);
        let two_wins = json!([{"kind": variant, "level": 3, "won": 2, "drawn": 0, "lost": 0}]);
        assert_eq!(app.call("library.results", json!({})), two_wins);

        database(&app).execute("UPDATE games SET record = '{' WHERE id = 3", []).unwrap();
        assert_eq!(app.call("library.results", json!({})), two_wins);
    }
}

#[test]
fn the_search_ignores_accents_and_knows_the_titles() {
    let app = TestApp::new();
    crate::import(&app, "[White \"Hübner, Robert\"] [Black \"Đuric\u{301}\"] [Event \"ไก่\"] 1. e4 *");
    for level in [1, 2, 12] {
        app.call(
            "play.new",
            json!({"variant": "chess", "twoPeople": false, "level": level, "side": "white"}),
        );
    }
    let found = |search: &str| list(&app, json!({"search": search})).len();
    assert_eq!(["hubner", "HÜBNER robert", "duric", "ไก่", "ไก้"].map(found), [1, 1, 1, 1, 0]);
    assert_eq!(["Computer, level 2", "level 1", "computer"].map(found), [1, 1, 3]);
    let titles = json!({"computer": "Računalo, razina #", "cardLevels": [], "untitled": {}});
    assert_eq!(list(&app, json!({"search": "racunalo 12", "titles": titles}))[0]["level"], 12);
}

#[test]
fn only_deleted_games_can_be_erased() {
    let app = TestApp::new();
    let [kept, deleted] = ["1. e4 *", "1. d4 *"].map(|pgn| crate::import(&app, pgn));
    app.call("library.delete", json!({"id": deleted}));
    assert_eq!(app.call("library.erase", json!({"id": kept})), 0);
    assert_eq!(app.call("library.erase", json!({"deleted": true})), 1);
    assert_eq!([json!({}), json!({"deleted": true})].map(|filter| list(&app, filter).len()), [1, 0]);
}

#[test]
fn an_opponent_between_two_levels_is_listed_and_found_in_its_place() {
    let app = TestApp::new();
    for level in [2, 115, 1] {
        let id = app.call(
            "play.new",
            json!({"variant": "chess", "twoPeople": false, "level": level, "side": "white"}),
        );
        database(&app).execute("UPDATE games SET result = '1-0' WHERE id = ?1", [id.as_i64()]).unwrap();
    }
    assert_eq!(app.call("library.levels", json!({})), json!([1, 115, 2]));
    assert_eq!(app.call("library.results", json!({}))[1]["level"], 115);
    let titles = json!({"computer": "Level #", "opponents": {"115": "Zip", "2": "Tin"}, "cardLevels": [], "untitled": {}});
    for search in ["zip", "level 1.5"] {
        let found = list(&app, json!({"search": search, "titles": titles}));
        assert_eq!((found.len(), &found[0]["level"]), (1, &json!(115)), "{search}");
    }
}
