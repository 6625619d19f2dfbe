//! What the lab's programs share.

mod journal;
mod memory;
mod openings;
mod peer;
mod progress;
mod sample;

pub use journal::Journal;
pub use memory::peak_bytes;
pub use openings::{balanced_opening, random_move, random_opening, seeded};
pub use peer::{Peer, Player, play_out};
pub use progress::progress;
pub use sample::{Sample, win_chance};
