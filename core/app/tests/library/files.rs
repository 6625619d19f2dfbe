use serde_json::json;

use crate::{TestApp, database, import, list, play, upload};

const ANNOTATED: &str = "[Event \"Café open\"]\n[Date \"1999.05.01\"]\n[White \"Émile\"]\n[Black \"สมชาย\"]\n[ECO \"C20\"]\n\n\
    1. e4 $1 {Best by test} (1. d4 d5) 1... -- 2. Qh5 1-0\n\n";

#[test]
fn an_import_keeps_the_good_games_and_names_the_bad() {
    let app = TestApp::new();
    let report = upload(&app, format!("{ANNOTATED}1. e5 *\n\n1. c4 *\n\n{ANNOTATED}"), false);
    assert_eq!((&report["added"], &report["known"], &report["bad"]), (&json!(2), &json!(1), &json!(1)));
    let problem = json!({"game": 2, "line": 9, "atMove": "1. e5", "cause": "no pawn can move to e5"});
    assert_eq!(report["problems"], json!([problem]));

    let app = app.restart();
    let games = list(&app, json!({}));
    assert_eq!((&games[0]["black"], &games[0]["date"]), (&json!("สมชาย"), &json!("1999.05.01")));
    assert_eq!(games[1]["result"], "*");
    assert_eq!(app.call("games.inProgress", json!({})), json!([]));
    let export = app.call("library.export", json!({}));
    let text = export["pgn"].as_str().unwrap();
    assert!(
        text.contains("[ECO \"C20\"]\n\n1. e4 $1 {Best by test} (1. d4 d5) 1... -- 2. Qh5 1-0\n"),
        "{text}"
    );
    assert_eq!(upload(&app, text, false)["known"], 2);
}

#[test]
fn a_cancelled_import_keeps_whole_games_only() {
    let app = TestApp::new();
    assert_eq!(upload(&app, format!("{ANNOTATED}1. d4 d5 2. c4\n"), true)["added"], 1);
    assert_eq!(list(&app, json!({})).len(), 1);
}

#[test]
fn a_fen_is_recognised_and_other_files_are_refused() {
    let app = TestApp::new();
    let fen = "4k3/8/8/8/8/8/8/2SK4 b - - 0 1";
    let utf16: Vec<u8> = format!("\u{feff}{fen}\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(upload(&app, utf16, false)["position"], json!({"variant": "makruk", "fen": fen}));
    let archive = upload(&app, b"PK\x03\x04".repeat(200), false);
    assert!(archive["failure"].as_str().unwrap().contains("ZIP archive"), "{archive}");
    assert_eq!(upload(&app, "", false)["failure"], "Nothing was imported: no game was found.");
}

#[test]
fn makruk_declarations_survive_export_and_import() {
    let app = TestApp::new();
    let actions =
        ["a1a2", "black:start-count", "e8e7", "black:stop-count", "black:start-count", "white:accept-count"];
    let id = play(&app, "makruk", Some("3mk3/8/8/8/8/8/8/R2K4 w - - 0 1"), &actions);
    let text = app.call("library.exportGame", json!({"id": id}));
    assert_eq!(upload(&app, text.as_str().unwrap(), false)["known"], 1);

    let other = TestApp::new();
    let copy = import(&other, text.as_str().unwrap());
    assert_eq!(list(&other, json!({}))[0]["reason"], "count-accepted");
    assert_eq!(
        other.call("review.open", json!({"id": copy}))["nodes"],
        app.call("review.open", json!({"id": id}))["nodes"]
    );
    assert_eq!(other.call("library.exportGame", json!({"id": copy})), text);
}

#[test]
fn a_practice_game_stays_marked() {
    let app = TestApp::new();
    let id = play(&app, "chess", None, &["e2e4"]);
    database(&app).execute("UPDATE games SET mode = 'practice'", []).unwrap();
    let text = app.call("library.exportGame", json!({"id": id}));
    assert!(text.as_str().unwrap().starts_with("[Event \"Practice\"]"));
    let other = TestApp::new();
    import(&other, text.as_str().unwrap());
    assert_eq!(list(&other, json!({}))[0]["mode"], "practice");
}

#[test]
fn an_export_goes_on_past_games_that_pgn_cannot_hold() {
    let app = TestApp::new();
    import(&app, "1. a3 * 1. b3 * 1. c3 *");
    let spoil = "UPDATE games SET kind = 'cards' WHERE id = 1; UPDATE games SET record = '{' WHERE id = 2";
    database(&app).execute_batch(spoil).unwrap();
    let export = app.call("library.export", json!({}));
    assert_eq!((&export["games"], &export["leftOut"]), (&json!(1), &json!(2)));
    assert_eq!(list(&app, json!({})).len(), 3);
}
