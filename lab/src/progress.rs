//! One look for every long run.

use indicatif::{ProgressBar, ProgressStyle};

/// A bar on standard error that starts at `done`, as a resumed run does.
pub fn progress(done: u64, total: u64) -> ProgressBar {
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len}, {eta} left {msg}")
        .unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(total).with_style(style).with_position(done)
}
