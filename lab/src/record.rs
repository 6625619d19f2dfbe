//! The training data: the engine's own games, at four bytes a ply.
//!
//! What is learnt from a game is left to the trainer, so hours of play outlast a change of mind.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::Context;
use chatur_engine::Score;
use chatur_rules::{Move, Role, Square};

/// The centipawns at which the odds of winning are e to 1.
const CENTIPAWNS_PER_LOGIT: f32 = 200.0;
const MATE_CENTIPAWNS: i32 = 2_000;
const RANDOM_BIT: u16 = 1 << 15;

/// A mate counts as the greatest lead.
pub fn centipawns(score: Score) -> i32 {
    match score {
        Score::Centipawns(value) => value.clamp(-MATE_CENTIPAWNS, MATE_CENTIPAWNS),
        Score::Mate(moves) => moves.signum() * MATE_CENTIPAWNS,
    }
}

/// The expected result, from 0 to 1.
#[inline]
pub fn win_chance(centipawns: f32) -> f32 {
    1.0 / (1.0 + (-centipawns / CENTIPAWNS_PER_LOGIT).exp())
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Ply {
    pub played: Move,
    /// The move is not the search's, so what follows says nothing about the position before it.
    pub is_random: bool,
    /// The search's score before the move, for the side that made it.
    pub centipawns: i16,
}

/// A game from the usual start.
#[derive(Debug, Clone, PartialEq)]
pub struct Record {
    pub plies: Vec<Ply>,
    /// For White, from 0 to 1. A game that was cut short has its expected result.
    pub result: f32,
}

impl Record {
    /// Pairs of little-endian 16-bit numbers: the length and the result, and then each move and its score.
    pub fn to_bytes(&self) -> Vec<u8> {
        let head = [self.plies.len() as u16, (self.result * f32::from(u16::MAX)).round() as u16];
        let plies = self.plies.iter().map(|&Ply { played, is_random, centipawns }| {
            let promotion = played.promotion.map_or(0, |role| role as u16);
            let bits = played.from as u16 | (played.to as u16) << 6 | promotion << 12;
            [bits | if is_random { RANDOM_BIT } else { 0 }, centipawns as u16]
        });
        [head].into_iter().chain(plies).flatten().flat_map(u16::to_le_bytes).collect()
    }

    /// Takes the first game off `bytes`, unless it is only half written.
    pub fn read(bytes: &mut &[u8]) -> Option<Record> {
        let pair = |&[a, b, c, d]: &[u8; 4]| [u16::from_le_bytes([a, b]), u16::from_le_bytes([c, d])];
        let (head, rest) = bytes.split_first_chunk()?;
        let [length, result] = pair(head);
        let (body, rest) = rest.split_at_checked(4 * usize::from(length))?;
        *bytes = rest;
        let plies = body.as_chunks().0.iter().map(pair).map(|[bits, score]| {
            let [from, to] = [bits, bits >> 6].map(|bits| Square::ALL[usize::from(bits & 63)]);
            let promotion =
                Role::ALL.get(usize::from(bits >> 12 & 7)).copied().filter(|&role| role != Role::Pawn);
            Ply {
                played: Move { from, to, promotion },
                is_random: bits & RANDOM_BIT != 0,
                centipawns: score as i16,
            }
        });
        Some(Record { plies: plies.collect(), result: f32::from(result) / f32::from(u16::MAX) })
    }
}

/// A file of games that a run adds to.
pub struct RecordFile {
    file: File,
    pub games: u64,
    pub positions: u64,
}

impl RecordFile {
    /// Opens or creates the file, and drops a half-written game from its end.
    pub fn open(path: &Path) -> anyhow::Result<RecordFile> {
        let opened = File::options().read(true).append(true).create(true).open(path);
        let (mut file, mut bytes) =
            (opened.with_context(|| format!("cannot open {}", path.display()))?, Vec::new());
        file.read_to_end(&mut bytes).with_context(|| format!("cannot read {}", path.display()))?;
        let (mut rest, mut games, mut positions) = (bytes.as_slice(), 0, 0);
        while let Some(record) = Record::read(&mut rest) {
            (games, positions) = (games + 1, positions + record.plies.len() as u64);
        }
        file.set_len((bytes.len() - rest.len()) as u64)?;
        Ok(RecordFile { file, games, positions })
    }

    pub fn add(&mut self, record: &Record) -> anyhow::Result<()> {
        self.file.write_all(&record.to_bytes())?;
        (self.games, self.positions) = (self.games + 1, self.positions + record.plies.len() as u64);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_survives_its_bytes_and_half_of_one_is_left_unread() {
        let ply = |text, is_random, centipawns| Ply {
            played: Move::from_uci(text).unwrap(),
            is_random,
            centipawns,
        };
        let record = Record { plies: vec![ply("e2e4", true, 0), ply("h2g1n", false, -731)], result: 1.0 };
        let bytes = record.to_bytes().repeat(2);
        let mut rest = &bytes[..bytes.len() - 1];
        assert_eq!([Record::read(&mut rest), Record::read(&mut rest)], [Some(record), None]);
        assert_eq!(rest.len(), 11);
    }
}
