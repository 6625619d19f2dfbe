//! `chatur bench`: a fixed search. Its node count is the same on every processor, and so identifies a build.

use std::io::{self, Write};

use chatur_engine::bench::{self, Run};
use chatur_rules::Variant;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// How many plies deep each position is searched
    #[arg(long, default_value_t = 14)]
    depth: u8,
}

pub(crate) fn run(args: Args) -> anyhow::Result<()> {
    let mut out = io::stdout();
    let (mut all_nodes, mut all_seconds) = (0, 0.0);
    for variant in Variant::ALL {
        let Run { nodes, time } = bench::search(variant, args.depth);
        let seconds = time.as_secs_f64();
        writeln!(out, "{variant}: {nodes} at {:.0} a second", nodes as f64 / seconds)?;
        (all_nodes, all_seconds) = (all_nodes + nodes, all_seconds + seconds);
    }
    writeln!(out, "{all_nodes} nodes {:.0} nps", all_nodes as f64 / all_seconds)?;
    Ok(())
}
