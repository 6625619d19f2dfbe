//! Positions and moves as text. Reading is lenient and writing is strict.

pub(crate) mod fen;
mod read_move;
pub(crate) mod thai;
mod write_move;

pub use fen::FenError;
pub use read_move::MoveTextError;
pub use write_move::Notation;

/// The start of some outside text, short and plain enough to quote in a message.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut quoted: String =
        text.chars().take(LONGEST).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    if text.chars().nth(LONGEST).is_some() {
        quoted.push('…');
    }
    quoted
}
