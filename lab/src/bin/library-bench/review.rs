//! The time that a whole-game review takes.

use std::io::{self, Write};
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use chatur_engine::{Engine, Limits, Stop};
use chatur_lab::Peer;
use chatur_rules::pgn::PgnGame;
use chatur_rules::{Action, Game, Move, Variant};
use serde_json::Value;

use crate::accuracy::peer_chances;
use crate::client::Client;
use crate::games::PLIES;

pub(crate) const TARGET: Duration = Duration::from_secs(15);
/// As many as the review gives a position at first.
pub(crate) const PEER_NODES: u64 = 150_000;

/// Forty moves at the first depth whose game lasts that long. Shallow play leaves turning points to find.
fn forty_moves(variant: Variant) -> anyhow::Result<Vec<Move>> {
    for depth in 1..10 {
        let (mut engine, mut game, mut moves) = (Engine::new(1), Game::new(variant), Vec::new());
        let limits = Limits { depth: Some(depth), ..Limits::default() };
        while let Some(best) = engine.analyse(&game, &limits, &Stop::default(), |_| {}).lines.first() {
            moves.push(best.moves[0]);
            game.apply(Action::Move(best.moves[0]))?;
            if moves.len() == PLIES && game.outcome().is_none() {
                return Ok(moves);
            }
        }
    }
    bail!("no game of {variant} lasted forty moves")
}

pub(crate) fn report_on(variant: Variant, moves: &[Move]) -> anyhow::Result<(Value, Duration)> {
    let (client, actions): (_, Vec<_>) = (Client::new()?, moves.iter().copied().map(Action::Move).collect());
    let pgn = PgnGame::from_actions(Game::new(variant), &actions)?.to_pgn();
    let (id, started) = (client.import(&pgn)?["firstGame"].take(), Instant::now());
    Ok((client.review(&id)?, started.elapsed()))
}

pub(crate) fn run(peers: &Path) -> anyhow::Result<()> {
    let mut out = io::stdout();
    writeln!(out, "A review of 40 moves, beside a peer at {PEER_NODES} nodes a position")?;
    for variant in Variant::ALL {
        let moves = forty_moves(variant)?;
        let (report, time) = report_on(variant, &moves)?;
        let points = report["turningPoints"].as_array().context("no review was stored")?.len();
        writeln!(out, "  {variant}: {:.1} s, {points} turning points", time.as_secs_f64())?;
        ensure!(time <= TARGET, "the review took more than {TARGET:?}");

        let (mut peer, started) = (Peer::debian(peers, variant, &[])?, Instant::now());
        peer_chances(&mut peer, variant, &moves)?;
        writeln!(out, "    {}: {:.1} s", peer.name, started.elapsed().as_secs_f64())?;
    }
    Ok(())
}
