//! Plays the engine against itself, and writes the quiet positions as training data.

use std::fs::{self, File};
use std::io::{Read, Seek, SeekFrom, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use chatur_engine::training::use_weights;
use chatur_engine::{Analysis, Engine, Limits, Line, Score, Stop, count_as_in_uci};
use chatur_lab::{Sample, progress, random_move, random_opening, seeded, win_chance};
use chatur_rules::makruk::CountKind;
use chatur_rules::{Action, Game, Move, Side, Variant};
use clap::Parser;
use rand::RngExt;

/// How much of the next ply's hindsight each ply inherits.
const HINDSIGHT_CARRIED: f32 = 0.93;
/// A rare random move brings the uneven positions that a search meets and good play avoids.
const RANDOM_MOVE_CHANCE: f64 = 0.012;
const DECISIVE_CENTIPAWNS: i32 = 1_000;
const LEVEL_CENTIPAWNS: i32 = 25;
/// A game is cut short after this many level plies in a row, once it is past its first hundred.
const LEVEL_PLIES: usize = 16;
const LONGEST_STANDSTILL: u32 = 44;
/// Later in a standstill, the score says more about the coming draw than about the board.
const FRESH_PLIES: u32 = 30;

/// Play the engine against itself and write training data. A second run goes on where the first ended.
#[derive(Parser)]
struct Args {
    /// chess or makruk
    game: Variant,
    /// The file to write or to add to
    output: PathBuf,
    /// How many positions the file should hold in the end
    #[arg(long, default_value_t = 1_000_000)]
    positions: u64,
    /// Each move is played at the first finished depth with this many nodes
    #[arg(long, default_value_t = 500)]
    nodes: u64,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Play with this file from train, in place of the built-in weights
    #[arg(long)]
    weights: Option<PathBuf>,
}

/// One ply of a game. Results are for White.
struct Ply {
    sample: Sample,
    is_worth_learning: bool,
    /// What followed says nothing about this position.
    left_at_random: bool,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    if let Some(path) = &args.weights {
        let weights = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        ensure!(use_weights(args.game, &weights), "{} is not a weight file", path.display());
    }
    let mut file = File::options()
        .read(true)
        .append(true)
        .create(true)
        .open(&args.output)
        .with_context(|| format!("cannot open {}", args.output.display()))?;
    let (written, first_game) = resume(&mut file)?;
    let bar = progress(written, args.positions);
    for number in (first_game..).take_while(|_| bar.position() < args.positions) {
        let samples = play(&args, number)?;
        file.write_all(&samples.iter().flat_map(Sample::to_bytes).collect::<Vec<_>>())?;
        bar.inc(samples.len() as u64);
    }
    bar.finish();
    Ok(())
}

/// Drops a half-written sample, and returns how many there are and the next game's number.
fn resume(file: &mut File) -> anyhow::Result<(u64, u32)> {
    let written = file.metadata()?.len() / Sample::BYTES as u64;
    file.set_len(written * Sample::BYTES as u64)?;
    if written == 0 {
        return Ok((0, 0));
    }
    let mut last = [0; Sample::BYTES];
    file.seek(SeekFrom::End(-(Sample::BYTES as i64)))?;
    file.read_exact(&mut last)?;
    Ok((written, Sample::from_bytes(&last).game + 1))
}

fn play(args: &Args, number: u32) -> anyhow::Result<Vec<Sample>> {
    let mut rng = seeded(args.seed, number.into());
    let mut game = random_opening(args.game, rng.random_range(4..=13), &mut rng);
    let mut engine = Engine::new(1);
    let (mut plies, mut level_plies) = (Vec::new(), 0);
    while let Some(line) = search(&mut engine, &game, args.nodes) {
        let value = match line.score {
            Score::Centipawns(value) => value,
            Score::Mate(moves) => moves.signum() * 2 * DECISIVE_CENTIPAWNS,
        };
        let searched = for_white(game.turn(), win_chance(value as f32));
        let random = random_move(&game, &mut rng).filter(|_| rng.random_bool(RANDOM_MOVE_CHANCE));
        let (placement, turn) = (game.position().placement(), game.turn());
        plies.push(Ply {
            sample: Sample { placement, turn, searched, hindsight: searched, game: number },
            is_worth_learning: is_worth_learning(&game, line.moves[0])
                && value.abs() < 2 * DECISIVE_CENTIPAWNS,
            left_at_random: random.is_some(),
        });
        level_plies = if value.abs() <= LEVEL_CENTIPAWNS { level_plies + 1 } else { 0 };
        if value.abs() >= DECISIVE_CENTIPAWNS
            || game.count().is_some_and(|count| count.kind == CountKind::LoneKing)
        {
            return Ok(label(plies, searched));
        }
        if (level_plies >= LEVEL_PLIES && plies.len() > 100)
            || game.position().quiet_plies() >= LONGEST_STANDSTILL
        {
            // A search this short can fail to win a won ending, so a standstill is only half a draw.
            return Ok(label(plies, (searched + 0.5) / 2.0));
        }
        game.apply(Action::Move(random.unwrap_or(line.moves[0])))?;
        count_as_in_uci(&mut game);
    }
    let result = if game.position().is_checkmate() { for_white(game.turn(), 0.0) } else { 0.5 };
    Ok(label(plies, result))
}

fn search(engine: &mut Engine, game: &Game, nodes: u64) -> Option<Line> {
    let (limits, stop) = (Limits { nodes: Some(8 * nodes), ..Limits::default() }, Stop::default());
    let stop_when_done = |analysis: &Analysis| {
        if analysis.nodes >= nodes {
            stop.stop();
        }
    };
    engine.analyse(game, &limits, &stop, stop_when_done).lines.pop()
}

/// The evaluation is never asked about a check or a pending capture.
fn is_worth_learning(game: &Game, best: Move) -> bool {
    let position = game.position();
    !position.in_check()
        && position.captured(best).is_none()
        && best.promotion.is_none()
        && position.quiet_plies() <= FRESH_PLIES
}

fn label(plies: Vec<Ply>, result: f32) -> Vec<Sample> {
    let mut later = result;
    let labelled = plies.into_iter().rev().filter_map(|Ply { sample, is_worth_learning, left_at_random }| {
        let carried = if left_at_random { 0.0 } else { HINDSIGHT_CARRIED };
        later = carried * later + (1.0 - carried) * sample.searched;
        let [searched, hindsight] = [sample.searched, later].map(|result| for_white(sample.turn, result));
        is_worth_learning.then_some(Sample { searched, hindsight, ..sample })
    });
    labelled.collect()
}

/// Turns a side's result into White's, and back.
fn for_white(side: Side, result: f32) -> f32 {
    if side == Side::White { result } else { 1.0 - result }
}
