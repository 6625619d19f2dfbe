//! How long a server waits for a player who has vanished.

use std::time::Duration;

use super::{GameKind, Settings, TimeControl};

/// The waits that decide when a game is abandoned. A client with no connection goes by the usual ones.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Patience {
    /// Silence after which a client counts as disconnected, and its grace begins.
    pub silence_ms: u32,
    pub grace_5_ms: u32,
    pub grace_10_ms: u32,
    pub grace_30_ms: u32,
    pub grace_60_ms: u32,
    pub grace_unlimited_ms: u32,
    pub grace_cards_ms: u32,
}

impl Patience {
    /// That of a server whose operator has changed nothing.
    pub const USUAL: Patience = Patience {
        silence_ms: 30_000,
        grace_5_ms: 60_000,
        grace_10_ms: 90_000,
        grace_30_ms: 180_000,
        grace_60_ms: 300_000,
        grace_unlimited_ms: 1_800_000,
        grace_cards_ms: 120_000,
    };

    /// How long a player may stay disconnected during a game.
    pub fn grace(&self, settings: Settings) -> Duration {
        let ms = match (settings.game, settings.time) {
            (GameKind::Cards, _) => self.grace_cards_ms,
            (_, TimeControl::Five) => self.grace_5_ms,
            (_, TimeControl::Ten) => self.grace_10_ms,
            (_, TimeControl::Thirty) => self.grace_30_ms,
            (_, TimeControl::Sixty) => self.grace_60_ms,
            (_, TimeControl::Unlimited) => self.grace_unlimited_ms,
        };
        Duration::from_millis(ms.into())
    }
}
