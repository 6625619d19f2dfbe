//! Turns games into batches of packed examples, whose features are worked out only once.

use std::fs;
use std::path::PathBuf;

use anyhow::Context;
use chatur_engine::count_as_in_uci;
use chatur_engine::training::{Features, TERMS};
use chatur_lab::{Ply, Record, win_chance};
use chatur_rules::{Action, Game, Variant};
use rand::RngExt;
use rand_chacha::ChaCha8Rng;

/// Plies to a batch. About two thirds of them become examples.
const BATCH_PLIES: u64 = 6_000;
const BYTES_PER_PLY: u64 = 4;
/// One game in this many is held out. Whole games, since the positions of one are much alike.
const HELD_OUT: u32 = 40;
/// Beyond this a score says only that the game is decided.
const DECIDED_CENTIPAWNS: i16 = 1_900;

/// A term and how often a side has it.
#[derive(Clone, Copy)]
pub(crate) struct Term(u16);

impl Term {
    const TIMES_BITS: u32 = 5;

    fn new(&(index, times): &(u16, i16)) -> Term {
        Term(index << Term::TIMES_BITS | times.min((1 << Term::TIMES_BITS) - 1) as u16)
    }

    #[inline(always)]
    pub(crate) fn unpack(self) -> (usize, f32) {
        (usize::from(self.0 >> Term::TIMES_BITS), f32::from(self.0 & ((1 << Term::TIMES_BITS) - 1)))
    }
}

const _: () = assert!(TERMS <= 1 << (u16::BITS - Term::TIMES_BITS));

/// Each pair is for the side to move and then for the other.
pub(crate) struct Example<'a> {
    pub(crate) inputs: &'a [[u16; 2]],
    pub(crate) terms: [&'a [Term]; 2],
    pub(crate) kept: [f32; 2],
    pub(crate) bucket: usize,
    pub(crate) material: f32,
    /// The result to expect.
    pub(crate) target: f32,
}

struct Head {
    inputs: u8,
    terms: [u8; 2],
    bucket: u8,
    material: i16,
    kept: [f32; 2],
    target: f32,
}

#[derive(Default)]
pub(crate) struct Batch {
    heads: Vec<Head>,
    inputs: Vec<[u16; 2]>,
    terms: Vec<Term>,
}

impl Batch {
    pub(crate) fn push(&mut self, features: &Features, target: f32) {
        let Features { terms, inputs, kept, bucket, material } = features;
        self.inputs.extend(inputs);
        terms.iter().for_each(|terms| self.terms.extend(terms.iter().map(Term::new)));
        let terms = terms.each_ref().map(|terms| terms.len() as u8);
        self.heads.push(Head {
            inputs: inputs.len() as u8,
            terms,
            bucket: *bucket as u8,
            material: *material as i16,
            kept: *kept,
            target,
        });
    }

    pub(crate) fn len(&self) -> usize {
        self.heads.len()
    }

    pub(crate) fn examples(&self) -> impl Iterator<Item = Example<'_>> {
        fn take<'a, T>(rest: &mut &'a [T], length: u8) -> &'a [T] {
            rest.split_off(..usize::from(length)).unwrap_or_default()
        }
        let (mut inputs, mut terms) = (self.inputs.as_slice(), self.terms.as_slice());
        self.heads.iter().map(move |head| Example {
            inputs: take(&mut inputs, head.inputs),
            terms: head.terms.map(|length| take(&mut terms, length)),
            kept: head.kept,
            bucket: head.bucket.into(),
            material: head.material.into(),
            target: head.target,
        })
    }
}

/// How a position's target is made of its own search and of what followed.
#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Blend {
    /// How much of the target comes from the rest of the game, and not from the position's own search
    #[arg(long, default_value_t = 0.6)]
    hindsight: f32,
    /// How much of the next ply's hindsight each ply inherits. With 1 it is the game's result
    #[arg(long, default_value_t = 0.87)]
    lambda: f32,
}

pub(crate) struct Data {
    /// Each example is in a batch drawn at random, so only the order of the batches is left to shuffle.
    pub(crate) training: Vec<Batch>,
    pub(crate) held_out: Batch,
}

impl Data {
    pub(crate) fn load(
        variant: Variant,
        paths: &[PathBuf],
        blend: Blend,
        rng: &mut ChaCha8Rng,
    ) -> anyhow::Result<Data> {
        let read = |path: &PathBuf| fs::read(path).with_context(|| format!("cannot read {}", path.display()));
        let files = paths.iter().map(read).collect::<anyhow::Result<Vec<_>>>()?;
        let plies = files.iter().map(|file| file.len() as u64 / BYTES_PER_PLY).sum::<u64>();
        let training = (0..plies.div_ceil(BATCH_PLIES)).map(|_| Batch::default()).collect();
        let (mut data, mut features) = (Data { training, held_out: Batch::default() }, Features::default());
        for (file, path) in files.iter().zip(paths) {
            let mut rest = file.as_slice();
            for (number, record) in (0..).map_while(|number| Some((number, Record::read(&mut rest)?))) {
                let mut game = Game::new(variant);
                for (ply, target) in record.plies.iter().zip(targets(&record, blend)) {
                    if is_worth_learning(&game, ply) && features.read(&game) {
                        data.batch_for(number, rng).push(&features, target);
                    }
                    let played = game.apply(Action::Move(ply.played));
                    played.with_context(|| format!("{} is not {variant} data", path.display()))?;
                    count_as_in_uci(&mut game);
                }
            }
        }
        Ok(data)
    }

    fn batch_for(&mut self, game: u32, rng: &mut ChaCha8Rng) -> &mut Batch {
        let index = rng.random_range(..self.training.len());
        if game.is_multiple_of(HELD_OUT) { &mut self.held_out } else { &mut self.training[index] }
    }
}

/// The evaluation is never asked about a check or a pending capture.
fn is_worth_learning(game: &Game, ply: &Ply) -> bool {
    let position = game.position();
    !ply.is_random
        && !position.in_check()
        && position.captured(ply.played).is_none()
        && ply.played.promotion.is_none()
        && ply.centipawns.abs() < DECIDED_CENTIPAWNS
}

/// The result to expect before each ply, for the side that made it. The hindsight is TD(λ)'s return.
fn targets(record: &Record, Blend { hindsight, lambda }: Blend) -> Vec<f32> {
    let mut later = if record.plies.len().is_multiple_of(2) { record.result } else { 1.0 - record.result };
    let backwards = record.plies.iter().rev().map(|ply| {
        let searched = win_chance(ply.centipawns.into());
        let inherited = if ply.is_random { 0.0 } else { lambda };
        later = searched + inherited * (1.0 - later - searched);
        searched + hindsight * (later - searched)
    });
    let mut targets: Vec<_> = backwards.collect();
    targets.reverse();
    targets
}

#[cfg(test)]
mod tests {
    use chatur_rules::Move;

    use super::*;

    #[test]
    fn a_result_reaches_back_as_far_as_the_last_random_move() {
        let ply = |is_random| Ply { played: Move::from_uci("e2e4").unwrap(), is_random, centipawns: 0 };
        let record = Record { plies: [false, true, false, false, false].map(ply).into(), result: 1.0 };
        let targets = targets(&record, Blend { hindsight: 1.0, lambda: 0.5 });
        assert_eq!(targets, [0.5, 0.5, 0.5625, 0.375, 0.75]);
    }
}
