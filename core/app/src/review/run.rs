//! Reviews a whole game in the background.

use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::{Arc, Weak};
use std::time::Duration;

use chatur_engine::{Limits, Stop};
use chatur_rules::Game;
use serde::Serialize;
use ts_rs::TS;

use super::Which;
use super::evaluation::Standing;
use super::report::{self, Judgement, Moment, Report, Verdict};
use crate::events::Event;
use crate::games::GameId;
use crate::gate::{self, GatedEngine};
use crate::task::{Signal, Task};
use crate::{Core, Result, counting};

/// What one search may take. The time bounds a review on a slow phone, and the nodes shorten it on a fast one.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    nodes: u64,
    milliseconds: u64,
}

/// A game of 40 moves has 81 quick searches and at most 12 careful ones: 11.1 seconds in all.
const QUICK: Effort = Effort { nodes: 150_000, milliseconds: 100 };
pub(super) const CAREFUL: Effort = Effort { nodes: 500_000, milliseconds: 250 };
const MOVES_LOOKED_AT_TWICE: usize = 6;
/// The share of the progress bar that the quick searches fill.
const QUICK_PERCENT: usize = 80;
const WAIT_WHILE_HIDDEN: Duration = Duration::from_millis(500);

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
    Ok(Status { percent, report: Report::load(core, &super::load(core, id)?)? })
}

/// Takes the place of any review that is running.
pub(super) fn start(core: &Arc<Core>, Which { id }: Which) -> Result<()> {
    let game = super::load(core, id)?;
    let moments = report::moments(&game.to_pgn()?)?;
    gate::check(core)?;
    let shared = Arc::new(AtomicU8::new(0));
    let percent = Arc::downgrade(&shared);
    let task = Task::spawn(core, "review", move |core, signal| {
        let advance = |percent: usize| {
            if shared.swap(percent as u8, Ordering::Relaxed) != percent as u8 {
                core.events.emit(&Progress { id, percent: Some(percent as u8) });
            }
        };
        let verdicts = judge_all(core, signal, &moments, advance);
        let saved = verdicts.and_then(|all| all.map_or(Ok(()), |all| report::save(core, &game, &all)));
        drop(shared);
        core.events.emit(&Progress { id, percent: None });
        saved
    })?;
    *core.review.run.lock() = Some(Run { id, percent, _task: task });
    Ok(())
}

pub(super) fn cancel(core: &Arc<Core>, Which { id }: Which) -> Result<()> {
    core.review.run.lock().take_if(|run| run.id == id);
    Ok(())
}

pub(super) fn judge(
    core: &Core,
    engine: &mut GatedEngine,
    game: &Game,
    effort: Effort,
    stop: &Stop,
) -> Result<Verdict> {
    let time = Some(Duration::from_millis(effort.milliseconds));
    let limits =
        Limits { nodes: Some(effort.nodes), time, threads: Limits::spare_threads(), ..Limits::default() };
    let analysis = counting::analyse(engine.admit(core)?, game, &limits, stop, |_| {});
    Ok(match analysis.lines.first() {
        Some(best) => Verdict {
            standing: Standing::new(best.score, game.turn()),
            line: best.moves.iter().map(|played| played.to_uci(game.variant())).collect(),
        },
        None => Verdict {
            standing: Standing::Over(game.outcome().and_then(|over| over.winner)),
            line: Vec::new(),
        },
    })
}

/// `None` if it was cancelled.
fn judge_all(
    core: &Core,
    signal: &Signal,
    moments: &[Moment],
    advance: impl Fn(usize),
) -> Result<Option<Vec<Verdict>>> {
    let mut engine = GatedEngine::new();
    let mut judge_at = |ply: usize, effort| {
        while !core.lifecycle.is_visible() && signal.sleep(WAIT_WHILE_HIDDEN) {}
        let verdict = judge(core, &mut engine, &moments[ply].game, effort, &signal.stop);
        verdict.map(|verdict| (!signal.stop.is_stopped()).then_some(verdict))
    };
    // Backwards, so that each search already knows how the game went on.
    let mut verdicts = Vec::with_capacity(moments.len());
    for ply in (0..moments.len()).rev() {
        let Some(verdict) = judge_at(ply, QUICK)? else { return Ok(None) };
        verdicts.push(verdict);
        advance(QUICK_PERCENT * verdicts.len() / moments.len());
    }
    verdicts.reverse();
    let doubtful = around_worst_moves(moments, &verdicts);
    for (done, &ply) in (1..).zip(&doubtful) {
        let Some(verdict) = judge_at(ply, CAREFUL)? else { return Ok(None) };
        verdicts[ply] = verdict;
        advance(QUICK_PERCENT + (100 - QUICK_PERCENT) * done / doubtful.len());
    }
    Ok(Some(verdicts))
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
