//! The engine's word on a position or a move, as every feature that coaches puts it to the player.

mod standing;
mod verdict;
mod why;

pub(crate) use standing::{Evaluation, LineMove, Standing, play, write_line};
pub(crate) use verdict::{Effort, Judgement, Verdict, judge};
pub(crate) use why::{Point, Why};
