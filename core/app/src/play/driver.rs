//! Keeps the one open game going: its clock runs and its computer thinks. All other games are paused.

use std::sync::Arc;
use std::time::{Duration, Instant};

use chatur_engine::{Engine, Opponent};
use chatur_rules::Side;
use parking_lot::Mutex;

use super::view::PlayView;
use super::{LocalGame, Seen, computer};
use crate::games::GameId;
use crate::gate::GatedEngine;
use crate::lifecycle::Phase;
use crate::task::{Task, unless_overtaken};
use crate::{Core, Error, Result, practice};

/// A running clock is stored this often, so a kill gives back no more time than this.
const CLOCK_STORED_EVERY: Duration = Duration::from_secs(1);
/// An instant reply feels like being brushed aside, so the computer takes at least about this long.
const PACE_MS: std::ops::Range<u64> = 450..900;
/// On a clock, pacing costs at most this part of the computer's time.
const PACE_SHARE: u32 = 100;

#[derive(Default)]
pub(crate) struct State {
    /// Held for the whole of a change, and always taken before the store.
    open: Mutex<Option<OpenGame>>,
    idle_engine: Mutex<Option<GatedEngine>>,
}

struct OpenGame {
    id: GameId,
    /// When the stored clocks were right. `None` while the app is hidden, or the game cannot go on.
    since: Option<Instant>,
    _tasks: Vec<Task>,
}

impl State {
    /// Lends the engine, whose table is worth keeping between moves. One that panics is not taken back.
    pub(crate) fn with_engine<T>(&self, core: &Core, search: impl FnOnce(&mut Engine) -> T) -> Result<T> {
        let idle = self.idle_engine.lock().take();
        let mut engine = idle.unwrap_or_else(GatedEngine::new);
        let found = engine.admit(core).map(search);
        *self.idle_engine.lock() = Some(engine);
        found
    }
}

pub(super) fn open(core: &Arc<Core>, id: GameId) -> Result<PlayView> {
    let open = &mut core.play.open.lock();
    pause(core, open)?;
    let game = core.store.read(|db| LocalGame::load(db, id))?;
    run(core, open, &game)
}

pub(super) fn close(core: &Arc<Core>, id: GameId) -> Result<()> {
    let mut open = core.play.open.lock();
    pause(core, &mut open.take_if(|open| open.id == id))
}

pub(super) fn follow_phase(core: &Arc<Core>, phase: Phase) -> Result<()> {
    let open = &mut core.play.open.lock();
    match (phase, open.as_ref().map(|open| open.id)) {
        (Phase::Visible, Some(id)) => {
            pause(core, open)?;
            run(core, open, &core.store.read(|db| LocalGame::load(db, id))?).map(drop)
        }
        _ => pause(core, open),
    }
}

/// Applies `edit` to the game as the player saw it, and stores the result.
pub(super) fn change(
    core: &Arc<Core>,
    seen: Seen,
    edit: impl FnOnce(&mut LocalGame) -> Result<()>,
) -> Result<PlayView> {
    change_open(core, &mut core.play.open.lock(), seen, edit)
}

fn change_open(
    core: &Arc<Core>,
    open: &mut Option<OpenGame>,
    seen: Seen,
    edit: impl FnOnce(&mut LocalGame) -> Result<()>,
) -> Result<PlayView> {
    let since = open.as_ref().filter(|open| open.id == seen.id).and_then(|open| open.since);
    let stored = core.store.write(|db| {
        let mut game = LocalGame::load(db, seen.id)?;
        if game.revision() != seen.revision {
            return Err(Error::stale());
        }
        let out_of_time = game.spend(since.map_or(Duration::ZERO, |since| since.elapsed()))?;
        if !out_of_time {
            edit(&mut game)?;
        }
        game.save(db)?;
        if let (Some(exercise), Some(outcome)) = (game.exercise(), game.current().outcome()) {
            practice::note_outcome(db, exercise, outcome)?;
        }
        Ok(game)
    });
    let game = stored.inspect_err(|error| hold_clock(core, open, seen, error))?;
    if since.is_none() {
        pause(core, open)?;
    }
    run(core, open, &game)
}

/// Stops the open game's tasks, and stores the time that its running clock has used.
fn pause(core: &Arc<Core>, open: &mut Option<OpenGame>) -> Result<()> {
    let Some(was) = open.take() else {
        return Ok(());
    };
    *open = Some(OpenGame { id: was.id, since: None, _tasks: Vec::new() });
    match was.since.map_or(Ok(()), |since| charge(core, was.id, since.elapsed())) {
        // Less than a second is at stake, which is no reason to keep the player on this screen.
        Err(error) if error.is_passing() => Ok(()),
        outcome => outcome,
    }
}

