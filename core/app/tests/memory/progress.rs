use serde_json::json;

use crate::{EMPTY, HOUR_MS, KINGS, Round, TestApp, database, dealt, ids, play, restore};

#[test]
fn a_streak_stands_until_a_whole_day_is_missed() {
    let app = TestApp::stepped();
    let db = database(&app);
    play(&app, dealt(2, 10), 2);
    let today: i64 = db.query_row("SELECT day FROM memory_rounds", [], |row| row.get(0)).unwrap();
    for days_ago in [1, 1, 2, 4, 5, 6, 7, -2] {
        restore(&db, [6, 0, 1, 1, 0], today - days_ago);
    }
    let streak = || app.call("memory.progress", json!({}))["streak"].take();
    let week = |played: &str| json!(Vec::from_iter((today - 6..).zip(played.chars().map(|day| day == 'x'))));
    assert_eq!(streak(), json!({"current": 3, "longest": 4, "playedToday": true, "week": week("xxx.xxx")}));
    db.execute("DELETE FROM memory_rounds WHERE day = ?", [today]).unwrap();
    assert_eq!(streak(), json!({"current": 2, "longest": 4, "playedToday": false, "week": week("xxx.xx.")}));
    db.execute("DELETE FROM memory_rounds WHERE day = ?", [today - 1]).unwrap();
    assert_eq!(streak()["current"], 0);
}

#[test]
fn a_round_across_midnight_counts_for_the_day_that_it_began() {
    let app = TestApp::stepped();
    let round = Round::rebuilding(&app, json!({"source": "daily"}));
    app.pass_ms(12 * HOUR_MS);
    let day = round.submit(&app)["round"]["day"].take();

    let overview = app.call("memory.overview", json!({}));
    assert_eq!(overview["streak"]["week"][5], json!([day, true]));
    assert_eq!([&overview["streak"]["playedToday"], &overview["daily"]], [&json!(false), &json!(null)]);
    assert_eq!(app.call("memory.glance", json!({})), json!({"streak": 1, "best": null, "dailyDone": false}));
    let csv = app.call("memory.export", json!({"before": null}))["text"].take();
    assert!(csv.as_str().unwrap().ends_with(",\"2026-03-02\"\r\n"), "{csv}");
}

#[test]
fn a_round_that_scores_nothing_keeps_its_rank_but_is_no_personal_best() {
    let app = TestApp::stepped();
    let blank = play(&app, dealt(2, 10), 0);
    // Both kings are right, and ten pieces too many take it all away.
    let crowded = Round::rebuilding(&app, dealt(2, 10));
    for square in
        ["a", "b", "c", "d", "e", "f"].map(|file| [4, 5].map(|rank| format!("{file}{rank}"))).concat()
    {
        let pawn = json!({"side": "white", "role": "pawn", "promoted": false});
        app.call("memory.place", json!({"uid": crowded.uid, "square": square, "piece": pawn}));
    }
    crowded.place(&app, 2);
    let crowded = crowded.submit(&app);
    for result in [&blank, &crowded] {
        assert_eq!([&result["round"]["accuracy"], &result["standing"]["rank"]], [0, 1]);
        assert_eq!(result["personalBest"], false);
    }
    let best = || app.call("memory.progress", json!({}))["levels"][0]["best"].take();
    assert!(best().is_null() && app.call("memory.glance", json!({}))["best"].is_null());

    let half = play(&app, dealt(2, 10), 1);
    assert_eq!([&half["standing"]["rank"], &half["personalBest"]], [&json!(2), &json!(true)]);
    assert_eq!(best(), half["round"]);
}

#[test]
fn bests_and_trends_are_kept_for_each_level() {
    let app = TestApp::stepped();
    play(&app, dealt(2, 10), 2);
    play(&app, dealt(12, 8), 3);
    let db = database(&app);
    let medium = [[4, 2, 1, 1, 1], [5, 1, 900, 800, 2], [5, 2, 1, 1, 3]].map(|round| restore(&db, round, 0));
    let levels = app.call("memory.progress", json!({}))["levels"].take();
    assert_eq!(ids(&levels[1]["latest"]), medium);
    assert_eq!([&levels[1]["best"]["id"], &levels[3]["best"]], [&json!(medium[1]), &json!(null)]);
    assert_eq!(
        app.call("memory.glance", json!({}))["best"],
        json!({"level": "medium", "correct": 5, "wrong": 1, "total": 6, "viewMs": 900, "solveMs": 800})
    );
}

