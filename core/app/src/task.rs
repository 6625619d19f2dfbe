//! Work that goes on between commands and can be called off: the computer's turn, a clock, a connection.

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use futures_util::future::{AbortHandle, Abortable};

use crate::lifecycle::Fault;
use crate::{Core, Error, Result};

const RETRY_AFTER: Duration = Duration::from_secs(2);

/// Dropping it cancels the work at its next `await`, and with it any timer or search that it waits for.
pub(crate) struct Task(AbortHandle);

/// For work that has waited for a lock, and must not act if it was cancelled meanwhile.
pub(crate) struct Cancellation(AbortHandle);

impl Task {
    /// An error or a panic in the work is shown to the player and harms nothing else.
    pub(crate) fn start<Work>(
        core: &Arc<Core>,
        name: &'static str,
        work: impl FnOnce(Arc<Core>, Cancellation) -> Work,
    ) -> Task
    where
        Work: Future<Output = Result<()>> + Send + 'static,
    {
        let (handle, registration) = AbortHandle::new_pair();
        let work = work(Arc::clone(core), Cancellation(handle.clone()));
        let reporter = Arc::clone(core);
        let run = async move {
            let outcome = AssertUnwindSafe(work).catch_unwind().await;
            match outcome.unwrap_or_else(|_| Err(Error::internal(format_args!("{name} failed")))) {
                // A result is of no more use once its game has changed or gone, and that is no fault.
                Err(error) if !error.is_overtaken() => reporter.events.emit(&Fault::from(error)),
                _ => {}
            }
        };
        core.host.run(Box::pin(Abortable::new(run, registration).map(drop)));
        Task(handle)
    }
}

impl Drop for Task {
    fn drop(&mut self) {
        self.0.abort();
    }
}

impl Cancellation {
    pub(crate) fn has_come(&self) -> bool {
        self.0.is_aborted()
    }
}

/// Takes a step of a task. If it is refused for now, as by a full disk, the player is told once and the task
/// keeps trying, so that the game goes on by itself when it can.
pub(crate) async fn keep_trying<T, Step>(core: &Core, step: impl Fn() -> Step) -> Result<T>
where
    Step: Future<Output = Result<T>>,
{
    let mut has_told = false;
    loop {
        match step().await {
            Err(error) if error.is_passing() && !has_told => {
                has_told = true;
                core.events.emit(&Fault::from(error));
            }
            Err(error) if error.is_passing() => {}
            outcome => return outcome,
        }
        core.time().after(RETRY_AFTER).await;
    }
}
