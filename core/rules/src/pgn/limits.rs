//! How much one game may hold. They bound the reader's memory; a file may hold any number of games.

pub(super) const GAME_BYTES: usize = 16 << 20;
pub(super) const COMMENT_BYTES: usize = 1 << 20;
pub(super) const TAG_BYTES: usize = 16 << 10;
pub(super) const TAGS: usize = 1_000;
/// In the main line and all variations together.
pub(super) const PLIES: usize = 200_000;
/// The longest game that the 75-move rule allows has fewer than 18,000.
pub(super) const PLIES_IN_A_LINE: usize = 20_000;
pub(super) const NESTING: usize = 1_000;
