//! Building the rooms of the games that were in progress when the server last stopped.

use std::sync::Arc;

use super::cards::Cards;
use super::duel::Duel;
use super::play::RoomGame;
use super::seat::Seat;
use super::{Handle, Room};
use crate::hub::Hub;
use crate::protocol::RefusalReason;
use crate::store::StoredGame;

/// A game that cannot be resumed stays in the database as it is, and holds up no other.
pub(crate) async fn resume_all(hub: &Arc<Hub>) -> Result<(), RefusalReason> {
    for stored in hub.store.games_in_progress().await? {
        let id = stored.id;
        if let Err(why) = resume(hub, stored) {
            tracing::error!("game {} cannot be resumed: {why}", id.0);
        }
    }
    Ok(())
}

fn resume(hub: &Arc<Hub>, stored: StoredGame) -> Result<(), &'static str> {
    let StoredGame { id, charter, seats, steps, receipts } = stored;
    if seats.len() != charter.settings.game.seats() {
        return Err("a seat is missing");
    }
    let game = if charter.settings.game.variant().is_some() {
        let duel = Duel::new(id, &charter, &seats, &hub.limits).ok_or("a player is missing")?;
        duel.replay(&steps, receipts).map(|duel| RoomGame::Duel(Box::new(duel)))
    } else {
        Cards::replay(id, &steps, receipts).map(|cards| RoomGame::Cards(Box::new(cards)))
    };
    let game = game.ok_or("its moves are damaged")?;
    let seats: Vec<_> = seats.into_iter().map(|seat| Seat::from_stored(seat, hub.uptime.now())).collect();
    if seats.iter().filter_map(Seat::member).any(|member| hub.directory.room_of(member.name.id).is_some()) {
        return Err("one of its players is in a later game");
    }
    let (handle, mailbox) = Handle::new();
    if !hub.directory.reopen(&charter, &handle) {
        return Err("a later game has its room");
    }
    Room::new(hub, charter, seats, Some(game)).open(mailbox);
    Ok(())
}
