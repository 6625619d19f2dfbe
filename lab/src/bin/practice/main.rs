//! Plays every practice position out against the app's own defence.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use chatur_engine::{Engine, Stop};
use chatur_rules::{Action, Game, Reason, Side, Variant};
use clap::Parser;
use serde::Deserialize;

const CATALOGUE: &str = include_str!("../../../../core/app/src/practice/exercises.jsonl");
/// Well past the longest count. A goal that takes more is no exercise.
const MOST_MOVES: u32 = 100;

/// Check that each practice goal can be reached against the computer, and exit with 1 if one cannot.
#[derive(Parser)]
struct Args {
    /// Only the positions whose key contains this
    #[arg(default_value = "")]
    key: String,
    /// Read the positions from this file, in place of the app's
    #[arg(long)]
    file: Option<PathBuf>,
    /// Print each game's moves and declarations
    #[arg(long)]
    moves: bool,
    /// Write the games to this file, as the app's solutions.tsv has them
    #[arg(long)]
    solutions: Option<PathBuf>,
}

#[derive(Deserialize, PartialEq)]
#[serde(rename_all = "kebab-case")]
enum Goal {
    Mate,
    Draw,
}

#[derive(Deserialize)]
struct Exercise {
    key: String,
    variant: Variant,
    theme: String,
    goal: Goal,
    fen: String,
}

/// Whether the player starts and stops the board count, or only moves.
#[derive(Clone, Copy, PartialEq)]
enum Player {
    Declaring,
    Silent,
}

struct Attempt {
    is_success: bool,
    moves: u32,
    end: Option<Reason>,
    actions: Vec<String>,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let text = match &args.file {
        Some(path) => fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))?,
        None => CATALOGUE.to_owned(),
    };
    let (mut out, mut engine) = (io::stdout(), Engine::new(1));
    let (mut checked, mut failed, mut solutions) = (0, Vec::new(), String::new());
    for (number, line) in (1..).zip(text.lines()) {
        let exercise: Exercise = serde_json::from_str(line).with_context(|| format!("line {number}"))?;
        if !exercise.key.contains(&args.key) {
            continue;
        }
        let (is_sound, report, actions) =
            check(&exercise, &mut engine, args.moves).with_context(|| exercise.key.clone())?;
        writeln!(out, "{:6} {:44} {report}", if is_sound { "ok" } else { "FAILED" }, exercise.key)?;
        solutions += &format!("{}\t{}\n", exercise.key, actions.join(" "));
        checked += 1;
        failed.extend((!is_sound).then_some(exercise.key));
    }
    ensure!(checked > 0, "no key contains \"{}\"", args.key);
    ensure!(failed.is_empty(), "{} of {checked} failed: {}", failed.len(), failed.join(", "));
    if let Some(path) = &args.solutions {
        fs::write(path, solutions).with_context(|| format!("cannot write {}", path.display()))?;
    }
    Ok(writeln!(out, "All {checked} goals were reached.")?)
}

/// A goal of the board count must also be missed by a player who never declares.
fn check(
    exercise: &Exercise,
    engine: &mut Engine,
    with_moves: bool,
) -> anyhow::Result<(bool, String, Vec<String>)> {
    let attempt = play(exercise, engine, Player::Declaring)?;
    let (mut is_sound, mut report) = (attempt.is_success, attempt.describe(with_moves));
    if exercise.theme == "board-count" {
        let silent = play(exercise, engine, Player::Silent)?;
        is_sound &= !silent.is_success;
        report += &format!("; without declaring, {}", silent.describe(with_moves));
    }
    Ok((is_sound, report, attempt.actions))
}

fn play(exercise: &Exercise, engine: &mut Engine, player: Player) -> anyhow::Result<Attempt> {
    let mut game = Game::from_fen(exercise.variant, &exercise.fen)?;
    ensure!(game.outcome().is_none(), "the game is already over");
    let (side, mut moves, mut actions) = (game.turn(), 0, Vec::new());
    while game.outcome().is_none() && moves < MOST_MOVES {
        let turn = game.turn();
        let answer = engine.resist(&game, turn, &Stop::default()).context("the engine found no move")?;
        let is_silent = turn == side && player == Player::Silent;
        for action in answer.into_iter().filter(|action| !is_silent || matches!(action, Action::Move(_))) {
            game.apply(action)?;
            actions.push(action.to_text(exercise.variant));
        }
        moves += u32::from(turn == side);
    }
    let meets_goal =
        |winner: Option<Side>| winner.map_or(exercise.goal == Goal::Draw, |winner| winner == side);
    let is_success = game.outcome().is_some_and(|outcome| meets_goal(outcome.winner));
    Ok(Attempt { is_success, moves, end: game.outcome().map(|outcome| outcome.reason), actions })
}

impl Attempt {
    fn describe(&self, with_moves: bool) -> String {
        let end = self.end.map_or("no end".to_owned(), |reason| format!("{reason:?}"));
        let actions = if with_moves { format!(" ({})", self.actions.join(" ")) } else { String::new() };
        format!("{end} on move {}{actions}", self.moves)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_sound(theme: &str, goal: Goal, fen: &str) -> bool {
        let (key, theme, fen) = (String::new(), theme.to_owned(), fen.to_owned());
        check(&Exercise { key, variant: Variant::Makruk, theme, goal, fen }, &mut Engine::new(1), false)
            .unwrap()
            .0
    }

    #[test]
    fn a_goal_must_be_reached_within_the_count() {
        assert!(is_sound("one-ruea", Goal::Mate, "7k/8/5K2/8/8/8/8/R7 w - 32 29 40"));
        assert!(!is_sound("one-ruea", Goal::Mate, "7k/8/5K2/8/8/8/8/R7 w - 32 31 40"));
        assert!(!is_sound("lone-king", Goal::Draw, "7k/8/6K1/8/8/8/8/R7 b - 32 28 40"));
    }

    #[test]
    fn a_goal_of_the_board_count_must_need_a_declaration() {
        assert!(is_sound("board-count", Goal::Mate, "6k1/R7/6K1/8/8/8/7m/8 w - 128 20 60"));
        assert!(!is_sound("board-count", Goal::Mate, "6k1/R7/6K1/8/8/8/7m/8 w - - 0 60"));
    }
}
