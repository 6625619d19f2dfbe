//! What the lab's programs share.

mod journal;
mod levels;
mod memory;
mod openings;
mod peer;
mod progress;
mod record;
mod selfplay;
mod weights;

pub use journal::Journal;
pub use levels::{Computer, play_from_start};
pub use memory::peak_bytes;
pub use openings::{balanced_opening, random_move, seeded};
pub use peer::{Peer, PeerLine, Player, play_out};
pub use progress::progress;
pub use record::{Ply, Record, RecordFile, centipawns, win_chance};
pub use selfplay::Selfplay;
pub use weights::WeightsOption;
