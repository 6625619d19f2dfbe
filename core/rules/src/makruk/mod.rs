//! What is Makruk's own: its board and its counts.

mod board;
mod count;
mod steps;

pub use board::Board;
pub use count::{Count, CountKind};
pub(crate) use steps::step_forward;
pub use steps::{khon_moves, met_moves, promotion_rank};
