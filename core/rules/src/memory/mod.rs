//! The memory trainer: see a position for a few seconds, then rebuild it.
//!
//! ```
//! use chatur_rules::{Placement, Variant, memory};
//!
//! let target = Placement::parse(Variant::Chess, "4k3/8/8/8/8/8/4P3/4K3")?;
//! let answer = Placement::parse(Variant::Chess, "4k3/8/8/8/8/4P3/8/4K3")?;
//! assert_eq!(memory::Score::of(&target, &answer).accuracy, 67);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod deal;
mod score;
mod setting;
mod suggest;

pub use deal::{Deal, daily, deal};
pub use score::{Band, Marks, Score};
pub use setting::{Level, Setting, SettingError};
pub use suggest::{Advice, Suggestion};
