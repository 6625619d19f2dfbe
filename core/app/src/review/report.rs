//! What the engine's verdicts on a game's positions say of its moves.

use chatur_rules::pgn::{PgnGame, Step};
use chatur_rules::tactics::GamePhase;
use chatur_rules::{Game, Move, PerSide, Side};
use rusqlite::OptionalExtension;
use serde::Serialize;
use ts_rs::TS;

use super::accuracy;
use super::tree::changes_count;
use crate::advice::{Evaluation, Judgement, LineMove, Verdict, Why};
use crate::games::{MoveText, Path};
use crate::library::StoredGame;
use crate::search::counting;
use crate::store::{Db, Json};
use crate::{Core, Error, Result};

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
    Some(if was_best { 0.0 } else { before.standing.loss(after.standing, game.turn(), game.variant()) })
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
    /// Left out where nothing certain can be said.
    pub why: Option<Why>,
    /// The best play after the move that was made.
    punishment: Vec<LineMove>,
    #[serde(skip)]
    pub loss: f64,
    #[serde(skip)]
    pub phase: GamePhase,
}

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(rename = "ReviewReport")]
pub(super) struct Report {
    /// The start, and then the position after each move.
    evaluations: Vec<Evaluation>,
    /// `None` for a side that made no move.
    pub accuracy: PerSide<Option<u8>>,
    pub turning_points: Vec<TurningPoint>,
}

impl TurningPoint {
    fn new(moments: &[Moment], verdicts: &[Verdict], ply: usize, loss: f64) -> Option<TurningPoint> {
        let judgement = Judgement::of(loss)?;
        let [before, after] = [ply, ply + 1].map(|ply| (&moments[ply].game, &verdicts[ply]));
        let (game, verdict) = before;
        Some(TurningPoint {
            ply,
            side: game.turn(),
            judgement,
            played: MoveText::new(game.position(), moments[ply].played?),
            better: Some(verdict.write_line(game)).filter(|line| !line.is_empty())?,
            fen: game.fen(),
            why: Why::find(before, after),
            punishment: after.1.write_line(after.0),
            loss,
            phase: GamePhase::of(game.position()),
        })
    }
}

impl Report {
    fn new(moments: &[Moment], verdicts: &[Verdict]) -> Report {
        let variant = moments[0].game.variant();
        let losses = (0..moments.len())
            .filter_map(|ply| Some((ply, moments[ply].game.turn(), loss(moments, verdicts, ply)?)));
        let losses: Vec<_> = losses.collect();
        let chances: Vec<_> =
            verdicts.iter().map(|verdict| verdict.standing.tempered(Side::White, variant)).collect();
        let points =
            losses.iter().filter_map(|&(ply, _, loss)| TurningPoint::new(moments, verdicts, ply, loss));
        Report {
            evaluations: verdicts.iter().map(|verdict| Evaluation::new(verdict.standing, variant)).collect(),
            accuracy: PerSide::from_fn(|side| accuracy::of_side(&chances, &losses, side)),
            turning_points: points.collect(),
        }
    }

    /// The stored review, unless the game has changed since.
    pub(super) fn load(db: &Db, game: &StoredGame) -> Result<Option<Report>> {
        let mut select =
            db.prepare_cached("SELECT verdicts FROM reviews WHERE game_id = ?1 AND actions = ?2")?;
        let stored: Option<String> =
            select.query_row((game.summary.id, Json(&game.record().actions)), |row| row.get(0)).optional()?;
        // One that cannot be read is as good as none, since a tap makes it again.
        let Some(verdicts) = stored.and_then(|json| serde_json::from_str::<Vec<Verdict>>(&json).ok()) else {
            return Ok(None);
        };
        let moments = main_line(&game.as_played()?)?.moments;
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
