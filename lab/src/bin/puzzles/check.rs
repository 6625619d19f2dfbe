//! Whether a peer agrees with a random sample of the puzzles.

use std::io::{self, Write};
use std::path::Path;

use anyhow::ensure;
use chatur_lab::{Peer, PeerLine, progress, seeded};
use chatur_rules::{Action, Game, Move, Variant};
use rand::seq::IndexedRandom;

use crate::catalogue;

/// In the peer's centipawns: what the solution leaves, and by how much it leads the next best move.
const WINS: i32 = 150;
const CLEAR_LEAD: i32 = 150;
/// A second move that leaves this much wins too, whatever the lead.
const WINS_TOO: i32 = 250;

pub(crate) fn run(
    variant: Variant,
    peers: &Path,
    sample: usize,
    seed: u64,
    nodes: u64,
) -> anyhow::Result<()> {
    let (puzzles, mut out) = (catalogue::read(variant)?, io::stdout());
    let mut peer = Peer::debian(peers, variant, &["MultiPV=2".to_owned()])?;
    let sample: Vec<_> = puzzles.sample(&mut seeded(seed, 0), sample).collect();
    let (bar, mut first, mut whole) = (progress(0, sample.len() as u64), 0, 0);
    for puzzle in bar.wrap_iter(sample.iter()) {
        peer.new_game(0)?;
        let (mut game, mut doubted) = (puzzle.game.clone(), None);
        for (ply, &play) in puzzle.moves.iter().enumerate() {
            if ply % 2 == 0 && doubted.is_none() {
                let lines = peer.analyse(&puzzle.game, &puzzle.moves[..ply], nodes)?;
                doubted = (!agrees(&game, play, &lines)).then_some((ply, lines));
            }
            game.apply(Action::Move(play))?;
        }
        first += usize::from(doubted.as_ref().is_none_or(|(ply, _)| *ply > 0));
        whole += usize::from(doubted.is_none());
        if let Some((ply, lines)) = doubted {
            let lines: Vec<_> =
                lines.iter().map(|it| format!("{} {}", it.play.to_uci(variant), it.centipawns)).collect();
            bar.suspend(|| writeln!(out, "{} at move {}: {}", puzzle.id, ply / 2 + 1, lines.join(", ")))?;
        }
    }
    bar.finish_and_clear();
    let (all, name) = (sample.len(), &peer.name);
    writeln!(
        out,
        "Of {all} puzzles, {name} agrees on the first move of {first}, and on every move of {whole}."
    )?;
    let least = if variant == Variant::Chess { 97 } else { 93 };
    ensure!(100 * first >= least * all, "that is under {least}%");
    Ok(())
}

fn agrees(game: &Game, play: Move, lines: &[PeerLine]) -> bool {
    let mates = |play| game.position().play(play).is_ok_and(|after| after.is_checkmate());
    match lines {
        [best, ..] if mates(play) => mates(best.play),
        [best, second] => {
            let (value, other) = (best.centipawns, second.centipawns);
            best.play == play && value >= WINS && value - other >= CLEAR_LEAD && other < WINS_TOO
        }
        _ => lines.first().is_some_and(|only| only.play == play),
    }
}
