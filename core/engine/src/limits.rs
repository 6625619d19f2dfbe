//! What ends a search.

use std::fmt;
use std::num::NonZero;
use std::panic::RefUnwindSafe;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::Duration;

/// Ends a search from another thread. Clones share one signal, which cannot be taken back.
///
/// ```
/// use chatur_engine::{Engine, Limits, Stop};
/// use chatur_rules::{Game, Variant};
///
/// // The default limits are none at all, so this search runs until it is told to stop.
/// let stop = Stop::default();
/// let analysis = Engine::new(1).analyse(&Game::new(Variant::Makruk), &Limits::default(), &stop, |so_far| {
///     if so_far.depth == 3 {
///         stop.stop();
///     }
/// });
/// assert_eq!(analysis.depth, 3);
/// ```
#[derive(Clone, Default)]
pub struct Stop {
    signal: Arc<AtomicBool>,
    question: Option<Arc<dyn Fn() -> bool + Send + Sync + RefUnwindSafe>>,
}

impl Stop {
    /// For where no other thread can give the signal, as in a browser's worker. `has_come` is asked often.
    #[doc(hidden)]
    pub fn asking(has_come: impl Fn() -> bool + Send + Sync + RefUnwindSafe + 'static) -> Stop {
        Stop { signal: Arc::default(), question: Some(Arc::new(has_come)) }
    }

    pub fn stop(&self) {
        self.signal.store(true, Ordering::Relaxed);
    }

    pub fn is_stopped(&self) -> bool {
        self.signal.load(Ordering::Relaxed) || self.question.as_ref().is_some_and(|has_come| has_come())
    }
}

impl fmt::Debug for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Stop").field(&self.is_stopped()).finish()
    }
}

/// A search ends at the first limit that it meets.
///
/// ```
/// use chatur_engine::{Engine, Limits, Stop};
/// use chatur_rules::{Game, Variant};
///
/// let limits = Limits { depth: Some(30), nodes: Some(2_000), ..Limits::default() };
/// let search = || Engine::new(1).analyse(&Game::new(Variant::Chess), &limits, &Stop::default(), |_| {});
/// assert!(search().depth < 30, "the nodes run out first");
/// // Unlike a limit on time, these give the same answer on every run.
/// assert_eq!(search(), search());
/// ```
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Limits {
    /// In plies.
    pub depth: Option<u8>,
    /// For each thread.
    pub nodes: Option<u64>,
    pub time: Option<Duration>,
    /// How many of the best moves get a line of their own.
    pub lines: usize,
    pub threads: usize,
}

impl Limits {
    /// How many threads an app can search on, and still leave a core for its screen.
    pub fn spare_threads() -> usize {
        // A second thread is a clear gain. More would mostly cost battery.
        const MOST: usize = 2;
        (thread::available_parallelism().map_or(1, NonZero::get) - 1).clamp(1, MOST)
    }
}

impl Default for Limits {
    fn default() -> Limits {
        Limits { depth: None, nodes: None, time: None, lines: 1, threads: 1 }
    }
}

/// The clock of the side that the computer plays.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct TimeLeft {
    pub remaining: Duration,
    pub increment: Duration,
}

impl TimeLeft {
    /// Kept back for the move to reach whoever holds the clock.
    const RESERVE: Duration = Duration::from_millis(50);
    const MOVES_EXPECTED: u32 = 30;

    /// The soft and the hard limit: what an ordinary move should take, and what no move may exceed.
    pub(crate) fn budget(self) -> (Duration, Duration) {
        let usable = self.remaining.saturating_sub(TimeLeft::RESERVE);
        let usual = (usable / TimeLeft::MOVES_EXPECTED).saturating_add(self.increment / 4 * 3);
        let most = usual.saturating_mul(4).min(usable / 2);
        (usual.min(most), most)
    }
}
