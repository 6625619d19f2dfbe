//! `go perft`.

use chatur_rules::Position;

use super::options::number;
use super::say;

/// Deeper than this, counting would take years.
const DEEPEST: u8 = 12;

/// Prints the count below each move, and then their sum.
pub(super) fn run(position: &Position, depth: &str) -> anyhow::Result<()> {
    let depth = number("perft", depth, 0..=DEEPEST)?;
    let mut total = u64::from(depth == 0);
    for play in position.legal_moves() {
        if let (Ok(next), Some(depth)) = (position.play(play), depth.checked_sub(1)) {
            let count = chatur_engine::perft(&next, depth);
            say(&format!("{}: {count}", play.to_uci(position.variant())))?;
            total += count;
        }
    }
    Ok(say(&format!("\nNodes searched: {total}"))?)
}