fn charge(core: &Core, id: GameId, elapsed: Duration) -> Result<()> {
    core.store.write(|db| match LocalGame::load(db, id) {
        Ok(mut game) if game.ticking().is_some() => game.spend(elapsed).and_then(|_| game.save(db)),
        // A game that has been deleted meanwhile has no clock to stop.
        _ => Ok(()),
    })
}

/// Nobody loses on time while their move cannot be made. The clock stands until the game next changes or opens.
fn hold_clock(core: &Core, open: &mut Option<OpenGame>, seen: Seen, cause: &Error) {
    let held = open.as_mut().filter(|open| open.id == seen.id && cause.is_passing());
    if held.and_then(|open| open.since.take()).is_some()
        && let Ok(game) = core.store.read(|db| LocalGame::load(db, seen.id))
        && game.ticking().is_some()
    {
        core.events.emit(&PlayView::new(&game, false));
    }
}

/// Makes `game` the open one, starts what it is waiting for, and tells the UI.
fn run(core: &Arc<Core>, open: &mut Option<OpenGame>, game: &LocalGame) -> Result<PlayView> {
    let visible = core.lifecycle.is_visible();
    let (since, mut tasks) = (visible.then(Instant::now), Vec::new());
    if visible {
        tasks.extend(watch_clock(core, game).transpose()?);
        tasks.extend(
            game.computer_to_act().map(|(side, opponent)| think(core, game, side, opponent)).transpose()?,
        );
    }
    *open = Some(OpenGame { id: game.id, since, _tasks: tasks });
    let view = PlayView::new(game, visible);
    core.events.emit(&view);
    Ok(view)
}

fn watch_clock(core: &Arc<Core>, game: &LocalGame) -> Option<Result<Task>> {
    let mut remaining = game.time_left(game.ticking()?)?.remaining;
    let seen = Seen { id: game.id, revision: game.revision() };
    Some(Task::spawn(core, "the clock", move |core, signal| {
        while signal.sleep(remaining.min(CLOCK_STORED_EVERY)) {
            let open = &mut core.play.open.lock();
            let running = open.as_mut().filter(|_| !signal.stop.is_stopped());
            let Some(since) = running.and_then(|open| open.since.as_mut()) else { break };
            // In whole milliseconds, as the clocks are kept, so that no fraction is lost at each step.
            let elapsed = Duration::from_millis(since.elapsed().as_millis() as u64);
            if elapsed >= remaining {
                // Any change charges the clock first, so an empty one is all that it takes to end the game.
                return unless_overtaken(change_open(core, open, seen, |_| Ok(())).map(drop));
            }
            (*since, remaining) = (*since + elapsed, remaining - elapsed);
            charge(core, seen.id, elapsed).inspect_err(|error| hold_clock(core, open, seen, error))?;
        }
        Ok(())
    }))
}

fn think(core: &Arc<Core>, game: &LocalGame, side: Side, opponent: Opponent) -> Result<Task> {
    let seen = Seen { id: game.id, revision: game.revision() };
    let (position, time_left) = (game.current().clone(), game.time_left(side));
    let is_practice = game.exercise().is_some();
    let pace = Duration::from_millis(rand::random_range(PACE_MS));
    let due = Instant::now() + time_left.map_or(pace, |time| pace.min(time.remaining / PACE_SHARE));
    Task::spawn(core, "the computer", move |core, signal| {
        let mut actions = Vec::new();
        signal.keep_trying(core, || {
            let decided = computer::decide(core, &position, side, |engine| {
                if is_practice {
                    engine.resist(&position, side, &signal.stop)
                } else {
                    engine.act(&position, side, opponent, time_left, &signal.stop)
                }
            });
            actions =
                decided.inspect_err(|error| hold_clock(core, &mut core.play.open.lock(), seen, error))?;
            Ok(())
        })?;
        if actions.is_empty() || !signal.sleep(due.saturating_duration_since(Instant::now())) {
            return Ok(());
        }
        signal.keep_trying(core, || {
            let open = &mut core.play.open.lock();
            let act = |game: &mut LocalGame| actions.iter().try_for_each(|&action| game.act(action));
            if signal.stop.is_stopped() { Ok(()) } else { change_open(core, open, seen, act).map(drop) }
        })
    })
}
