//! The one way to the engine, so that no feature can have it help with an online game.

use crate::{Core, Result};

const HASH_MB: usize = 16;

/// An engine that must be asked for before each search.
pub(crate) struct GatedEngine(chatur_engine::Engine);

impl GatedEngine {
    pub(crate) fn new() -> GatedEngine {
        GatedEngine(chatur_engine::Engine::new(HASH_MB))
    }

    /// The caller must not hold the store.
    pub(crate) fn admit(&mut self, core: &Core) -> Result<&mut chatur_engine::Engine> {
        check(core).map(|()| &mut self.0)
    }
}

/// For card chess's advice, and for a command that searches in the background, so that it can refuse at once.
pub(crate) fn check(core: &Core) -> Result<()> {
    core.api.engine_guards.iter().try_for_each(|guard| guard(core))
}
