//! The whole-game review, which has one thread, and whether it finds the mistakes that Stockfish finds.

use std::io::{self, Write};
use std::path::Path;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::{Context, bail, ensure};
use chatur_engine::{Engine, Limits, Stop};
use chatur_lab::Peer;
use chatur_rules::pgn::PgnGame;
use chatur_rules::{Action, Game, Variant};
use serde_json::{Value, json};

use crate::client::Client;
use crate::games::PLIES;

const TARGET: Duration = Duration::from_secs(15);
/// As many as the review gives a position at first.
const PEER_NODES: u32 = 150_000;
/// The review's own curve, and its threshold for a mistake.
const SLOPE: f64 = 0.003_682_08;
const MISTAKE: f64 = 0.1;

/// Forty moves at the first depth whose game lasts that long. Shallow play leaves turning points to find.
fn forty_moves(variant: Variant) -> anyhow::Result<Vec<Action>> {
    for depth in 1..10 {
        let (mut engine, mut game, mut actions) = (Engine::new(1), Game::new(variant), Vec::new());
        let limits = Limits { depth: Some(depth), ..Limits::default() };
        while let Some(best) = engine.analyse(&game, &limits, &Stop::default(), |_| {}).lines.first() {
            actions.push(Action::Move(best.moves[0]));
            game.apply(Action::Move(best.moves[0]))?;
            if actions.len() == PLIES && game.outcome().is_none() {
                return Ok(actions);
            }
        }
    }
    bail!("no game of {variant} lasted forty moves")
}

/// The plies of the review's turning points.
fn our_turning_points(variant: Variant, actions: &[Action]) -> anyhow::Result<(Vec<u64>, Duration)> {
    let client = Client::new()?;
    let pgn = PgnGame::from_actions(Game::new(variant), actions)?.to_pgn();
    let game = json!({"id": client.import(&pgn)?["firstGame"]});
    let (sender, events) = mpsc::channel();
    let _subscription = client.app.subscribe(move |event| drop(sender.send(event.to_owned())));
    let started = Instant::now();
    client.call("review.start", &game)?;
    while !serde_json::from_str::<Value>(&events.recv()?)?["payload"]["percent"].is_null() {}
    let status = client.call("review.status", &game)?;
    let points = status["report"]["turningPoints"].as_array().context("no review was stored")?;
    Ok((points.iter().filter_map(|point| point["ply"].as_u64()).collect(), started.elapsed()))
}

/// The chance of the side to move, from 0 to 1.
fn peer_chance(peer: &mut Peer, variant: Variant, actions: &[Action]) -> anyhow::Result<f64> {
    let moves: Vec<_> = actions.iter().map(|action| action.to_text(variant)).collect();
    let search = format!("position startpos moves {}\ngo nodes {PEER_NODES}", moves.join(" "));
    let lines = peer.ask(&search, "bestmove")?;
    let score = lines.iter().rev().find_map(|line| {
        let (unit, rest) = line.split_once(" score ")?.1.split_once(' ')?;
        let value: f64 = rest.split(' ').next()?.parse().ok()?;
        Some(if unit == "mate" { f64::from(value > 0.0) } else { 1.0 / (1.0 + (-SLOPE * value).exp()) })
    });
    score.with_context(|| format!("{} gave no score", peer.name))
}

pub(crate) fn run(peers: &Path) -> anyhow::Result<()> {
    let mut out = io::stdout();
    writeln!(out, "A review of 40 moves on one thread, beside a peer at {PEER_NODES} nodes a position")?;
    for (variant, program) in [(Variant::Chess, "stockfish"), (Variant::Makruk, "fairy-stockfish")] {
        let actions = forty_moves(variant)?;
        let (ours, time) = our_turning_points(variant, &actions)?;
        writeln!(out, "  {variant}: {:.1} s, {} turning points", time.as_secs_f64(), ours.len())?;
        ensure!(time <= TARGET, "the review took more than {TARGET:?}");

        let mut peer = Peer::start(&peers.join(program).to_string_lossy(), variant, &[])?;
        let started = Instant::now();
        let chances = (0..=PLIES).map(|ply| peer_chance(&mut peer, variant, &actions[..ply]));
        let chances = chances.collect::<anyhow::Result<Vec<_>>>()?;
        let mistakes = (0..).zip(chances.windows(2)).filter(|(_, pair)| pair[0] + pair[1] - 1.0 >= MISTAKE);
        let (found, missed): (Vec<_>, Vec<_>) = mistakes.partition(|(ply, _)| ours.contains(ply));
        let (seconds, found, all) =
            (started.elapsed().as_secs_f64(), found.len(), found.len() + missed.len());
        writeln!(out, "    {}: {seconds:.1} s; the review marks {found} of its {all} mistakes", peer.name)?;
    }
    Ok(())
}
