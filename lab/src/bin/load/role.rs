//! What each connection does during a run. Every move is checked to arrive as it was sent.

use std::time::Duration;

use anyhow::ensure;
use chatur_rules::{Side, Variant};
use chatur_server::protocol::{ClientMessage, Event, GameId, QuickGame, Request, RoomId};
use tokio::time::sleep_until;

use crate::client::Client;
use crate::timetable::Timetable;

#[derive(Clone, Copy)]
pub(crate) enum Role {
    Player(Seat),
    Watcher(GameId),
    /// Is paired and leaves again at each move of this game's timetable.
    Seeker(GameId),
    /// A player on the relay.
    Relayed(GameId, Side),
}

#[derive(Clone, Copy)]
pub(crate) struct Seat {
    pub(crate) room: RoomId,
    pub(crate) game: GameId,
    pub(crate) side: Side,
}

pub(crate) async fn seek(client: &mut Client, variant: Variant) -> anyhow::Result<Seat> {
    client.ask(Request::QuickGame(QuickGame::new(variant, 3, 2, true))).await?;
    let room =
        client.find(|event| if let Event::Room { room } = event { Some(room.id) } else { None }).await?;
    let game = client.find(|event| if let Event::Game { game } = event { Some(game) } else { None }).await?;
    Ok(Seat { room, game: game.id, side: game.your_side })
}

impl Role {
    /// Gives how late each move or game came. Timing from when it was due, and not from when it was sent,
    /// keeps a backlog from hiding itself.
    pub(crate) async fn perform(
        self,
        client: &mut Client,
        timetable: &Timetable,
    ) -> anyhow::Result<Vec<Duration>> {
        let (game, side) = match self {
            Role::Player(Seat { game, side, .. }) | Role::Relayed(game, side) => (game, Some(side)),
            Role::Watcher(game) | Role::Seeker(game) => (game, None),
        };
        let mut latencies = Vec::new();
        for (index, uci, due) in timetable.of(game) {
            if let Role::Seeker(_) = self {
                client.idle(sleep_until(due)).await?;
                let room = seek(client, Variant::Makruk).await?.room;
                latencies.push(due.elapsed());
                client.ask(Request::Leave { room }).await?;
            } else if side == Some(Side::ALL[index as usize % 2]) {
                client.idle(sleep_until(due)).await?;
                client.send(Request::Move { game, seq: index / 2, uci: uci.into() }).await?;
            } else {
                let arrived = self.see(client, index).await?;
                ensure!(arrived == uci, "{uci} arrived as {arrived}");
                latencies.push(due.elapsed());
            }
        }
        Ok(latencies)
    }

    async fn see(self, client: &mut Client, index: u32) -> anyhow::Result<String> {
        if let Role::Relayed(..) = self {
            let relayed: ClientMessage = serde_json::from_str(&client.read().await?)?;
            return Ok(if let Request::Move { uci, .. } = relayed.request { uci } else { String::new() });
        }
        let pick = |event| match event {
            Event::Acted { acted } => (acted.index == index).then_some(acted.action),
            Event::WatchedAction { acted } => Some(acted.action),
            _ => None,
        };
        client.find(pick).await
    }
}
