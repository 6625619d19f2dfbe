//! What each feature registers: its commands, events and refusals, its part of a backup, and its hooks.

use std::collections::BTreeMap;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;

use chatur_rules::Game;
use chatur_rules::excerpt;
use futures_util::{FutureExt, future};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::error::Refusal;
use crate::events::Event;
use crate::host::BoxFuture;
use crate::lifecycle::Phase;
use crate::store::section::Section;
use crate::{App, Core, Error, Result};

type Handler = Box<dyn Fn(&Arc<Core>, &str) -> Result<BoxFuture<'static, Result<String>>> + Send + Sync>;
pub(crate) type PhaseHook = fn(&Arc<Core>, Phase) -> Result<()>;
/// It is told the position that is to be searched, where that is known.
type Guard = fn(&Core, Option<&Game>) -> Result<()>;

/// The arguments of a command that needs none: `{}`.
#[derive(Deserialize, TS)]
#[ts(type = "Record<string, never>")]
pub(crate) struct NoArgs {}

#[derive(Default)]
pub(crate) struct Api {
    handlers: BTreeMap<&'static str, Handler>,
    pub(crate) phase_hooks: Vec<PhaseHook>,
    pub(crate) engine_guards: Vec<Guard>,
    /// In the order of a backup's lines.
    pub(crate) sections: Vec<&'static Section>,
    #[cfg(test)]
    pub(crate) bindings: crate::bindings::Bindings,
}

impl Api {
    pub(crate) fn command<Args, Reply>(
        &mut self,
        name: &'static str,
        run: fn(&Arc<Core>, Args) -> Result<Reply>,
    ) where
        Args: DeserializeOwned + TS + 'static,
        Reply: Serialize + TS + Send + 'static,
    {
        self.waiting_command(name, move |core, arguments| future::ready(run(&core, arguments)));
    }

    /// A command that waits for a search or a server, while others go on.
    pub(crate) fn waiting_command<Args, Reply, Work>(
        &mut self,
        name: &'static str,
        run: impl Fn(Arc<Core>, Args) -> Work + Send + Sync + 'static,
    ) where
        Args: DeserializeOwned + TS + 'static,
        Reply: Serialize + TS + 'static,
        Work: Future<Output = Result<Reply>> + Send + 'static,
    {
        #[cfg(test)]
        self.bindings.add_command::<Args, Reply>(name);
        let handler = move |core: &Arc<Core>, arguments: &str| {
            let work = run(Arc::clone(core), serde_json::from_str(arguments).map_err(Error::bad_request)?);
            Ok(work.map(|reply| serde_json::to_string(&reply?).map_err(Error::internal)).boxed())
        };
        let twin = self.handlers.insert(name, Box::new(handler));
        debug_assert!(twin.is_none(), "two commands are named {name}");
    }

    /// Makes an event known to the generated TypeScript.
    #[cfg_attr(not(test), allow(clippy::extra_unused_type_parameters, reason = "only tests generate it"))]
    pub(crate) fn event<E: Event>(&mut self) {
        #[cfg(test)]
        self.bindings.add_event::<E>();
    }

    /// Makes some reasons known to the generated TypeScript, whose checks then ask for a sentence for each.
    #[cfg_attr(not(test), allow(clippy::extra_unused_type_parameters, reason = "only tests generate it"))]
    pub(crate) fn refusals<Reasons: TS + 'static>(&mut self) {
        #[cfg(test)]
        self.bindings.add_reasons::<Reasons>();
    }

    /// Has `hook` called when the app is hidden, shown again or closed.
    pub(crate) fn on_phase(&mut self, hook: PhaseHook) {
        self.phase_hooks.push(hook);
    }

    /// Has `guard` asked before every search, which its refusal prevents.
    pub(crate) fn guard_engine(&mut self, guard: Guard) {
        self.engine_guards.push(guard);
    }

    /// Has a table saved in backups, and restored from them.
    pub(crate) fn back_up(&mut self, section: &'static Section) {
        self.sections.push(section);
    }

    pub(crate) async fn call(&self, core: &Arc<Core>, name: &str, arguments: &str) -> Result<String> {
        let unknown = || Refusal::UnknownCommand { name: excerpt(name) };
        let handler = self.handlers.get(name).ok_or_else(unknown)?;
        if arguments.len() > App::MAX_ARGUMENT_BYTES {
            return Err(Refusal::RequestTooLarge { megabytes: App::MAX_ARGUMENT_BYTES >> 20 }.into());
        }
        // Unwinding rolls an open transaction back, so a fault in one command costs only that command.
        let outcome = AssertUnwindSafe(async { handler(core, arguments)?.await }).catch_unwind().await;
        outcome.unwrap_or_else(|_| Err(Error::internal(format_args!("{name} failed"))))
    }
}
