//! Keeps the one open game going: its computers play, and it knows whose hand may be shown.

use std::sync::Arc;
use std::time::Duration;

use chatur_rules::cards::Choice;
use parking_lot::Mutex;

use super::view::{Holder, TableView};
use super::{LocalGame, Seen};
use crate::error::Code;
use crate::games::GameId;
use crate::lifecycle::Phase;
use crate::search::{Choose, Searcher, Seated};
use crate::task::{Task, keep_trying};
use crate::{Core, Error, Result};

/// Three computers may move in a row, and a person needs about this long to take in each move.
const PACE: Duration = Duration::from_millis(1100);
/// Just long enough for one piece to land before the next one starts.
const QUICK_PACE: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(crate) struct State {
    /// Held for the whole of a change, and always taken before the store.
    driver: Mutex<Driver>,
}

#[derive(Default)]
struct Driver {
    open: Option<GameId>,
    /// It is never stored, so a restart covers the hand again.
    holder: Option<Holder>,
    thinking: Option<Task>,
    views_sent: u32,
}

pub(super) fn open(core: &Arc<Core>, id: GameId) -> Result<TableView> {
    let mut driver = core.cards.driver.lock();
    let table = core.store.read(|db| LocalGame::load(db, id))?;
    driver.holder = None;
    Ok(driver.run(core, &table))
}

pub(super) fn close(core: &Arc<Core>, id: GameId) -> Result<()> {
    let mut driver = core.cards.driver.lock();
    if driver.open == Some(id) {
        (driver.open, driver.holder, driver.thinking) = (None, None, None);
    }
    Ok(())
}

/// Whoever picks the phone up next may not be who put it down, so the cover comes back too.
pub(super) fn follow_phase(core: &Arc<Core>, phase: Phase) -> Result<()> {
    let mut driver = core.cards.driver.lock();
    (driver.holder, driver.thinking) = (None, None);
    let Some(id) = driver.open.filter(|_| phase != Phase::Closed) else { return Ok(()) };
    match core.store.read(|db| LocalGame::load(db, id)) {
        Err(error) if error.kind() == Code::NotFound => Ok(()),
        table => {
            driver.run(core, &table?);
            Ok(())
        }
    }
}

/// Lifts the cover for the person who has to act, until this turn is over.
pub(super) fn reveal(core: &Arc<Core>, seen: Seen) -> Result<TableView> {
    let mut driver = core.cards.driver.lock();
    let table = core.store.read(|db| LocalGame::load_seen(db, seen))?;
    driver.open = Some(table.id);
    driver.holder = table.awaited().map(|seat| Holder { seat, turn: table.game.turns().len() });
    Ok(driver.run(core, &table))
}

/// Applies a person's `edit` to the game as they saw it, and stores the result.
pub(super) fn change(
    core: &Arc<Core>,
    seen: Seen,
    edit: impl FnOnce(&mut LocalGame) -> Result<()>,
) -> Result<TableView> {
    core.cards.driver.lock().change(core, seen, |table| {
        table.local.revision = table.local.revision.wrapping_add(1);
        edit(table)
    })
}

impl Driver {
    fn change(
        &mut self,
        core: &Arc<Core>,
        seen: Seen,
        edit: impl FnOnce(&mut LocalGame) -> Result<()>,
    ) -> Result<TableView> {
        let table = core.store.write(|db| {
            let mut table = LocalGame::load_seen(db, seen)?;
            edit(&mut table)?;
            table.save(db)?;
            Ok(table)
        })?;
        Ok(self.run(core, &table))
    }

    /// Makes `table` the open game, starts the computer that is to move, and tells the UI.
    fn run(&mut self, core: &Arc<Core>, table: &LocalGame) -> TableView {
        if self.open != Some(table.id) {
            (self.open, self.holder) = (Some(table.id), None);
        }
        let to_move = table.to_move().filter(|_| table.listener().is_none() && core.lifecycle.is_visible());
        self.thinking =
            to_move.and_then(|seat| table.computer(seat)).map(|computer| think(core, table, computer));
        self.views_sent += 1;
        let view = TableView::new(table, self.holder, self.views_sent);
        core.events.emit(&view);
        view
    }
}

fn think(core: &Arc<Core>, table: &LocalGame, computer: Seated) -> Task {
    let (seen, seat, turns) = (table.seen(), table.game.turn(), table.game.turns().len());
    let due = core.time().uptime() + if table.local.quick { QUICK_PACE } else { PACE };
    let choices = &computer.view.choices;
    let scripted =
        choices.iter().find(|choice| Some(choice.played) == table.scripted_move()).map(Choice::action);
    let any_move = choices.first().map(Choice::action);
    Task::start(core, "the computer", |core, cancellation| async move {
        let action = match scripted {
            Some(scripted) => Some(scripted),
            None => Searcher::new(&core).find_or(&core, Choose(computer), || any_move).await?,
        };
        let Some(action) = action else { return Ok(()) };
        core.time().timer(due).await;
        let play = |table: &mut LocalGame| {
            if table.game.turns().len() == turns { table.act(seat, action) } else { Err(Error::stale()) }
        };
        keep_trying(&core, || async {
            let mut driver = core.cards.driver.lock();
            if !cancellation.has_come() {
                driver.change(&core, seen, play)?;
            }
            Ok(())
        })
        .await
    })
}
