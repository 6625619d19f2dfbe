//! `chatur cards`: tools for card chess.

use std::io::{self, BufRead, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow, bail};
use chatur_rules::cards::{Card, Position, Roles, Setup};
use serde::{Deserialize, Serialize};

use crate::input;

/// A full board takes under 500 bytes, so a longer line than this is some other kind of file.
const LONGEST_LINE: u64 = 1 << 20;

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Print the legal actions of each position, one JSON line for each line read
    Actions {
        /// Positions as JSON, one a line; - for standard input
        file: PathBuf,
    },
}

/// The fields of a line besides its [`Setup`].
#[derive(Deserialize)]
#[serde(expecting = "an object with board, turn, cards and tokens")]
struct Cards {
    cards: Vec<Card>,
}

#[derive(Serialize)]
struct Answer {
    check: bool,
    actions: Vec<String>,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    match args.command {
        Command::Actions { file } => print_actions(&file),
    }
}

/// Answers each line as it arrives, so that a script can hold a conversation through pipes.
fn print_actions(file: &Path) -> anyhow::Result<()> {
    let mut input = input::open(file)?;
    for number in 1_u64.. {
        let context = || format!("line {number}");
        let Some(line) = read_line(&mut input).with_context(context)? else { break };
        let line = line.trim_start_matches('\u{feff}').trim();
        if !line.is_empty() {
            writeln!(io::stdout(), "{}", serde_json::to_string(&answer(line).with_context(context)?)?)?;
        }
    }
    Ok(())
}

fn read_line(input: &mut impl BufRead) -> anyhow::Result<Option<String>> {
    let mut line = Vec::new();
    let length = input.take(LONGEST_LINE).read_until(b'\n', &mut line)?;
    if length as u64 == LONGEST_LINE {
        bail!("the line is too long to be a position");
    }
    let text = String::from_utf8(line).ok().filter(|text| !text.contains('\0'));
    let text = text.context("this is not UTF-8 text; save the file as UTF-8")?;
    Ok((length > 0).then_some(text))
}

fn answer(line: &str) -> anyhow::Result<Answer> {
    let Cards { cards } = serde_json::from_str(line).map_err(explain)?;
    let position = Position::try_from(serde_json::from_str::<Setup>(line).map_err(explain)?)?;
    if cards.len() != 7 {
        bail!("\"cards\" must name the seven cards that the player can spend, not {}", cards.len());
    }
    let mut actions: Vec<_> =
        position.legal_moves(Roles::paid_by(&cards)).into_iter().map(String::from).collect();
    actions.sort();
    Ok(Answer { check: position.in_check(position.turn()), actions })
}

/// Drops the parser's own line number, which is always 1.
fn explain(error: serde_json::Error) -> anyhow::Error {
    let cause = error.to_string().replace(" at line 1 column ", " at column ");
    if error.is_data() { anyhow!(cause) } else { anyhow!("expected one whole JSON object a line: {cause}") }
}
