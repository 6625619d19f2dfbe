//! The keys of a game's earlier positions.

use std::sync::Arc;

const MOST_UNSHARED: usize = 128;

/// A record keeps a copy of the game for every move, so copies share all but their latest keys. Otherwise
/// its memory would grow with the square of its length.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Trail {
    shared: Option<Arc<[u64]>>,
    latest: Vec<u64>,
}

impl Trail {
    pub(crate) fn push(&mut self, key: u64) {
        self.latest.push(key);
        if self.latest.len() == MOST_UNSHARED {
            *self = Trail { shared: Some(self.iter().collect()), latest: Vec::new() };
        }
    }

    pub(crate) fn clear(&mut self) {
        self.shared = None;
        self.latest.clear();
    }

    /// Oldest first.
    pub(crate) fn iter(&self) -> impl Iterator<Item = u64> {
        self.shared.as_deref().unwrap_or_default().iter().chain(&self.latest).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_copy_of_a_long_trail_has_every_key_and_few_of_its_own() {
        let mut trail = Trail::default();
        (0..1_000).for_each(|key| trail.push(key));
        let copy = trail.clone();
        trail.clear();
        assert!(copy.iter().eq(0..1_000));
        assert!(copy.latest.len() < MOST_UNSHARED);
        assert_eq!(trail.iter().count(), 0);
    }
}
