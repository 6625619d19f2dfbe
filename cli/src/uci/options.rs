//! `setoption`.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use anyhow::{Context, bail};
use chatur_engine::{Level, Opponent};
use chatur_rules::{Variant, excerpt};

const DEFAULT_HASH_MB: usize = 16;
const HASH_MB: RangeInclusive<usize> = 1..=4_096;
const THREADS: RangeInclusive<usize> = 1..=64;
const LINES: RangeInclusive<usize> = 1..=256;
const LEVELS: RangeInclusive<usize> = 1..=Level::MAX.number() as usize;
const SEEDS: RangeInclusive<usize> = 0..=i32::MAX as usize;

#[derive(Clone)]
pub(super) struct Options {
    pub(super) variant: Variant,
    pub(super) hash_mb: usize,
    pub(super) threads: usize,
    pub(super) lines: usize,
    pub(super) ponder: bool,
    level: Level,
    /// 0 leaves each game's seed to chance.
    seed: usize,
    chance: u64,
}

impl Options {
    pub(super) fn new() -> Options {
        let (variant, level) = (Variant::Chess, Level::MAX);
        Options {
            variant,
            hash_mb: DEFAULT_HASH_MB,
            threads: 1,
            lines: 1,
            ponder: false,
            level,
            seed: 0,
            chance: rand::random(),
        }
    }

    /// The lines that announce every option.
    pub(super) fn list() -> String {
        let spins = [
            ("Hash", DEFAULT_HASH_MB, HASH_MB),
            ("Threads", 1, THREADS),
            ("MultiPV", 1, LINES),
            ("Level", *LEVELS.end(), LEVELS),
            ("Seed", 0, SEEDS),
        ];
        let spins = spins.map(|(name, default, range)| {
            format!(
                "option name {name} type spin default {default} min {} max {}",
                range.start(),
                range.end()
            )
        });
        let variant = "option name UCI_Variant type combo default chess var chess var makruk";
        format!("{variant}\n{}\noption name Ponder type check default false", spins.join("\n"))
    }

    pub(super) fn set(&mut self, arguments: &[&str]) -> anyhow::Result<()> {
        let ["name", rest @ ..] = arguments else {
            bail!("expected \"setoption name NAME value VALUE\"");
        };
        let mut parts = rest.splitn(2, |&word| word == "value").map(|words| words.join(" "));
        let (name, value) = (parts.next().unwrap_or_default(), parts.next().unwrap_or_default());
        match name.to_ascii_lowercase().as_str() {
            "uci_variant" => self.variant = value.parse()?,
            "hash" => self.hash_mb = number("Hash", &value, HASH_MB)?,
            "threads" => self.threads = number("Threads", &value, THREADS)?,
            "multipv" => self.lines = number("MultiPV", &value, LINES)?,
            "level" => {
                // Those between two levels are not announced, as a program may take the greatest number for the best.
                self.level = match value.parse().ok().and_then(Level::new) {
                    Some(level) => level,
                    None => Level::new(number("Level", &value, LEVELS)? as u8).unwrap_or(Level::MAX),
                }
            }
            "ponder" => {
                self.ponder = value.to_ascii_lowercase().parse().context("Ponder takes true or false")?
            }
            "seed" => self.seed = number("Seed", &value, SEEDS)?,
            _ => bail!("unknown option \"{}\"", excerpt(&name)),
        }
        Ok(())
    }

    pub(super) fn start_game(&mut self) {
        self.chance = rand::random();
    }

    /// None at full strength, where nothing is left to chance.
    pub(super) fn opponent(&self) -> Option<Opponent> {
        let seed = if self.seed == 0 { self.chance } else { self.seed as u64 };
        (self.level != Level::MAX).then_some(Opponent { level: self.level, seed })
    }
}

pub(super) fn number<T>(name: &str, text: &str, range: RangeInclusive<T>) -> anyhow::Result<T>
where
    T: FromStr + PartialOrd + Display,
{
    text.parse().ok().filter(|number| range.contains(number)).with_context(|| {
        format!("{name} takes a number from {} to {}, not \"{}\"", range.start(), range.end(), excerpt(text))
    })
}
