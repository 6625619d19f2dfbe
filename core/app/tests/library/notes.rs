//! The player's own variations and comments.

use serde_json::{Value, json};

use crate::{TestApp, import, list, play};

fn note(line: &str, comment: Option<&str>) -> Value {
    json!({"line": line.split_whitespace().collect::<Vec<_>>(), "comment": comment})
}

fn save(app: &TestApp, id: &Value, notes: &[Value]) {
    app.call("library.saveNotes", json!({"id": id, "notes": notes}));
}

fn movetext(app: &TestApp, id: &Value) -> String {
    let pgn = app.call("library.exportGame", json!({"id": id}));
    pgn.as_str().unwrap().split_once("\n\n").unwrap().1.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn notes_export_beside_a_files_own_and_can_be_changed_and_removed() {
    let app = TestApp::new();
    let id = import(&app, "1. e4 {Theirs} e5 (1... c5) 2. Nf3 1-0");
    let notes = [note("e2e4", Some("Mine")), note("e2e4 c7c5 g1f3", None), note("e2e4 e7e5 g1f3 b8c6", None)];
    save(&app, &id, &notes);
    save(&app, &id, &notes);
    let app = app.restart();
    assert_eq!(movetext(&app, &id), "1. e4 {Theirs} {Mine} 1... e5 (1... c5 2. Nf3) 2. Nf3 (2. Nf3 Nc6) 1-0");

    save(&app, &id, &[note("e2e4", Some(""))]);
    for line in [json!(["e2e4", "c7c5"]), json!(["e2e4", "e7e5", "g1f3", "b8c6"])] {
        app.call("library.removeLine", json!({"id": id, "line": line}));
    }
    assert_eq!(movetext(&app, &id), "1. e4 {Theirs} 1... e5 (1... c5) 2. Nf3 1-0");
}

#[test]
fn a_comment_stays_text_through_an_export_and_an_import() {
    let app = TestApp::new();
    let id = play(&app, "makruk", None, &["e3e4", "d6d5"]);
    for text in ["} 2. Kd2 {", "[%count start white]", "a;b }\n\n[Event \"x\"]\n%", "ระวัง <b>!</b>"]
    {
        save(&app, &id, &[note("e3e4", Some(text))]);
        let (other, pgn) = (TestApp::new(), app.call("library.exportGame", json!({"id": id})));
        let nodes =
            other.call("review.open", json!({"id": import(&other, pgn.as_str().unwrap())}))["nodes"].take();
        assert_eq!((nodes.as_array().unwrap().len(), &nodes[1]["actions"]), (3, &json!(["e3e4"])), "{pgn}");
        let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).collect::<String>();
        assert_eq!(letters(&nodes[1]["comments"].to_string()), letters(text));
    }
}

#[test]
fn one_bad_note_refuses_them_all() {
    let app = TestApp::new();
    let id = import(&app, "1. e4 e5 *");
    let long = "ก".repeat(2_001);
    for bad in
        [note("e2e5", None), note("e2e4 black:resign", None), note("?", None), note("e2e4", Some(&long))]
    {
        app.refusal("library.saveNotes", json!({"id": id, "notes": [note("d2d4", None), bad]}));
        assert_eq!(movetext(&app, &id), "1. e4 e5 *");
    }
}

#[test]
fn an_analysis_saved_twice_is_one_game() {
    let app = TestApp::new();
    let analysis = json!({
        "variant": "chess", "start": "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", "actions": ["a1a7"], "notes": [note("a1a8", Some("Early"))],
    });
    let id = app.call("library.saveAnalysis", analysis.clone());
    assert_eq!((app.call("library.saveAnalysis", analysis), list(&app, json!({})).len()), (id.clone(), 1));
    assert_eq!(movetext(&app, &id), "1. Ra7 (1. Ra8+ {Early}) *");
}
