//! A match between two UCI engines, each opening played once with each colour.

mod tally;

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use chatur_lab::{Journal, Peer, Player, balanced_opening, play_out, progress, seeded};
use chatur_rules::{Side, Variant};
use clap::Parser;
use rand::RngExt;

use tally::{DECISIVE_RATIO, Tally};

/// By the first engine's half points.
const RESULTS: [&str; 3] = ["loss", "draw", "win"];

/// Play a match between two UCI engines, and print the first one's score with its 95% interval.
#[derive(Parser)]
struct Args {
    /// chess or makruk
    game: Variant,
    /// The first engine's command, such as "target/release/chatur uci"
    first: String,
    /// The second engine's command
    second: String,
    /// What follows "go", such as "nodes 20000"
    #[arg(long, default_value = "movetime 100")]
    go: String,
    /// The same for the second engine, if it differs
    #[arg(long)]
    second_go: Option<String>,
    /// A UCI option of the first engine
    #[arg(long, value_name = "NAME=VALUE")]
    first_option: Vec<String>,
    /// A UCI option of the second engine
    #[arg(long, value_name = "NAME=VALUE")]
    second_option: Vec<String>,
    #[arg(long, default_value_t = 400)]
    games: usize,
    /// End as soon as a sequential test tells a gain of this much from none
    #[arg(long, value_name = "ELO")]
    test_gain: Option<f64>,
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Keep each result here, and go on from those that it holds
    #[arg(long)]
    log: Option<PathBuf>,
}

fn main() -> anyhow::Result<()> {
    let args = Args::parse();
    let mut first = Player::new(Peer::start(&args.first, args.game, &args.first_option)?, &args.go);
    let go = args.second_go.as_ref().unwrap_or(&args.go);
    let mut second = Player::new(Peer::start(&args.second, args.game, &args.second_option)?, go);
    let [one, other] = [(&first, &args.first_option), (&second, &args.second_option)]
        .map(|(player, options)| format!("{} {options:?} at \"{}\"", player.peer.name, player.go));
    let settings = format!("{}, seed {}: {one} against {other}", args.game, args.seed);
    let mut journal = Journal::open(args.log.as_deref(), &settings)?;

    let bar = progress(journal.lines.len() as u64, args.games as u64);
    let (tally, verdict) = loop {
        let (number, tally) = (journal.lines.len(), read_tally(&journal)?);
        let verdict = args.test_gain.map(|gain| tally.log_likelihood_ratio(gain));
        if number >= args.games || verdict.is_some_and(|ratio| ratio.abs() >= DECISIVE_RATIO) {
            break (tally, verdict);
        }
        bar.set_message(tally.to_string());
        let mut rng = seeded(args.seed, number as u64 / 2);
        let (opening, first_side) = (balanced_opening(args.game, &mut rng), Side::ALL[number % 2]);
        let mut players = [&mut first, &mut second];
        players.rotate_left(first_side as usize);
        let (winner, end) = play_out(&opening, players, rng.random())?;
        let result = RESULTS[winner.map_or(1, |winner| 2 * usize::from(winner == first_side))];
        journal.add(format!("{result} as {first_side} from {} to {}", opening.fen(), end.fen()))?;
        bar.inc(1);
    };
    bar.finish_and_clear();
    writeln!(io::stdout(), "{settings}\n{tally}\n{}\n{}", first.usage(), second.usage())?;
    if let Some(ratio) = verdict {
        let meaning = match ratio {
            DECISIVE_RATIO.. => "a gain",
            _ if ratio <= -DECISIVE_RATIO => "no gain",
            _ => "undecided",
        };
        writeln!(io::stdout(), "log-likelihood ratio {ratio:.2}: {meaning}")?;
    }
    Ok(())
}

fn read_tally(journal: &Journal) -> anyhow::Result<Tally> {
    let half_points = journal.lines.iter().map(|line| {
        RESULTS
            .iter()
            .position(|result| line.starts_with(result))
            .with_context(|| format!("not a result: {line}"))
    });
    Ok(Tally::new(&half_points.collect::<anyhow::Result<Vec<_>>>()?))
}
