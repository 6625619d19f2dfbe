//! A host with one thread, and a clock that stands until the test moves it. Its files and searches are real.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::future::poll_fn;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use chatur_app::Worker;
use chatur_app::host::{BoxFuture, BoxStream, Folder, Host, Native, Network, Searcher, Time};
use chatur_engine::Stop;
use futures_util::stream;
use parking_lot::Mutex;

/// Bangkok's, so that the player's midnight is not UTC's.
const UTC_OFFSET_SECONDS: i32 = 7 * 60 * 60;
/// Noon there, on 2 March 2026.
const START_MS: i64 = 1_772_427_600_000;

pub(crate) struct Stepped {
    native: Native,
    clock: Arc<Mutex<Clock>>,
    tasks: Mutex<Vec<BoxFuture<'static, ()>>>,
    searches_fail: Arc<AtomicBool>,
}

#[derive(Default)]
struct Clock {
    awake: Duration,
    asleep: Duration,
    /// When each timer that is waited for will be ready.
    timers: BTreeSet<Duration>,
}

impl Stepped {
    pub(crate) fn new(folder: &Path) -> Stepped {
        let (clock, tasks, searches_fail) = Default::default();
        Stepped { native: Native::new(folder).unwrap(), clock, tasks, searches_fail }
    }

    /// Runs every task until it ends or waits for a timer.
    pub(crate) fn settle(&self) {
        loop {
            self.clock.lock().timers.clear();
            let mut waiting = std::mem::take(&mut *self.tasks.lock());
            waiting
                .retain_mut(|task| task.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_pending());
            let mut tasks = self.tasks.lock();
            let is_settled = tasks.is_empty();
            tasks.splice(..0, waiting);
            if is_settled {
                return;
            }
        }
    }

    /// Moves the clock to the next timer and runs what waited for it. False if there is none by the uptime `limit`.
    pub(crate) fn step(&self, limit: Duration) -> bool {
        let next = self.clock.lock().timers.first().copied();
        let Some(next) = next.filter(|&next| next <= limit) else { return false };
        self.clock.lock().awake = next;
        self.settle();
        true
    }

    pub(crate) fn pass(&self, time: Duration) {
        let end = self.uptime() + time;
        self.settle();
        while self.step(end) {}
        self.clock.lock().awake = end;
    }

    /// As a locked phone does: the date moves on, and no timer does.
    pub(crate) fn suspend(&self, time: Duration) {
        self.clock.lock().asleep += time;
    }

    /// From now on every search ends without an answer, as one does whose worker has panicked.
    pub(crate) fn break_searches(&self) {
        self.searches_fail.store(true, Ordering::SeqCst);
    }
}

impl Host for Stepped {
    fn time(&self) -> &dyn Time {
        self
    }

    fn run(&self, task: BoxFuture<'static, ()>) {
        self.tasks.lock().push(task);
    }

    fn searcher(&self) -> Box<dyn Searcher> {
        Box::new(Inline { worker: Mutex::default(), fails: Arc::clone(&self.searches_fail) })
    }

    fn puzzles(&self, variant: chatur_rules::Variant) -> BoxFuture<'static, Option<&'static str>> {
        self.native.puzzles(variant)
    }

    fn folder(&self) -> &dyn Folder {
        self.native.folder()
    }

    fn network(&self) -> &dyn Network {
        unimplemented!("sockets need the native host's threads")
    }
}

impl Time for Stepped {
    fn now_ms(&self) -> i64 {
        START_MS + self.uptime_with_sleep().as_millis() as i64
    }

    fn utc_offset(&self, _: i64) -> i32 {
        UTC_OFFSET_SECONDS
    }

    fn uptime(&self) -> Duration {
        self.clock.lock().awake
    }

    fn uptime_with_sleep(&self) -> Duration {
        let clock = self.clock.lock();
        clock.awake + clock.asleep
    }

    fn timer(&self, at: Duration) -> BoxFuture<'static, ()> {
        let clock = Arc::clone(&self.clock);
        Box::pin(poll_fn(move |_| {
            let mut clock = clock.lock();
            if clock.awake >= at {
                return Poll::Ready(());
            }
            clock.timers.insert(at);
            Poll::Pending
        }))
    }
}

/// Its searches take no time on the host's clock.
struct Inline {
    worker: Mutex<Worker>,
    fails: Arc<AtomicBool>,
}

impl Searcher for Inline {
    fn search(&self, request: String) -> BoxStream<'static, String> {
        let answers = RefCell::new(Vec::new());
        if !self.fails.load(Ordering::SeqCst) {
            let say = |answer| answers.borrow_mut().push(answer);
            say(self.worker.lock().answer(&request, &Stop::default(), &say));
        }
        Box::pin(stream::iter(answers.into_inner()))
    }
}
