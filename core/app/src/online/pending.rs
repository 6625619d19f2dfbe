//! The player's latest action. It is stored, and sent on every connection until the server has it.

use std::sync::Arc;

use chatur_protocol::{GameId, Request};
use chatur_rules::{Action, Declaration, IllegalAction, cards};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use super::mirror::{Mirror, Status};
use super::not_connected;
use super::room_game::{BoardGame, RoomGame};
use super::view::{self, OnlineView};
use crate::{Core, Error, Result, games};

/// The server applies each `seq` of a game once, however often it comes.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[ts(rename = "OnlinePending")]
pub(super) struct Pending {
    pub(super) game: GameId,
    pub(super) seq: u32,
    deed: Deed,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "OnlineDeed")]
enum Deed {
    Move(String),
    Declare(Declaration),
    Cards(cards::Action),
}

impl Pending {
    pub(super) fn request(&self) -> Request {
        let Pending { game, seq, .. } = *self;
        match self.deed.clone() {
            Deed::Move(uci) => Request::Move { game, seq, uci },
            Deed::Declare(declaration) => Request::Declare { game, seq, declaration },
            Deed::Cards(action) => Request::CardAction { game, seq, action },
        }
    }
}

pub(super) fn is_action(request: &Request) -> bool {
    matches!(request, Request::Move { .. } | Request::Declare { .. } | Request::CardAction { .. })
}

/// Returns at once, also while reconnecting. The view says `sending` until the server has answered.
pub(super) fn act(core: &Arc<Core>, pending: Pending) -> Result<OnlineView> {
    core.online.with_client(|client| {
        client.session.change(core, |mirror| -> Result<()> {
            check(mirror, &pending)?;
            mirror.kept.pending = Some(pending);
            Ok(())
        })?;
        client.send_pending();
        Ok(view::current(core))
    })
}

fn check(mirror: &Mirror, pending: &Pending) -> Result<()> {
    let table =
        mirror.table.as_ref().filter(|_| mirror.status != Status::Failed).ok_or_else(not_connected)?;
    if table.awaits() != Some((pending.game, pending.seq)) || mirror.kept.pending.as_ref() == Some(pending) {
        return Err(Error::stale());
    }
    if mirror.kept.pending.is_some() {
        return Err(Refusal::StillSending.into());
    }
    match (table, &pending.deed) {
        (RoomGame::Board(game), Deed::Move(uci)) => check_move(game, uci),
        (RoomGame::Board(game), &Deed::Declare(what)) => Ok(try_out(game, Action::Declare(game.side, what))?),
        // Only the server knows enough of the cards to judge.
        (RoomGame::Cards(_), Deed::Cards(_)) => Ok(()),
        _ => Err(Error::bad_request("that action belongs to another game")),
    }
}

fn check_move(game: &BoardGame, uci: &str) -> Result<()> {
    let played = games::read_uci(uci)?;
    if game.timeline.current().turn() != game.side {
        return Err(Error::stale());
    }
    Ok(try_out(game, Action::Move(played))?)
}

fn try_out(game: &BoardGame, action: Action) -> Result<(), IllegalAction> {
    game.timeline.current().clone().apply(action)
}
