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
//!
//! [`deal`] makes a legal position to memorise:
//!
//! ```
//! use chatur_rules::{Variant, memory};
//! use rand::SeedableRng;
//!
//! let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
//! let pieces = memory::Level::Medium.setting().pieces;
//! let position = memory::deal(Variant::Makruk, pieces, &mut rng)?.setup.validate()?;
//! assert_eq!(position.occupied().len(), 6);
//! assert!(memory::deal(Variant::Makruk, 1, &mut rng).is_err(), "there are always two kings");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Guessing does not pay, as a [`Score`] loses points for each piece too many:
//!
//! ```
//! use chatur_rules::memory::{Band, Score};
//! use chatur_rules::{Placement, Variant};
//!
//! let target = Placement::parse(Variant::Chess, "4k3/8/8/8/8/8/4P3/4K3")?;
//! let hedged = Placement::parse(Variant::Chess, "4k3/8/8/8/8/8/3PPP2/4K3")?;
//! let score = Score::of(&target, &hedged);
//! assert_eq!((score.correct, score.extra, score.accuracy), (3, 2, 80));
//! assert_eq!(Band::of(score.accuracy), Band::Strong);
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