#[test]
fn misses_are_counted_by_square_and_kind_and_a_damaged_round_is_left_out() {
    let app = TestApp::stepped();
    let request =
        json!({"source": "position", "variant": "chess", "fen": "4k3/8/8/8/3N4/8/8/4K3 w", "seconds": 5});
    play(&app, request.clone(), 1);
    play(&app, request.clone(), 2);
    let damaged = play(&app, request, 0)["round"]["id"].as_i64().unwrap();
    database(&app).execute("UPDATE memory_rounds SET answer = '?' WHERE id = ?", [damaged]).unwrap();
    let tally = |shown, missed| json!({"shown": shown, "missed": missed});
    assert_eq!(
        app.call("memory.progress", json!({}))["misses"],
        json!([{
            "variant": "chess",
            "rounds": 2,
            "squares": {"e1": tally(2, 0), "d4": tally(2, 1), "e8": tally(2, 2)},
            "kinds": [["knight", tally(2, 1)], ["king", tally(4, 2)]],
        }])
    );
    assert_eq!(app.refusal("memory.result", json!({"id": damaged})).code(), "damaged");
}

#[test]
fn the_suggestion_follows_dealt_rounds_only() {
    let app = TestApp::stepped();
    assert_eq!(play(&app, dealt(6, 10), 6)["suggestion"], json!(null));
    play(&app, dealt(6, 10), 6);
    play(&app, json!({"source": "daily"}), 0);
    let harder = json!({"setting": {"pieces": 12, "seconds": 24}, "advice": "more-pieces", "level": "hard"});
    assert_eq!(play(&app, dealt(6, 10), 6)["suggestion"], harder);
    assert_eq!(app.call("memory.overview", json!({}))["suggestion"], harder);
}

#[test]
fn the_export_has_one_header_and_every_round() {
    let app = TestApp::stepped();
    let db = database(&app);
    db.execute_batch("BEGIN").unwrap();
    for second in 0..2002 {
        restore(&db, [3, 4, 1500, 2500, second * 1000], 0);
    }
    db.execute_batch("COMMIT").unwrap();
    let first = app.call("memory.export", json!({"before": null}));
    let second = app.call("memory.export", json!({"before": first["next"]}));
    assert!(second["next"].is_null());
    let text = [&first, &second].map(|part| part["text"].as_str().unwrap()).concat();
    let lines: Vec<_> = text.lines().collect();
    assert_eq!((lines.len(), lines[0].split(',').count()), (2003, 14));
    let oldest = format!(
        r#""1970-01-01T00:00:00Z","dealt","chess","medium",6,10,3,4,50,1500,2500,"{KINGS} w","{EMPTY}","1970-01-01""#
    );
    assert_eq!(lines[2002], oldest);
}

#[test]
fn exported_text_stays_text_in_a_spreadsheet() {
    let app = TestApp::stepped();
    let db = database(&app);
    restore(&db, [3, 4, 1500, 2500, 0], 0);
    let answer_cell = |answer: &str| {
        db.execute("UPDATE memory_rounds SET answer = ?", [answer]).unwrap();
        let part = app.call("memory.export", json!({"before": null}));
        part["text"]
            .as_str()
            .unwrap()
            .split_once(&format!("{KINGS} w\","))
            .unwrap()
            .1
            .replace(",\"1970-01-01\"\r\n", "")
    };
    for formula in ["=1+1", "+1", "-1", "@SUM(A1)", "＝1", " =1", "\t=1", "\r=1", "\n=1", "\0=1"] {
        assert_eq!(answer_cell(formula), format!("\"'{formula}\""));
    }
    assert_eq!(answer_cell("a\",=1"), "\"a\"\",=1\"");
}
