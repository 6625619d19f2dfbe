//! Work on another thread that can be called off: searches, paced replies and clocks.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use chatur_engine::Stop;

use crate::lifecycle::Fault;
use crate::{Core, Error, Result};

/// A search recurses deeper than the small stacks that phones give a thread by default.
const STACK_BYTES: usize = 16 << 20;

const RETRY_AFTER: Duration = Duration::from_secs(2);

/// A handle on running work. Dropping it cancels the work, without waiting for it.
pub(crate) struct Task {
    stop: Stop,
    /// Never sent on. Its drop wakes a sleeping task.
    _alive: Sender<()>,
}

/// How the work learns that it has been cancelled.
pub(crate) struct Signal {
    pub(crate) stop: Stop,
    alive: Receiver<()>,
}

impl Task {
    /// Starts `work`. An error or a panic in it is shown to the player and harms nothing else.
    pub(crate) fn spawn(
        core: &Arc<Core>,
        name: &'static str,
        work: impl FnOnce(&Arc<Core>, &Signal) -> Result<()> + Send + 'static,
    ) -> Result<Task> {
        let (sender, alive) = mpsc::channel();
        let task = Task { stop: Stop::default(), _alive: sender };
        let (core, signal) = (Arc::clone(core), Signal { stop: task.stop.clone(), alive });
        let run = move || {
            let outcome = catch_unwind(AssertUnwindSafe(|| work(&core, &signal)));
            if let Err(error) =
                outcome.unwrap_or_else(|_| Err(Error::internal(format_args!("{name} failed"))))
            {
                core.events.emit(&Fault::from(error));
            }
        };
        thread::Builder::new()
            .name(name.to_owned())
            .stack_size(STACK_BYTES)
            .spawn(run)
            .map_err(Error::internal)?;
        Ok(task)
    }
}

/// Runs the computer's search. It is seeded, so one that panics would do so on every try and strand the game.
/// The player is told instead, and `stand_in` decides.
pub(crate) fn search_or<T>(core: &Core, search: impl FnOnce() -> T, stand_in: impl FnOnce() -> T) -> T {
    catch_unwind(AssertUnwindSafe(search)).unwrap_or_else(|_| {
        core.events.emit(&Fault::from(Error::internal("the computer had to act without its search")));
        stand_in()
    })
}

/// A task's result is of no more use once its game has changed or gone, and that is no fault.
pub(crate) fn unless_overtaken(stored: Result<()>) -> Result<()> {
    match stored {
        Err(error) if matches!(error.code(), "stale" | "not-found") => Ok(()),
        stored => stored,
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.stop.stop();
    }
}

impl Signal {
    /// Sleeps, and returns whether the work should go on.
    pub(crate) fn sleep(&self, duration: Duration) -> bool {
        self.alive.recv_timeout(duration) == Err(RecvTimeoutError::Timeout)
    }

    /// Takes a step of a task. If it is refused for now, as by a full disk, the player is told once and the
    /// task keeps trying, so that the game goes on by itself when it can.
    pub(crate) fn keep_trying(&self, core: &Core, mut step: impl FnMut() -> Result<()>) -> Result<()> {
        let mut has_told = false;
        loop {
            match unless_overtaken(step()) {
                Err(error) if error.is_passing() => {
                    if !std::mem::replace(&mut has_told, true) {
                        core.events.emit(&Fault::from(error));
                    }
                }
                outcome => return outcome,
            }
            if !self.sleep(RETRY_AFTER) {
                return Ok(());
            }
        }
    }
}
