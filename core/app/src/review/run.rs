//! Reviews a whole game in the background.

use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

use serde::Serialize;
use ts_rs::TS;

use super::Which;
use super::report::{self, MainLine, Moment, Report};
use crate::advice::{Effort, Judgement, Verdict, judge};
use crate::events::Event;
use crate::games::GameId;
use crate::search::{self, Searcher};
use crate::task::Task;
use crate::{Core, Result};

/// A game of 40 moves has 81 quick searches and at most 12 careful ones: 11.1 seconds in all.
const QUICK: Effort = Effort { nodes: 150_000, milliseconds: 100, is_parallel: true };
pub(super) const CAREFUL: Effort = Effort { nodes: 500_000, milliseconds: 250, is_parallel: true };
const MOVES_LOOKED_AT_TWICE: usize = 6;
/// The share of the progress bar that the quick searches fill.
const QUICK_PERCENT: usize = 80;
const PAUSE: Duration = Duration::from_millis(500);

pub(super) struct Run {
    id: GameId,
    /// Gone once the work has ended, however it did.
    percent: Weak<AtomicU8>,
    _task: Task,
}

#[derive(Serialize, TS)]
#[ts(rename = "ReviewProgress")]
pub(super) struct Progress {
    id: GameId,
    /// `None` once the review has ended, with a report or without.
    percent: Option<u8>,
}

impl Event for Progress {
    const NAME: &'static str = "review.progress";
}

#[derive(Serialize, TS)]
#[ts(rename = "ReviewStatus")]
pub(super) struct Status {
    percent: Option<u8>,
    report: Option<Report>,
}

pub(super) fn status(core: &Arc<Core>, Which { id }: Which) -> Result<Status> {
    let running =
        core.review.run.lock().as_ref().filter(|run| run.id == id).and_then(|run| run.percent.upgrade());
    let percent = running.map(|percent| percent.load(Ordering::Relaxed));
    let game = super::load(core, id)?;
    Ok(Status { percent, report: core.store.read(|db| Report::load(db, &game))? })
}

pub(super) fn is_running(core: &Core) -> bool {
    core.review.run.lock().as_ref().is_some_and(|run| run.percent.strong_count() > 0)
}

/// Takes the place of any review that is running.
pub(super) fn start(core: &Arc<Core>, Which { id }: Which) -> Result<()> {
    let game = super::load(core, id)?;
    let line = report::main_line(&game.as_played()?)?;
    search::check_allowed(core)?;
    let meter = Meter { core: Arc::clone(core), id, percent: Arc::default() };
    let percent = Arc::downgrade(&meter.percent);
    let task = Task::start(core, "review", |core, _| async move {
        let verdicts = judge_all(
            &core,
            &line,
            Manner { is_parallel: true, must_wait: &|| false, show: &|percent| meter.show(percent) },
        )
        .await?;
        report::save(&core, &game, &verdicts)
    });
    *core.review.run.lock() = Some(Run { id, percent, _task: task });
    Ok(())
}

pub(super) fn cancel(core: &Arc<Core>, Which { id }: Which) -> Result<()> {
    let mut run = core.review.run.lock();
    if run.as_ref().is_some_and(|run| run.id == id) {
        *run = None;
    }
    Ok(())
}

/// Tells the screen how far a review has come, and that it has ended, however it did.
struct Meter {
    core: Arc<Core>,
    id: GameId,
    percent: Arc<AtomicU8>,
}

impl Meter {
    fn show(&self, percent: usize) {
        let percent = percent as u8;
        let before = self.percent.swap(percent, Ordering::Relaxed);
        if before != percent {
            self.core.events.emit(&Progress { id: self.id, percent: Some(percent) });
        }
    }
}

impl Drop for Meter {
    fn drop(&mut self) {
        // Whoever asks on hearing the news must not find the review still running.
        self.percent = Arc::default();
        self.core.events.emit(&Progress { id: self.id, percent: None });
    }
}

#[derive(Clone, Copy)]
pub(super) struct Manner<'a> {
    pub is_parallel: bool,
    /// Asked before each search.
    pub must_wait: &'a (dyn Fn() -> bool + Sync),
    /// Told how far the review has come, in percent.
    pub show: &'a (dyn Fn(usize) + Sync),
}

pub(super) async fn judge_all(
    core: &Core,
    line: &MainLine,
    Manner { is_parallel, must_wait, show }: Manner<'_>,
) -> Result<Vec<Verdict>> {
    let (searcher, moments) = (&Searcher::new(core), &line.moments);
    let judge_at = |ply: usize, effort: Effort| async move {
        while !core.lifecycle.is_visible() || must_wait() {
            core.time().after(PAUSE).await;
        }
        judge(core, searcher, line.path_to(ply), &moments[ply].game, Effort { is_parallel, ..effort }).await
    };
    // Backwards, so that each search already knows how the game went on.
    let mut verdicts = Vec::with_capacity(moments.len());
    for ply in (0..moments.len()).rev() {
        verdicts.push(judge_at(ply, QUICK).await?);
        show(QUICK_PERCENT * verdicts.len() / moments.len());
    }
    verdicts.reverse();
    let doubtful = around_worst_moves(moments, &verdicts);
    for (done, &ply) in (1..).zip(&doubtful) {
        verdicts[ply] = judge_at(ply, CAREFUL).await?;
        show(QUICK_PERCENT + (100 - QUICK_PERCENT) * done / doubtful.len());
    }
    Ok(verdicts)
}

/// The positions before and after the worst moves, last first. A move is not called a blunder at a glance.
fn around_worst_moves(moments: &[Moment], verdicts: &[Verdict]) -> Vec<usize> {
    let losses = (0..moments.len()).filter_map(|ply| Some((ply, report::loss(moments, verdicts, ply)?)));
    let mut worst: Vec<_> = losses.filter(|&(_, loss)| Judgement::of(loss).is_some()).collect();
    worst.sort_by(|(_, a), (_, b)| b.total_cmp(a));
    let mut plies: Vec<_> =
        worst.iter().take(MOVES_LOOKED_AT_TWICE).flat_map(|&(ply, _)| [ply, ply + 1]).collect();
    plies.sort_unstable_by(|a, b| b.cmp(a));
    plies.dedup();
    plies
}
