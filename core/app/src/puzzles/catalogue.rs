//! The puzzles that `lab` has mined. They come from the host when first needed, so that a browser starts without them.
//!
//! A line of `chess.tsv` or `makruk.tsv` has the id, rating, phase, themes, FEN, the move that led to it, and the solution.

use std::sync::OnceLock;

use chatur_rules::tactics::{GamePhase, Theme};
use chatur_rules::{Game, Move, Variant};
use serde::de::value::{Error as NameError, StrDeserializer};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::Refusal;
use crate::{Core, Error, Result};

#[derive(Default)]
pub(crate) struct State([OnceLock<Catalogue>; 2]);

pub(crate) struct Catalogue(pub(crate) Vec<Puzzle>);

/// It serializes as `chatur puzzles` prints it.
#[derive(Serialize)]
pub(crate) struct Puzzle {
    pub(super) id: &'static str,
    pub(super) fen: &'static str,
    pub(super) moves: Vec<&'static str>,
    pub(super) themes: Vec<Theme>,
    pub(super) rating: u16,
    #[serde(skip)]
    pub(super) variant: Variant,
    #[serde(skip)]
    pub(super) last: &'static str,
    #[serde(skip)]
    phase: GamePhase,
}

#[derive(Clone, Copy, Deserialize, TS)]
#[serde(untagged)]
#[ts(rename = "PuzzleTopic")]
pub(super) enum Topic {
    Theme(Theme),
    Phase(GamePhase),
}

fn named<'a, T: Deserialize<'a>>(name: &str) -> Option<T> {
    T::deserialize(StrDeserializer::<NameError>::new(name)).ok()
}

impl Puzzle {
    fn read(variant: Variant, line: &'static str) -> Option<Puzzle> {
        let [id, rating, phase, themes, fen, last, moves] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let (themes, moves) =
            (themes.split(' ').map(named).collect::<Option<_>>()?, moves.split(' ').collect());
        Some(Puzzle {
            id,
            fen,
            moves,
            themes,
            rating: rating.parse().ok()?,
            variant,
            last,
            phase: named(phase)?,
        })
    }

    pub(super) fn start(&self) -> Result<Game> {
        Game::from_fen(self.variant, self.fen).map_err(Error::internal)
    }

    pub(super) fn solution(&self) -> Vec<Move> {
        self.moves.iter().map_while(|text| Move::from_uci(text)).collect()
    }

    pub(super) fn is_about(&self, topic: Topic) -> bool {
        match topic {
            Topic::Theme(theme) => self.themes.contains(&theme),
            Topic::Phase(phase) => self.phase == phase,
        }
    }
}

impl Catalogue {
    /// `None` for any other text, such as a web server's page of excuses.
    pub(crate) fn read(variant: Variant, text: &'static str) -> Option<Catalogue> {
        let puzzles: Vec<_> = text.lines().map(|line| Puzzle::read(variant, line)).collect::<Option<_>>()?;
        (!puzzles.is_empty()).then_some(Catalogue(puzzles))
    }

    pub(super) async fn of(core: &Core, variant: Variant) -> Result<&Catalogue> {
        let slot = &core.puzzles.0[variant as usize];
        if let Some(catalogue) = slot.get() {
            return Ok(catalogue);
        }
        let read = core.host.puzzles(variant).await.and_then(|text| Catalogue::read(variant, text));
        let read = read.ok_or(Refusal::PuzzlesNotLoaded)?;
        Ok(slot.get_or_init(|| read))
    }

    /// An id starts with its game's initial.
    pub(super) async fn holding<'a>(core: &'a Core, id: &str) -> Result<(&'a Catalogue, &'a Puzzle)> {
        let variant = Variant::ALL.into_iter().find(|variant| id.starts_with(&variant.id()[..1]));
        let catalogue = Catalogue::of(core, variant.ok_or(Refusal::NoSuchPuzzle)?).await?;
        Ok((catalogue, catalogue.find(id).ok_or(Refusal::NoSuchPuzzle)?))
    }

    pub(super) fn find(&self, id: &str) -> Option<&Puzzle> {
        self.0.iter().find(|puzzle| puzzle.id == id)
    }
}

/// The FEN of a puzzle by lot, among those whose count of pieces is nearest to `pieces`.
pub(crate) async fn position_of_size(core: &Core, variant: Variant, pieces: u32) -> Result<&'static str> {
    let size =
        |fen: &str| fen.bytes().take_while(|&byte| byte != b' ').filter(u8::is_ascii_alphabetic).count();
    let fens = Catalogue::of(core, variant).await?.0.iter().map(|puzzle| puzzle.fen);
    let nearest = fens.min_by_key(|fen| (size(fen).abs_diff(pieces as usize), rand::random::<u32>()));
    Ok(nearest.expect("a catalogue is never empty"))
}
