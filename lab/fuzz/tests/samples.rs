//! The fuzzer's starting samples, with every input that has ever found a fault, and seeded random commands.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

#[test]
fn every_sample_is_handled() {
    use chatur_fuzz::{backup, commands, fen, pgn, rooms, san, uci};
    let checks = [backup, commands, fen, pgn, rooms, san, uci];
    for (name, check) in ["backup", "commands", "fen", "pgn", "rooms", "san", "uci"].into_iter().zip(checks) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("samples").join(name);
        let samples: Vec<_> = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path()).collect();
        assert!(!samples.is_empty(), "{name} has no samples");
        for sample in samples {
            println!("{}", sample.display());
            check(&fs::read(sample).unwrap());
        }
    }
}

#[test]
fn random_commands_never_panic_and_a_refusal_changes_nothing() {
    let mut succeeded = BTreeSet::new();
    for seed in 0..8 {
        let mut input = vec![0; 30_000];
        ChaCha8Rng::seed_from_u64(seed).fill_bytes(&mut input);
        succeeded.extend(chatur_fuzz::run_commands(&input));
    }
    // Without this, a change that had every command refused at the door would pass.
    assert!(succeeded.len() > 45, "only {succeeded:?} got through");
}
