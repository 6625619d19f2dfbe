//! One server under one load: connects everyone, seats them, and plays all the games on a fixed timetable.

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use chatur_rules::{Side, Variant};
use chatur_server::protocol::{GameId, PATH, Request, Secret, VERSION};
use tokio::sync::Semaphore;
use tokio::task::JoinSet;
use tokio::time::{Instant, timeout};

use crate::client::{Client, Parked};
use crate::process::{self, Process};
use crate::role::{Role, seek};
use crate::timetable::Timetable;

/// Of every hundred connections to the room server. The rest play.
const WATCHERS: u32 = 8;
const SEEKERS: u32 = 2;
const SEEKS_AT_ONCE: usize = 1000;
const CONNECTING_AT_ONCE: usize = 200;
/// A run fails if one of its stages takes this much too long.
const PATIENCE: Duration = Duration::from_secs(90);

#[derive(Clone, Copy)]
pub(crate) enum Dialect {
    Rooms,
    Relay,
}

#[derive(Default)]
pub(crate) struct Measures {
    /// For each crowd that sought at the same moment, until the last of them had a game.
    pub(crate) crowds: Vec<Duration>,
    pub(crate) moves: Vec<Duration>,
    pub(crate) watched_moves: Vec<Duration>,
    /// Of those who sought while the games went on.
    pub(crate) seeks: Vec<Duration>,
    pub(crate) peak_bytes: Option<u64>,
    /// The server's and the clients' shares of one processor during the games.
    pub(crate) processors: [Option<f64>; 2],
}

type Cast = Vec<(Parked, Role)>;

pub(crate) async fn measure(
    server: &Process,
    dialect: Dialect,
    connections: u32,
    moves: u32,
    pace: Duration,
) -> anyhow::Result<Measures> {
    let mut measures = Measures::default();
    let cast = match dialect {
        Dialect::Relay => cast_relay(server.address, connections).await?,
        Dialect::Rooms => cast_rooms(server.address, connections, &mut measures.crowds).await?,
    };
    let timetable = Arc::new(Timetable::new(moves, pace));
    let busy = || [server.id(), std::process::id()].map(process::processor_time);
    let (began, busy_before) = (timetable.start, busy());
    let performances = cast.into_iter().map(|(parked, role)| {
        let timetable = timetable.clone();
        async move {
            let mut client = parked.wake().await?;
            let latencies = role.perform(&mut client, &timetable).await?;
            Ok((client.park(), role, latencies))
        }
    });
    // Everyone stays connected until the server has been measured.
    let performed = together(performances, pace * moves + PATIENCE).await.context("playing")?;
    let busy_after = busy();
    measures.processors =
        [0, 1].map(|at| Some((busy_after[at]? - busy_before[at]?).div_duration_f64(began.elapsed())));
    measures.peak_bytes = chatur_lab::peak_bytes(server.id());
    for (_, role, latencies) in &performed {
        match role {
            Role::Player(_) | Role::Relayed(..) => measures.moves.extend(latencies),
            Role::Watcher(_) => measures.watched_moves.extend(latencies),
            Role::Seeker(_) => measures.seeks.extend(latencies),
        }
    }
    Ok(measures)
}

async fn cast_relay(address: SocketAddr, connections: u32) -> anyhow::Result<Cast> {
    admit((0..connections).map(|number| async move {
        let role = Role::Relayed(GameId((number / 2).into()), Side::ALL[number as usize % 2]);
        Ok((Client::connect(address, &format!("/{}", number / 2)).await?.park(), role))
    }))
    .await
}

async fn cast_rooms(
    address: SocketAddr,
    connections: u32,
    crowds: &mut Vec<Duration>,
) -> anyhow::Result<Cast> {
    let mut players = admit((0..connections).map(|number| async move {
        let mut client = Client::connect(address, PATH).await?;
        client.ask(Request::Hello { version: VERSION, secret: Secret::random() }).await?;
        client.ask(Request::Register { nickname: format!("Player {number}") }).await?;
        Ok(client.park())
    }))
    .await?;
    let [watchers, seekers] = [WATCHERS, SEEKERS]
        .map(|share| players.split_off(players.len() - (connections / 100 * share) as usize));

    let mut seated = Vec::new();
    while !players.is_empty() {
        let (crowd, began) = (players.split_off(players.len().saturating_sub(SEEKS_AT_ONCE)), Instant::now());
        let seeks = crowd.into_iter().map(|parked| async move {
            let mut client = parked.wake().await?;
            let seat = seek(&mut client, Variant::Chess).await?;
            Ok((client.park(), seat))
        });
        seated.extend(together(seeks, PATIENCE).await.context("pairing")?);
        crowds.push(began.elapsed());
    }

    // Half of them crowd round one game, and the others spread out.
    let watched = (0..).map(|number| seated[if number % 2 == 0 { 0 } else { number }].1);
    let mut cast = admit(watchers.into_iter().zip(watched).map(|(parked, seat)| async move {
        let mut client = parked.wake().await?;
        client.ask(Request::Watch { room: seat.room }).await?;
        Ok((client.park(), Role::Watcher(seat.game)))
    }))
    .await?;
    cast.extend(seekers.into_iter().zip((0..).map(|number| Role::Seeker(GameId(number / 2)))));
    cast.extend(seated.into_iter().map(|(parked, seat)| (parked, Role::Player(seat))));
    Ok(cast)
}

/// A few at a time, so that the listener's backlog does not overflow.
async fn admit<T: Send + 'static>(
    tasks: impl Iterator<Item = impl Future<Output = anyhow::Result<T>> + Send + 'static>,
) -> anyhow::Result<Vec<T>> {
    let door = Arc::new(Semaphore::new(CONNECTING_AT_ONCE));
    let tasks = tasks.map(|task| {
        let door = door.clone();
        async move {
            let _turn = door.acquire().await?;
            task.await
        }
    });
    together(tasks, PATIENCE).await.context("connecting")
}

/// Ends with the first failure.
async fn together<T: Send + 'static>(
    tasks: impl Iterator<Item = impl Future<Output = anyhow::Result<T>> + Send + 'static>,
    limit: Duration,
) -> anyhow::Result<Vec<T>> {
    let (mut tasks, mut results) = (tasks.collect::<JoinSet<_>>(), Vec::new());
    let gather = async {
        while let Some(result) = tasks.join_next().await {
            results.push(result??);
        }
        Ok(results)
    };
    timeout(limit, gather).await.context("it took too long")?
}
