//! A chess or Makruk game as the screens draw it.

use std::time::Duration;

use chatur_rules::makruk::Count;
use chatur_rules::{
    Action, Clock, Declaration, Game, Move, Notation, Outcome, PerSide, Piece, Position, Reason, Role, Side,
    Variant,
};
use serde::Serialize;
use ts_rs::TS;

use super::Timeline;
use crate::openings::chess::{self, Opening};

#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "GameClock")]
pub(crate) struct ClockView {
    /// Milliseconds, at the moment when the view was made.
    pub(crate) left: PerSide<u64>,
    pub(crate) running: Option<Side>,
}

impl ClockView {
    pub(crate) fn new(clock: &Clock, now: Duration) -> ClockView {
        ClockView {
            left: PerSide::from_fn(|side| clock.left(side, now).as_millis() as u64),
            running: clock.running(),
        }
    }
}

/// A move in each notation that a player may have chosen.
#[derive(Debug, Clone, Serialize, TS)]
pub(crate) struct MoveText {
    pub(crate) uci: String,
    pub(crate) san: String,
    /// For Makruk only.
    pub(crate) thai: Option<String>,
}

impl MoveText {
    pub(crate) fn new(position: &Position, played: Move) -> MoveText {
        let uci = played.to_uci(position.variant());
        let write = |notation| position.write_move(played, notation).unwrap_or_else(|_| uci.clone());
        let thai = (position.variant() == Variant::Makruk).then(|| write(Notation::Thai));
        MoveText { san: write(Notation::San), thai, uci }
    }
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct LegalMove {
    #[serde(flatten)]
    text: MoveText,
    promotion: Option<Role>,
    /// The position after the move, for its preview.
    fen: String,
    /// It mates, but only draws, because the mover is counting.
    mate_only_draws: bool,
}

#[derive(Debug, Clone, Serialize, TS)]
#[ts(rename = "GameHistoryEntry")]
pub(crate) struct HistoryEntry {
    side: Side,
    number: u32,
    /// With no declaration either, the entry is a null move.
    played: Option<MoveText>,
    declaration: Option<Declaration>,
    /// The position after the entry, and the square of a king that is in check there.
    fen: String,
    check: Option<String>,
    /// What the move took, and then the count and the lead as they stood after it.
    taken: Option<Piece>,
    count: Option<Count>,
    lead: i32,
    /// If that very position has a name.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    opening: Option<Opening>,
}

#[derive(Debug, Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct GameView {
    variant: Variant,
    start_fen: String,
    start_count: Option<Count>,
    history: Vec<HistoryEntry>,
    fen: String,
    turn: Side,
    check: Option<String>,
    legal: Vec<LegalMove>,
    /// In chess, the moves that the waiting side may queue, without their promotions.
    premoves: Vec<String>,
    declarations: PerSide<Vec<Declaration>>,
    draw_offer: Option<Side>,
    count: Option<Count>,
    /// The moves in which the chaser can still mate.
    chaser_moves_left: Option<u8>,
    /// What each side has taken, the most valuable first.
    captured: PerSide<Vec<Piece>>,
    /// White's material less Black's, in hundredths of a pawn.
    lead: i32,
    outcome: Option<Outcome>,
}

impl GameView {
    pub(crate) fn new(timeline: &Timeline) -> GameView {
        GameView::after(timeline, 0)
    }

    /// With no history of the first `known` steps.
    pub(crate) fn after(timeline: &Timeline, known: usize) -> GameView {
        let game = timeline.current();
        let position = game.position();
        GameView {
            variant: game.variant(),
            start_fen: timeline.start.fen(),
            start_count: timeline.start.count(),
            history: history(timeline, known),
            fen: game.fen(),
            turn: game.turn(),
            check: checked_king(position),
            legal: game.legal_moves().into_iter().filter_map(|played| legal_move(game, played)).collect(),
            premoves: premoves(game),
            declarations: PerSide::from_fn(|side| game.legal_declarations(side)),
            draw_offer: game.draw_offer(),
            count: game.count(),
            chaser_moves_left: game.count().map(|count| count.chaser_moves_left(game.turn())),
            captured: captured(timeline),
            lead: lead(position),
            outcome: game.outcome(),
        }
    }
}

fn lead(position: &Position) -> i32 {
    position.material(Side::White) - position.material(Side::Black)
}

fn checked_king(position: &Position) -> Option<String> {
    position.in_check().then(|| position.king(position.turn()).to_string())
}

fn legal_move(game: &Game, played: Move) -> Option<LegalMove> {
    let mut after = game.clone();
    after.apply(Action::Move(played)).ok()?;
    Some(LegalMove {
        text: MoveText::new(game.position(), played),
        promotion: played.promotion,
        fen: after.fen(),
        mate_only_draws: after.outcome().is_some_and(|outcome| outcome.reason == Reason::MateWhileCounting),
    })
}

fn premoves(game: &Game) -> Vec<String> {
    if game.variant() != Variant::Chess || game.outcome().is_some() {
        return Vec::new();
    }
    let position = game.position();
    let from_square = |from| position.premove_targets(from).into_iter().map(move |to| format!("{from}{to}"));
    position.side_pieces(!game.turn()).into_iter().flat_map(from_square).collect()
}

fn history(timeline: &Timeline, known: usize) -> Vec<HistoryEntry> {
    let listed = timeline.steps.iter().enumerate().skip(known).filter(|(_, step)| step.is_listed());
    let entries = listed.map(|(index, step)| {
        let before = timeline.before(index).position();
        let (played, declaration) = match step.action {
            Some(Action::Move(played)) => (Some(MoveText::new(before, played)), None),
            Some(Action::Declare(_, declaration)) => (None, Some(declaration)),
            _ => (None, None),
        };
        HistoryEntry {
            side: step.side,
            number: before.move_number(),
            played,
            declaration,
            fen: step.after.fen(),
            check: checked_king(step.after.position()),
            taken: taken(timeline, index),
            count: step.after.count(),
            lead: lead(step.after.position()),
            opening: chess::named(step.after.position()),
        }
    });
    entries.collect()
}

fn taken(timeline: &Timeline, index: usize) -> Option<Piece> {
    let Some(Action::Move(played)) = timeline.steps[index].action else { return None };
    timeline.before(index).position().captured(played)
}

fn captured(timeline: &Timeline) -> PerSide<Vec<Piece>> {
    let mut captured = PerSide::<Vec<Piece>>::default();
    for (index, step) in timeline.steps.iter().enumerate() {
        captured[step.side].extend(taken(timeline, index));
    }
    let variant = timeline.start.variant();
    for side in Side::ALL {
        captured[side].sort_by_key(|piece| (-variant.value(piece.role), piece.role, piece.promoted));
    }
    captured
}
