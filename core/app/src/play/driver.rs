//! Keeps the one open game going: its clock runs and its computer thinks. All other games are paused.

use std::sync::{Arc, OnceLock};
use std::time::Duration;

use parking_lot::Mutex;

use super::local_game::whole_milliseconds;
use super::view::{Before, PlayView};
use super::{Change, LocalGame, Seen, computer};
use crate::events::Detail;
use crate::games::GameId;
use crate::lifecycle::Phase;
use crate::search::Searcher;
use crate::task::{Cancellation, Task};
use crate::{Core, Error, Result, practice};

/// A running clock is stored this often, so a kill gives back no more time than this.
const CLOCK_STORED_EVERY: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(crate) struct State {
    /// Held for the whole of a change, and always taken before the store.
    open: Mutex<Option<OpenGame>>,
    searcher: OnceLock<Searcher>,
}

struct OpenGame {
    id: GameId,
    /// The uptime at which the stored clocks were right. `None` while the app is hidden, or the game cannot go on.
    since: Option<Duration>,
    _tasks: Vec<Task>,
}

/// The computer and the hints share one engine, whose table is worth keeping between moves.
pub(super) fn searcher(core: &Core) -> &Searcher {
    core.play.searcher.get_or_init(|| Searcher::new(core))
}

/// Whether a game is on the screen, and its clock or its computer may need the processor.
pub(crate) fn is_open(core: &Core) -> bool {
    core.play.open.lock().is_some()
}

pub(super) fn open(core: &Arc<Core>, id: GameId) -> Result<PlayView> {
    let open = &mut core.play.open.lock();
    pause(core, open)?;
    let game = core.store.read(|db| LocalGame::load(db, id))?;
    let clock_runs = run(core, open, &game, None);
    Ok(PlayView::new(&game, clock_runs, None))
}

pub(super) fn close(core: &Arc<Core>, id: GameId) -> Result<()> {
    let mut open = core.play.open.lock();
    let mut closed = open.take_if(|open| open.id == id);
    pause(core, &mut closed)
}

pub(super) fn follow_phase(core: &Arc<Core>, phase: Phase) -> Result<()> {
    let open = &mut core.play.open.lock();
    match (phase, open.as_ref().map(|open| open.id)) {
        (Phase::Visible, Some(id)) => {
            pause(core, open)?;
            run(core, open, &core.store.read(|db| LocalGame::load(db, id))?, None);
            Ok(())
        }
        _ => pause(core, open),
    }
}

/// Applies `edit` to the game as the player saw it, and stores the result.
pub(super) fn change(
    core: &Arc<Core>,
    Change { seen, brief }: Change,
    edit: impl FnOnce(&mut LocalGame) -> Result<()>,
) -> Result<PlayView> {
    let Changed { game, before, clock_runs } = change_open(core, &mut core.play.open.lock(), seen, edit)?;
    Ok(PlayView::new(&game, clock_runs, Some(before).filter(|_| brief == Some(true))))
}

/// [`change`] for a task, which the game's pausing may have cancelled while it waited its turn.
pub(super) fn change_unless(
    core: &Arc<Core>,
    cancellation: &Cancellation,
    seen: Seen,
    edit: impl FnOnce(&mut LocalGame) -> Result<()>,
) -> Result<()> {
    let open = &mut core.play.open.lock();
    if !cancellation.has_come() {
        change_open(core, open, seen, edit)?;
    }
    Ok(())
}

struct Changed {
    game: LocalGame,
    before: Before,
    clock_runs: bool,
}

fn change_open(
    core: &Arc<Core>,
    open: &mut Option<OpenGame>,
    seen: Seen,
    edit: impl FnOnce(&mut LocalGame) -> Result<()>,
) -> Result<Changed> {
    let since = open.as_ref().filter(|open| open.id == seen.id).and_then(|open| open.since);
    let stored = core.store.write(|db| {
        let mut game = LocalGame::load_seen(db, seen)?;
        let before = Before::of(&game);
        let out_of_time = game.spend(since.map_or(Duration::ZERO, |since| core.time().since(since)))?;
        if !out_of_time {
            edit(&mut game)?;
        }
        game.save(db)?;
        if let (Some(exercise), Some(outcome)) = (game.exercise(), game.current().outcome()) {
            practice::note_outcome(db, exercise, outcome)?;
        }
        Ok((game, before))
    });
    if let Err(error) = &stored {
        hold_clock(core, open, seen, error);
    }
    let (game, before) = stored?;
    if since.is_none() {
        pause(core, open)?;
    }
    let clock_runs = run(core, open, &game, Some(before));
    Ok(Changed { game, before, clock_runs })
}

