//! What the engine's verdicts on a game's positions say of its moves.

use chatur_rules::pgn::{PgnGame, Step};
use chatur_rules::{Game, Move, PerSide, Side};
use rusqlite::OptionalExtension;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::evaluation::{Evaluation, LineMove, Standing, write_line};
use super::tree::changes_count;
use crate::games::{MoveText, Path};
use crate::library::StoredGame;
use crate::search::counting;
use crate::store::Json;
use crate::{Core, Error, Result};

/// The engine's word on one position. This is what is stored, so the judging can improve later.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Verdict {
    pub standing: Standing,
    /// The best line, in coordinates.
    pub line: Vec<String>,
}

/// A position of the game itself, and the move that was made in it.
pub(super) struct Moment {
    pub game: Game,
    /// `None` at the end, and for a null move.
    pub played: Option<Move>,
    /// How many actions lead to it.
    actions: usize,
}

/// The game's own moves, without its variations.
pub(super) struct MainLine {
    pub moments: Vec<Moment>,
    to_the_end: Path,
}

impl MainLine {
    pub(super) fn path_to(&self, ply: usize) -> Path {
        let Path { variant, start, actions, .. } = &self.to_the_end;
        let (actions, plays_on) =
            (actions[..self.moments[ply].actions].to_vec(), ply + 1 < self.moments.len());
        Path { variant: *variant, start: start.clone(), actions, plays_on }
    }
}

pub(super) fn main_line(record: &PgnGame) -> Result<MainLine> {
    let (mut moments, mut actions) = (Vec::<Moment>::new(), Vec::new());
    let variant = record.start().variant();
    let mut game = record.start().clone();
    for node in record.main_line().map(|node| &record.nodes()[node]) {
        if let Some((step, previous)) = node.step.zip(moments.last_mut()) {
            step.apply(&mut game).map_err(Error::damaged)?;
            actions.push(step.to_text(variant));
            previous.game.play_on();
            if let Step::Move(played) = step {
                previous.played = Some(played);
            }
        }
        for &action in node.declarations.iter().filter(|action| changes_count(action)) {
            game.play_on();
            game.apply(action).map_err(Error::damaged)?;
            actions.push(action.to_text(variant));
        }
        moments.push(Moment { game: game.clone(), played: None, actions: actions.len() });
    }
    Ok(MainLine {
        moments,
        to_the_end: Path { variant, start: record.start_fen(), actions, plays_on: false },
    })
}

/// How many points of the mover's chance the move at `ply` gave away, if it was the mover's own choice.
pub(super) fn loss(moments: &[Moment], verdicts: &[Verdict], ply: usize) -> Option<f64> {
    let Moment { game, played, .. } = &moments[ply];
    let (before, after) = (&verdicts[ply], verdicts.get(ply + 1)?);
    // Two searches differ a little even along the best line, which is no fault of the player's.
    let was_best = before.line.first() == Some(&played.as_ref()?.to_uci(game.variant()))
        && counting::declaration_before(game, (*played)?, before.standing.favours(game.turn())).is_none();
    Some(if was_best { 0.0 } else { before.standing.loss(after.standing, game.turn()) })
}

#[derive(Debug, Clone, Copy, PartialEq, PartialOrd, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
#[ts(rename = "ReviewJudgement")]
pub(super) enum Judgement {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Judgement {
    pub(super) fn of(loss: f64) -> Option<Judgement> {
        let least_losses =
            [(15.0, Judgement::Blunder), (10.0, Judgement::Mistake), (5.0, Judgement::Inaccuracy)];
        least_losses.into_iter().find(|&(least, _)| loss >= least).map(|(_, judgement)| judgement)
    }
}

/// From 100 for no loss, falling by half with every 16 points lost.
fn move_accuracy(loss: f64) -> f64 {
    const HALVING_LOSS: f64 = 16.0;
    100.0 * 0.5_f64.powf(loss / HALVING_LOSS)
}

/// Halfway between the plain and the harmonic mean, so that many easy moves do not hide a blunder.
fn game_accuracy(losses: &[f64]) -> Option<u8> {
    let (count, accuracies) = (losses.len() as f64, losses.iter().copied().map(move_accuracy));
    let plain = accuracies.clone().sum::<f64>() / count;
    let harmonic = count / accuracies.map(f64::recip).sum::<f64>();
    (!losses.is_empty()).then(|| f64::midpoint(plain, harmonic).round() as u8)
}

#[derive(Serialize, TS)]
#[ts(rename = "ReviewTurningPoint")]
pub(super) struct TurningPoint {
    /// The moves before it, and so an index into the evaluations.
    pub ply: usize,
    pub side: Side,
    pub judgement: Judgement,
    pub played: MoveText,
    /// The better move, and how play might go on.
    pub better: Vec<LineMove>,
    /// The position in which the move was made.
    pub fen: String,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ReviewReport")]
pub(super) struct Report {
    /// The start, and then the position after each move.
    evaluations: Vec<Evaluation>,
    /// `None` for a side that made no move.
    accuracy: PerSide<Option<u8>>,
    pub turning_points: Vec<TurningPoint>,
}

impl Report {
    fn new(moments: &[Moment], verdicts: &[Verdict]) -> Report {
        let mut losses = PerSide::<Vec<f64>>::default();
        let mut turning_points = Vec::new();
        for (ply, Moment { game, played, .. }) in moments.iter().enumerate() {
            let Some((loss, played)) = loss(moments, verdicts, ply).zip(*played) else { continue };
            losses[game.turn()].push(loss);
            let Verdict { standing, line } = &verdicts[ply];
            let better = write_line(game, *standing, line.iter().map_while(|uci| Move::from_uci(uci)));
            if let Some(judgement) = Judgement::of(loss).filter(|_| !better.is_empty()) {
                let (side, played) = (game.turn(), MoveText::new(game.position(), played));
                turning_points.push(TurningPoint { ply, side, judgement, played, better, fen: game.fen() });
            }
        }
        Report {
            evaluations: verdicts.iter().map(|verdict| verdict.standing.into()).collect(),
            accuracy: PerSide::from_fn(|side| game_accuracy(&losses[side])),
            turning_points,
        }
    }

    /// The stored review, unless the game has changed since.
    pub(super) fn load(core: &Core, game: &StoredGame) -> Result<Option<Report>> {
        let stored: Option<String> = core.store.read(|db| {
            let mut select =
                db.prepare_cached("SELECT verdicts FROM reviews WHERE game_id = ?1 AND actions = ?2")?;
            Ok(select
                .query_row((game.summary.id, Json(&game.record().actions)), |row| row.get(0))
                .optional()?)
        })?;
        // One that cannot be read is as good as none, since a tap makes it again.
        let Some(verdicts) = stored.and_then(|json| serde_json::from_str::<Vec<Verdict>>(&json).ok()) else {
            return Ok(None);
        };
        let moments = main_line(&game.to_pgn()?)?.moments;
        Ok((moments.len() == verdicts.len()).then(|| Report::new(&moments, &verdicts)))
    }
}

pub(super) fn save(core: &Core, game: &StoredGame, verdicts: &[Verdict]) -> Result<()> {
    let insert = "INSERT OR REPLACE INTO reviews (game_id, actions, verdicts) VALUES (?1, ?2, ?3)";
    core.store.write(|db| {
        Ok(db.execute(insert, (game.summary.id, Json(&game.record().actions), Json(verdicts)))?)
    })?;
    Ok(())
}
