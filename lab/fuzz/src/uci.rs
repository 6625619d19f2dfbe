//! The parsers of `chatur uci`. They are private to a program, so their files are compiled again here.
#![allow(dead_code, reason = "only the parsing is run, as a search may be asked to last for ever")]

#[path = "../../../cli/src/uci/go.rs"]
mod go;
#[path = "../../../cli/src/uci/options.rs"]
mod options;
#[path = "../../../cli/src/uci/position.rs"]
mod position;

use chatur_rules::Game;

/// No line makes a parser panic.
pub fn uci(input: &[u8]) {
    let mut options = options::Options::new();
    for line in String::from_utf8_lossy(input).lines() {
        match line.split_whitespace().collect::<Vec<_>>().split_first() {
            Some((&"setoption", arguments)) => drop(options.set(arguments)),
            Some((&"position", arguments)) => drop(position::read(options.variant, arguments)),
            Some((&"go", arguments)) => drop(go::Go::read(arguments, &Game::new(options.variant), &options)),
            _ => {}
        }
    }
}
