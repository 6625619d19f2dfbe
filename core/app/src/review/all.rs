//! "Review all": works through the player's games, the latest first, until they are done or it is cancelled.

use std::sync::Arc;

use chatur_rules::Variant;
use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{digest, report, run};
use crate::api::NoArgs;
use crate::events::Event;
use crate::games::GameId;
use crate::store::preferences;
use crate::task::{Cancellation, Task, keep_trying};
use crate::{Core, Result, play, search};

/// Stored, so that the work goes on after a restart.
const KEY: &str = "device.reviewAll";

#[derive(Default)]
pub(super) struct Slot(pub(super) Mutex<Option<Task>>);

#[derive(Clone, Copy, Serialize, Deserialize, TS)]
#[ts(rename = "ReviewAllWork")]
struct Work {
    variant: Variant,
    done: u32,
    left: u32,
}

#[derive(Serialize, TS)]
#[ts(rename = "ReviewAllStatus")]
pub(super) struct Status {
    work: Option<Work>,
}

impl Event for Status {
    const NAME: &'static str = "review.allChanged";
}

pub(super) fn status(core: &Arc<Core>, _: NoArgs) -> Result<Status> {
    Ok(Status { work: core.store.read(|db| preferences::get(db, KEY))? })
}

fn keep(core: &Core, work: Option<Work>) -> Result<()> {
    core.store.write(|db| preferences::set(db, KEY, &work))?;
    core.events.emit(&Status { work });
    Ok(())
}

#[derive(Deserialize, TS)]
#[ts(rename = "ReviewAllRequest")]
pub(super) struct Request {
    variant: Variant,
}

/// Takes the place of any such work on the other game.
pub(super) fn start(core: &Arc<Core>, Request { variant }: Request) -> Result<()> {
    search::check_allowed(core)?;
    digest::catch_up(core)?;
    let left = core.store.read(|db| digest::unreviewed(db, variant, &[]))?.map(|(_, left)| left);
    let (mut slot, work) = (core.review.all.0.lock(), left.map(|left| Work { variant, done: 0, left }));
    keep(core, work)?;
    *slot = work.map(|work| spawn(core, work));
    Ok(())
}

pub(super) fn cancel(core: &Arc<Core>, _: NoArgs) -> Result<()> {
    let mut slot = core.review.all.0.lock();
    *slot = None;
    keep(core, None)
}

/// For when the UI starts.
pub(crate) fn resume(core: &Arc<Core>) -> Result<()> {
    let mut slot = core.review.all.0.lock();
    if slot.is_none() {
        *slot = status(core, NoArgs {})?.work.map(|work| spawn(core, work));
    }
    Ok(())
}

fn spawn(core: &Arc<Core>, work: Work) -> Task {
    Task::start(core, "review all", move |core, cancellation| work_through(core, cancellation, work))
}

async fn work_through(core: Arc<Core>, cancellation: Cancellation, mut work: Work) -> Result<()> {
    let mut passed_over = Vec::new();
    loop {
        digest::catch_up(&core)?;
        let next = core.store.read(|db| digest::unreviewed(db, work.variant, &passed_over))?;
        work.left = next.map_or(0, |(_, left)| left);
        let report = || async {
            let _slot = core.review.all.0.lock();
            if cancellation.has_come() { Ok(()) } else { keep(&core, next.map(|_| work)) }
        };
        keep_trying(&core, report).await?;
        let Some((id, _)) = next else { return Ok(()) };
        // One game that cannot be reviewed must not hold up the rest, or come round again.
        let _ = keep_trying(&core, || review(&core, id)).await;
        passed_over.push(id);
        work.done += 1;
    }
}

async fn review(core: &Core, id: GameId) -> Result<()> {
    let game = super::load(core, id)?;
    let line = report::main_line(&game.as_played()?)?;
    // Whatever the player is doing has the processor first.
    let must_wait = || play::is_open(core) || run::is_running(core) || search::check_allowed(core).is_err();
    let verdicts =
        run::judge_all(core, &line, run::Manner { is_parallel: false, must_wait: &must_wait, show: &|_| {} })
            .await?;
    report::save(core, &game, &verdicts)
}
