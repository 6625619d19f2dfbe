//! Each sentence of a review is held against the line that a tap plays, with none of the theme finder's own code.

use std::collections::BTreeMap;

use chatur_engine::{Engine, Level, Limits, Opponent, Score, Stop};
use chatur_rules::pgn::PgnGame;
use chatur_rules::{Action, Game, Move, Position, Side, Square, Variant};
use serde_json::{Value, json};

use crate::{TestApp, database, import, play, reviewed};

const GAMES: u64 = 150;
const MOST_PLIES: usize = 90;

/// A game between weak levels, reviewed as the app would but with far shorter searches.
fn quick_review(app: &TestApp, variant: Variant, seed: u64) -> Value {
    let opponent = Opponent { level: Level::all().nth(seed as usize % 5).unwrap(), seed };
    let (mut engine, limits) =
        (Engine::new(1), Limits { nodes: Some(1_200), depth: Some(9), ..Limits::default() });
    let (mut game, mut actions, mut verdicts) = (Game::new(variant), Vec::new(), Vec::new());
    while let Some(best) = engine.analyse(&game, &limits, &Stop::default(), |_| {}).lines.pop() {
        let sign = if game.turn() == Side::White { 1 } else { -1 };
        let standing = match best.score {
            Score::Centipawns(value) => json!({"centipawns": sign * value}),
            Score::Mate(moves) => json!({"mate": sign * moves}),
        };
        let line: Vec<_> = best.moves.iter().map(|play| play.to_uci(variant)).collect();
        verdicts.push(json!({"standing": standing, "line": line}));
        if actions.len() == MOST_PLIES {
            break;
        }
        let chosen = engine.choose(&game, Some(opponent), &limits, None, &Stop::default(), |_| {});
        actions.push(Action::Move(chosen.lines[0].moves[0]));
        game.apply(actions[actions.len() - 1]).unwrap();
    }
    verdicts.extend(game.outcome().map(|over| json!({"standing": {"over": over.winner}, "line": []})));
    let id = import(app, &PgnGame::from_actions(Game::new(variant), &actions).unwrap().to_pgn());
    let insert = "INSERT OR REPLACE INTO reviews (game_id, actions, verdicts)
                  SELECT id, record -> 'actions', ?2 FROM games WHERE id = ?1";
    database(app).execute(insert, (id.as_i64(), json!(verdicts).to_string())).unwrap();
    app.call("review.status", json!({"id": id}))["report"].take()
}

fn read_move(text: &Value) -> Move {
    Move::from_uci(text["uci"].as_str().unwrap()).unwrap()
}

fn hits(position: &Position, from: Square, without: Option<Square>) -> Vec<Square> {
    let occupied = without.map_or(position.occupied(), |square| position.occupied() ^ square.bitboard());
    let Some(piece) = position.piece_at(from) else { return Vec::new() };
    (position.variant().attacks(piece, from, occupied) & position.side_pieces(!piece.side))
        .into_iter()
        .collect()
}

/// Whether a piece of `side` would hit something more if the one on `square` were gone.
fn shields(position: &Position, side: Side, square: Square) -> bool {
    let sees_more = |from| hits(position, from, Some(square)).len() > hits(position, from, None).len();
    position.side_pieces(side).into_iter().any(sees_more)
}

fn forces_mate(position: &Position, moves: u64) -> bool {
    let is_forced = |after: Position| {
        let replies = after.legal_moves();
        let is_lost = |&reply: &Move| forces_mate(&after.play(reply).unwrap(), moves - 1);
        after.is_checkmate() || (moves > 1 && !replies.is_empty() && replies.iter().all(is_lost))
    };
    position.legal_moves().into_iter().any(|play| is_forced(position.play(play).unwrap()))
}

