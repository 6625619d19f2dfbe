//! Estimates a puzzle's difficulty from which levels solve it.

use chatur_engine::Level;
use chatur_lab::{Computer, seeded};
use chatur_rules::{Action, Game, Move};

/// How many of the weakest opponents try. Those above solve nearly all.
const SOLVERS: usize = 19;
/// The weakest err at random, and are quick, so each of this many has several tries.
const UNSTEADY: usize = 10;
const TRIES: usize = 3;
/// Stands for solvers below and above the ladder, so that a puzzle which all or none solve has a rating too.
const SPARE_SOLVES: f64 = 1.0;

/// The rating against which the levels would be expected to solve as often as they do.
pub(crate) fn estimate(start: &Game, moves: &[Move]) -> anyhow::Result<u16> {
    let mut rng = seeded(1, start.position().key());
    let tries = Level::all().take(SOLVERS).enumerate();
    let tries: Vec<_> =
        tries.flat_map(|(rung, level)| vec![level; if rung < UNSTEADY { TRIES } else { 1 }]).collect();
    let mut solved = 0.0;
    for &level in &tries {
        solved += f64::from(solves(&mut Computer::new(level, &mut rng), start, moves)?);
    }
    let solved = f64::clamp(solved, SPARE_SOLVES, tries.len() as f64 - SPARE_SOLVES / 2.0);
    let chance = |level: &Level, rating: u16| {
        1.0 / (1.0 + 10_f64.powf((f64::from(rating) - f64::from(level.rating(start.variant()))) / 400.0))
    };
    let is_hard_enough =
        |&rating: &u16| tries.iter().map(|level| chance(level, rating)).sum::<f64>() <= solved;
    Ok((400..3_000).step_by(10).find(is_hard_enough).unwrap_or(3_000))
}

fn solves(computer: &mut Computer, start: &Game, moves: &[Move]) -> anyhow::Result<bool> {
    let mut game = start.clone();
    for &wanted in moves {
        if game.turn() == start.turn() {
            let chosen = computer.choose(&game);
            if chosen != wanted {
                return Ok(game.position().play(chosen)?.is_checkmate());
            }
        }
        game.apply(Action::Move(wanted))?;
    }
    Ok(true)
}
