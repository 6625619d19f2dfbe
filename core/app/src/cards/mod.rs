//! Card chess on this device, for one to four people.

mod driver;
mod guide;
mod local_game;
mod new_game;
mod refusal;
mod replay;
mod view;

use std::sync::Arc;

use chatur_engine::cards::Advice;
use chatur_rules::cards::{Action, Move, Position, Seat, Setup};
use serde::Deserialize;
use ts_rs::TS;

pub(crate) use driver::State;
pub(crate) use local_game::store_finished;

use crate::api::Api;
use crate::games::GameId;
use crate::search::{self, Advise, Consider, Searcher};
use crate::{Core, Result};
use local_game::LocalGame;
use refusal::Refusal;
use view::TableView;

pub(crate) fn register(api: &mut Api) {
    api.command("cards.options", new_game::last_options);
    api.command("cards.new", new_game::start);
    api.command("cards.newGuided", new_game::start_guided);
    api.command("cards.rematch", new_game::rematch);
    api.command("cards.open", |core, GameRef { id }| driver::open(core, id));
    api.command("cards.close", |core, GameRef { id }| driver::close(core, id));
    api.command("cards.reveal", driver::reveal);
    api.command("cards.act", act);
    api.command("cards.undo", |core, seen| driver::change(core, seen, LocalGame::undo));
    api.waiting_command("cards.advice", advice);
    api.command("cards.askToWait", ask_to_wait);
    api.waiting_command("cards.suggest", suggest);
    api.command("cards.explain", explain);
    api.command("cards.replay", replay::frames);
    api.event::<TableView>();
    api.on_phase(driver::follow_phase);
    api.refusals::<Refusal>();
}

#[derive(Deserialize, TS)]
#[ts(rename = "CardsGameRef")]
struct GameRef {
    id: GameId,
}

/// The state of a game that the player was looking at.
#[derive(Clone, Copy, Deserialize, TS)]
#[ts(rename = "CardsSeen")]
struct Seen {
    id: GameId,
    revision: u32,
}

#[derive(Deserialize, TS)]
#[ts(rename = "CardsActRequest")]
struct ActRequest {
    #[serde(flatten)]
    seen: Seen,
    seat: Seat,
    action: Action,
}

fn act(core: &Arc<Core>, ActRequest { seen, seat, action }: ActRequest) -> Result<TableView> {
    driver::change(core, seen, |table| table.act_as_person(seat, action))
}

/// What the computer partner of the person to move would play, judging from its own view.
async fn advice(core: Arc<Core>, seen: Seen) -> Result<Advice> {
    search::check_allowed(&core)?;
    let table = core.store.read(|db| LocalGame::load_seen(db, seen))?;
    let mover = table.game.turn();
    let adviser =
        table.computer(mover.partner()).filter(|_| table.is_person(mover)).ok_or(Refusal::NoAdviser)?;
    Searcher::new(&core).find(&core, Advise(adviser)).await?.ok_or_else(|| Refusal::NoAdviser.into())
}

#[derive(Deserialize, TS)]
#[ts(rename = "CardsWaitRequest")]
struct WaitRequest {
    #[serde(flatten)]
    seen: Seen,
    /// The computer partner that is to wait for a suggestion on its next turn, or no longer.
    seat: Seat,
    wait: bool,
}

fn ask_to_wait(core: &Arc<Core>, WaitRequest { seen, seat, wait }: WaitRequest) -> Result<TableView> {
    driver::change(core, seen, |table| table.ask_to_wait(seat, wait))
}

#[derive(Deserialize, TS)]
#[ts(rename = "CardsSuggestion")]
struct Suggestion {
    #[serde(flatten)]
    seen: Seen,
    #[serde(rename = "move")]
    #[ts(type = "string")]
    suggested: Move,
}

async fn suggest(core: Arc<Core>, Suggestion { seen, suggested }: Suggestion) -> Result<TableView> {
    let table = core.store.read(|db| LocalGame::load_seen(db, seen))?;
    let listener = table.listener().and_then(|seat| table.computer(seat)).ok_or(Refusal::NoListener)?;
    table.game.position().validate(suggested)?;
    let reply = Searcher::new(&core).find(&core, Consider(listener, suggested)).await?;
    let (action, objection) = reply.ok_or(Refusal::NoListener)?;
    driver::change(&core, seen, |table| table.answer_suggestion(action, objection))
}

#[derive(Deserialize, TS)]
#[ts(rename = "CardsAttempt")]
struct Attempt {
    #[ts(as = "Setup")]
    position: Position,
    #[serde(rename = "move")]
    #[ts(type = "string")]
    played: Move,
}

/// Refuses, with the reason, a move that the board forbids. It belongs to no game, so online tables use it too.
fn explain(_: &Arc<Core>, Attempt { position, played }: Attempt) -> Result<()> {
    position.validate(played)?;
    Ok(())
}
