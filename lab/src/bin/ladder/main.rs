//! Rates the levels, by matches between neighbours and, in chess, against Stockfish's own levels.

mod fit;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, ensure};
use chatur_engine::Level;
use chatur_lab::{Computer, Journal, Peer, Player, play_from_start, progress, seeded};
use chatur_rules::{Game, Side, Variant};
use clap::Parser;

use fit::{Match, Rival};

/// Stockfish's `Skill Level` 0 to 9 on the CCRL blitz scale, as its authors measured them (commit a08b8d4e).
const SKILL_RATINGS: [f64; 10] =
    [1320.0, 1468.0, 1608.0, 1742.0, 1923.0, 2204.0, 2363.0, 2500.0, 2596.0, 2703.0];
/// A level meets the `Skill Level` that is nearest to its present rating, unless that is further off than this.
const WIDEST_GAP: f64 = 200.0;
/// Stockfish picks its move at the depth after its `Skill Level`. At the lowest it searches on, to fill its table.
const LEAST_DEPTH: usize = 6;

/// Play the matches that rate the levels, and print the ratings for player/level.rs.
#[derive(Parser)]
struct Args {
    /// chess or makruk
    game: Variant,
    /// Keep each match's results in this folder, and go on from those that it holds
    folder: PathBuf,
    /// Games between two neighbours. The slow levels from 8 on play fewer
    #[arg(long, default_value_t = 200)]
    games: usize,
    /// Stockfish's command, which chess needs
    #[arg(long, default_value = "stockfish")]
    stockfish: String,
    /// Games of a level against Stockfish, at most
    #[arg(long, default_value_t = 30)]
    stockfish_games: usize,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    std::fs::create_dir_all(&args.folder)
        .with_context(|| format!("cannot create {}", args.folder.display()))?;
    let (levels, mut out) = (Level::all().collect::<Vec<_>>(), io::stdout());
    let mut matches = Vec::new();
    for (rung, (&below, &level)) in (1..).zip(levels.iter().zip(&levels[1..])) {
        let games = affordable(level, args.games);
        let score = play_match(&args, level, Other::Level(below), games)?;
        writeln!(out, "level {level} scores {:.1}% in {games} games against level {below}", 100.0 * score)?;
        matches.push(Match { rung, rival: Rival::Rung(rung - 1), score, games: games as f64 });
    }
    for (rung, &level) in levels.iter().enumerate().filter(|_| args.game == Variant::Chess) {
        let Some(skill) = nearest_skill(level) else { continue };
        let peer = Peer::start(&args.stockfish, args.game, &[format!("Skill Level={skill}")])?;
        let player = Player::new(peer, &format!("depth {}", LEAST_DEPTH.max(skill + 1)));
        let games = affordable(level, args.games).min(args.stockfish_games);
        let score = play_match(&args, level, Other::Stockfish(player, skill), games)?;
        writeln!(
            out,
            "level {level} scores {:.1}% in {games} games against Skill Level {skill}",
            100.0 * score
        )?;
        matches.push(Match { rung, rival: Rival::Rated(SKILL_RATINGS[skill]), score, games: games as f64 });
    }
    // Makruk has nothing to be measured against, so its first level is given the rating that it has in chess.
    let (ratings, stretch) = fit::fit(&matches, levels.len(), levels[0].rating(Variant::Chess).into());
    writeln!(out, "among the anchored levels, their own games stretch a gap {stretch:.2} times")?;
    for (level, rating) in levels.iter().zip(ratings) {
        writeln!(out, "level {level}: {rating:.0}")?;
    }
    Ok(())
}

/// Half as many from level 8 on, and half again for each level above 10.
fn affordable(level: Level, games: usize) -> usize {
    let halvings = [8, 11, 12, 13, 14].into_iter().filter_map(Level::new).filter(|&slow| level >= slow);
    (games >> halvings.count()).next_multiple_of(2)
}

fn nearest_skill(level: Level) -> Option<usize> {
    let gap = |skill: usize| (SKILL_RATINGS[skill] - f64::from(level.rating(Variant::Chess))).abs();
    (0..SKILL_RATINGS.len())
        .filter(|&skill| gap(skill) <= WIDEST_GAP)
        .min_by(|&a, &b| gap(a).total_cmp(&gap(b)))
}

enum Other {
    Level(Level),
    /// With its `Skill Level`.
    Stockfish(Player, usize),
}

/// The level's score, from 0 to 1.
fn play_match(args: &Args, level: Level, mut other: Other, games: usize) -> anyhow::Result<f64> {
    ensure!(games > 0, "a match needs games");
    let (name, settings) = match &other {
        Other::Level(below) => (below.to_string(), String::new()),
        Other::Stockfish(player, skill) => {
            (format!("skill-{skill}"), format!("{} at {}", player.peer.name, player.go))
        }
    };
    let name = format!("{}-{level}-{name}", args.game);
    let mut journal =
        Journal::open(Some(&args.folder.join(format!("{name}.log"))), &format!("{name} {settings}"))?;
    let bar = progress(journal.lines.len() as u64, games as u64).with_message(name);
    for number in journal.lines.len()..games {
        let (side, mut rng) = (Side::ALL[number % 2], seeded(level.number().into(), number as u64));
        let (mut computer, start) = (Computer::new(level, &mut rng), Game::new(args.game));
        let (end, _) = match &mut other {
            Other::Level(below) => {
                let mut rival = Computer::new(*below, &mut rng);
                play_from_start(args.game, |game, _| {
                    Ok(if game.turn() == side { &mut computer } else { &mut rival }.choose(game))
                })?
            }
            Other::Stockfish(player, _) => {
                player.peer.new_game(1)?;
                play_from_start(args.game, |game, moves| {
                    if game.turn() == side {
                        Ok(computer.choose(game))
                    } else {
                        player.choose(&start, moves, game)
                    }
                })?
            }
        };
        let points = if end.position().is_checkmate() { f64::from(end.turn() != side) } else { 0.5 };
        journal.add(points.to_string())?;
        bar.inc(1);
    }
    bar.finish_and_clear();
    let points = journal.lines[..games].iter().map(|line| line.parse::<f64>());
    Ok(points.sum::<Result<f64, _>>().context("the log is damaged")? / games as f64)
}
