//! The `chatur` command: a thin face on the same core as the app.

mod bench;
mod cards;
mod input;
mod levels;
mod memory;
mod pgn;
mod puzzles;
mod replay;
mod rooms;
mod uci;
mod web;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

/// Chess, Makruk, card chess for four and a memory trainer.
#[derive(Parser)]
#[command(name = "chatur", version)]
enum Command {
    /// Serve the whole app on loopback and print its URL
    Web(web::Args),
    /// Run the room server
    Rooms(rooms::Args),
    /// Run the engine over the Universal Chess Interface
    Uci(uci::Args),
    /// Run a fixed search and print its nodes and speed
    Bench(bench::Args),
    /// List the computer's levels with their ratings, as JSON lines
    Levels(levels::Args),
    /// List the puzzles with their solutions, as JSON lines
    Puzzles(puzzles::Args),
    /// Apply actions to a position and print the state as JSON
    Replay(replay::Args),
    /// Check every game in a PGN file and print it as clean PGN
    Pgn(pgn::Args),
    /// Card chess tools
    Cards(cards::Args),
    /// Memory trainer tools
    Memory(memory::Args),
}

fn main() -> ExitCode {
    let outcome = match Command::parse() {
        Command::Web(args) => web::run(args),
        Command::Rooms(args) => rooms::run(args),
        Command::Uci(args) => uci::run(args),
        Command::Bench(args) => bench::run(args),
        Command::Levels(args) => levels::run(args),
        Command::Puzzles(args) => puzzles::run(args),
        Command::Replay(args) => replay::run(args),
        Command::Pgn(args) => pgn::run(args),
        Command::Cards(args) => cards::run(args),
        Command::Memory(args) => memory::run(args),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            // With standard error gone too, the exit status is all that is left to say it.
            let _ = writeln!(io::stderr(), "chatur: {error:#}");
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// A reader such as `head` has seen enough, which is no fault.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>())
        .any(|io| io.kind() == io::ErrorKind::BrokenPipe)
}
