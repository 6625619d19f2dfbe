//! What is wrong with a move, where its lines leave no doubt.

use super::exchange::lead;
use super::{Gain, Tactic};
use crate::makruk::CountKind;
use crate::{Action, Game, Move, Reason};

/// A pawn.
const LEAST_GAIN: i32 = 100;
/// Material explains a fall of the score up to this many times its worth. Beyond that, the cause is another.
const MOST_EXPLAINED: i32 = 4;
/// No fall counts for more than a queen, as scores that large are no longer in pawns.
const LARGEST_FALL: i32 = 900;
/// In centipawns.
const WINNING: i32 = 200;
const DRAWN: i32 = 25;

/// A position, with a search's word on it.
#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    pub game: &'a Game,
    pub line: &'a [Move],
    /// For the side whose move is judged, with a mate as [`Outlook::MATE`].
    pub centipawns: i32,
}

impl Outlook<'_> {
    pub const MATE: i32 = 100_000;
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Fault {
    /// The other side has this, from the position after the move.
    Allows(Tactic),
    /// The mover had this.
    Misses(Tactic),
    Stalemates,
    LetsCountRunOut,
    MatesWhileCounting,
}

impl Fault {
    /// Of the move that leads from `before` to `after`, and that a search has found to be bad.
    pub fn find(before: Outlook<'_>, after: Outlook<'_>) -> Option<Fault> {
        Fault::weigh(before, after, missed(before, after))
    }

    /// The same, for a player who is still to find the better move, and so is not told of it.
    pub fn find_but_missed(before: Outlook<'_>, after: Outlook<'_>) -> Option<Fault> {
        // What was missed is part of the fall, and what is allowed need explain only the rest.
        let centipawns =
            if missed(before, after).is_some() { before.centipawns.min(0) } else { before.centipawns };
        let allows = || Fault::weigh(Outlook { centipawns, ..before }, after, None);
        Fault::weigh(before, after, None).or_else(allows)
    }

    fn weigh(before: Outlook<'_>, after: Outlook<'_>, missed: Option<(i32, Tactic)>) -> Option<Fault> {
        let was_winning = before.centipawns >= WINNING;
        match after.game.outcome().map(|outcome| outcome.reason) {
            Some(Reason::Stalemate) => return Some(Fault::Stalemates),
            Some(Reason::MateWhileCounting) => return Some(Fault::MatesWhileCounting),
            Some(Reason::CountLimit) if was_winning && is_chasing(before.game) => {
                return Some(Fault::LetsCountRunOut);
            }
            _ => {}
        }
        let allowed = allowed(before, after);
        // A mate in one says more than anything else that went with it.
        let is_plain_mate = missed.as_ref().is_some_and(|(_, tactic)| tactic.gain == Gain::Mate(1));
        if allowed.is_none() && !is_plain_mate && was_winning && is_counted_out(before, after) {
            return Some(Fault::LetsCountRunOut);
        }
        let faults = [
            missed.filter(|(_, it)| it.is_direct(before.game)).map(|(cost, it)| (cost, Fault::Misses(it))),
            allowed.filter(|(_, it)| it.is_direct(after.game)).map(|(cost, it)| (cost, Fault::Allows(it))),
        ];
        let fall = (before.centipawns - after.centipawns).min(LARGEST_FALL);
        let (cost, fault) = faults.into_iter().flatten().max_by_key(|&(cost, _)| cost)?;
        (cost * MOST_EXPLAINED >= fall).then_some(fault)
    }
}

fn is_chasing(game: &Game) -> bool {
    game.count().is_some_and(|count| count.side != game.turn())
}

/// Whether the mover is left with all its pieces against a lone king, and yet with no win.
fn is_counted_out(before: Outlook<'_>, after: Outlook<'_>) -> bool {
    let mover = before.game.turn();
    let is_lone =
        after.game.count().is_some_and(|count| count.kind == CountKind::LoneKing && count.side != mover);
    let takes = |play: &Move| after.game.position().captured(*play).is_some();
    is_lone && after.centipawns.abs() <= DRAWN && !after.line.first().is_some_and(takes)
}

/// The material that the mover gained with the move itself.
fn taken(before: &Game, after: &Game) -> i32 {
    lead(after.position(), before.turn()) - lead(before.position(), before.turn())
}

/// What the other side wins by `line` in `game`, beyond what the mover took on the way there from `before`.
fn loss(before: &Game, game: &Game, line: &[Move]) -> Option<(i32, Tactic)> {
    let taken = taken(before, game);
    let tactic = Tactic::find_most(game, line, taken + LEAST_GAIN)?;
    Some((cost(&tactic) - if matches!(tactic.gain, Gain::Mate(_)) { 0 } else { taken }, tactic))
}

fn cost(tactic: &Tactic) -> i32 {
    match tactic.gain {
        Gain::Mate(_) => Outlook::MATE,
        Gain::Material(gain) => gain,
    }
}

/// A line is believed only if it ends as its score says.
fn agrees(tactic: &Tactic, centipawns: i32) -> bool {
    matches!(tactic.gain, Gain::Mate(_)) == (centipawns >= Outlook::MATE)
}

fn allowed(before: Outlook<'_>, after: Outlook<'_>) -> Option<(i32, Tactic)> {
    let (lost, tactic) =
        loss(before.game, after.game, after.line).filter(|(_, it)| agrees(it, -after.centipawns))?;
    // What the best move would have lost as well is not this one's fault.
    let (&best, rest) = before.line.split_first()?;
    let mut after_best = before.game.clone();
    after_best.apply(Action::Move(best)).ok()?;
    let lost = lost - loss(before.game, &after_best, rest).map_or(0, |(anyway, _)| anyway);
    (lost >= LEAST_GAIN && before.centipawns > -Outlook::MATE).then_some((lost, tactic))
}

fn missed(before: Outlook<'_>, after: Outlook<'_>) -> Option<(i32, Tactic)> {
    let tactic =
        Tactic::find_most(before.game, before.line, LEAST_GAIN).filter(|it| agrees(it, before.centipawns))?;
    let mover = before.game.turn();
    // What the move that was made wins too, now or a little later, is not missed.
    // It is counted after one of the other side's replies.
    let plies = (tactic.moves.len() + 2).min(after.line.len().saturating_sub(1) | 1);
    let later =
        after.line.iter().take(plies).fold(after.game.position().clone(), |position, &played| {
            position.play(played).unwrap_or(position)
        });
    let kept = (lead(&later, mover) - lead(before.game.position(), mover)).max(0);
    let lost = cost(&tactic) - kept;
    (lost >= LEAST_GAIN).then_some((lost, tactic))
}
