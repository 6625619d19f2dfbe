//! The far end of a search. Requests and answers are text, so that they can cross to another thread or worker.

use chatur_engine::{Engine, Stop};
use chatur_rules::Game;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Act, Advise, Analyse, Choose, Consider};
use crate::Result;

const HASH_MB: usize = 16;

pub(crate) trait Job {
    type Found: Serialize + DeserializeOwned;

    /// Whether the job is refused during an online game.
    const COULD_HELP_ONLINE: bool = true;

    /// The position that the player has put before the engine.
    fn subject(&self) -> Option<Game> {
        None
    }

    fn into_request(self) -> Request;

    fn run(self, worker: &mut Worker, stop: &Stop, on_progress: &dyn Fn(Self::Found)) -> Result<Self::Found>;
}

#[derive(Serialize, Deserialize)]
pub(crate) enum Request {
    Act(Act),
    Analyse(Analyse),
    Choose(Choose),
    Advise(Advise),
    Consider(Consider),
}

#[derive(Serialize, Deserialize)]
pub(super) enum Answer<T> {
    Progress(T),
    Result(T),
    Failed,
}

/// Answers requests on the caller's thread. It knows no store, host or clock but the engine's own.
#[derive(Default)]
pub struct Worker {
    /// Card chess needs none.
    engine: Option<Engine>,
}

impl Worker {
    /// Searches to the end or until `stop`, and returns the last answer. Any before it go to `say`.
    pub fn answer(&mut self, request: &str, stop: &Stop, say: &dyn Fn(String)) -> String {
        match serde_json::from_str(request) {
            Ok(Request::Act(job)) => self.run(job, stop, say),
            Ok(Request::Analyse(job)) => self.run(job, stop, say),
            Ok(Request::Choose(job)) => self.run(job, stop, say),
            Ok(Request::Advise(job)) => self.run(job, stop, say),
            Ok(Request::Consider(job)) => self.run(job, stop, say),
            Err(_) => write(&Answer::<()>::Failed),
        }
    }

    fn run<J: Job>(&mut self, job: J, stop: &Stop, say: &dyn Fn(String)) -> String {
        let found = job.run(self, stop, &|found| say(write(&Answer::Progress(found))));
        write(&found.map_or(Answer::Failed, Answer::Result))
    }

    pub(super) fn engine(&mut self) -> &mut Engine {
        self.engine.get_or_insert_with(|| Engine::new(HASH_MB))
    }
}

/// Text that cannot be read counts as a failure.
fn write(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).unwrap_or_default()
}
