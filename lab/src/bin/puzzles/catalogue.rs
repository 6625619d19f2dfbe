//! The app's file of puzzles. It is only ever added to, so that an id keeps its puzzle.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use chatur_lab::progress;
use chatur_rules::tactics::{GamePhase, Tactic, Theme};
use chatur_rules::{Game, Move, Role, Side, Variant};
use serde::Serialize;

use crate::mine::{Bar, Find};
use crate::rate;

/// Mates in one are common, and teach least. They get at most one place in this many.
const MATE_IN_ONE_SHARE: usize = 7;
const ID_DIGITS: usize = 7;

pub(crate) struct Puzzle {
    pub(crate) id: String,
    pub(crate) game: Game,
    pub(crate) moves: Vec<Move>,
    themes: String,
}

fn path(variant: Variant) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../core/app/src/puzzles/{variant}.tsv"))
}

fn read_moves<'a>(texts: impl Iterator<Item = &'a str>) -> anyhow::Result<Vec<Move>> {
    texts.map(|text| Move::from_uci(text).with_context(|| format!("{text} is no move"))).collect()
}

pub(crate) fn read(variant: Variant) -> anyhow::Result<Vec<Puzzle>> {
    let text = fs::read_to_string(path(variant))
        .with_context(|| format!("cannot read {}", path(variant).display()))?;
    let read = |line: &str| {
        let fields: Vec<_> = line.split('\t').collect();
        let [id, _, _, themes, fen, _, moves] = fields[..] else { anyhow::bail!("no puzzle: {line}") };
        let (game, moves) = (Game::from_fen(variant, fen)?, read_moves(moves.split(' '))?);
        Ok(Puzzle { id: id.to_owned(), game, moves, themes: themes.to_owned() })
    };
    text.lines().map(read).collect()
}

/// The same for two positions that differ only in pawns that take no part, and so are one puzzle to a solver.
fn idea(game: &Game, moves: &[Move]) -> (Vec<Move>, [u64; 2]) {
    let position = game.position();
    (moves.to_vec(), Side::ALL.map(|side| (position.side_pieces(side) ^ position.pieces(side, Role::Pawn)).0))
}

fn name(value: impl Serialize) -> anyhow::Result<String> {
    Ok(serde_json::from_value(serde_json::to_value(value)?)?)
}

pub(crate) fn publish(variant: Variant, logs: &[PathBuf]) -> anyhow::Result<()> {
    let mut finds: Vec<Find> = Vec::new();
    for log in logs {
        let text = fs::read_to_string(log).with_context(|| format!("cannot read {}", log.display()))?;
        // The last line may be only half written.
        for line in text.split_inclusive('\n').skip(1).filter(|line| line.ends_with('\n')) {
            finds.extend(serde_json::from_str::<Vec<Find>>(line)?);
        }
    }
    let mut file = File::options().append(true).create(true).open(path(variant))?;
    let known = read(variant)?;
    let mut ids: HashSet<_> = known.iter().map(|puzzle| puzzle.id.clone()).collect();
    let mut ideas: HashSet<_> = known.iter().map(|puzzle| idea(&puzzle.game, &puzzle.moves)).collect();
    let mut counts = BTreeMap::<String, usize>::new();
    for theme in known.iter().flat_map(|puzzle| puzzle.themes.split(' ')) {
        *counts.entry(theme.to_owned()).or_default() += 1;
    }
    let (bar, mate_in_one) = (progress(0, finds.len() as u64), name(Theme::MateIn1)?);
    for find @ Find { fen, last, moves: texts, .. } in bar.wrap_iter(finds.iter()) {
        let (game, moves) = (Game::from_fen(variant, fen)?, read_moves(texts.iter().map(String::as_str))?);
        let id = format!("{}{}", &variant.id()[..1], &format!("{:016x}", game.position().key())[..ID_DIGITS]);
        let Some(tactic) = Tactic::find(&game, &moves, Bar::of(variant).prize).filter(|it| it.moves == moves)
        else {
            continue;
        };
        let themes = tactic.themes().into_iter().map(name).collect::<anyhow::Result<Vec<_>>>()?;
        let is_surplus = themes.contains(&mate_in_one)
            && counts.get(&mate_in_one).is_some_and(|&count| count * MATE_IN_ONE_SHARE > ids.len());
        if is_surplus
            || find.may_be_fortress(&game)
            || ids.contains(&id)
            || !ideas.insert(idea(&game, &moves))
        {
            continue;
        }
        let (rating, phase) = (rate::estimate(&game, &moves)?, name(GamePhase::of(game.position()))?);
        let line =
            format!("{id}\t{rating}\t{phase}\t{}\t{fen}\t{last}\t{}\n", themes.join(" "), texts.join(" "));
        file.write_all(line.as_bytes())?;
        ids.insert(id);
        themes.into_iter().for_each(|theme| *counts.entry(theme).or_default() += 1);
    }
    bar.finish_and_clear();
    Ok(writeln!(io::stdout(), "{} puzzles, {} of them new: {counts:?}", ids.len(), ids.len() - known.len())?)
}
