//! How many random lone-king endings of Makruk two engines mate within the count.

use std::io::{self, Write};
use std::path::PathBuf;

use chatur_engine::{Engine, Limits, Score, Stop};
use chatur_lab::{Journal, Peer, Player, play_out, progress, seeded};
use chatur_rules::{Game, Piece, Placement, Setup, Side, Square, Variant};
use clap::Parser;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

/// An ending that the engine solves is either a mate or worth nothing. A larger one is played from this on.
const PROMISING: i32 = 100;

/// Let each of two engines chase a lone king from the same random positions, with the second defending.
#[derive(Parser)]
struct Args {
    /// The first engine's command, such as "target/release/chatur uci"
    first: String,
    /// The second engine's command
    second: String,
    /// The chaser's pieces, taken in turn
    #[arg(long, value_delimiter = ',', default_value = "R,RM,RR,RS,SM,SS,NS,MMM,NMM,SMM")]
    forces: Vec<String>,
    #[arg(long, default_value = "movetime 1000")]
    go: String,
    #[arg(long, default_value_t = 200)]
    positions: usize,
    /// Let the second engine chase in only this many of them, as it takes the most time
    #[arg(long)]
    second_positions: Option<usize>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Keep each result here, and go on from those that it holds
    #[arg(long)]
    log: Option<PathBuf>,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let start = |command| anyhow::Ok(Player::new(Peer::start(command, Variant::Makruk, &[])?, &args.go));
    let (mut chasers, mut defender) = ([start(&args.first)?, start(&args.second)?], start(&args.second)?);
    let names = format!("{} and {}", chasers[0].peer.name, chasers[1].peer.name);
    let settings = format!("seed {}, {:?}: {names} at \"{}\"", args.seed, args.forces, args.go);
    let mut journal = Journal::open(args.log.as_deref(), &settings)?;

    let bar = progress(journal.lines.len() as u64, args.positions as u64);
    for (number, force) in
        args.forces.iter().cycle().enumerate().take(args.positions).skip(journal.lines.len())
    {
        let game = deal(force, &mut seeded(args.seed, number as u64))?;
        let mut line = force.clone();
        let both = args.second_positions.is_none_or(|limit| number < limit);
        for chaser in &mut chasers[..1 + usize::from(both)] {
            line += if play_out(&game, [chaser, &mut defender], 1)?.0.is_some() { " mate" } else { " draw" };
        }
        journal.add(format!("{line} {}", game.fen()))?;
        bar.inc(1);
    }
    bar.finish_and_clear();

    writeln!(io::stdout(), "{settings}\npieces  {:>10}  {:>10}", "first", "second")?;
    let rows: Vec<Vec<_>> = journal.lines.iter().map(|line| line.split(' ').collect()).collect();
    for force in args.forces.iter().map(String::as_str).chain(["all"]) {
        let rows = || rows.iter().filter(|row| force == "all" || row[0] == force);
        let [first, second] = [1, 2].map(|column| {
            let [mates, draws] =
                ["mate", "draw"].map(|end| rows().filter(|row| row.get(column) == Some(&end)).count());
            format!("{mates} of {}", mates + draws)
        });
        writeln!(io::stdout(), "{force:6}  {first:>10}  {second:>10}")?;
    }
    Ok(writeln!(io::stdout(), "{}\n{}", chasers[0].usage(), chasers[1].usage())?)
}

/// A random position with White to move and to win, as far as a search can tell.
fn deal(force: &str, rng: &mut ChaCha8Rng) -> anyhow::Result<Game> {
    const TRIES: usize = 2_000;
    let mut pieces = vec![Piece::new(Side::Black, chatur_rules::Role::King)];
    for letter in format!("K{force}").chars() {
        let role = Variant::Makruk.role(letter).ok_or_else(|| anyhow::anyhow!("{letter} is not a piece"))?;
        pieces.push(Piece::new(Side::White, role));
    }
    let (mut engine, limits) = (Engine::new(1), Limits { nodes: Some(50_000), ..Limits::default() });
    for _ in 0..TRIES {
        let mut placement = Placement::EMPTY;
        for (&square, &piece) in Square::ALL.sample(rng, pieces.len()).zip(&pieces) {
            placement[square] = Some(piece);
        }
        let Ok(game) =
            Setup::new(Variant::Makruk, placement, Side::White).validate().map(Game::from_position)
        else {
            continue;
        };
        let analysis = engine.analyse(&game, &limits, &Stop::default(), |_| {});
        if matches!(
            analysis.lines.first().map(|line| line.score),
            Some(Score::Mate(_) | Score::Centipawns(PROMISING..))
        ) {
            return Ok(game);
        }
    }
    anyhow::bail!("found no won position for {force}")
}
