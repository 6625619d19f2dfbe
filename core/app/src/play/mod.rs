//! Chess and Makruk on this device: against the computer, between two people, and in practice.

mod attempt;
mod coach;
mod computer;
mod driver;
mod hint;
mod local_game;
mod new_game;
mod odds;
mod refusal;
mod result;
mod solution;
mod view;

use std::sync::Arc;

use chatur_rules::{Action, Declaration, Side};
use serde::Deserialize;
use ts_rs::TS;

pub(crate) use driver::{State, is_open};

use crate::api::Api;
use crate::games::{self, GameId};
use crate::{Core, Result};
use local_game::LocalGame;
use refusal::Refusal;
use view::PlayView;

pub(crate) fn register(api: &mut Api) {
    api.command("play.choices", new_game::choices);
    api.command("play.new", new_game::start);
    api.command("play.rematch", new_game::rematch);
    api.command("play.open", |core, GameRef { id }| driver::open(core, id));
    api.command("play.close", |core, GameRef { id }| driver::close(core, id));
    api.command("play.move", make_move);
    api.command("play.declare", declare);
    api.command("play.undo", |core, change| driver::change(core, change, LocalGame::undo));
    api.command("play.redo", |core, change| driver::change(core, change, LocalGame::redo));
    api.command("play.pause", pause);
    api.command("play.result", result::show);
    api.waiting_command("play.hint", hint::find);
    api.waiting_command("play.check", coach::check);
    api.command("practice.start", attempt::start);
    api.command("practice.solution", solution::show);
    api.event::<PlayView>();
    api.on_phase(driver::follow_phase);
    api.refusals::<Refusal>();
}

#[derive(Deserialize, TS)]
#[ts(rename = "PlayGameRef")]
struct GameRef {
    id: GameId,
}

/// The state of a game that the player was looking at.
#[derive(Clone, Copy, Deserialize, TS)]
#[ts(rename = "PlaySeen")]
struct Seen {
    id: GameId,
    revision: u32,
}

#[derive(Deserialize, TS)]
#[ts(rename = "PlayChange")]
struct Change {
    #[serde(flatten)]
    seen: Seen,
    /// Asks for a reply that leaves out the history that was seen, and so does not grow with the game.
    #[ts(optional)]
    brief: Option<bool>,
}

#[derive(Deserialize, TS)]
#[ts(rename = "PlayMoveRequest")]
struct MoveRequest {
    #[serde(flatten)]
    change: Change,
    uci: String,
}

fn make_move(core: &Arc<Core>, MoveRequest { change, uci }: MoveRequest) -> Result<PlayView> {
    let played = games::read_uci(&uci)?;
    driver::change(core, change, |game| game.act_as_person(game.current().turn(), Action::Move(played)))
}

#[derive(Deserialize, TS)]
#[ts(rename = "PlayDeclareRequest")]
struct DeclareRequest {
    #[serde(flatten)]
    change: Change,
    side: Side,
    declaration: Declaration,
}

fn declare(
    core: &Arc<Core>,
    DeclareRequest { change, side, declaration }: DeclareRequest,
) -> Result<PlayView> {
    driver::change(core, change, |game| game.act_as_person(side, Action::Declare(side, declaration)))
}

#[derive(Deserialize, TS)]
#[ts(rename = "PlayPauseRequest")]
struct PauseRequest {
    #[serde(flatten)]
    change: Change,
    paused: bool,
}

fn pause(core: &Arc<Core>, PauseRequest { change, paused }: PauseRequest) -> Result<PlayView> {
    driver::change(core, change, |game| {
        game.set_paused(paused);
        Ok(())
    })
}
