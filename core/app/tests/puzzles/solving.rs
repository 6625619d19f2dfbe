use chatur_rules::{Game, Variant};
use serde_json::{Value, json};

use crate::support::TestApp;
use crate::{Puzzle, all};

const MINUTE_MS: u64 = 60_000;
const HOUR_MS: u64 = 60 * MINUTE_MS;

fn next(app: &TestApp, mode: &str) -> Puzzle {
    let id = app.call("puzzles.next", json!({"variant": "chess", "mode": mode}))["id"].take();
    all(Variant::Chess).into_iter().find(|puzzle| id == puzzle.id).unwrap()
}

fn solve(app: &TestApp, puzzle: &Puzzle, mode: &str) -> Value {
    let moves: Vec<_> = puzzle.moves.iter().step_by(2).collect();
    let mut marking = app.call("puzzles.answer", json!({"id": puzzle.id, "mode": mode, "moves": moves}));
    assert_eq!(marking["verdict"]["kind"], "solved");
    marking["score"].take()
}

fn give_up(app: &TestApp, puzzle: &Puzzle, mode: &str) -> Value {
    app.call("puzzles.answer", json!({"id": puzzle.id, "mode": mode, "moves": [], "help": "solution"}))["score"]
        .take()
}

fn overview(app: &TestApp) -> Value {
    app.call("puzzles.overview", json!({"variant": "chess"}))
}

#[test]
fn unseen_puzzles_come_near_a_rating_that_only_first_tries_move() {
    let (app, mut rating, mut seen) = (TestApp::stepped(), 1_000, Vec::new());
    for is_solved in [true, false, true, true, false, false] {
        let puzzle = next(&app, "rated");
        assert!(!seen.contains(&puzzle.id) && u64::from(puzzle.rating).abs_diff(rating) <= 200);
        let score = if is_solved { solve(&app, &puzzle, "rated") } else { give_up(&app, &puzzle, "rated") };
        let before = std::mem::replace(&mut rating, score["ownRating"].as_u64().unwrap());
        assert_eq!(rating > before, is_solved);
        assert_eq!(solve(&app, &puzzle, "rated")["ownRating"], rating);
        seen.push(puzzle.id);
    }
    let app = app.restart();
    assert_eq!((&overview(&app)["rating"]["value"], &overview(&app)["solved"]), (&json!(rating), &json!(3)));
    assert_eq!(app.call("puzzles.overview", json!({"variant": "makruk"}))["tried"], 0);
}

#[test]
fn any_mate_in_one_is_accepted() {
    let other_mate = |puzzle: Puzzle| {
        let game = Game::from_fen(Variant::Chess, &puzzle.fen).unwrap();
        let mates =
            game.legal_moves().into_iter().filter(|&it| game.position().play(it).unwrap().is_checkmate());
        let other = mates.map(|play| play.to_uci(Variant::Chess)).find(|uci| *uci != puzzle.moves[0])?;
        Some(Puzzle { moves: vec![other], ..puzzle })
    };
    let puzzle = all(Variant::Chess).into_iter().find_map(other_mate).unwrap();
    assert_eq!(solve(&TestApp::stepped(), &puzzle, "rated")["dueAt"], Value::Null);
}

#[test]
fn a_wrong_move_is_refuted_and_its_puzzle_comes_back_until_it_is_known() {
    let app = TestApp::stepped();
    let puzzle = all(Variant::Makruk).into_iter().find(|it| it.themes == ["fork"]).unwrap();
    let legal = app.call("puzzles.open", json!({"id": puzzle.id}))["view"]["legal"].take();
    let wrong = legal.as_array().unwrap().iter().find(|play| play["uci"] != puzzle.moves[0]).unwrap();
    let marking =
        app.call("puzzles.answer", json!({"id": puzzle.id, "mode": "rated", "moves": [wrong["uci"]]}));
    assert_eq!(
        marking["views"][1]["history"][1]["played"]["uci"],
        marking["verdict"]["reply"]["uci"].as_str().unwrap()
    );
    assert_ne!(marking["verdict"]["why"]["kind"], "misses", "that would give the answer away");

    let queue_after = |ms| {
        app.host().suspend(std::time::Duration::from_millis(ms));
        app.call("review.queue", json!({}))
    };
    assert_eq!((queue_after(0), queue_after(10 * MINUTE_MS)), (json!([]), json!([puzzle.id])));
    solve(&app, &puzzle, "rated");
    assert_eq!((queue_after(23 * HOUR_MS), queue_after(HOUR_MS)), (json!([]), json!([puzzle.id])));
}

#[test]
fn what_is_no_answer_is_refused_and_counts_for_nothing() {
    let app = TestApp::stepped();
    let puzzle = all(Variant::Chess).into_iter().find(|it| it.moves.len() == 3).unwrap();
    let (id, first) = (puzzle.id.as_str(), puzzle.moves[0].as_str());
    for (id, moves, code) in [
        ("c-none", vec![first], "not-found"),
        ("ก", vec![first], "not-found"),
        (id, vec![], "bad-request"),
        (id, vec!["castle"], "bad-request"),
        (id, vec![&puzzle.moves[1]], "illegal"),
        (id, vec!["a1a2", first], "bad-request"),
        (id, vec![first, &puzzle.moves[2], first], "bad-request"),
    ] {
        let refusal = app.refusal("puzzles.answer", json!({"id": id, "mode": "rated", "moves": moves}));
        assert_eq!(refusal.code(), code, "{moves:?}");
    }
    assert_eq!(overview(&app)["tried"], 0);
}

#[test]
fn the_daily_puzzle_is_everyones_and_changes_at_the_players_midnight() {
    let app = TestApp::stepped();
    let today = next(&app, "daily");
    solve(&app, &today, "daily");
    assert_eq!(next(&TestApp::stepped(), "daily").id, today.id);
    app.pass_ms(12 * HOUR_MS - 1);
    assert_eq!(
        (next(&app, "daily").id, &overview(&app)["daily"]["isSolved"]),
        (today.id.clone(), &json!(true))
    );
    app.pass_ms(1);
    give_up(&app, &today, "daily");
    assert_ne!(next(&app, "daily").id, today.id);
    assert_eq!(overview(&app)["daily"]["isSolved"], Value::Null);
}

#[test]
fn a_run_gets_harder_counts_each_answer_once_and_leaves_the_rating_alone() {
    let (app, mut ratings) = (TestApp::stepped(), Vec::new());
    for length in 1..=12 {
        let puzzle = next(&app, "run");
        assert_eq!(solve(&app, &puzzle, "run")["run"]["length"], length);
        assert_eq!(solve(&app, &puzzle, "run")["run"], Value::Null);
        ratings.push(puzzle.rating);
    }
    assert!(ratings[11] > ratings[0] + 400, "{ratings:?}");
    let app = app.restart();
    assert_eq!(give_up(&app, &next(&app, "run"), "run")["run"], json!({"length": 12, "best": 0}));
    assert_eq!(overview(&app)["run"], json!({"length": 0, "best": 12}));
    assert_eq!(overview(&app)["rating"]["history"], json!([]));
}
