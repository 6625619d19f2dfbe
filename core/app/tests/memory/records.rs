use serde_json::{Value, json};

use crate::{HOUR_MS, Round, TestApp, database, dealt, ids, play, restore};

fn timed(app: &TestApp, request: &Value, correct: usize, view_ms: u64, solve_ms: u64) -> Value {
    let round = Round::start(app, request.clone());
    round.send(app, "memory.shown");
    app.pass_ms(view_ms);
    round.send(app, "memory.hide");
    round.place(app, correct);
    app.pass_ms(solve_ms);
    round.submit(app)
}

#[test]
fn a_result_is_compared_by_the_first_figure_that_differs_at_any_count_of_either_game() {
    let app = TestApp::stepped();
    let makruk = json!({"source": "dealt", "variant": "makruk", "setting": {"pieces": 6, "seconds": 10}});
    let mut records = Vec::new();
    for request in [dealt(6, 10), dealt(7, 10), makruk] {
        let compare = |correct, view_ms, solve_ms| {
            timed(&app, &request, correct, view_ms, solve_ms)["comparison"].take()
        };
        let gap = |is_record: bool, figure: &str, size: u32| json!({"isRecord": is_record, "gap": {"figure": figure, "size": size}});
        assert_eq!(compare(0, 2000, 5000), json!(null));
        assert_eq!(compare(5, 2000, 5000), json!({"isRecord": true, "gap": null}));
        assert_eq!(compare(5, 2000, 5000), json!({"isRecord": false, "gap": null}));
        assert_eq!(compare(5, 2000, 5300), gap(false, "solve", 300));
        assert_eq!(compare(5, 2100, 1000), gap(false, "view", 100));
        assert_eq!(compare(3, 1000, 1000), gap(false, "correct", 2));
        let mut best = timed(&app, &request, 5, 2000, 4600);
        assert_eq!(best["comparison"], gap(true, "solve", 400));
        records.push(best["round"].take());
    }
    assert_eq!(app.call("memory.progress", json!({}))["records"], json!(records));
    assert_eq!(
        app.call("memory.leaderboard", json!({"level": "medium"}))["rounds"].as_array().unwrap().len(),
        7
    );
}

#[test]
fn an_interrupted_round_is_no_record() {
    let app = TestApp::stepped();
    let round = Round::rebuilding(&app, dealt(7, 10));
    round.place(&app, 7);
    let app = app.restart();
    assert_eq!(round.submit(&app)["comparison"], json!(null));
    assert_eq!(app.call("memory.progress", json!({}))["records"], json!([]));
}

#[test]
fn a_period_keeps_the_order_and_a_week_starts_on_monday() {
    let app = TestApp::stepped();
    let today = || play(&app, dealt(2, 10), 2)["round"]["day"].as_i64().unwrap();
    let weekday =
        |day: i64| chrono::Datelike::weekday(&chrono::NaiveDate::from_epoch_days(day as i32).unwrap());
    while weekday(today()) != chrono::Weekday::Wed {
        app.pass_ms(24 * HOUR_MS);
    }
    let (db, wednesday) = (database(&app), today());
    // The best first, with each day from last Saturday to today in turn.
    let rounds: Vec<_> = (0..60).map(|n| (n % 5, restore(&db, [6, 0, n, 1, 1], wednesday - n % 5))).collect();
    let within = |days| Vec::from_iter(rounds.iter().filter(|&&(ago, _)| ago < days).map(|&(_, id)| id));
    let page = |period: &str, page: Option<u32>, round: Option<i64>| {
        app.call(
            "memory.leaderboard",
            json!({"level": "medium", "period": period, "page": page, "round": round}),
        )
    };
    assert_eq!(ids(&page("today", None, None)["rounds"]), within(1));
    assert_eq!([1, 2].map(|number| ids(&page("week", Some(number), None)["rounds"])).concat(), within(3));
    let around = page("week", None, within(3).pop());
    assert_eq!([&around["page"], &around["pages"], &around["firstRank"]], [2, 2, 21]);
    assert_eq!(page("today", None, within(3).pop())["page"], 1);
}
