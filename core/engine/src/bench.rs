//! Fixed work by which builds for different processors are compared. For Chatur's own programs, and free to change.

use std::time::Duration;

use chatur_rules::{Game, Variant};
use web_time::Instant;

pub use crate::eval::kernels;
use crate::{Engine, Limits, Stop};

const HASH_MB: usize = 16;

/// An opening, two middlegames and an ending of each game.
const POSITIONS: [(Variant, &str); 8] = [
    (Variant::Makruk, "rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1"),
    (Variant::Makruk, "r3k2r/2snns2/pp1pm1pp/2p1pp2/2PP1P2/PP1MP1PP/2SNNS2/R2K3R b - - 0 12"),
    (Variant::Makruk, "2r3r1/3k1s2/p1s1m1p1/1p1n1p1p/3P1P1P/PS1MN1P1/1K3S2/2R1R3 w - - 0 27"),
    (Variant::Makruk, "8/2r2k2/4sm2/6p1/3SM1P1/2N1K3/8/R7 w - - 0 55"),
    (Variant::Chess, "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"),
    (Variant::Chess, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"),
    (Variant::Chess, "r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R1BQ1RK1 b - - 0 9"),
    (Variant::Chess, "8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1"),
];

#[derive(Default)]
pub struct Run {
    /// The same on every processor.
    pub nodes: u64,
    pub time: Duration,
}

/// Searches each of the game's positions, `depth` plies deep.
pub fn search(variant: Variant, depth: u8) -> Run {
    let limits = Limits { depth: Some(depth), ..Limits::default() };
    let mut run = Run::default();
    for (_, fen) in POSITIONS.into_iter().filter(|&(of, _)| of == variant) {
        let game = Game::from_fen(variant, fen).expect("the positions are legal");
        let mut engine = Engine::new(HASH_MB);
        let started = Instant::now();
        run.nodes += engine.analyse(&game, &limits, &Stop::default(), |_| {}).nodes;
        run.time += started.elapsed();
    }
    run
}
