//! The one way to the engine. A plain [`Job`] goes to the host's [`Worker`], and a plain result comes back.

mod board;
mod cards;
pub(crate) mod counting;
mod worker;

pub(crate) use board::{Act, Analyse, Findings};
pub(crate) use cards::{Advise, Choose, Consider, Seated};
use chatur_rules::Game;
use futures_util::StreamExt;
pub use worker::Worker;
use worker::{Answer, Job};

use crate::lifecycle::Fault;
use crate::{Core, Error, Result, host};

/// An engine, whose tables last from one search to the next.
pub(crate) struct Searcher(Box<dyn host::Searcher>);

impl Searcher {
    pub(crate) fn new(core: &Core) -> Searcher {
        Searcher(core.host.searcher())
    }

    /// Dropping the future cancels the search. The caller must not hold the store.
    pub(crate) async fn find<J: Job>(&self, core: &Core, job: J) -> Result<J::Found> {
        self.follow(core, job, |_| {}).await
    }

    /// As [`Searcher::find`], with each result on the way to the last.
    pub(crate) async fn follow<J: Job>(
        &self,
        core: &Core,
        job: J,
        on_progress: impl FnMut(J::Found),
    ) -> Result<J::Found> {
        self.ask(core, job, on_progress).await?.ok_or_else(|| Error::internal("the search failed"))
    }

    /// For the computer's turn. Its search is seeded, so one that fails would do so on every try and strand the
    /// game. The player is told instead, and `stand_in` decides.
    pub(crate) async fn find_or<J: Job>(
        &self,
        core: &Core,
        job: J,
        stand_in: impl FnOnce() -> J::Found,
    ) -> Result<J::Found> {
        if let Some(found) = self.ask(core, job, |_| {}).await? {
            return Ok(found);
        }
        core.events.emit(&Fault::from(Error::internal("the computer had to act without its search")));
        Ok(stand_in())
    }

    /// `None` if the worker failed.
    async fn ask<J: Job>(
        &self,
        core: &Core,
        job: J,
        mut on_progress: impl FnMut(J::Found),
    ) -> Result<Option<J::Found>> {
        if J::COULD_HELP_ONLINE {
            check(core, job.subject().as_ref())?;
        }
        let mut answers = self.0.search(serde_json::to_string(&job.into_request()).map_err(Error::internal)?);
        while let Some(answer) = answers.next().await {
            match serde_json::from_str(&answer) {
                Ok(Answer::Progress(found)) => on_progress(found),
                Ok(Answer::Result(found)) => return Ok(Some(found)),
                Ok(Answer::Failed) | Err(_) => break,
            }
        }
        Ok(None)
    }
}

/// For a command whose search comes later, so that it can refuse at once. Every search asks again.
pub(crate) fn check_allowed(core: &Core) -> Result<()> {
    check(core, None)
}

pub(crate) fn check(core: &Core, game: Option<&Game>) -> Result<()> {
    core.api.engine_guards.iter().try_for_each(|guard| guard(core, game))
}