fn is_true(point: &Value, before: &Position, start: &Position, line: &[Move]) -> bool {
    let mut positions = vec![start.clone()];
    line.iter().for_each(|&play| positions.push(positions[positions.len() - 1].play(play).unwrap()));
    let (side, plies) = (start.turn(), point["plies"].as_u64().unwrap() as usize);
    if let Some(moves) = point["mateIn"].as_u64() {
        // Only the start of a long line is shown.
        let ends_so = positions.get(2 * moves as usize - 1).is_none_or(Position::is_checkmate);
        return ends_so && (moves > 2 || forces_mate(start, moves));
    }
    let lead = |position: &Position| position.material(side) - position.material(!side);
    // Counted after the winner's moves, as an exchange may be under way in between.
    let wins =
        positions[plies..].iter().step_by(2).take(2).all(|position| lead(position) - lead(before) >= 100);
    let (first, after) = (line[0], &positions[1]);
    let Some(target) = point["target"][1].as_str().map(|name| name.parse::<Square>().unwrap()) else {
        return wins && point["theme"] == "combination";
    };
    let attacked = hits(after, first.to, None);
    let is_named = json!(start.piece_at(target)) == point["target"][0];
    wins && is_named
        && match point["theme"].as_str().unwrap() {
            "hanging-piece" => first.to == target && plies == 1,
            "fork" => attacked.len() >= 2 && attacked.contains(&target) && line[2].to == target,
            "pin" => shields(after, side, target),
            "skewer" => shields(after, side, line[1].from) && line[2].to == target,
            "discovered-attack" => shields(start, side, first.from),
            "trapped-piece" => {
                attacked.contains(&target) && positions[2].captured(line[2]) == start.piece_at(target)
            }
            "deflection" => line[1].from == target && plies > 1,
            "removing-the-defender" => first.to == target && plies > 1,
            "promotion" => first.promotion.is_some(),
            _ => false,
        }
}

fn check_sentences(variant: Variant) {
    let (app, mut said) = (TestApp::new(), BTreeMap::<String, u32>::new());
    for seed in 0..GAMES {
        for turn in quick_review(&app, variant, seed)["turningPoints"].as_array().unwrap() {
            let before = Game::from_fen(variant, turn["fen"].as_str().unwrap()).unwrap().position().clone();
            let (after, point) = (before.play(read_move(&turn["played"])).unwrap(), &turn["why"]["point"]);
            let (start, line) = match turn["why"]["kind"].as_str() {
                Some("allows") => (&after, &turn["punishment"]),
                Some("misses") => (&before, &turn["better"]),
                Some("stalemates") if after.legal_moves().is_empty() && !after.in_check() => continue,
                Some("lets-count-run-out") if after.side_pieces(after.turn()).len() == 1 => continue,
                None => continue,
                _ => panic!("{turn}"),
            };
            let line: Vec<_> = line.as_array().unwrap().iter().map(read_move).collect();
            assert!(
                line[0] == read_move(&point["played"]) && is_true(point, &before, start, &line),
                "{turn}"
            );
            *said.entry(point["theme"].to_string()).or_default() += 1;
        }
    }
    assert!(said.values().sum::<u32>() >= 400 && said.len() >= 8, "{said:?}");
}

#[test]
fn every_reason_in_chess_is_borne_out_by_its_line() {
    check_sentences(Variant::Chess);
}

#[test]
fn every_reason_in_makruk_is_borne_out_by_its_line() {
    check_sentences(Variant::Makruk);
}

#[test]
fn a_move_that_wastes_the_count_is_said_to() {
    let app = TestApp::new();
    let id = play(&app, "makruk", Some("7k/8/5K2/8/8/8/8/R7 w - 32 29 70"), &["a1a2"]);
    assert_eq!(reviewed(&app, &id)["turningPoints"][0]["why"]["kind"], "lets-count-run-out");
}

#[test]
fn easy_moves_in_a_lost_game_do_not_hide_the_blunders_that_lost_it() {
    let app = TestApp::new();
    let pgn = "1. e4 e5 2. Ba6 Nxa6 3. Qg4 d5 4. h3 Bxg4 5. a3 Bh5 6. b3 dxe4 7. Nc3 Qd4 8. Rb1 Nf6 9. Nge2 Bxe2 \
               10. Nxe2 Qd7 11. O-O O-O-O 12. Bb2 Qxd2 13. Bxe5 Qxe2 14. Bxf6 gxf6 15. a4 Qxc2 16. a5 Bc5 0-1";
    let accuracy = reviewed(&app, &import(&app, pgn))["accuracy"].take();
    assert!(accuracy["white"].as_u64() < Some(85) && accuracy["black"].as_u64() > Some(90), "{accuracy}");
}
