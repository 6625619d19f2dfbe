//! One server under one load: seats every pair, then plays all the games on a fixed timetable.

use std::sync::Arc;
use std::time::Duration;

use anyhow::Context;
use chatur_rules::{Action, Game, Variant};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use tokio::sync::{Semaphore, mpsc, watch};
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until, timeout};

use crate::pair::{Dialect, Pair};
use crate::process::Process;

pub(crate) const MOVE_INTERVAL: Duration = Duration::from_secs(2);
const TABLES_SEATED_AT_ONCE: usize = 100;
const DIFFERENT_GAMES: usize = 100;
/// A run fails if seating takes longer than this, or the games end this much too late.
const PATIENCE: Duration = Duration::from_secs(90);

pub(crate) struct Measures {
    pub(crate) set_up: Duration,
    /// Of every move, shortest first.
    pub(crate) latencies: Vec<Duration>,
    pub(crate) peak_bytes: Option<u64>,
    /// The server's share of one processor during the games.
    pub(crate) processors: Option<f64>,
}

impl Measures {
    /// The least latency that this share of the moves stayed within.
    pub(crate) fn latency(&self, share: f64) -> Duration {
        self.latencies[(share * self.latencies.len() as f64).ceil() as usize - 1]
    }
}

pub(crate) async fn measure(
    server: &Process,
    dialect: Dialect,
    games: u32,
    moves: u32,
) -> anyhow::Result<Measures> {
    let mut rng = ChaCha8Rng::seed_from_u64(0);
    let scripts = std::iter::repeat_with(|| script(moves, &mut rng)).flatten().take(DIFFERENT_GAMES);
    let scripts: Vec<_> = scripts.collect();
    let (door, (seated, mut all_seated)) =
        (Arc::new(Semaphore::new(TABLES_SEATED_AT_ONCE)), mpsc::channel(1));
    let (start, mut pairs, opened) = (watch::Sender::new(Instant::now()), JoinSet::new(), Instant::now());
    for (number, script) in (0..games).zip(scripts.iter().cycle().cloned()) {
        let (address, door, seated, mut start) =
            (server.address, door.clone(), seated.clone(), start.subscribe());
        let offset = MOVE_INTERVAL.mul_f64(rng.random());
        pairs.spawn(async move {
            let turn = door.acquire().await?;
            let mut pair = Pair::open(address, dialect, number).await?;
            drop((turn, seated));
            pair.idle(start.changed()).await??;
            let first = *start.borrow() + offset;
            play(pair, &script, first).await
        });
    }
    drop(seated);
    let _: Option<()> = timeout(PATIENCE, all_seated.recv()).await.context("seating took too long")?;
    let set_up = opened.elapsed();

    // The pause lets every pair hear of the start before its first move is due.
    let (began, busy_before) = (Instant::now() + MOVE_INTERVAL / 4, server.processor_time());
    start.send_replace(began);
    let played = timeout(MOVE_INTERVAL * moves + PATIENCE, pairs.join_all()).await;
    let played: anyhow::Result<Vec<_>> = played.context("the games took too long")?.into_iter().collect();
    // The pairs stay connected until the server has been measured.
    let (_pairs, latencies): (Vec<_>, Vec<_>) = played?.into_iter().unzip();
    let mut latencies = latencies.concat();
    latencies.sort_unstable();
    let busy = server.processor_time().zip(busy_before).map(|(after, before)| after - before);
    let processors = busy.map(|busy| busy.div_duration_f64(began.elapsed()));
    Ok(Measures { set_up, latencies, peak_bytes: server.peak_bytes(), processors })
}

/// Timing from when a move was due, and not from when it was sent, keeps a backlog from hiding itself.
async fn play(mut pair: Pair, script: &[String], mut due: Instant) -> anyhow::Result<(Pair, Vec<Duration>)> {
    let mut latencies = Vec::new();
    for uci in script {
        pair.idle(sleep_until(due)).await?;
        latencies.push(pair.play(uci).await? - due);
        due += MOVE_INTERVAL;
    }
    Ok((pair, latencies))
}

/// Random legal moves. None if they end the game.
fn script(moves: u32, rng: &mut ChaCha8Rng) -> Option<Arc<[String]>> {
    let mut game = Game::new(Variant::Chess);
    let next = |_| {
        let played = *game.legal_moves().choose(rng)?;
        game.apply(Action::Move(played)).ok()?;
        game.outcome().is_none().then(|| played.to_uci(Variant::Chess))
    };
    (0..moves).map(next).collect()
}