/// Stops the open game's tasks, and stores the time that its running clock has used.
fn pause(core: &Arc<Core>, open: &mut Option<OpenGame>) -> Result<()> {
    let Some(was) = open.take() else {
        return Ok(());
    };
    *open = Some(OpenGame { id: was.id, since: None, _tasks: Vec::new() });
    match was.since.map_or(Ok(()), |since| charge(core, was.id, core.time().since(since))) {
        // Less than a second is at stake, which is no reason to keep the player on this screen.
        Err(error) if error.is_passing() => Ok(()),
        outcome => outcome,
    }
}

fn charge(core: &Core, id: GameId, elapsed: Duration) -> Result<()> {
    core.store.write(|db| match LocalGame::load(db, id) {
        Ok(mut game) if game.flag().is_some() => {
            game.spend(elapsed)?;
            game.save(db)
        }
        // A game that has been deleted meanwhile has no clock to stop.
        _ => Ok(()),
    })
}

pub(super) fn hold_clock_for(core: &Core, seen: Seen, cause: &Error) {
    hold_clock(core, &mut core.play.open.lock(), seen, cause);
}

/// Nobody loses on time while their move cannot be made. The clock stands until the game next changes or opens.
fn hold_clock(core: &Core, open: &mut Option<OpenGame>, seen: Seen, cause: &Error) {
    let is_held = |open: &&mut OpenGame| open.id == seen.id && open.since.is_some() && cause.is_passing();
    let Some(open) = open.as_mut().filter(is_held) else { return };
    open.since = None;
    if let Ok(game) = core.store.read(|db| LocalGame::load(db, seen.id))
        && game.flag().is_some()
    {
        core.events.emit(&PlayView::new(&game, false, None));
    }
}

/// Makes `game` the open one, starts what it is waiting for, and tells the UI. Returns whether its
/// clock may run.
fn run(core: &Arc<Core>, open: &mut Option<OpenGame>, game: &LocalGame, before: Option<Before>) -> bool {
    let visible = core.lifecycle.is_visible();
    let (since, mut tasks) = (visible.then(|| core.time().uptime()), Vec::new());
    if let Some(since) = since {
        tasks.extend(game.flag().map(|(left, _)| watch_clock(core, game.seen(), since + left)));
        tasks.extend(game.computer_to_act().map(|search| computer::think(core, game, search)));
    }
    *open = Some(OpenGame { id: game.id, since, _tasks: tasks });
    core.events
        .emit_in_detail(|detail| PlayView::new(game, visible, before.filter(|_| detail == Detail::Brief)));
    visible
}

/// Stores the running clock as it goes, and ends the game at the uptime `flag`.
fn watch_clock(core: &Arc<Core>, seen: Seen, flag: Duration) -> Task {
    Task::start(core, "the clock", |core, cancellation| async move {
        loop {
            core.time().timer(flag.min(core.time().uptime() + CLOCK_STORED_EVERY)).await;
            let open = &mut *core.play.open.lock();
            let running = open.as_mut().filter(|_| !cancellation.has_come());
            let Some(since) = running.and_then(|open| open.since.as_mut()) else { return Ok(()) };
            let elapsed = whole_milliseconds(core.time().since(*since));
            if *since + elapsed >= flag {
                // Any change charges the clock first, so an empty one is all that it takes to end the game.
                return change_open(&core, open, seen, |_| Ok(())).map(drop);
            }
            *since += elapsed;
            if let Err(error) = charge(&core, seen.id, elapsed) {
                hold_clock(&core, open, seen, &error);
                return Err(error);
            }
        }
    })
}
