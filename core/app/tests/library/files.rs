use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use crate::{TestApp, database, import, list, play, upload, upload_with};

const ANNOTATED: &str = "[Event \"Café open\"]\n[Date \"1999.05.01\"]\n[White \"Émile\"]\n[Black \"สมชาย\"]\n[ECO \"C20\"]\n\n\
    1. e4 $1 {Best by test} (1. d4 d5) 1... -- 2. Qh5 1-0\n\n";

#[test]
fn an_import_keeps_the_good_games_and_names_the_bad() {
    let app = TestApp::new();
    let report = upload(&app, format!("{ANNOTATED}1. e5 *\n\n1. c4 *\n\n{ANNOTATED}"), false);
    assert_eq!((&report["added"], &report["known"], &report["bad"]), (&json!(2), &json!(1), &json!(1)));
    let reason = json!({"key": "move-text-impossible", "piece": {"key": "pawn"}, "to": "e5"});
    let problem =
        json!({"game": 2, "line": 9, "atMove": "1. e5", "cause": "no pawn can move to e5", "reason": reason});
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
fn an_import_that_is_replaced_or_closed_keeps_its_whole_games() {
    let app = TestApp::new();
    let begin = |pgn: &str| {
        let id = app.call("library.importStart", json!({}));
        let chunk = json!({"id": id, "base64": BASE64_STANDARD.encode(format!("{pgn}1. d4 d5 2. c4\n"))});
        app.call("library.importChunk", chunk.clone());
        chunk
    };
    let replaced = begin(ANNOTATED);
    begin("[White \"Mali\"]\n\n1. c4 *\n\n");
    assert_eq!(app.refusal("library.importChunk", replaced).code(), "stale");
    assert_eq!(list(&app, json!({})).len(), 1);
    assert_eq!(list(&app.restart(), json!({})).len(), 2);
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

#[test]
fn an_assumed_encoding_is_named_and_another_replaces_the_misread_games() {
    let app = TestApp::new();
    import(&app, ANNOTATED);
    let file = [b"[White \"Gligori\xe6\"]\n1. e4 *\n\n", ANNOTATED.as_bytes()].concat();
    let names = || Vec::from_iter(list(&app, json!({})).iter().map(|game| game["white"].clone()));
    let report = upload_with(&app, &file, json!({"language": "es"}), false);
    assert_eq!(report["encodings"], json!([{"name": "windows-1252", "sample": "Gligoriæ"}]));

    assert_eq!(
        app.refusal("library.importStart", json!({"encoding": "x", "again": true})).code(),
        "bad-request"
    );
    let report = upload_with(&app, &file, json!({"encoding": "windows-1250", "again": true}), false);
    assert_eq!([&report["added"], &report["known"]], [1, 1]);
    assert!(names().len() == 2 && names().contains(&json!("Gligorić")), "{:?}", names());

    app.call("settings.save", json!({"language": "hr"}));
    assert_eq!(upload(&app, &file, false)["known"], 2);
}

#[test]
fn a_backup_is_sent_to_your_data() {
    let app = TestApp::new();
    import(&app, ANNOTATED);
    let report = upload(&app, app.call("backup.export", json!({}))["text"].as_str().unwrap(), false);
    assert!(
        report["isBackup"] == true && report["failure"].as_str().unwrap().contains("Your data"),
        "{report}"
    );
    assert_eq!((&report["position"], list(&app, json!({})).len()), (&json!(null), 1));
}

#[test]
fn importing_a_deleted_games_export_brings_back_that_game() {
    let app = TestApp::new();
    let id = play(&app, "chess", None, &["e2e4", "black:resign"]);
    let export = app.call("library.exportGame", json!({"id": id}));
    app.call("library.delete", json!({"id": id}));
    assert_eq!(import(&app, export.as_str().unwrap()), id);
    assert_eq!(app.call("library.restore", json!({"deleted": true})), 0);
    assert_eq!(list(&app, json!({})).len(), 1);
}

#[test]
fn a_game_imported_before_extra_tags_were_sorted_is_still_known() {
    let app = TestApp::new();
    let file = "[WhiteElo \"1800\"]\n[ECO \"B00\"]\n\n1. e4 *";
    import(&app, file);
    // The id that the first release gave it.
    database(&app).execute("UPDATE games SET uid = 'd55258728f2b43f51e90576c6f728ced'", []).unwrap();
    assert_eq!(upload(&app, file, false)["known"], 1);
}
